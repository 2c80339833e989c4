import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";
import { readRecording, Search } from "../../dist/unchoose.js";
import { recordAll, skip } from "../support/python.js";
import { programsIn } from "../support/python-programs/index.js";

const SUDOKU = "530070000600195000098000060800060003400803001713924856961537284287419635345286179";
const GRAPH =
  '{"A": ["C", "E"], "B": ["D", "E"], "C": ["A", "D", "E"], "D": ["B", "C", "E"], "E": ["A", "B", "C", "D"]}';

function recorded(file, before) {
  const programs = programsIn(file, before);
  const recordings = skip ? [] : recordAll(programs);
  const all = programs.map((it, index) => ({ ...it, recording: recordings[index] }));
  const find = (name, bug = null) => all.find((it) => it.name === name && it.bug === bug);
  return { all, right: all.filter((it) => !it.bug), wrong: all.filter((it) => it.bug), find };
}

/** The labels on the path at a step, and the kind of that step. */
function placeAt(recording, step) {
  const [search, path] = [new Search({ problem: "python", recording }), []];
  let event;
  for (let taken = 0; taken < step; taken++) {
    event = search.step();
    if (event.type === "choose") path.push(event.label);
    if (event.type === "backtrack") path.pop();
  }
  search.free();
  return [path.join(", "), event.type];
}

describe("notes", { skip }, () => {
  const { right, wrong, find } = recorded("notes.txt");
  const noteOf = (name, bug) => readRecording(find(name, bug).recording).notes[0];

  test("a right program has none, and is taken for no puzzle", () => {
    for (const { name, recording } of right) {
      const { notes, judged, error } = readRecording(recording);
      assert.deepEqual([notes, judged], [[], null], name);
      if (name.startsWith("deep")) assert.match(error.message, /may only need more depth/);
      else assert.equal(error, null, name);
    }
  });

  test("a wrong program has just its own, at its line", () => {
    const MARKS = {
      "not-undone": "adds",
      "same-object": "keeps",
      "too-deep": "recurs",
      "not-reset": "marks",
    };
    for (const { name, bug, recording, lineOf } of wrong) {
      const [kind] = bug.split(" ");
      const notes = readRecording(recording).notes.map((it) => [it.kind, it.line]);
      assert.deepEqual(notes, [[kind, lineOf(MARKS[kind])]], `${name}: ${bug}`);
    }
  });

  test("a mark that stays set is a note where that is proved wrong, and otherwise a remark", () => {
    const { message, step } = noteOf("a set of those taken", "not-reset");
    assert.match(
      message,
      /^6 in taken .* line 12 .* Line 6 .* Add taken\.remove\(xs\[i\]\) beside/,
    );
    assert.equal(placeAt(find("a set of those taken", "not-reset").recording, step)[1], "conflict");
    const MARKS = {
      "traversal with a path": /^seen\[3\] is set .* add seen\[to\] = False beside line 10/,
      "traversal from the end of its path": /^3 in seen .* right if nothing is to be visited twice/,
      "traversal of a grid": /^seen\[1\]\[1\] is set .* seen\[r\]\[c\] = 0/,
    };
    for (const { name, recording, lineOf } of right) {
      const { remarks } = readRecording(recording);
      const lines = remarks.map((it) => it.line);
      assert.deepEqual(lines, name in MARKS ? [lineOf("marks")] : [], name);
      if (name in MARKS) assert.match(remarks[0].message, MARKS[name]);
    }
  });

  test("it names the values, at the step where they first show", () => {
    const left = noteOf("subsets", "not-undone");
    assert.match(left.message, /^path gains 3 .* \[1, 2, 3, 3\]\..* path\.pop\(\)/);
    assert.deepEqual(placeAt(find("subsets", "not-undone").recording, left.step), [
      "path + 1, path + 3",
      "choose",
    ]);
    for (const [name, bug, words] of [
      ["methods", "same-object", /^self\.out .* 6 times.* \['a', 'b', 'c'\] .* became \[\]/],
      ["grids", "same-object rows", /same rows 16 times.* \[row\[:\] for row in grid\]/],
      ["paths of a tree", "not-undone by an early return", /gains 4 .* early return/],
      ["factorial", "too-deep past the base case", /^n keeps falling: fact\(5\) calls fact\(3\)/],
      ["maze", "too-deep back and forth", /walk\(1, 0, set\(\)\), which calls walk\(0, 0, set/],
    ])
      assert.match(noteOf(name, bug).message, words);
    assert.equal(noteOf("factorial", "too-deep past the base case").step, 3);
  });

  test("a forgotten pop shows at the first call that has too much, and is given its place", () => {
    for (const [name, step, held, place] of [
      ["again or never", 5, "[2, 2, 2]", "right after the call"],
      ["with or without", 6, "[1, 2, 3]", "right after the call"],
      ["any names for combinations", 5, "[1, 2]", "right after the call"],
      ["any names for routes", 6, "[0, 1, 3]", "after the loop that makes the call"],
      ["paths of a tree", 9, "[1, 2, 4]", "right after the call"],
    ]) {
      const note = noteOf(name, "not-undone");
      const line = find(name).lineOf("undo");
      assert.equal(note.step, step, name);
      assert.ok(note.message.includes(`when it is ${held}.`), note.message);
      assert.ok(note.message.includes(`.pop() ${place} on line ${line}`), note.message);
    }
  });
});

describe("judging", { skip }, () => {
  const { all, right, wrong, find } = recorded(
    "puzzles.txt",
    `PUZZLE = "${SUDOKU}"\nGRAPH = ${GRAPH}\n`,
  );
  const PUZZLES = {
    sudoku: { problem: "sudoku", input: SUDOKU },
    colours: { problem: "colouring", input: GRAPH, colours: 3 },
  };
  const judge = ({ name, recording }, more) =>
    readRecording(recording, { puzzle: { ...(PUZZLES[name.split(" ")[0]] ?? { n: 6 }), ...more } });
  const UNREADABLE = ["square by square", "tested outside", "built on the way back"];
  const ALIKE = ["rooks", "permutations beside queens", "latin square"];
  const OTHER_RULES = [...ALIKE, "blocked squares", "two sides of a graph"];

  test("a right program is right however it holds its board, or is said to be unreadable", () => {
    for (const it of right.filter(({ name }) => !OTHER_RULES.includes(name))) {
      const isRead = !UNREADABLE.includes(it.name);
      const { judged, mistake, notes } = judge(it);
      assert.deepEqual([judged.ok, mistake, notes], [isRead || null, null, []], it.name);
      assert.equal(readRecording(it.recording).judged?.ok ?? null, isRead || null, it.name);
    }
    assert.match(judge(find("masks"), { all: true }).judged.message, /complete with 4 solutions/);
  });

  test("a program that only looks alike is neither recognised nor blamed", () => {
    for (const name of OTHER_RULES) {
      const { judged, mistake } = readRecording(find(name).recording);
      assert.equal(mistake, null, name);
      if (ALIKE.includes(name)) assert.equal(judged, null, name);
    }
  });

  test("a wrong program's mistake is at the line that stores the choice", () => {
    const KINDS = [
      [/^(one diag|no diag|no col|no box|wrong sign|not shifted|off the|one neigh)/, "illegal"],
      [/too soon/, "false-solution"],
      [/./, "missed"],
    ];
    for (const it of wrong) {
      const { kind, line } = judge(it).mistake ?? {};
      const expected = KINDS.find(([bug]) => bug.test(it.bug))[1];
      assert.deepEqual([kind, line], [expected, it.lineOf("stores")], `${it.name}: ${it.bug}`);
      if (it.bug !== "one neighbour")
        assert.deepEqual(readRecording(it.recording).mistake, judge(it).mistake, it.name);
    }
  });

  test("it names the square and the bug, at the step of that choice", () => {
    const program = find("tested in the call", "one diagonal");
    const { message, step } = judge(program).mistake;
    assert.match(
      message,
      /row 1, column 1, .* never rejects a square on a diagonal that runs down to the right\.$/,
    );
    assert.deepEqual(placeAt(program.recording, step), ["b + 0, b + 1", "choose"]);
    assert.match(judge(find("sudoku grid", "no nine")).mistake.message, /never tries the digit 9/);
  });

  test("a clash that gets past the test is a mistake, though every answer is right", () => {
    // The first row is never looked at along one diagonal.
    const FITS = `
      def fits(b):
          k = len(b) - 1
          return all(b[r] != b[k] and b[k] - b[r] != k - r and (r == 0 or b[r] - b[k] != k - r) for r in range(k))`;
    const before = `${FITS}
      def queens(b, n):
          if len(b) == n:
              print(b)
              return
          for c in range(n):
              if fits(b + [c]):
                  queens(b + [c], n)`;
    const inCall = `${FITS}
      def queens(b, n):
          if not fits(b):
              return
          if len(b) == n:
              print(b)
              return
          for c in range(n):
              queens(b + [c], n)`;
    const late = inCall
      .replace("r == 0 or ", "")
      .replace("not fits(b)", "not fits(b[:-1]) or len(b) == n and not fits(b)");
    const programs = [before, inCall, late].map((source) => ({ source, call: "queens([], 5)" }));
    const reports = recordAll(programs).map((it) =>
      readRecording(it, { puzzle: { n: 5, all: true } }),
    );
    for (const { mistake, solutions } of reports.slice(0, 2)) {
      assert.deepEqual([mistake?.kind, solutions], ["illegal", 10]);
      assert.match(mistake.message, /row 1, column 0/);
    }
    assert.equal(reports[2].judged.ok, true);
    // Here an earlier clash on that line is rejected by its call, and is no mistake.
    const [small] = recordAll([{ source: inCall, call: "queens([], 4)" }]);
    assert.match(readRecording(small, { puzzle: { n: 4 } }).mistake.message, /row 1, column 0/);
  });

  test("a board of another size is said to be so", () => {
    for (const { name, bug, recording } of all.filter((it) => it.name === "appended columns"))
      for (const n of [4, 5, 7]) {
        const { judged } = readRecording(recording, { puzzle: { n, all: true } });
        assert.ok(!judged.ok, `${name}: ${bug}, ${n}`);
        if (bug !== "off the board") assert.match(judged.message, /board (is 6 by 6|of 6)/);
      }
  });

  test("every function of a circle is named", (t) => {
    const cwd = mkdtempSync(join(tmpdir(), "unchoose-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    writeFileSync(
      join(cwd, "p.py"),
      "def even(n): return n == 0 or odd(n - 1)\ndef odd(n): return n > 0 and even(n - 1)",
    );
    const command = [resolve("bin/unchoose.js"), "run", "p.py", "--call", "even(4)"];
    const { stdout } = spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
    assert.match(stdout, /5 calls of even and odd on 5 levels/);
  });

  test("the options are those of a trace", () => {
    for (const [name, options, words] of [
      ["grid by column", { all: true }, /stops at its first solution/],
      ["looks ahead", { strategy: "backtracking" }, /would be right if .* forward checking/],
      ["masks", { n: 8 }, /would be right on a board of 6/],
      ["sudoku grid", { input: SUDOKU.replace("53", "50") }, /solves another puzzle/],
      ["colours by name", { input: "A-B\nB-C\nC-D\nD-E" }, /colours another graph/],
    ]) {
      const { judged } = judge(find(name), options);
      assert.ok(!judged.ok);
      assert.match(judged.message, words);
    }
    assert.throws(() => judge(all[0], { problem: "sat" }), /queens, sudoku, colouring/);
  });

  test("the command exits 1 for a mistake and 2 if it cannot judge, and saves at the mistake", (t) => {
    const cwd = mkdtempSync(join(tmpdir(), "unchoose-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    const run = ({ source, call }, ...args) => {
      writeFileSync(join(cwd, "q.py"), source);
      const command = [resolve("bin/unchoose.js"), "run", "q.py", "--call", call, "--json"];
      const { status, stdout } = spawnSync(process.execPath, [...command, ...args], { cwd });
      return { status, ...JSON.parse(stdout) };
    };
    const program = find("appended columns", "wrong sign");
    const { status, mistake } = run(program, "--n", "6", "--all", "--save", "q.html");
    assert.deepEqual([status, mistake], [1, judge(program).mistake]);
    const link = readFileSync(join(cwd, "q.html"), "utf8").match(/data-link="(.*?)"/)[1];
    const keys = new URLSearchParams(link.replaceAll("&#38;", "&"));
    assert.deepEqual(
      [keys.get("puzzle"), keys.get("step")],
      ['{"n":6,"all":true}', `${mistake.step}`],
    );
    const unasked = run(program);
    assert.deepEqual([unasked.status, unasked.mistake, unasked.judged.ok], [0, null, false]);
    assert.equal(run(find("built on the way back"), "--n", "6").status, 2);
  });
});
