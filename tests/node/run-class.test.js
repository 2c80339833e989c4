// Grading Python programs: what may pass, and the row that each student gets.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, describe, test } from "node:test";
import { readRecording, Search } from "../../dist/unchoose.js";
import { recordAll, skip } from "../support/python.js";

const cwd = mkdtempSync(join(tmpdir(), "unchoose-"));
after(() => rmSync(cwd, { recursive: true }));

function unchoose(line, input = "") {
  const args = [resolve("bin/unchoose.js"), ...line.split(" ")];
  return spawnSync(process.execPath, args, { cwd, input, encoding: "utf8" });
}

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
}

function changed(source, ...pairs) {
  for (const [old] of pairs) assert.ok(source.includes(old), old);
  return pairs.reduce((text, [old, put]) => text.replace(old, put), source);
}

const FREE = `def free(cols, c):
    return all(c != q and abs(c - q) != len(cols) - r for r, q in enumerate(cols))
`;
const SEARCH = `def extend(cols, n):
    global total
    if len(cols) == n:
        total += 1
        boards.append(cols[:])
        return
    for c in range(n):
        if free(cols, c):
            cols.append(c)
            extend(cols, n)
            cols.pop()
total, boards = 0, []
extend([], int(input()))
print(total)
`;
const RIGHT = FREE + SEARCH;
const STUCK = changed(RIGHT, ["if free(cols, c):", "while not free(cols, c): pass\n        else:"]);
const SUMMED = `${FREE}def ways(cols, n):
    if len(cols) == n:
        return 1
    total = 0
    for c in range(n):
        if free(cols, c):
            total += ways(cols + [c], n)
    return total
print(ways([], 5))
`;
const GRID = `n = 5
grid = [[0] * n for _ in range(n)]
downs, ups = set(), set()
def fill(r):
    if r == n:
        print(grid)
        return
    for c in range(n):
        if any(row[c] for row in grid) or r - c in downs or r + c in ups:
            continue
        grid[r][c] = 1
        downs.add(r - c); ups.add(r + c)
        fill(r + 1)
        downs.remove(r - c); ups.remove(r + c)
        grid[r][c] = 0
fill(0)
`;

describe("a program's verdict", { skip }, () => {
  const judge = (sources, puzzle = { n: 5, all: true }, limits = {}) =>
    recordAll(
      sources.map((source) => ({ source, input: "5" })),
      limits,
    ).map((recording) => ({ recording, ...readRecording(recording, { puzzle }) }));

  test("a search that is cut short is not right", () => {
    const [stopped] = judge([RIGHT], undefined, { MOST_OUTPUT: 0 });
    const [raised] = judge([changed(RIGHT, ["total += 1", "total += 1 / (3 - len(boards))"])]);
    assert.deepEqual([stopped.judged.ok, raised.judged.ok], [null, null]);
    assert.match(stopped.judged.message, /^The program was stopped/);
    assert.match(raised.judged.message, /^The program raised an error/);
    assert.match(raised.unfinished.call, /^extend\(/);
  });

  test("a wrong count is a note, and a flag or a count of calls is none", () => {
    const reports = judge([
      changed(RIGHT, ["total += 1", "total =+ 1"]),
      changed(SUMMED, ["total += ways", "total = ways"]),
      RIGHT,
      SUMMED,
      changed(RIGHT, ["global total", "global found"], ["total += 1", "found = 1"]),
      changed(SUMMED, ["total = 0", "total = 1"]),
      changed(SUMMED, ["total += ways(cols + [c], n)", "if ways(cols + [c], n) == 1: total = 1"]),
    ]);
    assert.deepEqual(
      reports.map(({ notes }) => notes.map((it) => `${it.kind} ${it.line}`).join()),
      ["wrong-count 6", "wrong-count 9", "", "", "", "", ""],
    );
    assert.match(reports[0].judged.message, /^The program has a bug on line 6/);
    assert.match(
      reports[2].judged.message,
      /10 solutions\. What the program prints is not checked/,
    );
  });

  test("another size is not judged, but a loop that is one short is a mistake", () => {
    const [right, wrong] = judge([RIGHT, changed(RIGHT, ["c != q and ", ""])], { n: 7, all: true });
    for (const { judged, mistake } of [right, wrong]) {
      assert.deepEqual([judged.ok, mistake], [null, null]);
      assert.match(judged.message, /its board is 5 by 5, and not 7 by 7/);
    }
    const short = changed(RIGHT, ["range(n)", "range(n - 1)"]).replace(/\bn\b/g, "k");
    assert.equal(judge([short])[0].mistake.kind, "missed");
  });

  test("a cause says no more than the run shows", () => {
    const fromOne = `slots = [0] * 7
def fill(row):
    for c in range(1, 7):
        if all(c != slots[r] and abs(c - slots[r]) != row - r for r in range(1, row)):
            slots[row] = c
            if row < 6:
                return fill(row + 1)
fill(1)
`;
    const inText = `def grow(text):
    for c in "abcde"[: 5 * (len(text) < 3)]:
        grow(text + c)
grow("")
`;
    const [oneWay, late, unread] = judge([
      changed(RIGHT, ["abs(c - q)", "q - c"]),
      changed(RIGHT, ["range(n)", "range(1, n)"]),
      inText,
    ]);
    assert.match(oneWay.mistake.message, /on a diagonal that runs down to the right\.$/);
    assert.match(
      late.mistake.message,
      /^Your program tries only 4 of the 5 columns: .* column 5 if/,
    );
    assert.match(unread.judged.message, /no variable could be read as a board, such as a grid/);
    assert.match(judge([fromOne], { n: 6 })[0].mistake.message, /a return inside the loop/);
  });

  test("it names the real reason why there is nothing to judge", () => {
    const cases = [
      ["# To do", /has no code/],
      [changed(RIGHT, ["== n:", "== n"]), /syntax error/],
      [`input()\n${RIGHT}`, /asked for input/],
      [`1 / 0\n${RIGHT}`, /raised an error before/],
      [changed(RIGHT, ["extend([], int(input()))", ""]), /never called/],
      [
        changed(RIGHT, ["c != q and", "c != q or"], ["if free", "if not free"]),
        /without a recursive call/,
      ],
      ["for row in range(5): print(row)", /no function in this file calls itself/],
      [changed(GRID, [" for _ in range(n)]", "] * n"]), /rows of grid are all one list/],
    ];
    const reports = judge(cases.map(([source]) => source));
    for (const [index, [, words]] of cases.entries())
      assert.match(reports[index].judged.message, words);
    assert.deepEqual(
      reports.flatMap(({ notes }) => notes.map((it) => [it.kind, it.line])),
      [["same-rows", 2]],
    );
  });

  test("a free square that a test rules out is shown at that conflict", () => {
    const [{ recording, mistake }] = judge([changed(GRID, ["downs.remove(r - c); ", ""])]);
    const [, row, column] = mistake.message.match(/row (\d), column (\d).* Line 9 rules it out/);
    const search = new Search({ problem: "python", recording });
    const events = Array.from({ length: mistake.step }, () => search.step());
    search.free();
    const count = (type) => events.filter((it) => it.type === type).length;
    assert.deepEqual(
      [events.at(-1).type, count("choose") - count("backtrack"), events.at(-1).label.at(-1)],
      ["conflict", Number(row), column],
    );
  });

  test("named and numbered vertices are matched in order, if the edges agree", () => {
    const paint = (graph) => `graph = ${graph}
def paint(colours, left):
    if not left:
        return True
    for colour in "rgb":
        if all(colours.get(it) != colour for it in graph[left[0]]):
            colours[left[0]] = colour
            if paint(colours, left[1:]):
                return True
            del colours[left[0]]
    return False
paint({}, list(graph))`;
    const named = '{"Z": ["Y"], "B": ["M", "Y"], "M": ["B", "Y"], "Y": ["Z", "B", "M"]}';
    const numbered = "{0: [3], 1: [2, 3], 2: [1, 3], 3: [0, 1, 2]}";
    const by = (input) =>
      judge([named, numbered].map(paint), { problem: "colouring", input, colours: 3 });
    for (const { judged } of [named, numbered].flatMap(by))
      assert.equal(judged.ok, true, judged.message);
    const others = by(changed(named, ['["Y"]', '["Y", "B"]'], ['["M",', '["Z", "M",']));
    assert.match(others[0].judged.message, /another graph: yours joins Z and B/);
    assert.match(others[1].judged.message, /another graph: it has 4 edges, and yours has 5/);
  });
});

describe("a class", { skip }, () => {
  test("every student has a row, with a verdict", () => {
    const students = {
      "ambiguous/a.py": RIGHT,
      "ambiguous/b.py": RIGHT,
      "asks.py": `input()\n${RIGHT}`,
      "copy-less.py": changed(RIGHT, ["cols[:]", "cols"]),
      "java/Queens.java": "class Queens {}",
      "latin.py": Buffer.from(`# café\n${RIGHT}`, "latin1"),
      "no-column.py": changed(RIGHT, ["c != q and ", ""]),
      "notebook.ipynb": "{}",
      "README.md": "The hand-ins.",
      "split/hw/main.py": `from rules import free\n${SEARCH}`,
      "split/hw/rules.py": FREE,
      "split/hw/test_main.py": "import main",
      "stuck.py": STUCK,
      "tested.py": changed(RIGHT, ["extend([], int", "extend([], 4)\nextend([], int"]),
      "typo.py": "def f(:",
    };
    write(Object.fromEntries(Object.entries(students).map(([it, text]) => [`class/${it}`, text])));
    const { status, stdout, stderr } = unchoose("run --n 5 --all --seconds 1 --json class", "5\n");
    const rows = stdout.trim().split("\n").map(JSON.parse);
    const expected = [
      /^ambiguous not judged: .* a\.py or b\.py/,
      /^asks.py not judged: .*asked for input.* echo 6 \|/,
      /^copy-less.py note: boards holds the same list/,
      /^java not judged: .*no \.py file/,
      /^latin.py not judged: .*Save it as UTF-8/,
      /^no-column.py mistake: /,
      /^notebook.ipynb not judged: .*not a \.py file/,
      /^split right: /,
      /^stuck.py stopped: .* in the call extend\(\[0\], 5\)/,
      /^tested.py right: /,
      /^typo.py error: SyntaxError/,
    ];
    assert.deepEqual([status, rows.length], [2, expected.length]);
    for (const [index, { student, verdict, reason }] of rows.entries())
      assert.match(`${student} ${verdict}: ${reason}`, expected[index]);
    assert.deepEqual([rows[9].solutions, rows[9].judged.solutions], [12, 10]);
    assert.match(
      stderr,
      /Running 11 of 11: typo\.py\s+11 in all: error 1, mistake 1, not judged 5/,
    );
    assert.match(unchoose("check --n 5 class").stderr, /use "unchoose run"/);
    const alone = unchoose("run class/latin.py --json");
    assert.deepEqual([alone.status, JSON.parse(alone.stdout).verdict], [2, "not judged"]);
  });

  test("a student's text is never a spreadsheet's formula", () => {
    write({ "=a.py": `${RIGHT}print('=SUM(1, "2")')` });
    const { status, stdout } = unchoose("run --n 5 --all --csv =a.py", "5\n");
    assert.equal(status, 0);
    assert.match(stdout.split("\n")[1], /^'=a\.py,'=a\.py,right,,10,".*","'=SUM\(1, ""2""\)"$/);
  });

  test("a stuck program fails, and its page opens where it is stuck", () => {
    write({ "stuck.py": STUCK });
    const { status } = unchoose("run stuck.py --n 5 --seconds 1 --save stuck.html", "5\n");
    assert.equal(status, 2);
    assert.match(readFileSync(join(cwd, "stuck.html"), "utf8"), /data-link="[^"]*step=1"/);
  });
});
