// Records a program in the machine's own Python.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const RECORDER = fileURLToPath(new URL("../recorder/__main__.py", import.meta.url));

export const MOST_SECONDS = 40;

/** The recorder cannot stop a program while one built-in function is running. */
const SPARE_SECONDS = 5;

/** The recorder's exit status. */
const NOT_TEXT = 3;

const HOW_TO_SAVE =
  'Python cannot read this file\'s encoding. Save it as UTF-8, or name its encoding on the first line, as in "# coding: cp1252".';

/** @param {string} [named] */
export function findPython(named) {
  const test = ["-c", "import sys; sys.exit(sys.version_info < (3, 10))"];
  const names = named ? [named] : ["python3", "python", "py"];
  const found = names.find((name) => spawnSync(name, test, { stdio: "ignore" }).status === 0);
  if (found) return found;
  const where = named ? `"${named}" is not` : "none was found; name one with --python";
  throw new Error(`this needs Python 3.10 or later, and ${where}`);
}

/**
 * With `input`, it is one of many: it reads that text, and its standard error is not shown.
 * @param {string} file
 * @param {{ call?: string, python?: string, args: string[], showsOutput: boolean, seconds?: number, input?: string }} options
 * @returns {Promise<{ recording: Uint8Array, isLate: boolean, isInterrupted: boolean }>}
 */
export async function record(file, options) {
  const {
    call = "",
    python = findPython(),
    args,
    showsOutput,
    seconds = MOST_SECONDS,
    input,
  } = options;
  const folder = mkdtempSync(join(tmpdir(), "unchoose-"));
  const path = join(folder, "recording");
  const child = spawn(
    python,
    ["-B", RECORDER, path, file, call, showsOutput ? "1" : "", String(seconds), ...args],
    {
      // What a process of the program's own prints must not break the JSON.
      stdio:
        input === undefined
          ? ["inherit", showsOutput ? "inherit" : 2, "inherit"]
          : ["pipe", "ignore", "ignore"],
      // So a set of strings has the same order in every run, and in the page.
      env: { PYTHONHASHSEED: "0", ...process.env },
    },
  );
  // A program need not read all of it.
  child.stdin?.on("error", () => {}).end(input);
  // A person at a terminal may be thinking of an answer, and has Ctrl+C.
  const timer =
    process.stdin.isTTY && input === undefined
      ? undefined
      : setTimeout(() => child.kill("SIGKILL"), (seconds + SPARE_SECONDS) * 1000);
  let isInterrupted = false;
  // Python gets Ctrl+C too, and ends its recording. A second one is for a built-in function.
  process.once("SIGINT", () => {
    isInterrupted = true;
    process.once("SIGINT", () => child.kill("SIGKILL"));
  });
  try {
    const [status] = await once(child, "exit");
    if (!existsSync(path)) {
      const message = status === NOT_TEXT ? HOW_TO_SAVE : "Python could not run it.";
      throw Object.assign(new Error(message), { isInterrupted });
    }
    const isLate = child.killed && !isInterrupted;
    return { recording: readFileSync(path), isLate, isInterrupted };
  } finally {
    clearTimeout(timer);
    process.removeAllListeners("SIGINT");
    rmSync(folder, { recursive: true, force: true });
  }
}
