// Installs the npm packages if they are missing or older than the lock file.

import { statSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

/** @param {string} path */
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") + 1000 < changedAt("package-lock.json")) {
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}
