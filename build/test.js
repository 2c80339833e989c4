// Runs every test. It lists the files itself, since Windows' shell expands no pattern.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

/** @param {string} folder */
const nodeTests = (folder) =>
  run(process.execPath, [
    "--test",
    "--test-concurrency=2",
    ...readdirSync(join(root, folder)).map((file) => `${folder}/${file}`),
  ]);

await import("./install-programs.js");
run("cargo", ["test", "--locked"]);
for (const folder of ["tests/node", "tests/package", "tests/engines"]) nodeTests(folder);
run(process.execPath, ["node_modules/@playwright/test/cli.js", "test"]);
