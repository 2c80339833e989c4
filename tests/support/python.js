// Records Python programs with the machine's own Python.

import { execFileSync } from "node:child_process";
import { findPython } from "../../build/programs.js";
import { root } from "../../build/shell.js";

/** For a test's options: why it cannot run, if it cannot. */
export const skip = !findPython() && "Python is not installed";

const SCRIPT = `
import base64, json, sys, recorder
for limit, amount in json.loads(sys.argv[1]).items():
    for module in (recorder.stream, recorder.hooks):
        if hasattr(module, limit): setattr(module, limit, amount)
for program in json.load(sys.stdin):
    pieces = []
    recorder.record(program["source"], pieces.append, call=program.get("call"), input_text=program.get("input", ""))
    print(base64.b64encode(b"".join(pieces)).decode())
`;

/** Takes off the indentation that all of a template's lines share, and its first line break. */
export function dedent(text) {
  const lines = text.replace(/^\n/, "").trimEnd().split("\n");
  const shared = Math.min(...lines.filter((it) => it.trim()).map((it) => it.search(/\S/)));
  return `${lines.map((it) => it.slice(shared)).join("\n")}\n`;
}

/**
 * The recordings of `{ source, call?, input? }` programs, all from one process.
 * `limits` lowers some of the recorder's, as in `{ MOST_LINES: 100 }`.
 */
export function recordAll(programs, limits = {}) {
  const input = JSON.stringify(programs.map((it) => ({ ...it, source: dedent(it.source) })));
  const lines = execFileSync(findPython(), ["-B", "-c", SCRIPT, JSON.stringify(limits)], {
    cwd: root,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 30,
    env: { ...process.env, PYTHONHASHSEED: "0" },
  });
  return lines
    .trim()
    .split("\n")
    .map((line) => new Uint8Array(Buffer.from(line, "base64")));
}
