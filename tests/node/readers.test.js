// Inputs as people hold them: each form gives the same puzzle, or a refusal with its line and cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { seeded } from "../support/random.js";

const ROWS =
  "..45..9.8 ..57...4. .8..3..5. .5...7..3 ..63.85.. 93.21.764 ..2.....9 417...6.. ....561..".split(
    " ",
  );
const LINE = ROWS.join("");
const cellsOf = (blank) => ROWS.map((row) => [...row].map((cell) => (cell === "." ? blank : cell)));
const grid = (blank, between) =>
  cellsOf(blank)
    .map((row) => row.join(between))
    .join("\n");
const ruled = (blank, rule) =>
  cellsOf(blank)
    .map((row, at) => `${at % 3 || !at ? "" : `${rule}\n`}${row.join("").match(/.../g).join("|")}`)
    .join("\n");
const SOLVED = new Search({ problem: "sudoku", input: LINE }).nextSolution().values.join("");

/** By problem: its other options, forms of one input, and inputs that are refused. */
const CASES = {
  sudoku: {
    forms: [
      LINE,
      ...[..."0_xX-"].map((blank) => grid(blank, "")),
      ...[" ", ",", ";", "\t", ", "].map((between) => grid("0", between)),
      ...[",", ";", "\t"].map((between) => grid("", between)),
      ruled(".", "---+---+---"),
      ruled("_", "-----------"),
      `Grid 01\n${grid("0", "")}\n========\nGrid 02\n${"0".repeat(9).concat("\n").repeat(9)}`,
      `# 33 givens, from week 4\n\n${grid(".", " ")}\n`,
      `board = ${JSON.stringify(cellsOf("."))}`,
      `grid = [\n${cellsOf(0)
        .map((row) => `  [${row.join(", ")}],`)
        .join("\n")}\n]`,
      `quiz,solution\n${LINE.replaceAll(".", "0")},${SOLVED}`,
      `${LINE} a gentle one`,
    ],
    refused: [
      ["1..1\n....\n....\n....", /line 1: "1" is given in row 1, column 1 and in row 1, column 4/],
      [LINE.slice(1), /line 1: .* has 80 cells where 81/],
      [ROWS.slice(1).join("\n"), /line 8: .* 8 rows/],
      [ROWS.join("\n").replace("..57", ".57"), /line 2: .* has 8 cells where 9/],
      ["5...\n....\n....\n....", /line 1: "5" is too large/],
      ["a title", /no puzzle/],
    ],
  },
  colouring: {
    options: { colours: 3 },
    forms: [
      "A B\nA C\nB C\nC D\nE",
      "# a kite\ncolors = 3\nA,B\nB,A\nA,C\n\nB,C\nC,D\nE",
      "source,target\nA,B\nA,C\nB,C\nC,D\nE,",
      "=1+1 <b>\n=1+1 =c\n<b> =c\n=c a_b\nE",
      "Our kite,\n,\nA,B\nA,C\nB,C\nC,D\nE,",
      "```text\nA B\nA C\nB C\nC D\nE\n```",
      "A;B\nA;C\nB;C\nC;D\nE;",
      "A\tB\nA\tC\nB\tC\nC\tD\nE",
      "A-B, A-C, B-C, C-D\nE",
      "A: B C; B: C; C: D; E:",
      "graph = {'A': ['B', 'C'], 'B': ['A', 'C'],\n 'C': ['A', 'B', 'D'], 'D': ['C'], 'E': []}",
      "c a kite\np edge 5 9\ne 3 4\ne 1 2\ne 2 1\ne 1 3\ne 2 3",
      "0 1 1 0 0\n1 0 1 0 0\n1 1 0 1 0\n0 0 1 0 0\n0 0 0 0 0",
      ",A,B,C,D,E\nA,0,1,1,0,0\nB,1,0,1,0,0\nC,1,1,0,1,0\nD,0,0,1,0,0\nE,0,0,0,0,0",
      "g = [[0,1,1,0,0],[1,0,1,0,0],[1,1,0,1,0],[0,0,1,0,0],[0,0,0,0,0]]",
      'graph G {\n node [shape="box"]\n A -- B -- C -- A; C -- "D" [len=2]\n E\n}',
    ],
    refused: [
      ["A B\nB B", /line 2: "B" is joined to itself/],
      ["0 1 0\n1 0 1\n0 0 0", /line 2: .* not symmetric/],
      ["p edge 3 1\ne 1 4", /line 2: .* outside 1 to 3/],
      ["A B\nB C D", /line 2: .* more than two names/],
      ["p edge 257 0", /257 vertices, and is limited to 256/],
      ["", /no vertex/],
    ],
  },
  sat: {
    forms: [
      "(a or not b) and (b or c) and (not a or not c)",
      "(a OR NOT b) AND (b OR c) AND (NOT a OR NOT c)",
      "(a ∨ ¬b) ∧ (b ∨ c) ∧ (¬a ∨ ¬c)",
      "f = (x1 | !x2) & (x2 | x3) & (!x1 | !x3)",
      "a or not b\n\nb or c # the second\nnot a or not c",
      "c three\np cnf 3 3\n1 -2 0\n2 3 0\n-1 -3 0",
      "p  cnf 3  7 \n 1\n-2 0 2 3\n0 -1 -3 0\n%\n0\n",
      "[[1, -2], [2, 3], [-1, -3]]",
    ],
    refused: [
      ["p cnf 2 1\n1 3 0", /line 2: "3" is beyond the 2 variables/],
      ["p cnf 2 1\n1 b 0", /line 2: "b" is not a whole number/],
      ["a or b and c", /line 1: .* needs brackets/],
      ["(a or b) and\n(not (b or c))", /line 2: .* where a variable should/],
      ["(a or", /line 1: .* unfinished/],
      ["p cnf 257 0", /limited to 256/],
    ],
  },
  "word-search": {
    forms: [
      "on\nte\n\none net toe",
      "ON\nTE\n\none\nnet\ntoe",
      "o n\nt e\nwords: one, net, toe",
      "A small grid\no,n\nt,e\n\none,net,toe",
      'board = [["o","n"],["t","e"]], words = ["one","net","toe"]',
      "grid = [\n 'on',\n 'te',\n]\nwords = ['one', 'net', 'toe']",
    ],
    refused: [
      ["on\ntea\n\none", /line 2: .* unequal length/],
      ["on\nte", /words must be given/],
      [`${"a".repeat(16)}\n`.repeat(16).concat("\naa"), /limited to 255/],
    ],
  },
};

for (const [problem, { options, forms, refused }] of Object.entries(CASES)) {
  const start = (input) => new Search({ problem, input, ...options });

  test(`each form of one ${problem} input gives the same search`, () => {
    const searchOf = (input) => {
      const search = start(input);
      return [search.state().values, search.totals(), search.nextSolution()];
    };
    const expected = searchOf(forms[0]);
    for (const form of forms)
      for (const input of [form, `\ufeff${form.replaceAll("\n", "\r\n")}\r\n`])
        assert.deepEqual(searchOf(input), expected, input);
  });

  test(`a ${problem} input that is wrong or too large is refused with its cause`, () => {
    for (const [input, message] of [...refused, ["1 2\n".repeat(1e6), /limited to \d+ bytes/]])
      assert.throws(() => start(input), { name: "RangeError", message }, input.slice(0, 80));
  });

  test(`no damaged ${problem} input panics`, () => {
    const { below, pick } = seeded(problem.length);
    const scraps = [
      ..."0123456789 \n\r\t,;:=-+|.#%()[]{}\"'pecxé¬∨İ♛😀\0",
      "--",
      "//",
      "/*",
      "99999999999999999999",
      " or ",
      "p cnf 2 2\n",
      "p edge 2 2\n",
      "",
    ];
    let read = 0;
    for (let round = 0; round < 3000; round++) {
      const letters = [...pick(forms)];
      for (let edit = 1 + below(4); edit > 0; edit--)
        letters.splice(below(letters.length), pick([0, 1, 1, 5, 60]), pick(scraps));
      try {
        const search = start(letters.join(""));
        search.seek(40);
        search.state();
        search.free();
        read++;
      } catch (error) {
        assert.equal(error.name, "RangeError", letters.join(""));
      }
    }
    assert.ok(read > 150 && read < 2900, `${read} were read`);
  });
}

test("a file of many puzzles has them by number, and a solution is no puzzle of its own", () => {
  const other = `1${".".repeat(80)}`;
  const valuesOf = (pick) =>
    new Search({ problem: "sudoku", input: [LINE, SOLVED, other].join("\n"), pick }).state().values;
  assert.deepEqual(valuesOf(2), [1, ...Array(80).fill(null)]);
  assert.throws(() => valuesOf(3), { name: "RangeError", message: /pick must be from 1 to 2/ });
});
