import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { readRecording } from "../../dist/unchoose.js";
import { skip } from "../support/python.js";

const cwd = mkdtempSync(join(tmpdir(), "unchoose-"));
after(() => rmSync(cwd, { recursive: true }));
const COMMAND = [resolve("bin/unchoose.js"), "run"];
const run = (args, input = "") =>
  spawnSync(process.execPath, [...COMMAND, ...args], { cwd, input, encoding: "utf8" });

const PROGRAM = `import sys
from beside import LETTERS
def words(text, n):
    if n == 0:
        print(text)
        return
    for letter in LETTERS:
        words(text + letter, n - 1)
if __name__ == "__main__":
    words(sys.argv[1], int(input()))
`;
// As an editor on Windows may save it.
writeFileSync(join(cwd, "words.py"), `\ufeff${PROGRAM.replaceAll("\n", "\r\n")}`);
writeFileSync(join(cwd, "beside.py"), "LETTERS = 'aé'");

test("the program gets its input, arguments and neighbours, and the JSON has its figures", {
  skip,
}, () => {
  const { status, stdout } = run(["words.py", "--json", "--", "--x"], "1\n");
  const {
    function: name,
    nodes,
    levels,
    output,
    result,
    error,
    truncated,
    notes,
    mistake,
  } = JSON.parse(stdout);
  assert.deepEqual(
    [status, name, nodes, levels, output, result, error, truncated, notes, mistake],
    [0, "words", 3, [1, 2], "--xa\n--xé\n", null, null, false, [], null],
  );
});

test("it prints the output, then the report, and saves a page or the recording", { skip }, () => {
  const { stdout } = run(["words.py", "--call", "words('', 1)", "--save", "run.unchoose"]);
  assert.equal(stdout, "a\né\nNone\nwords.py: 3 calls of words on 2 levels, 2 solutions.\n");
  assert.equal(readRecording(readFileSync(join(cwd, "run.unchoose"))).nodes, 3);
  run(["words.py", "--call", "words('', 1)", "--save", "run.html"]);
  assert.match(readFileSync(join(cwd, "run.html"), "utf8"), /data-link="problem=python/);
  const kept = run(["words.py", "--call", "words('', 1)", "--save", "beside.py"]);
  assert.deepEqual(
    [kept.status, readFileSync(join(cwd, "beside.py"), "utf8")],
    [2, "LETTERS = 'aé'"],
  );
});

test("it exits 1 if the program raised, and 2 if it could not be run", { skip }, () => {
  const raised = run(["words.py", "--", "x"], "four\n");
  assert.equal(raised.status, 1);
  assert.match(raised.stdout, /^words\.py:10: ValueError: invalid literal/);
  for (const [args, message] of [
    [["missing.py"], /missing\.py: no such file/],
    [["words.py", "x"], /go after --/],
    [["words.py", "--seconds", "41"], /from 1 to 40/],
    [["words.py", "beside.py", "--save", "two.html"], /takes one program/],
    [["words.py", "--python", "no-such-python"], /needs Python 3\.10/],
    [["words.py", "--call", "words('', 0)", "--function", "word"], /must be one of words/],
  ]) {
    const { status, stderr } = run(args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
  assert.match(run(["--help"]).stdout, /with your own rights/);
});
