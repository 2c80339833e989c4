// Real programs, right and with a bug put in. A bug shows where its output parts from the right one's.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { checkTrace, countSolutions } from "unchoose";
import { findJava, findPython } from "../../build/programs.js";

const folder = mkdtempSync(join(tmpdir(), "unchoose-"));
after(() => rmSync(folder, { recursive: true }));

const runnerOf = (file) => (file.endsWith(".py") ? findPython() : findJava());

/** All that it prints, a stack trace included. */
function run([file, ...args], bug) {
  const source = readFileSync(`tests/programs/${file}`, "utf8");
  assert.ok(!bug || source.includes(bug[0]), bug?.[0]);
  writeFileSync(join(folder, file), bug ? source.replace(...bug) : source);
  const env = { ...process.env, PYTHONUTF8: "1" };
  const { stdout, stderr } = spawnSync(runnerOf(file), [join(folder, file), ...args.map(String)], {
    encoding: "utf8",
    env,
    maxBuffer: Infinity,
  });
  return stdout + stderr;
}

const SUDOKU = {
  problem: "sudoku",
  input: "..45..9.8..57...4..8..3..5..5...7..3..63.85..93.21.764..2.....9417...6......561..",
};
const GRAPH = { problem: "colouring", input: "B A\nB C\nA C\nC D\nD A\nD E", colours: 3 };

for (const [command, options, findsAll = true] of [
  [["by_row.py"], {}],
  [["by_column.py"], { levels: "column" }],
  [["first_from_one.py"], { from: 1 }, false],
  [["look_ahead.py", "in order"], { strategy: "forward-checking" }],
  [["look_ahead.py", "mrv"], {}],
  [["masks.py"], {}],
  [["Queens.java", "column"], { levels: "column" }, false],
  [["Queens.java", "one"], { from: 1 }],
  [["Queens.java", "masks"], {}],
]) {
  test(`${command.join(" ")} is right, and other options are told what it needs`, {
    skip: !runnerOf(command[0]),
  }, () => {
    for (const n of command[0].endsWith(".java") ? [8] : [1, 2, 3, 4, 6, 8]) {
      const trace = run([...command, n]);
      const { ok, complete, solutions, message } = checkTrace(trace, { n, ...options });
      const all = countSolutions(n);
      assert.deepEqual(
        [ok, solutions, complete],
        [true, findsAll ? all : Math.min(all, 1), findsAll || all === 0 || n === 1],
        `N = ${n}: ${message}`,
      );
      if (n < 8) continue;
      assert.equal(checkTrace(trace, { n, ...options, all: true }).ok, findsAll);
      assert.deepEqual(checkTrace(trace, { n: 6 }).suggestion, { n, ...options });
    }
  });
}

test("a Sudoku and a colouring are right", { skip: !findPython() }, () => {
  const verdictOf = (file, options) => checkTrace(run([file, options.input]), options).message;
  assert.equal(verdictOf("sudoku.py", SUDOKU), "The search is right, and stops after 1 solution.");
  assert.equal(
    verdictOf("colouring.py", GRAPH),
    "The search is right, and complete with 12 solutions.",
  );
});

const BY_ROW = [["by_row.py", 6], { n: 6 }];
const BY_COLUMN = [["by_column.py", 6], { n: 6, levels: "column" }];
const FIRST = [["first_from_one.py", 6], { n: 6, from: 1 }];
const MASKS = [["masks.py", 6], { n: 6 }];
const NONE = /^Line [^.]*\.$/;

for (const [name, [command, options], bug, kind, message] of [
  [
    "no antidiagonals",
    BY_ROW,
    [" and row + col not in antidiagonals", ""],
    "illegal",
    /along an antidiagonal\. Your program never rejects a square on an antidiagonal\.$/,
  ],
  [
    "no columns",
    BY_ROW,
    ["col not in columns and ", ""],
    "illegal",
    /never rejects a square in a taken column\.$/,
  ],
  [
    "columns alone",
    BY_ROW,
    [" and row - col not in diagonals and row + col not in antidiagonals", ""],
    "illegal",
    /on a diagonal that runs down to the right or on an antidiagonal\.$/,
  ],
  [
    "only the queen before",
    FIRST,
    ["range(1, k)", "range(max(1, k - 1), k)"],
    "illegal",
    /against the latest queen only/,
  ],
  [
    "a column never freed",
    BY_ROW,
    ["        columns.discard(col)\n", ""],
    "false-conflict",
    /does not undo all of a choice/,
  ],
  [
    "a diagonal freed wrongly",
    BY_ROW,
    ["diagonals.discard(row - col)", "diagonals.discard(row + col + n)"],
    "false-conflict",
    /does not undo/,
  ],
  [
    "a board never cleared",
    BY_COLUMN,
    ["            board[row][col] = 0\n", ""],
    "missed",
    /does not undo/,
  ],
  [
    "a loop one short",
    MASKS,
    ["(1 << n) - 1", "(1 << n - 1) - 1"],
    "missed",
    /never tries column 5: its loop is one short/,
  ],
  [
    "a loop one late",
    BY_ROW,
    ["for col in range(n)", "for col in range(1, n)"],
    "missed",
    /never tries column 0: its loop is one short/,
  ],
  [
    "a loop one long",
    BY_ROW,
    ["for col in range(n)", "for col in range(n + 1)"],
    "illegal",
    /off the board/,
  ],
  [
    "a return after the call",
    MASKS,
    ["(right | bit) >> 1)\n", "(right | bit) >> 1)\n        return\n"],
    "unfinished",
    /never goes on after a choice that fails/,
  ],
  [
    "a return for continue",
    BY_ROW,
    ["            continue", "            return"],
    "missed",
    /never goes on after a conflict/,
  ],
  [
    "a base case too soon",
    BY_ROW,
    ["row == n", "row == n - 1"],
    "false-solution",
    /a queen is still missing\.$/,
  ],
  [
    "a second call of the search",
    MASKS,
    ["solve(0, 0, 0, 0)", "solve(0, 0, 0, 0)\nsolve(0, 0, 0, 0)"],
    "repeated",
    NONE,
  ],
  [
    "a call for the same row",
    BY_ROW,
    ["solve(row + 1)", "solve(row + (row != 1))"],
    "illegal",
    /row 1 already has a queen/,
  ],
  [
    "the wrong queen taken off",
    BY_ROW,
    ["from ({row}, {col})", "from ({col}, {row})"],
    "wrong-backtrack",
    NONE,
  ],
  [
    "a crash",
    BY_ROW,
    ["        queens.pop()", "        queens.pop(9)"],
    "unfinished",
    /may have crashed/,
  ],
  [
    "masks shifted one way, in Java",
    [["Queens.java", "masks", 6], { n: 6 }],
    ["(right | bit) >> 1", "(right | bit) << 1"],
    "illegal",
    /never rejects a square on an antidiagonal/,
  ],
  [
    "no boxes",
    [["sudoku.py", SUDOKU.input], SUDOKU],
    [" or in_box", ""],
    "illegal",
    /never rejects a digit that its box has/,
  ],
  [
    "no nines",
    [["sudoku.py", SUDOKU.input], SUDOKU],
    ["range(1, 10)", "range(1, 9)"],
    "missed",
    /never tries the digit 9/,
  ],
  [
    "edges one way",
    [["colouring.py", GRAPH.input], GRAPH],
    ["if vertex in pair", "if vertex == pair[0]"],
    "illegal",
    /its neighbour \w+ already has\.$/,
  ],
  [
    "a colour never taken off",
    [["colouring.py", GRAPH.input], { ...GRAPH, all: true }],
    ["            del given[vertex]\n", ""],
    "missed",
    /does not undo/,
  ],
]) {
  test(`${name} is caught at its line`, { skip: !runnerOf(command[0]) }, () => {
    const [right, wrong] = [run(command), run(command, bug)].map((trace) => trace.split("\n"));
    const { mistake } = checkTrace(wrong.join("\n"), options);
    assert.match(mistake.message, message);
    assert.equal(mistake.kind, kind, mistake.message);
    // Other conflicts and other boards are no mistakes, and neither is a choice made out of turn.
    const isTold = (line) =>
      kind === "false-conflict" || !/Trying|Cannot|not safe|^[01 ]+$/.test(line);
    const [told, own] = [right, wrong].map((lines) =>
      [...lines.entries()].filter(([, line]) => isTold(line)),
    );
    const parting = own.findIndex(([, line], at) => line !== told[at]?.[1]);
    if (kind === "unfinished")
      return assert.equal(
        mistake.line,
        wrong
          .slice(0, own[parting][0])
          .findLastIndex((line) => /choose|Placing|Cannot|Removing/.test(line)) + 1,
      );
    if (kind !== "missed") return assert.equal(mistake.line, own[parting][0] + 1, mistake.message);
    assert.ok(mistake.line > own[parting][0], mistake.message);
    const missed = mistake.message
      .match(/tried (.*), although/)[1]
      .match(/\d+|\b[A-E]\b|Blue|ochre|RED/g);
    const makesIt = (line) =>
      /choose|Placing|put|Assigning/.test(line) && missed.every((part) => line.includes(part));
    assert.ok(
      told.slice(parting).some(([, line]) => makesIt(line)),
      mistake.message,
    );
    assert.equal(
      checkTrace(wrong.slice(0, mistake.line - 1).join("\n"), options).mistake.kind,
      "unfinished",
    );
  });
}
