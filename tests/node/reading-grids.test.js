import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { assertCases, QUIET, summaryOf } from "../support/reading.js";

const all = (expected, ...inputs) => inputs.map((input) => [input, expected]);

const LINE = "..45..9.8..57...4..8..3..5..5...7..3..63.85..93.21.764..2.....9417...6......561..";
const ROWS = LINE.match(/.{9}/g);
const cells = (blank) => ROWS.map((row) => [...row].map((it) => (it === "." ? blank : it)));
const grid = (blank, between, row = (text) => text) =>
  cells(blank)
    .map((it, at) => row(it.join(between), at))
    .join("\n");
const nested = (blank, open = "[", close = "]") =>
  grid(blank, ", ", (it) => `${open}${it}${close},`);

test("a Sudoku is read from code, and with any usual blank", () =>
  assertCases("sudoku", [
    [`Input: board = ${JSON.stringify(cells("."))}`, LINE, QUIET],
    [`Input: board = ${JSON.stringify(cells("."))}\nOutput: [["1"]]`, LINE, /answer/],
    ...all(
      LINE,
      `import numpy as np\ngrid = np.array([${nested(0)}], dtype=int)`,
      `int[][] board = new int[][] {${nested(0, "{", "}")}};`,
      `int grid[N][N] = {${nested(-1, "{", "}")}};`,
      `let grid: [[u8; 9]; 9] = [${nested(0)}];`,
      `[${nested("None")}]`,
      `[${grid("0.", " ", (it) => `[${it.replace(/([1-9])/g, "$1.")}]`)}]`,
      JSON.stringify(cells(" ")),
      JSON.stringify(cells(""), null, 1),
      JSON.stringify({ puzzle: ROWS, solution: ROWS.map(() => "123456789") }),
      JSON.stringify(cells(0).flat().map(Number)),
      `puzzle = "${LINE}"`,
      `grid = """\n${grid(".", "")}\n"""`,
      nested(0),
      ...["-1", "?", "…", "*", "-", "__", "□"].flatMap((blank) => [
        grid(blank, " "),
        grid(blank, ","),
      ]),
      grid("?", ""),
      grid("…", ""),
      grid(".", "").replaceAll("...", "…"),
      LINE.replaceAll("...", "…"),
      grid(" ", " | ", (it) => `| ${it} |`),
      grid(".", " ", (it) => `│ ${it} │`),
      grid(".", " ", (it, at) => `Row ${at + 1}: ${it}`),
      `  1 2 3 4 5 6 7 8 9\n${grid(".", " ", (it, at) => `${"ABCDEFGHI"[at]} ${it}`)}`,
      `A B C D E F G H I\n${grid(".", " ")}`,
      `[Puzzle]\n${grid(".", "")}`,
      `9x9\n${grid(".", "")}`,
      `9\n${grid("0", " ")}`,
      `Sudoku of 3 May, level 2\n\n${grid("", "\t")}`,
      `7,${LINE},easy`,
    ),
    ...["\t", ","].map((it) => ["1,,,\n,,,\n,,2,\n,,,".replaceAll(",", it), "1.........2....."]),
    [`${grid(".", "")}\nfrom page 12`, LINE, /^10 "from page 12" is passed over/],
  ]));

test("a slip in a Sudoku is blamed on its own line", () => {
  const damaged = (row, text) => grid(".", " ", (it, at) => (at === row ? text : it));
  assertCases("sudoku", [
    [damaged(4, "4 . . 8 . 3 . . l"), /line 5: .* has “l” among its cells/],
    [damaged(0, "O . 4 5 . . 9 . 8"), /line 1: .* has “O”/],
    [damaged(0, ". . 4 5 . 9 . 8"), /line 1: .* has 8 cells where 9/],
    [damaged(3, ". 5"), /line 4: .* has 2 cells where 9/],
    [damaged(3, ". 5 . . . 7 . . 3 1"), /line 4: .* has 10 cells/],
    [damaged(3, ". 5 . . . 7 . . 12"), /line 4: /],
    [damaged(0, "about . 4 5 . . 9 . 8"), /Line 1 was not read as a row/],
    ["[[0] * 9] * 9", /code that would have to be run|mixes/],
  ]);
});

test("sixteen rows of sixteen are one puzzle, unless they are sixteen small ones", () => {
  const sparse = Array.from({ length: 256 }, (_, at) => ({ 0: 1, 18: 2, 255: 4 })[at] ?? 0);
  const rows = (between) =>
    sparse
      .join("")
      .match(/.{16}/g)
      .map((it) => [...it].join(between));
  const expected = sparse.map((it) => it || ".").join("");
  assertCases("sudoku", [
    ...all(expected, rows(" ").join("\n"), rows(",").join("\n"), rows("").join("\n")),
    [rows(" ").join("\n").replace("1", "12"), expected.replace("1", "c")],
    ["..3...12.24.4.2.\n".repeat(16), "..3...12.24.4.2. of 16"],
  ]);
});

test("numbers are read with their target, and a table's column is asked for", () =>
  assertCases("subset-sum", [
    ["nums = [2,3,5], target = 5", "2 3 5 = 5", QUIET],
    ...all(
      "2 3 5 = 5",
      "Input: candidates = [2,3,5], target = 5\nOutput: [[2,3],[5]]",
      '{"nums": [2, 3, 5], "target": 5}',
      "int[] set = new int[] {2, 3, 5};\nint targetSum = 5;",
      "2 3 5 target = 5",
      "Numbers: 2, 3, 5; Target: 5",
      "weights,2,3,5\ntarget,5",
      "Exercise 3\nn = 3\n2 3 5\nTarget:\n5",
    ),
    ...all("2 3 5", "1. 2\n2. 3\n3. 5", "- 2\n- 3\n- 5", "weight\n2\n3\n5", "[\n 2,\n 3,\n 5\n]"),
    ["name,weight\npen,2\nink,3", "2 3", /another column/],
    ["pen: 2\nink: 3", "2 3", /another column/],
    ...["item,weight\n1,3\n2,5", "item;weight\n1;3\n2;5", "item weight\n1 3\n2 5"].map((it) => [
      it,
      /line 1: .* heads several columns/,
      "1 2",
      "3 5",
      "1 3 2 5",
    ]),
    ["| item | weight |\n|---|---|\n| 1 | 3 |\n| 2 | 5 |", /heads several columns/, "1 2", "3 5"],
    ["1,3\n2,5\n3,6", /may only number the rows/, "1 2 3", "3 5 6", "1 3 2 5 3 6"],
    ["3 5\n6 7", "3 5 6 7", QUIET],
    ["3 8\n2 3 5", /could count the numbers/, "2 3 5 = 8", "3 8 2 3 5"],
    ["3\n2 3 5\n8", /could count the numbers/, "2 3 5 = 8"],
    ["[2,3,5]\n8", /second list/, "2 3 5 = 8", "2 3 5"],
    ["2 3 5\n8", "2 3 5 8", /one of the numbers/, "2 3 5 = 8"],
    ["S = {2, 3}\nW = 5", /second list/, "2 3 = 5"],
    ["1,200\n3,400", /could be one number or several/],
    [" [1] 12 17 25\n [4] 40 41", "12 17 25 40 41", /numbering/],
    ["3 7 8 | 20", "3 7 8 20", /one of the numbers/, "3 7 8 = 20"],
    ["£5, £10, £20\ntarget £25", "5 10 20 = 25"],
    ["4 8\ntarget = 1 000", /line 2: .* one whole number/],
    ["name;weight\npen;1 200\nink;3\nbox;7", /line 2: "1 200" is not a whole number/],
    ["name,weight\npen,2\nink,3\nTotal,5", "2 3 = 5", /read as the target/],
    ...all(
      "4 8 15 = 12",
      "Item\tCost\nPen\t£4\nBook\t£8\nBag\t£15\nBudget\t12",
      "Weight,4,8,15\nTarget,12,,",
      "Enter the number of elements: 3\nEnter the elements: 4 8 15\nEnter the sum: 12",
      "| Item | 1 | 2 | 3 |\n|---|---|---|---|\n| Weight | 4 | 8 | 15 |\ntarget = 12",
      "w1 = 4, w2 = 8, w3 = 15, target = 12",
      "S = \\{4, 8, 15\\}, target = 12",
    ),
    ["n = 3\n4 8 15\n12", /may be the target/, "4 8 15 = 12", "4 8 15 12"],
    ["range(1, 5)", /not a plain list/],
    ["[2, 3] * 2", /code that would have to be run/],
  ]));

const PUZZLE = "oaan/etae/ihkr | oath eat";
const ROWS_OF_LETTERS = ["oaan", "etae", "ihkr"];
const [COMPACT, SPACED] = [ROWS_OF_LETTERS, ROWS_OF_LETTERS.map((it) => [...it].join(" "))];

test("a grid of letters is found among titles, gaps and headings", () =>
  assertCases("word-search", [
    ...[COMPACT, SPACED].flatMap((rows) =>
      ["", "Animals\n\n", "Pets\n\n", "Word search 3\n", "Puzzle\n", "Grid:\n"].flatMap((title) =>
        ["\n", "\n\n"].flatMap((gap) =>
          [
            "oath eat",
            "oath\neat",
            "1. oath\n2. eat",
            "Words\noath\neat",
            "Words to find:\n- oath\n- eat",
          ].map((words) => [`${title}${rows.join(gap)}\n\n${words}`, PUZZLE]),
        ),
      ),
    ),
    ...all(
      PUZZLE,
      'words = ["oath", "eat"]\nboard = ["oaan", "etae", "ihkr"]',
      'words = ["oath", "eat"]\noaan\netae\nihkr',
      "Words:\noath\neat\n\noaan\netae\nihkr",
      JSON.stringify({ words: ["oath", "eat"], board: COMPACT.map((it) => [...it]) }, null, 2),
      "['o', 'a', 'a', 'n']\n['e', 't', 'a', 'e']\n['i', 'h', 'k', 'r']\n['oath', 'eat']",
      `char[][] board = {{'o','a','a','n'},{'e','t','a','e'},{'i','h','k','r'}};\nString[] words = {"oath", "eat"};`,
      'board = [list("oaan"), list("etae"), list("ihkr")]\nwords = {"oath", "eat"}',
      "  1 2 3 4\n1 o a a n\n2 e t a e\n3 i h k r\n\noath eat",
      "| o | a | a | n |\n|---|---|---|---|\n| e | t | a | e |\n| i | h | k | r |\n\noath, eat",
    ),
    ["o a a n\ne ta e\ni h k r\n\noath eat", PUZZLE, /^2 .* spaced unevenly/],
    ["oa a n\ne t a e\ni h k r\n\noath eat", PUZZLE, /^1 .* spaced unevenly/],
    ["oaan\net ae\nihkr\n\noath eat", PUZZLE, /^2 .* spaced unevenly/],
    ["oaa\netae\nihkr\n\noath", /line 1: .* unequal length/],
    ["o a a n\ne t e\ni h k r\n\noath", /line 2: .* unequal length/],
    ["o a a n\ne Qu a e\ni h k r\n\noath", /line 2: .* “Qu” in one cell/],
    ["oa.n\net.e\n\noath", /line 1: .* has “\.”/],
    [
      "oaan\netae\n\nihkr\niflv\n\noath eat",
      /line 4: .* could be a row/,
      "oaan/etae/ihkr/iflv | oath eat",
    ],
    ["Farm\nCATS\nORES\n\ncat", "CATS/ORES | cat", /title/],
    ["lion\n\nLION\nBEAR", "lion | LION BEAR", /not as a row/],
    ["ice\nrac\n\nice car\nrace", "ice/rac | ice car race", /two words/, "ice/rac | icecar race"],
    ...all("CAT/ORE | cat cot", "cat\ncot\n\nC A T\nO R E", "CAT\nORE\ncat\ncot"),
    ...all("CAT/ORE | cat cot", "CAT\nORE\n\n1 cat\n2 cot", "C A T\nO R E\n\ncat (3)\ncot (3)"),
    ["| A | B |\n|---|---|\n| C | A |\n| O | T |\n\n- cat", "CA/OT | cat", /names of the columns/],
    ["CAT\nORE\n\nFind: cat and cot", "CAT/ORE | cat and cot", /every one of them/],
    ["CAT\n0RE\n\ncat", "CAT/0RE | cat", /a digit among/],
    ["cat\n\nact\ntac", "cat | act tac"],
    ["ice\nrac\n\nice-car", "ice/rac | icecar", /one word/],
    ["ab\ncd\n\nxyz", "ab/cd | xyz", /a letter that the grid lacks/],
  ]));

test("a letter is the same however it is typed", () => {
  const found = (input, words) =>
    new Search({ problem: "word-search", input, ...(words && { words }) }).totals().solution;
  assert.equal(found("ΦΩ\nΑΣ\n\nφως"), 1);
  assert.equal(found("ca\ne\u0301f\n\ncafé"), 1);
  assert.equal(found("ca\néf", ["cafe\u0301"]), 1);
  assert.equal(summaryOf("word-search", "ab\n\ncd\nef", { words: ["ace"] }), "ab/cd/ef | ace");
});
