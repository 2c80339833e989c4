// Follows the architecture page's worked example in a copy of the source. It builds the engine
// anew, which is too slow for `npm test`, so CI runs it apart.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../build/programs.js";
import { root } from "../build/shell.js";
import { expect, faultsOf, Visitor } from "./browser/page.js";

const copy = join(root, "target/worked-example");
for (const folder of ["src", "www"]) rmSync(join(copy, folder), { recursive: true, force: true });
for (const file of execFileSync("git", ["ls-files"], { cwd: root, encoding: "utf8" })
  .trim()
  .split("\n"))
  cpSync(join(root, file), join(copy, file));
process.chdir(copy);
if (!existsSync("node_modules"))
  symlinkSync(join(root, "node_modules"), "node_modules", "junction");

const manual = readFileSync("docs/architecture.md", "utf8");
const files = [...manual.matchAll(/^(\S+\/permutations\/\S+) .*?```\S+\n(.*?)```/gms)];
assert.equal(files.length, 3);
for (const [, path, text] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
const register = (path, declaration, end, entry) =>
  writeFileSync(path, readFileSync(path, "utf8").replace(end, `${entry}$&\n${declaration}`));
register("src/problems/mod.rs", "mod permutations;", "];", "permutations::exports::ENTRY");
register(
  "www/problems/index.js",
  'import { permutations } from "./permutations/index.js";',
  "];",
  "permutations,",
);
// The binding generator is compiled already.
process.env.CARGO_TARGET_DIR ??= join(root, "target");
for (const command of ["build/build.js --quick", "node_modules/typescript/bin/tsc"])
  execFileSync(process.execPath, command.split(" "), { stdio: "inherit" });

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
const [user, faults] = [new Visitor(page), faultsOf(page)];
await user.open("", pathToFileURL(join(copy, "dist/index.html")).href);
await user.pick("Problem", "Permutations");
await user.click("Step", "Step");
await expect(user.status).toHaveText("#2 cannot be a: #1 has it.");
await user.click("Letters");
await user.type("Letters", "wxyz");
await user.click("Use these letters", "Next solution");
await expect(user.position).toContainText("1 of 24 solutions");
for (const panel of ["Code", "Trace table", "Solutions", "Domains and ordering", "Predict"]) {
  await user.click("Learn", panel);
  await expect(user.panel).not.toContainText(/undefined|NaN/);
}
assert.deepEqual(faults, []);
await browser.close();
console.log("The worked example works.");
