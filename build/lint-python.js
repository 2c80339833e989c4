// Runs ruff and mypy on the recorder. They are installed under target/, not on the machine.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { findPython } from "./programs.js";
import { root, run } from "./shell.js";

const TOOLS = ["ruff==0.17.8", "mypy==2.5.0"];

const folder = join(root, "target", TOOLS.join("-").replaceAll("==", ""));
const python = findPython() ?? "python3";
if (!existsSync(join(folder, "mypy"))) {
  const install = ["-m", "pip", "install", "--quiet", "--target", folder, ...TOOLS];
  run(python, install, "Linting the recorder needs Python with pip.");
}
process.env.PYTHONPATH = folder;
for (const command of ["ruff format --check", "ruff check", "mypy"])
  run(python, ["-m", ...command.split(" ")]);
