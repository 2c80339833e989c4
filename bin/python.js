// Records a program in the machine's own Python.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const RECORDER = fileURLToPath(new URL("../recorder/__main__.py", import.meta.url));

/** The recorder stops a program at 40 s, but cannot while one built-in function is running. */
export const MOST_SECONDS = 45;

/** @param {string | undefined} named */
function findPython(named) {
  const test = ["-c", "import sys; sys.exit(sys.version_info < (3, 10))"];
  const names = named ? [named] : ["python3", "python", "py"];
  const found = names.find((name) => spawnSync(name, test, { stdio: "ignore" }).status === 0);
  if (found) return found;
  const where = named ? `"${named}" is not` : "none was found; name one with --python";
  throw new Error(`this needs Python 3.10 or later, and ${where}`);
}

/**
 * @param {string} file
 * @param {{ call?: string, python?: string, args: string[], showsOutput: boolean }} options
 * @returns {Promise<{ recording: Uint8Array, isLate: boolean }>}
 */
export async function record(file, { call = "", python, args, showsOutput }) {
  const [program, folder] = [findPython(python), mkdtempSync(join(tmpdir(), "unchoose-"))];
  const path = join(folder, "recording");
  const child = spawn(
    program,
    ["-B", RECORDER, path, file, call, showsOutput ? "1" : "", ...args],
    {
      // What a process of the program's own prints must not break the JSON.
      stdio: ["inherit", showsOutput ? "inherit" : 2, "inherit"],
      // So a set of strings has the same order in every run, and in the page.
      env: { PYTHONHASHSEED: "0", ...process.env },
    },
  );
  // A person at a terminal may be thinking of an answer, and has Ctrl+C.
  const timer = process.stdin.isTTY
    ? undefined
    : setTimeout(() => child.kill("SIGKILL"), MOST_SECONDS * 1000);
  // Python gets Ctrl+C too, and ends its recording. A second one is for a built-in function.
  const interrupt = () => process.once("SIGINT", () => child.kill("SIGKILL"));
  process.once("SIGINT", interrupt);
  try {
    await once(child, "exit");
    if (!existsSync(path)) throw new Error(`${file} could not be run`);
    return { recording: readFileSync(path), isLate: child.killed && timer !== undefined };
  } finally {
    clearTimeout(timer);
    process.removeAllListeners("SIGINT");
    rmSync(folder, { recursive: true, force: true });
  }
}
