// What release a5c5308 added to the module, and its command. Add to this file, and never change
// what is in it. The wording of messages is free to change.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { checkTrace, Search } from "unchoose";

/** Later releases may add keys. */
const assertHolds = (actual, expected) => assert.deepEqual(actual, { ...actual, ...expected });

const QUEENS = { problem: "queens", n: 6 };
const SUMS = { problem: "subset-sum", input: "2 4 5 7 9", target: 11 };
const MAP = {
  problem: "colouring",
  input: "WA: NT SA; NT: SA Q; SA: Q NSW V; Q: NSW; NSW: V; T:",
  colours: 3,
};
const SUDOKU = { problem: "sudoku", input: "1...\n..2.\n.3..\n...." };
const SAT = { problem: "sat", input: "p cnf 4 5\n1 2 0\n-1 3 0\n-1 -3 4 0\n-1 -4 0\n-2 3 4 0" };
const WORDS = { problem: "word-search", input: "cat\nors\n\nwords: cat cats car or oat" };

const TWO_SUDOKUS = "1.....2..3......\n2143341212344.2.";

const stepsOf = (options) => new Search(options).totals().steps;
const firstOf = (options, isWanted) => [...new Search(options)].find(isWanted);

test("each problem has the tree and the first solution that it had", () => {
  for (const [options, levels, step, values] of [
    [SUMS, [1, 2, 4, 4, 2, 1], 4, "11100"],
    [MAP, [1, 3, 6, 6, 6, 6, 6, 18], 12, "0120100"],
    [SUDOKU, [1, 2, 3, 2, 4, 2, 2, 4, 5, 3, 3, 3, 3, 3], 50, "1234342143122143"],
    [SAT, [1, 2, 3, 4, 3], 21, "0111"],
    [WORDS, [1, 2, 2, 2, 1], 5, "012"],
  ]) {
    const search = new Search(options);
    const event = search.nextSolution();
    assertHolds(event, { type: "solution", step, number: 1, values: [...values].map(Number) });
    assert.deepEqual(search.levels(), levels);
    assertHolds(search.state(), { step, done: false, event });
    assert.deepEqual(search.stepBack(), event);
  }
  assert.deepEqual(new Search(QUEENS).levels(), [1, 6, 20, 36, 46, 40, 4]);
});

test("each strategy takes the steps that it took", () => {
  const strategies = ["backtracking", "forward-checking", "mrv", "backjumping", "arc-consistency"];
  for (const [options, steps] of [
    [QUEENS, [1050, 308, 276, 964, 110]],
    [MAP, [171, 120, 120, 171, 120]],
    [SUDOKU, [190, 79, 53, 182, 67]],
    [SAT, [35, 29, 22, 28]],
  ])
    assert.deepEqual(
      steps.map((_, index) => stepsOf({ ...options, strategy: strategies[index] })),
      steps,
    );
  assert.deepEqual([stepsOf(SUMS), stepsOf({ ...SUMS, strategy: "brute-force" })], [38, 156]);
});

test("each heuristic finds the solution that it found", () => {
  for (const [options, heuristics, step, values] of [
    [QUEENS, ["lcv"], 86, "135024"],
    [QUEENS, ["mrv", "degree", "lcv"], 78, "135024"],
    [MAP, ["degree"], 8, "2102120"],
    [SUDOKU, ["mrv"], 14, "1234342143122143"],
    [SUDOKU, ["degree"], 54, "1243342123144132"],
    [SAT, ["mrv"], 10, "0111"],
  ]) {
    const found = new Search({
      ...options,
      strategy: "forward-checking",
      heuristics,
    }).nextSolution();
    assert.deepEqual([found.step, (found.values ?? found.queens).join("")], [step, values]);
  }
});

test("each option of a problem means what it meant", () => {
  const solutions = (options) => new Search(options).totals().solution;
  assert.equal(solutions({ ...SUMS, target: 9 }), 3);
  assert.equal(solutions({ problem: "subset-sum", input: "2 4 5 7 9\ntarget = 9" }), 3);
  assert.equal(solutions({ ...MAP, colours: 2 }), 0);
  assert.equal(solutions({ problem: "colouring", input: "a b\nb c\ncolours = 4" }), 36);
  assert.equal(solutions({ ...SUDOKU, input: TWO_SUDOKUS }), 3);
  assert.equal(solutions({ ...SUDOKU, input: TWO_SUDOKUS, pick: 2 }), 1);
  const words = (options) =>
    [...new Search({ ...WORDS, ...options })].flatMap((it) => it.word ?? []);
  assert.deepEqual(words({ moves: 4 }), ["cat", "cats", "car", "or"]);
  assert.deepEqual(words({ moves: 8 }), ["cat", "cats", "car", "oat", "or"]);
  assert.deepEqual(words({ words: ["rat"] }), ["rat"]);
  assert.throws(() => new Search({ ...MAP, input: 7 }), TypeError);
  assert.throws(() => new Search({ ...MAP, colours: 33 }), RangeError);
  assert.throws(() => new Search({ ...SUDOKU, input: "11..\n....\n....\n...." }), RangeError);
});

test("events and states have the fields that they had", () => {
  const jumping = { strategy: "backjumping" };
  for (const [options, expected] of [
    [MAP, { type: "choose", step: 1, variable: 0, value: 0 }],
    [MAP, { type: "conflict", step: 2, variable: 1, value: 0, culprits: [0] }],
    [SUMS, { type: "conflict", step: 6, variable: 2, value: 0, reason: "over" }],
    [WORDS, { type: "conflict", step: 3, variable: 2, value: 0, culprits: [0], reason: "used" }],
    [
      { ...SAT, strategy: "forward-checking" },
      { type: "wipeout", step: 4, variable: 3 },
    ],
    [
      { ...SUDOKU, ...jumping },
      { type: "backtrack", step: 25, variable: 10, value: 1, jumped: true },
    ],
    [
      { ...QUEENS, ...jumping },
      { type: "backtrack", step: 22, row: 4, col: 3, jumped: true },
    ],
  ])
    assertHolds(
      firstOf(options, ({ step }) => step === expected.step),
      expected,
    );
  const search = new Search(SUMS);
  search.seek(4);
  assert.deepEqual(search.state().values, [1, 1, 1, null, null]);
  assertHolds(search.state().counts, { choose: 3, conflict: 0, backtrack: 0, solution: 1 });
  search[Symbol.dispose ?? Symbol.for("Symbol.dispose")]();
  assert.throws(() => search.step(), TypeError);
});

test("a seed gives the estimate that it gave", () => {
  const figures = ({ nodes, steps, error }) =>
    [nodes, steps, error].map((it) => Number(it.toPrecision(6)));
  const probing = { probes: 100, seed: 7 };
  assert.deepEqual(figures(new Search(QUEENS).estimate(probing)), [156.16, 1068.72, 5.59222]);
  assert.deepEqual(figures(new Search(SUDOKU).estimate(probing)), [35.12, 166.92, 5.1954]);
  assert.deepEqual(figures(new Search({ n: 20 }).estimate()), [3.79543e12, 7.89028e13, 3.73848e10]);
  assert.equal(new Search(QUEENS).estimate({ probes: 1 }).error, Infinity);
});

const linesOf = (trace) => `${trace.replaceAll(", ", "\n")}\n`;
const RIGHT = linesOf("choose 0 1, choose 1 3, choose 2 0, choose 3 2");
const WRONG = linesOf("choose 0 0, choose 1 2, choose 2 1");
const FROM_ONE = linesOf("choose 1 2, choose 2 4, choose 3 1, choose 4 3");
const BY_COLUMN = linesOf(
  "choose 0 0, choose 2 1, choose 3 1, choose 1 2, choose 1 0, choose 3 1, choose 0 2, choose 2 3",
);
const OWN_WORDS = RIGHT.replace(/choose (\d) (\d)/g, "zig 9 $1 $2");
const OWN_SHAPE = { "zig # # #": "choose 2 3" };
const PATH = { problem: "colouring", input: "A B\nB C", colours: 2 };
const PATH_TRACE = linesOf("choose A red, choose B green, choose C red");
const SECOND_SUDOKU_TRACE = linesOf("choose 3 1 3, choose 3 3 1");

const traceOf = (options) =>
  [...new Search(options)]
    .filter(({ type }) => type === "choose" || type === "backtrack")
    .map(({ type, row, col }) => `${type} ${row} ${col}\n`)
    .join("");
const PRUNED = traceOf({ n: 6, strategy: "forward-checking" });

test("a report has the fields that it had", () => {
  const report = checkTrace(WRONG, { n: 4 });
  assertHolds(report, { ok: false, complete: false, solutions: 0, lines: 3, truncated: false });
  assertHolds(report, { choices: 3, step: 3, suggestion: null });
  assertHolds(report.mistake, { line: 3, kind: "illegal" });
  assert.equal(report.shapes.length, 1);
  assertHolds(report.shapes[0], { shape: "choose # #", meaning: "choose", count: 3 });
  for (const { message } of [report, report.mistake]) assert.match(message, /\w/);
  const right = checkTrace(traceOf({ n: 6 }), { n: 6, all: true });
  assertHolds(right, { ok: true, complete: true, solutions: 4, mistake: null, step: null });
  assertHolds(checkTrace(FROM_ONE, { n: 4, from: 0 }), { ok: false, suggestion: { from: 1 } });
  assert.throws(() => checkTrace("My program works.", { n: 4 }), RangeError);
  assert.throws(() => checkTrace(7, { n: 4 }), TypeError);
});

test("each kind of mistake has the name and the line that it had", () => {
  for (const [kind, line, trace] of [
    ["illegal", 2, "choose 0 0, choose 1 1"],
    ["false-conflict", 2, "choose 0 0, conflict 1 2"],
    ["missed", 2, "choose 0 0, backtrack 0 0, choose 0 1, choose 1 3"],
    ["repeated", 4, "choose 0 0, choose 1 2, backtrack 1 2, choose 1 2"],
    ["wrong-backtrack", 3, "choose 0 0, choose 1 2, backtrack 0 0, choose 1 3"],
    ["false-solution", 3, "choose 0 0, choose 1 2, solution, choose 1 3"],
    ["unfinished", 2, "choose 0 1, choose 1 3"],
  ]) {
    const { mistake } = checkTrace(linesOf(trace), { n: 4, from: 0, levels: "row" });
    assertHolds(mistake, { kind, line });
  }
});

test("each option of a check means what it meant", () => {
  for (const [trace, ok, options] of [
    [RIGHT, true, { problem: "queens", n: 4 }],
    [RIGHT, false, { n: 4, all: true }],
    [RIGHT.slice(RIGHT.indexOf("\n")), true, { n: 4, given: [{ row: 0, col: 1 }] }],
    [FROM_ONE, true, { n: 4, from: 1 }],
    [BY_COLUMN, true, { n: 4, levels: "column" }],
    [PRUNED, false, { n: 6, strategy: "backtracking" }],
    [PRUNED, true, { n: 6, strategy: "forward-checking" }],
    [traceOf({ n: 6, strategy: "arc-consistency" }), true, { n: 6, strategy: "arc-consistency" }],
    [OWN_WORDS, true, { n: 4, read: OWN_SHAPE }],
    [`${RIGHT}choose (0, 0)`, true, { n: 4, read: { "choose (#, #)": "ignore" } }],
    [PATH_TRACE, true, PATH],
    [PATH_TRACE.replace("green", "red"), false, PATH],
    [SECOND_SUDOKU_TRACE, true, { problem: "sudoku", input: TWO_SUDOKUS, pick: 2 }],
  ])
    assert.equal(checkTrace(trace, options).ok, ok, JSON.stringify(options));
});

const CSV = `Step,Row,Column,Column check,Diagonal check,Antidiagonal check,Outcome,Partial solution
1,0,1,free,free,free,choose,[1]
2,1,0,free,free,taken,conflict,[1]
3,1,1,taken,free,free,conflict,[1]
4,1,2,free,taken,free,conflict,[1]
5,1,3,free,free,free,choose,[1 3]
6,2,0,free,free,free,choose,[1 3 0]
7,3,0,taken,free,free,conflict,[1 3 0]
8,3,1,taken,taken,taken,conflict,[1 3 0]
9,3,2,free,free,free,choose,[1 3 0 2]
10,,,,,,solution,[1 3 0 2]
11,3,2,,,,backtrack,[1 3 0]
`.replaceAll("\n", "\r\n");

test("the page's CSV and JSON Lines are still traces", () => {
  const jsonLines = [...new Search({ n: 4 })].map((it) => JSON.stringify(it)).join("\n");
  assertHolds(checkTrace(jsonLines, { n: 4, all: true }), { ok: true, solutions: 2 });
  for (const csv of [CSV, CSV.replaceAll(",", ";")])
    assertHolds(checkTrace(csv, { n: 4 }), { ok: true, solutions: 1, choices: 4 });
});

test("the released types are still declared", () => {
  const declarations = readFileSync("dist/unchoose.d.ts", "utf8");
  const names = `ConstraintStrategy Heuristic ProblemOptions ProblemEvent ProblemState Probing
    Estimate Meaning TraceReading TraceOptions TraceMistake TraceReport checkTrace`;
  for (const name of names.split(/\s+/))
    assert.match(declarations, new RegExp(`^export (interface|type|function) ${name}\\b`, "m"));
});

const cwd = mkdtempSync(join(tmpdir(), "unchoose-"));
after(() => rmSync(cwd, { recursive: true }));
mkdirSync(join(cwd, "handins"));
for (const [name, content] of Object.entries({
  "handins/ann.txt": RIGHT,
  "handins/bob": WRONG,
  "essay.txt": "My program works.",
  "two.sdk": TWO_SUDOKUS,
}))
  writeFileSync(join(cwd, name), content);

const start = (args, env) =>
  spawn(process.execPath, [resolve("bin/unchoose.js"), ...args], {
    cwd,
    env: { ...process.env, ...env },
  });

async function run(args, input = "") {
  const child = start(typeof args === "string" ? args.split(" ") : args);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, status };
}

test("each flag of check gives the exit status that it gave", async () => {
  const cases = [
    [0, "--n 4", RIGHT],
    [1, "--n 4 --all -", RIGHT],
    [0, "--n 4 --from 1", FROM_ONE],
    [1, "--n 4 --from 0", FROM_ONE],
    [0, "--n 4 --levels column", BY_COLUMN],
    [0, "--n 6 --strategy forward-checking", PRUNED],
    [0, ["--n", "4", "--read", "zig # # #=choose 2 3", "--read", "zag=ignore"], `${OWN_WORDS}zag`],
    [0, ["--problem", "colouring", "--input", "A B\nB C", "--colours", "2"], PATH_TRACE],
    [0, "--problem colouring --input A-B,B-C --colours 2", PATH_TRACE],
    [0, "--problem sudoku --input 2143341212344.2.", SECOND_SUDOKU_TRACE],
    [0, "--problem sudoku --input two.sdk --pick 2", SECOND_SUDOKU_TRACE],
    [0, "--help"],
    [0, "-h"],
    [2, "--n 4 essay.txt handins/bob"],
    [2, "--n 4 absent.txt"],
    [2, "--n 4 --quick", RIGHT],
    [2, "handins/ann.txt"],
  ];
  await Promise.all(
    cases.map(async ([status, args, input]) => {
      const result = await run(["check", ...(args.split?.(" ") ?? args)], input);
      assert.equal(result.status, status, `${args}: ${result.stdout}${result.stderr}`);
    }),
  );
});

test("check prints a line for each file of a folder, as text or as JSON", async () => {
  const [plain, json] = await Promise.all([
    run("check --n 4 handins"),
    run("check --n 4 --json handins/bob essay.txt"),
  ]);
  assert.equal(plain.status, 1);
  assert.match(plain.stdout, /^handins.ann\.txt: \S.*\nhandins.bob:3: \S.*\n$/);
  const [wrong, essay] = json.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assertHolds(wrong, { file: "handins/bob", ...checkTrace(WRONG, { n: 4 }) });
  assertHolds(essay, { file: "essay.txt", ok: false });
  assert.match(essay.error, /\w/);
});

test("--save replaces a page that it wrote, and another file only with --force", async () => {
  await Promise.all(
    [
      ["page.html", "", 0, 1],
      ["report.html", "check --n 4 handins/bob ", 1, 2],
    ].map(async ([name, command, saved, refused]) => {
      const save = async (more = "") => (await run(`${command}--save ${name}${more}`)).status;
      const content = () => readFileSync(join(cwd, name), "utf8");
      writeFileSync(join(cwd, name), "My notes");
      assert.deepEqual([await save(), content()], [refused, "My notes"]);
      assert.deepEqual([await save(" --force"), await save()], [saved, saved]);
      assert.match(content(), /^<!doctype html>/);
    }),
  );
});

test("the command serves the page, and tells its version and its use", async () => {
  const [version, help, short, wrong] = await Promise.all(
    ["--version", "--help", "-h", "--port 70000"].map((args) => run(args)),
  );
  assert.equal(version.stdout.trim(), JSON.parse(readFileSync("package.json", "utf8")).version);
  assert.deepEqual([version.status, help.status, short.status, wrong.status], [0, 0, 0, 1]);
  for (const [args, PORT] of [
    [["--port", "0"], "no port"],
    [[], "0"],
  ]) {
    const server = start(args, { PORT });
    try {
      const [url] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
      assert.equal(await (await fetch(url)).text(), readFileSync("dist/index.html", "utf8"));
    } finally {
      server.kill();
    }
  }
});
