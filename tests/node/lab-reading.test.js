// Right programs pass however they count and whatever they print, and wrong ones get no excuse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTrace } from "unchoose";

const EDGES = ["02", "03", "12", "14", "23", "24", "34"].map((pair) => [...pair].map(Number));
const GRID = "..45..9.8..57...4..8..3..5..5...7..3..63.85..93.21.764..2.....9417...6......561..";
const EMPTY_CELLS = [...GRID].flatMap((it, cell) => (it === "." ? [cell] : []));
const unitsOf = (cell) => [
  Math.floor(cell / 9),
  cell % 9,
  Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
];
const gridWith = (digits) =>
  [...GRID].map((it, cell) => Number(digits[EMPTY_CELLS.indexOf(cell)] ?? it) || 0);
const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);

const queens = (n) => ({
  options: { n },
  depth: n,
  values: range(n),
  clashes: (path, col) =>
    path.some((its, row) => [0, path.length - row].includes(Math.abs(its - col))),
  numbers: (row, col) => [row, col],
});
const SUDOKU = {
  options: { problem: "sudoku", input: GRID },
  depth: EMPTY_CELLS.length,
  values: range(9, 1),
  clashes(path, digit) {
    const own = unitsOf(EMPTY_CELLS[path.length]);
    return gridWith(path).some(
      (it, cell) => it === digit && unitsOf(cell).some((unit, at) => unit === own[at]),
    );
  },
  numbers: (level, digit) => [...unitsOf(EMPTY_CELLS[level]).slice(0, 2), digit],
};
const GRAPH = {
  options: {
    problem: "colouring",
    input: EDGES.map((it) => it.join(" -- ")).join("\n"),
    colours: 3,
  },
  depth: 5,
  values: [1, 2, 3],
  clashes: (path, colour) =>
    EDGES.some(([one, other]) => other === path.length && path[one] === colour),
  numbers: (vertex, colour) => [vertex, colour],
};

/** What a program prints, given what it says at each point of its loop. */
function printed({ depth, values, clashes, numbers }, says, all = true) {
  const [lines, path] = [[], []];
  (function solve(level) {
    const say = (point, value) =>
      says[point] && lines.push(says[point](...numbers(Math.min(level, depth - 1), value), path));
    say("enters");
    if (level === depth) {
      say("solves");
      return !all;
    }
    for (const value of values) {
      say("tries", value);
      if (clashes(path, value)) say("rejects", value);
      else {
        path.push(value);
        say("places", value);
        if (solve(level + 1)) return true;
        path.pop();
        say("removes", value);
      }
      say("ends", value);
    }
    say("leaves");
    return false;
  })(0);
  return lines.join("\n");
}

const board =
  (n, cell, row = (cells) => cells.join(" ")) =>
  (_row, _col, path) =>
    range(n)
      .map((at) =>
        row(
          range(n).map((col) => cell(path[at] === col)),
          at,
        ),
      )
      .join("\n");
const dots = (isQueen) => (isQueen ? "Q" : ".");
const bits = (isQueen) => Number(isQueen);
const grid = (_row, _col, _digit, path) =>
  range(9)
    .map((row) =>
      gridWith(path)
        .slice(9 * row, 9 * row + 9)
        .join(" ")
        .replace(/(. . .) (?=.)/g, "$1 | "),
    )
    .join("\n")
    .replace(/(.*\n.*\n.*\n)/g, "$1------+-------+------\n");
const chess = (row, col) => "abcdef"[col] + (row + 1);
const choose = (row, col) => `choose ${row} ${col}`;
const trying = (row, col) => `Trying (${row}, ${col})`;
const tryingDigit = (row, col, digit) => `Trying ${digit} at (${row}, ${col})`;
const placingDigit = (row, col, digit) => `Placing ${digit} at (${row}, ${col})`;
const resetting = (row, col) => `Resetting (${row}, ${col})`;
const assigning = (vertex, colour) => `Assign color ${colour} to vertex ${vertex}`;
const SIX = queens(6);

const STYLES = [
  [
    SIX,
    "a list of the queens",
    { places: choose, enters: (_r, _c, path) => `Placed queens: [${path}]` },
  ],
  [SIX, "a list of any name", { places: choose, enters: (_r, _c, path) => `Chosen: [${path}]` }],
  [
    SIX,
    "a list on the same line",
    { places: (row, col, path) => `put ${row} ${col}, cols = [${path}]` },
  ],
  [SIX, "an undo for every value", { places: choose, ends: (row, col) => `undo ${row} ${col}` }],
  [SIX, "a bare undo for every value", { places: choose, ends: () => "Backtracking..." }],
  [SIX, "tries after the test", { places: trying }],
  [SIX, "tries before the test", { tries: trying }],
  [
    SIX,
    "tries and an undo for each",
    { tries: trying, ends: (row, col) => `Undo (${row}, ${col})` },
  ],
  [SIX, "tries and a bare undo", { tries: trying, removes: () => "Backtracking" }],
  [SIX, "tries and conflicts", { tries: trying, rejects: () => "Not safe" }],
  [SIX, "safe squares", { places: (row, col) => `(${row}, ${col}) is safe` }],
  [SIX, "ones written in a board", { places: (row, col) => `board[${row}][${col}] = 1` }],
  [
    SIX,
    "ones and zeros",
    {
      places: (row, col) => `board[${row}][${col}] = 1`,
      removes: (row, col) => `board[${row}][${col}] = 0`,
    },
  ],
  [
    SIX,
    "letters and dots",
    {
      places: (row, col) => `Set b[${row}][${col}] = 'Q'`,
      removes: (row, col) => `Set b[${row}][${col}] = '.'`,
    },
  ],
  [
    SIX,
    "an array of columns",
    { places: (row, col) => `queens[${row}] = ${col}`, removes: (row) => `queens[${row}] = -1` },
  ],
  [
    SIX,
    "chess names",
    {
      places: (row, col) => `Queen ${row + 1} placed on ${chess(row, col)}`,
      removes: (row, col) => `Removed ${chess(row, col).toUpperCase()}`,
    },
  ],
  [SIX, "labels that look like chess names", { places: (row, col) => `place r${row} c${col}` }],
  [SIX, "boards of dots", { enters: board(6, dots), solves: () => "Solution!" }],
  [SIX, "boards after each change", { places: board(6, bits), removes: board(6, bits) }],
  [SIX, "boards without spaces", { places: board(6, bits, (cells) => cells.join("")) }],
  [SIX, "boards as lists", { places: board(6, bits, (cells) => `[${cells.join(", ")}]`) }],
  [
    SIX,
    "boards on one line",
    {
      places: (...args) =>
        `[${board(6, bits, (cells) => `[${cells}]`)(...args).replaceAll("\n", ", ")}]`,
    },
  ],
  [
    SIX,
    "boards with bars",
    {
      places: board(
        6,
        (it) => (it ? "♛" : " "),
        (cells) => `| ${cells.join(" | ")} |\n${"+---".repeat(6)}+`,
      ),
    },
  ],
  [
    SIX,
    "boards with labels",
    {
      places: (...args) =>
        `  0 1 2 3 4 5\n${board(6, dots, (cells, row) => `${row} ${cells.join(" ")}`)(...args)}\n------`,
    },
  ],
  [
    SIX,
    "boards before the test",
    { tries: (row, col, path) => board(6, dots)(row, col, [...path, col]) },
  ],
  [SUDOKU, "tries after the test", { places: tryingDigit, removes: resetting }],
  [SUDOKU, "tries before the test", { tries: tryingDigit }],
  [SUDOKU, "a reset for every digit", { places: placingDigit, ends: resetting }],
  [SUDOKU, "a reset after the loop", { places: placingDigit, leaves: resetting }],
  [
    SUDOKU,
    "assignments",
    {
      places: (row, col, digit) => `grid[${row}][${col}] = ${digit}`,
      removes: (row, col) => `grid[${row}][${col}] = 0`,
    },
  ],
  [SUDOKU, "whole grids", { enters: grid }],
  [
    GRAPH,
    "a list of the colours",
    { places: (vertex, colour, path) => `${assigning(vertex, colour)}\nCurrent colors: [${path}]` },
  ],
  [
    GRAPH,
    "a dictionary",
    {
      places: (vertex, colour, path) =>
        `${assigning(vertex, colour)}\nAssignment: ${JSON.stringify({ ...path })}`,
    },
  ],
  [
    GRAPH,
    "an undo for every colour",
    { places: assigning, ends: (vertex) => `Backtracking on vertex ${vertex}` },
  ],
  [
    GRAPH,
    "an undo after the loop",
    { places: assigning, leaves: (vertex) => `Backtracking from vertex ${vertex}` },
  ],
  [
    GRAPH,
    "tries and a listing",
    {
      tries: (vertex, colour) => `Trying color ${colour} for vertex ${vertex}`,
      solves: (_v, _c, path) => path.map((it, at) => `Vertex ${at} -> Color ${it}`).join("\n"),
    },
  ],
  [
    GRAPH,
    "0 for no colour",
    {
      places: (vertex, colour) => `colors[${vertex}] = ${colour}`,
      removes: (vertex) => `colors[${vertex}] = 0`,
    },
  ],
  [
    GRAPH,
    "None for no colour",
    {
      places: (vertex, colour) => `result[${vertex}] = ${colour - 1}`,
      removes: (vertex) => `result[${vertex}] = None`,
    },
  ],
  [SIX, "un-choose", { places: choose, removes: (row, col) => `Un-choose ${row} ${col}` }],
  [
    SIX,
    "two rows in a backtrack",
    { places: choose, leaves: (row) => `Backtracking from row ${row} to row ${row - 1}` },
  ],
  [
    SIX,
    "a step counter",
    {
      places: (row, col) => `Step 7: place Q${row} at col ${col}`,
      removes: (row) => `Step 8: lift Q${row}`,
    },
  ],
  [
    SIX,
    "a word on how a choice turned out",
    { places: choose, removes: (row, col) => `Placing (${row},${col}) did not lead to a solution` },
  ],
  [
    SIX,
    "questions and answers",
    {
      tries: (row, col) => `Placing at (${row},${col})?`,
      places: () => "yes",
      rejects: () => "no",
    },
  ],
  [
    SIX,
    "a question and its answer on one line",
    {
      places: (row, col) => `Place (${row},${col})? yes`,
      rejects: (row, col) => `Place (${row},${col})? no`,
    },
  ],
  [
    SIX,
    "a verb for backtracks only",
    {
      places: (row, col) => `Queen at (${row},${col})`,
      removes: (row, col) => `Backtrack from (${row},${col})`,
    },
  ],
  [SIX, "lists alone", { places: (_r, _c, path) => `[${path.join(", ")}]` }],
  [SIX, "lists in calls", { enters: (_r, _c, path) => `solve([${path}])` }],
  [SUDOKU, "x across", { places: (row, col, digit) => `place ${digit} at x=${col} y=${row}` }],
  [SUDOKU, "x down", { places: (row, col, digit) => `place ${digit} at x=${row} y=${col}` }],
  [
    SUDOKU,
    "the digit first",
    {
      places: (row, col, digit) => `place ${digit} ${row} ${col}`,
      removes: (row, col) => `clear ${row} ${col}`,
    },
  ],
  [
    GRAPH,
    "a line that selects the vertex",
    { enters: (vertex) => `Selecting best vertex ${vertex}`, places: assigning },
  ],
  [GRAPH, "vertices from 1", { places: (vertex, colour) => assigning(vertex + 1, colour) }],
];

for (const [puzzle, style, says] of STYLES)
  test(`${puzzle.options.problem ?? "queens"}, with ${style}: right passes, and wrong does not`, () => {
    for (const all of [false, true]) {
      const report = checkTrace(printed(puzzle, says, all), { ...puzzle.options, all });
      const solutions = printed(puzzle, { solves: () => "!" }, all).split("\n").length;
      assert.deepEqual([report.ok, report.solutions], [true, solutions], report.message);
    }
    const short = { ...puzzle, values: puzzle.values.slice(0, -1) };
    const { message } = checkTrace(printed(short, says), { ...puzzle.options, all: true });
    assert.match(message, /^Line .* its loop is one short/);
  });

const TRIANGLE = { problem: "colouring", input: "P-Q,Q-R,R-P", colours: 3 };

test("a colour may have any name, in any wording", () => {
  for (const names of [
    "A|B|C",
    "a|b|c",
    "Mon-AM|Mon-PM|Tue-AM",
    "light blue|dark blue|blue",
    "Mon 9am|Mon 2pm|Tue 9am",
    "Mon 9|Tue 9|Mon 10",
    "9 am|9 pm|10 am",
    "09:00|09:30|10:00",
    "#ff0000|#add8e6|#000000",
    "(255, 0, 0)|(255, 255, 0)|(0, 0, 255)",
    "Room A|Room B|Hall A",
    "🔴|🟢|🔵",
  ])
    for (const [wording, undo] of [
      ["choose V C", "backtrack V C"],
      ["Assign C to V", "Un-assign V"],
      ["10:15:01 Step 4: assign C to exam V", "Removing C from V"],
      ["V = C", "V = None"],
      ["V -> C"],
      ["V: C"],
      ["colour['V'] = 'C'"],
    ]) {
      const line = (text) => (vertex, colour) =>
        text.replace(/[VC]/g, (it) => (it === "V" ? "PQR"[vertex] : names.split("|")[colour]));
      const says = { places: line(wording), removes: undo && line(undo) };
      const clashes = (path, colour) => path.includes(colour);
      const trace = printed({ ...GRAPH, depth: 3, values: range(3), clashes }, says);
      const { ok, solutions, message } = checkTrace(trace, { ...TRIANGLE, all: true });
      assert.deepEqual([ok, solutions], [true, 6], `${says.places(0, 0)}: ${message}`);
      const wrong = checkTrace(`${says.places(0, 0)}\n${says.places(1, 0)}`, TRIANGLE);
      assert.ok(wrong.message.startsWith(`Line 2 gives Q ${names.split("|")[0]},`), wrong.message);
    }
});

test("a stated shape holds, though it has a piece of a colour's name in it", () => {
  const trace = "Book P in slot 1\nBook Q in slot 2\nBook R in slot 3";
  for (const shape of ["Book # in slot #", "Book # in #"])
    assert.equal(checkTrace(trace, { ...TRIANGLE, read: { [shape]: "choose" } }).ok, true);
});

test("a line that may have been misread is asked about, and judged once it has a meaning", () => {
  const regret = (row, col) => `Placing (${row}, ${col}) was a bad idea`;
  const trace = printed(SIX, { places: choose, removes: regret });
  assert.throws(() => checkTrace(trace, { n: 6 }), {
    kind: "unclear-meaning",
    message: /Line 6: it is not clear what "Placing \(#/,
  });
  for (const text of ["My program works.", `${trace}\n\0`])
    assert.throws(() => checkTrace(text, { n: 6 }), { kind: "no-trace" });
  const okAs = (meaning) => checkTrace(trace, { n: 6, read: { [regret("#", "#")]: meaning } }).ok;
  assert.deepEqual(["backtrack", "ignore", "choose"].map(okAs), [true, true, false]);
  for (const [text, message] of [
    ["choose P next\nchoose Q last\nchoose R first", /Line 1: .* needs another name/],
    ["P: red\nQ: green\nR: blue\nP: blue\nQ: red\nR: green", /Line 1: .* only show a result/],
    ["Book P in red\nBook Q in green", /^(?!.*own graph).*If "Book # in #" is such a line/],
  ])
    assert.throws(() => checkTrace(text, TRIANGLE), message);
});

test("rows may count from 0 and columns from 1, unless the count is stated", () => {
  for (const [places, kind] of [
    [(row, col) => choose(row, col + 1), "column"],
    [(row, col) => choose(row + 1, col), "row"],
    [(_r, _c, path) => `[${path.map((it) => it + 1)}]`, "column"],
  ]) {
    const { ok, message } = checkTrace(printed(SIX, { places }), { n: 6, all: true });
    assert.deepEqual([ok, message.includes(`Your ${kind} 1 was read as ${kind} 0`)], [true, true]);
  }
  const trace = printed(SIX, { places: (row, col) => choose(row, col + 1) });
  assert.equal(checkTrace(trace, { n: 6, from: 0 }).ok, false);
});

const turned = (row, col) => choose(col + 1, row + 1);

test("a convention that is not stated is found out, and one that is stated holds", () => {
  const trace = printed(SIX, { places: turned });
  const { ok, readAs, message } = checkTrace(trace, { n: 6 });
  assert.deepEqual([ok, readAs], [true, { from: 1, levels: "column" }]);
  assert.match(message, /read counting from 1, filling one column at a time\.$/);
  for (const stated of [{ from: 0 }, { levels: "row" }]) {
    const report = checkTrace(trace, { n: 6, ...stated });
    assert.deepEqual([report.ok, report.suggestion], [false, readAs]);
    assert.doesNotMatch(report.message, /=/);
  }
  assert.equal(checkTrace(trace, { n: 6, ...readAs }).readAs, null);
  const named = printed(SIX, { places: (row, col) => `put ${chess(row, col)}` });
  assert.equal(checkTrace(named, { n: 6, from: 0 }).ok, true);
});

test("given queens stay on their squares when a trace fills columns", () => {
  const rest = { depth: 5, values: range(6), numbers: (level, row) => [row, level + 1] };
  const clashes = (path, row) => SIX.clashes([1, ...path], row);
  const trace = printed({ ...rest, clashes }, { places: choose });
  const { ok, readAs } = checkTrace(trace, { n: 6, given: [{ row: 1, col: 0 }], all: true });
  assert.deepEqual([ok, readAs], [true, { levels: "column", given: [{ row: 0, col: 1 }] }]);
});

test("a wrong trace gets its own first mistake, in its own convention and size", () => {
  const clashes = (path, col) =>
    path.some((its, row) => its === col || col - its === path.length - row);
  for (const n of [4, 6, 8])
    for (const options of [{ n: 4 }, { n: 6 }, { n: 8, from: 0, levels: "row" }]) {
      const trace = printed(
        { ...queens(n), clashes },
        { places: turned, solves: () => "solution" },
        false,
      );
      const { mistake, readAs } = checkTrace(trace, options);
      assert.deepEqual(readAs, { ...(n !== options.n && { n }), from: 1, levels: "column" });
      assert.match(
        mistake.message,
        /^Line 3 puts a queen on row 2, column 3, which .* never rejects/,
      );
    }
  assert.match(checkTrace("choose 0 0\nchoose 1 7", { n: 4 }).message, /off the board\.$/);
});

test("no start of a right trace is excused by another size or more pruning", () => {
  for (const n of [4, 5, 6, 8]) {
    for (const removes of [undefined, (row, col) => `undo ${row} ${col}`]) {
      const lines = printed(queens(n), { places: choose, removes }).split("\n").slice(0, 80);
      for (let end = 1; end < lines.length; end++) {
        const report = checkTrace(lines.slice(0, end).join("\n"), { n, all: true });
        assert.deepEqual([report.suggestion, report.readAs], [null, null], report.message);
        assert.doesNotMatch(report.message, /Your program (?!must|stops)/);
      }
    }
  }
});

test("one odd line is a mistake, and no reason to read the rest another way", () => {
  for (const [trace, line, kind] of [
    [
      "choose 0 0, choose 1 2, backtrack 1 4, choose 2 4, choose 3 1, choose 4 3",
      3,
      "wrong-backtrack",
    ],
    ["choose 0 0, choose 1 5, choose 2 4", 2, "illegal"],
  ]) {
    const { mistake, readAs } = checkTrace(trace.replaceAll(", ", "\n"), { n: 5 });
    assert.deepEqual([mistake.line, mistake.kind, readAs], [line, kind, null]);
  }
});

test("a program that prints only its solutions has printed no trace", () => {
  assert.throws(
    () => checkTrace(printed(SIX, { solves: board(6, dots) }), { n: 6 }),
    /not a trace/,
  );
});

test("a trace of another graph or puzzle is told to enter its own", () => {
  assert.throws(
    () => checkTrace("choose P red\nchoose R green", GRAPH.options),
    /Enter your program's own graph/,
  );
  assert.match(
    checkTrace("choose 0 1\nchoose 9 1", GRAPH.options).message,
    /name 9 is not in this graph\. If your program solves another graph, enter/,
  );
  assert.match(
    checkTrace("choose 0 0 1\nchoose 0 2 2\nchoose 1 4 1", SUDOKU.options).message,
    /another puzzle, enter/,
  );
});

test("what is not text is refused by name", () => {
  assert.throws(() => checkTrace("choose 0 0\nc\0h\0", { n: 4 }), {
    name: "RangeError",
    message: /not text: line 2 holds a NUL/,
  });
});
