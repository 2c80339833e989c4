import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { referenceEvents } from "../support/reference.js";

const COMMAND = [resolve("bin/unchoose.js"), "check"];
const cwd = mkdtempSync(join(tmpdir(), "unchoose-"));
after(() => rmSync(cwd, { recursive: true }));
const check = (args, input) =>
  spawnSync(process.execPath, [...COMMAND, ...(args.split?.(" ") ?? args)], {
    cwd,
    input,
    encoding: "utf8",
  });

const RIGHT = "choose 0 1\nchoose 1 3\nchoose 2 0\nchoose 3 2\n";
const WRONG = "\nchoose 0 0\nchoose 1 0\n";
writeFileSync(join(cwd, "right.txt"), RIGHT.replaceAll("\n", "\r\n"));
writeFileSync(join(cwd, "wrong.txt"), WRONG);
writeFileSync(join(cwd, "essay.txt"), "My program works.");

test("it prints as a compiler does, and exits with the worst that it met", () => {
  assert.deepEqual([check("--n 4", RIGHT).status, check("--n 4 --all", RIGHT).status], [0, 1]);
  assert.match(check("--n 4 -", RIGHT).stdout, /^<stdin>: The search is right/);
  assert.equal(check("--n 4 right.txt wrong.txt").status, 1);
  const { status, stdout, stderr } = check("--n 4 absent.txt essay.txt wrong.txt right.txt");
  assert.equal(status, 2);
  assert.match(stdout, /^wrong\.txt:3: Line 3 puts a queen.*\nright\.txt: The search is right/);
  assert.match(stderr, /^absent\.txt: .*\nessay\.txt: This is not a trace/);
});

/** Makes a folder with these files, and returns its name. */
function folderOf(name, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name, path)), { recursive: true });
    writeFileSync(join(cwd, name, path), content);
  }
  return name;
}
const slashed = (text) => text.replaceAll("\\", "/");
const SOURCE = "# Placing queen at (0, 0)\n# Placing queen at (1, 1)\n";

test("a folder stands for its files", () => {
  const files = { "ann.txt": RIGHT, "bob.txt": WRONG, "cy.txt": "My program works." };
  const { status, stdout, stderr } = check(`--n 4 ${folderOf("flat", files)}`);
  assert.equal(status, 2);
  assert.match(stdout, /^flat.ann\.txt: The search is right.*\nflat.bob\.txt:3:/);
  assert.match(stderr, /^flat.cy\.txt: This is not a trace/);
});

test("a trace with one unclear line is a hand-in, and is not passed over", () => {
  const lines = referenceEvents({ n: 6 }).flatMap(
    ({ type, row, col }) =>
      ({ choose: `choose ${row} ${col}`, backtrack: `Placing (${row}, ${col}) was a bad idea` })[
        type
      ] ?? [],
  );
  const { stderr } = check(`--n 6 ${folderOf("doubts", { "ann/out.txt": lines.join("\n") })}`);
  assert.match(stderr, /out\.txt: Line 6: it is not clear what/);
});

test("each student may have a folder, and whatever else is in it is named", () => {
  folderOf("class", {
    "ann/out.txt": RIGHT,
    "ann/queens.py": SOURCE,
    "ann/notes.txt": "My program works.",
    "ann/__pycache__/queens.pyc": "",
    "bob/lab 3/src/Queens.java": SOURCE,
    "bob/lab 3/output": WRONG,
    "eve/README.md": WRONG,
    "eve/src/queens.c": SOURCE,
    "eve/trace.log": RIGHT,
  });
  symlinkSync(join(cwd, "class"), join(cwd, "class/eve/up"), "junction");
  const { status, stdout, stderr } = check("--n 4 class");
  assert.equal(status, 1);
  assert.deepEqual(slashed(stdout).match(/^[^:]+/gm), [
    "class/ann/out.txt",
    "class/bob/lab 3/output",
    "class/eve/trace.log",
  ]);
  assert.deepEqual(slashed(stderr).match(/(?<=^class\/).*(?=: Passed over)/gm), [
    "ann/__pycache__",
    "ann/notes.txt",
    "ann/queens.py",
    "bob/lab 3/src/Queens.java",
    "eve/README.md",
    "eve/src/queens.c",
    "eve/up",
  ]);
  rmSync(join(cwd, "class/eve/up"));
  assert.equal(check("--n 4 class/eve").status, 0);
});

test("a student without a trace is reported, and the others are still checked", () => {
  folderOf("late", { "ann/queens.py": SOURCE, "bob/out.txt": "", "dan/out.txt": RIGHT });
  mkdirSync(join(cwd, "late/cy"));
  const { status, stdout } = check("--n 4 --json late late/ann late/cy");
  const reports = stdout.split("\n", 6).map((line) => JSON.parse(line));
  assert.equal(status, 2);
  assert.deepEqual(
    reports.map(({ file, error }) => `${slashed(file)} ${/no trace/.test(error) ? "none" : "one"}`),
    ["ann none", "bob none", "cy none", "dan/out.txt one", "ann none", "cy none"].map(
      (it) => `late/${it}`,
    ),
  );
});

test("a mistyped --input is not taken for a puzzle", () => {
  const run = (input, trace = "choose A 1\nchoose B 2") =>
    check(["--problem", "colouring", "--colours", "2", "--input", input], trace);
  for (const path of ["graphs/map", "map", "my map (1).txt", "map.dimacs", "C:\\maps\\a-b", "."]) {
    const { status, stdout, stderr } = run(path);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.ok(stderr.startsWith(`unchoose: --input ${path}: `), stderr);
  }
  assert.match(run("my-map").stderr, /no file is named "my-map"/);
  for (const text of ["A-B", "A B // a.b", "graph { A -- B }"]) {
    const { status, stderr } = run(text);
    assert.deepEqual([status, stderr], [0, ""], text);
  }
});

test("a fault is laid at the file that has it", () => {
  const saving = check("--n 4 --json --save absent/report.html right.txt");
  assert.deepEqual([saving.status, JSON.parse(saving.stdout).ok], [2, true]);
  assert.equal(saving.stderr, "unchoose: --save absent/report.html: no such file or directory\n");
  const { stderr } = check("--problem sudoku --input essay.txt right.txt wrong.txt");
  assert.match(stderr, /^unchoose: --input essay\.txt: .*\n$/);
  check("--n 4 --save report.html wrong.txt");
  assert.match(check("--n 4 report.html").stderr, /^report\.html: This is a web page/);
});

test("a reader that leaves early changes no verdict", async () => {
  for (const [last, expected] of [
    ["right.txt", 0],
    ["wrong.txt", 1],
  ]) {
    const files = [...Array(5).fill("right.txt"), last];
    const child = spawn(process.execPath, [...COMMAND, "--n", "4", ...files], { cwd });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
    assert.deepEqual([stderr, status], ["", expected]);
  }
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test("a byte order mark is honoured in a trace, a puzzle and standard input", () => {
  const trace = "choose Zürich 1\r\nchoose Genève 2\r\n";
  for (const encode of [utf16, (it) => utf16(it).swap16(), (it) => `\ufeff${it}`]) {
    folderOf("marked", { graph: encode("Zürich Genève\r\n"), trace: encode(trace) });
    const args = "--problem colouring --colours 2 --input marked/graph marked/trace -";
    const { status, stdout, stderr } = check(args, encode(trace));
    assert.deepEqual([status, stdout.match(/is right/g)?.length], [0, 2], stderr);
  }
});

test("a letter whose bytes look like a newline does not end a trace early", () => {
  assert.equal(check("--n 4", utf16(`${`${"┊".repeat(110)}\n`.repeat(10_000)}${RIGHT}`)).status, 0);
});

test("--json has a line for each file", () => {
  const reports = check("--n 4 --json right.txt essay.txt wrong.txt")
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    reports.map(({ file, ok, mistake, error }) => [file, ok, mistake?.kind, Boolean(error)]),
    [
      ["right.txt", true, undefined, false],
      ["essay.txt", false, undefined, true],
      ["wrong.txt", false, "illegal", false],
    ],
  );
});

test("wrong flags exit 2, and no name steers the terminal", () => {
  for (const args of [
    "right.txt",
    "--n four right.txt",
    "--n 99 right.txt",
    "--n 4 --quick",
    "--n 4 --read choose right.txt",
    "--problem sudoku --input absent.sdk right.txt",
  ])
    assert.equal(check(args).status, 2, args);
  assert.match(check("--n --all").stderr, /^unchoose: [^\\\n]*--n[^\\\n]*\n$/);
  assert.match(check("--n 4 a\u001b[2Jb").stderr, /^a\\u001b\[2Jb: /);
});

for (const encoding of ["utf8", "utf16le"]) {
  test(`a program that prints ${encoding} for ever is read up to the limit`, async () => {
    const child = spawn(process.execPath, [...COMMAND, "--n", "4"]);
    const lines = Buffer.from("choose 0 0\n".repeat(50_000), encoding);
    const print = () => child.stdin.write(lines, (error) => error || print());
    child.stdin.on("error", () => {}).write("\ufeff", encoding);
    print();
    const [output, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    assert.match(output, /^<stdin>:2: .* past the limit of 1,000,000 lines/);
    assert.equal(status, 1);
  });
}

test("it says what was passed over in the puzzle, and names both readings of one that has two", () => {
  const withGraph = (graph) =>
    check(
      ["--problem", "colouring", "--colours", "2", "--input", graph],
      "choose A red\nchoose B blue\n",
    );
  const titled = withGraph("Exercise 3\nA-B");
  assert.equal(titled.status, 0);
  assert.equal(titled.stderr, "--input, line 1: “Exercise 3” is passed over as a title.\n");
  const ambiguous = withGraph("hub 1\n1 2");
  assert.equal(ambiguous.status, 2);
  assert.match(ambiguous.stderr, /It is a title\? .* It is an edge\?/);
});
