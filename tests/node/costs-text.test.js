import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "../support/page.js";
import { seeded } from "../support/random.js";

const read = (text, n = 2, from = 0) => page.readCosts(text, n, from).costs;

test("costs are read as spreadsheets and people write them", () => {
  for (const text of [
    "1\t20\n3\t0",
    "1,20\r\n3,0\r\n",
    "1; 20\r3; 0",
    "\n  1   20 \n\n\n 3 0\n",
    '\uFEFF"1","20"\n"3","0"',
    "sep=;\n1;20;;\n;;;\n3;0;;",
    "\t1\t20\n\t3\t0",
    "1.0\t20,00\n03\t0",
    "Costs for week 4\n\nA\tB\n1\t20\n3\t0",
    "Costs\n,c0,c1\nr0,1,20\nr1,3,0",
    "\t1\t2\n1\t1\t20\n2\t3\t0",
    "   0   1\n0  1  20\n1  3   0",
    "const costs = [\n  [1, 20],\n  [3, 0],\n];",
    "costs = [[1, 20], [3, 0]]  # week 4",
    "array([[ 1., 20.],\n       [ 3.,  0.]])",
    "[[ 1 20]\n [ 3\n   0]]",
    "int[][] costs = {{1, 20}, {3, 0}};",
    "| | A | B |\n|---|---|---|\n| **A** | 1 | 20 |\n| **B** | 3 | 0 |",
    "| 0 | 1 |\n|:-:|:-:|\n| 1 | 20 |\n| 3 | 0 |",
    "1.000 20.000\n3.000 0.000",
    "1,0 20,0\n3,0 0,0",
    "１\u00a0２０\n3 0",
  ]) {
    assert.deepEqual(
      read(text),
      [
        [1, 20],
        [3, 0],
      ],
      JSON.stringify(text),
    );
  }
});

test("a wrong shape or value names its row and column", () => {
  for (const [text, message] of [
    ["", /row 0 is missing/],
    ["1 2\n3", /row 1, column 1 is missing/],
    ["1 2 3\n4 5", /row 0, column 2 is one too many/],
    ["7 2\n3 4\n5 6", /row 2 is one too many/],
    ["1 2\n100 4", /line 2: "100" stands in row 1, column 0, .* from 0 to 99/],
    ["1 -2\n3 4", /"-2" stands in row 0, column 1/],
    ["1;2,5\n3;4", /"2,5" stands in row 0, column 1/],
    ["1 1.500\n3 4", /"1.500" stands in row 0, column 1/],
    ["1\t2\n\t4", /blank in row 1, column 0/],
    ["1 ".repeat(60_000), /limited to 100000 bytes/],
  ]) {
    assert.throws(() => read(text), { name: "RangeError", message });
  }
  assert.throws(() => read("1 2\n3 x", 2, 1), /row 2, column 2/);
});

test("damaged text gives a refusal, or the very numbers that it holds", () => {
  const { below, pick, costs } = seeded(11);
  const outcomes = { read: 0, refused: 0 };
  for (let round = 0; round < 20_000; round++) {
    const n = 1 + below(4);
    const separator = pick(["\t", ",", ";", " ", ", "]);
    const letters = [
      ...costs(n, 100)
        .map((row) => row.join(separator))
        .join(pick(["\n", "\r\n"])),
    ];
    for (let edit = below(3); edit > 0; edit--) {
      letters.splice(below(letters.length), below(2), pick([...'07 \t\n,;"-e=♛\0', ""]));
    }
    const text = letters.join("");
    let rows;
    try {
      rows = read(text, n);
    } catch (error) {
      assert.match(
        String(error),
        /^RangeError: .*(row \d|line \d|not plain text)/,
        JSON.stringify(text),
      );
      outcomes.refused++;
      continue;
    }
    outcomes.read++;
    assert.deepEqual(
      rows.map((row) => row.length),
      rows.map(() => rows.length),
    );
    // Where commas do not part the cells, "9,0" is a spreadsheet's way to write 9.
    const numbers = (pattern) => text.match(pattern).map((it) => Number.parseInt(it, 10));
    // A first line that starts with a letter is a title.
    if (/^\s*e/.test(text)) continue;
    const readings = [numbers(/\d+/g), numbers(/\d+(,00?\b)?/g)];
    assert.ok(readings.map(String).includes(String(rows.flat())), JSON.stringify(text));
  }
  assert.ok(outcomes.read > 5000 && outcomes.refused > 5000, JSON.stringify(outcomes));
});
