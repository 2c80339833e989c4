// Runs every test. It lists the files itself, since Windows' shell expands no pattern.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

/** @param {...string} folders */
const nodeTests = (...folders) =>
  run(process.execPath, [
    "--test",
    "--test-concurrency=2",
    ...folders.flatMap((folder) =>
      readdirSync(join(root, folder)).map((file) => `${folder}/${file}`),
    ),
  ]);

await import("./install-programs.js");
run("cargo", ["test", "--locked"]);
nodeTests("tests/engines", "tests/node");
// Packing builds the pages again, so nothing may read them meanwhile.
nodeTests("tests/package");
run(process.execPath, ["node_modules/@playwright/test/cli.js", "test"]);
