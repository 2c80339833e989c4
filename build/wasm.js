import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { root, run } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";

/** All that Chrome 96, Firefox 113 and Safari 16.4 run. */
const FEATURES = [
  "simd",
  "bulk-memory",
  "reference-types",
  "multivalue",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
];

/** It gives a larger and slower engine, in a fraction of the time. */
const IS_QUICK = process.argv.includes("--quick");
const PROFILE = IS_QUICK ? "quick" : "release";

/** Compiles the engine into `pkg/`, and returns the path of its binary. */
export function buildWasm() {
  const libraries = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (libraries.error) {
    console.error("Building Unchoose needs Rust, and `rustc` was not found. See rustup.rs.");
    process.exit(1);
  }
  if (!existsSync(String(libraries.stdout).trim())) {
    run("rustup", ["target", "add", TARGET], `Install Rust's ${TARGET} target and try again.`);
  }
  // Panic messages hold source paths, which should not name the builder's home folder.
  const flags = `target.${TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${homedir()}=~`])}`;
  run("cargo", ["build", "--locked", "--profile", PROFILE, "--target", TARGET, "--config", flags]);

  const targets = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const compiled = join(targets, TARGET, PROFILE, "unchoose.wasm");
  const optimised = join(root, "pkg/optimised.wasm");
  const bind = () =>
    run("cargo", ["run", "--locked", "--quiet", "--package", "bindgen", "--", compiled, "pkg"]);
  if (IS_QUICK) {
    bind();
    copyFileSync(join(root, "pkg/unchoose_bg.wasm"), optimised);
    // So the next full build replaces it.
    utimesSync(optimised, 0, 0);
  } else if (!existsSync(optimised) || statSync(optimised).mtimeMs < statSync(compiled).mtimeMs) {
    bind();
    const features = FEATURES.map((feature) => `--enable-${feature}`);
    // The compiler has inlined what is worth it. More would undo the readers' build for size.
    const passes = ["-O2", "--skip-pass=inlining-optimizing"];
    // Functions with like names have like code, and gzip finds only what is near. The names are then dropped.
    passes.push("--reorder-functions-by-name");
    const wasmOpt = ["node_modules/binaryen/bin/wasm-opt", ...passes, ...features];
    run(process.execPath, [...wasmOpt, "pkg/unchoose_bg.wasm", "-o", optimised]);
  }
  return optimised;
}
