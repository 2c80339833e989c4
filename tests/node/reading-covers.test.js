import assert from "node:assert/strict";
import { test } from "node:test";
import { readInput } from "unchoose";
import { inKnuthsFormat, randomMatrix, upTo } from "../support/exact-cover.js";
import { seeded } from "../support/random.js";
import { assertCases, QUIET } from "../support/reading.js";

const problem = "exact-cover";

test("a heading that is nearly right is refused with its spelling", () =>
  assertCases(problem, [
    ...["dominos: 1x2", "Domino 1 x 2", "domino tiling:\n##", "dominos\n##"].map((it) => [
      it,
      /line 1: .* “dominoes:”/,
      "r1c1 r1c2 / r1c1 r1c2",
    ]),
    ["pentominos: L P U 3 x 5", /“pentominoes:”/],
    ["N-Queens: 8", /“queens:”/],
    ["langfort: 3", /“langford:”/],
    ["soduku:\n1...\n....\n....\n....", /“sudoku:”/],
    ["queen: a b\nking: b", "a b / queen:a b / king:b"],
    ["domino\ndomino", "domino / domino", QUIET],
  ]));

test("Knuth's format", () => {
  const usual = "a b c / a b / c";
  assertCases(problem, [
    ["a b c\nb a\nc", usual, QUIET],
    ["| A = {1}, [2] /* and so on\n a  b\tc\n\n| more\nb a\nc", usual, /1,4 .*comment/],
    ["# items\na b c # all three\nb a\n#b c\nc // last", usual, /comment/],
    ["Exercise 3\na b c\nb a\nc", usual, /title/],
    ["```\na b c\nb a\nc\n```", usual],
    ["a, b, c\nb, a\nc", usual, QUIET],
    ['"a","b","c"\n"b","a",\n,,\n"c",,', usual, QUIET],
    ["items: a b c\nb a\nc", usual],
    ["a b|x y\na x\na x\nb y", "a b | x y / a x / a x / b y", QUIET],
    ["a | x\nx\na", "a | x / x / a", /never chosen/],
    ["1 2 3\n1\n1 2\n3", "1 2 3 / 1 / 1 2 / 3", QUIET],
    ["0 1 2\n0 1\n1\n0", "0 1 2 / 0 1 / 1 / 0", QUIET],
    ["00 01 10\n00 01\n10", "00 01 10 / 00 01 / 10", QUIET],
    ["#1 #2 a'\n#1 a'\n#2", "#1 #2 a' / #1 a' / #2", QUIET],
    ["(0,0) x[1] r=5\n(0,0) r=5\nx[1]", "(0,0) x[1] r=5 / (0,0) r=5 / x[1]", QUIET],
    ["queens 8\nqueens\n8", "queens 8 / queens / 8", QUIET],
    ["dominoes\ndominoes", "dominoes / dominoes", QUIET],
    ["sudoku chess\nchess", "sudoku chess / chess", QUIET],
    ["a b", "a b", /no option follows/],
    ["p q | x\np x:A\nq x:B", /line 2: "x:A".*Colours/],
    ["p 2:3|q\np", /line 1.*multiplicities/],
    ["a b a\na", /line 1: "a" stands twice/],
    ["a b\na\nb b", /line 3: "b" stands twice/],
    ["a | b | c\na", /line 1.*more than one \|/],
    ["a b | c\na\nb | c", /line 3.*line of items/],
    ["a b\na\nB", /line 3: "B" is not among/, "a b / a / b"],
    ["1 4\n4 5\n1", /line 2: "5" is not/, "1 4 5 / 4 5 / 1", "1 4 5 / 1 4 / 4 5 / 1"],
    ["x y z\na b\na\nb", /line 1.*should name the items/, "a b / a / b"],
    ["a b\n/* a", /line 2/],
    [",", /has no item/],
    ["", /has no item/],
    ["| only a comment", /has no item/],
  ]);
});

test("a matrix of 0 and 1", () => {
  const [bare, named] = ["A B C / A C / B", "x y z / P:x z / Q:y"];
  assertCases(problem, [
    ["1 0 1\n0 1 0", bare, QUIET],
    ["101\n010", bare, QUIET],
    ["1.1\n.1.", bare, QUIET],
    ["1,0,1,\n,,,\n0,1,0,", bare, QUIET],
    ["1;0;1\n0;1;0", bare, QUIET],
    ["1\t\t1\n\t1\t", bare, QUIET],
    ["1.0 0.0 1.0\n0.0 1.0 0.0", bare, QUIET],
    ["1.000e+00 0.000e+00 1E+00\n0. 1. 0.", bare, QUIET],
    ["My matrix\n1 0 1\n0 1 0", bare, /title/],
    ["The first example\n1 0 1\n0 1 0", bare, /title/],
    ["[[1, 0, 1], [0, 1, 0]]", bare, QUIET],
    ["[1, 0, 1]\n[0, 1, 0]", bare, QUIET],
    ["import numpy as np\nM = np.array([\n  [1, 0, 1],  # one\n  [0, 1, 0],\n])", bare],
    ["[[1 0 1]\n [0 1 0]]", bare, QUIET],
    ["int[][] m = {{1,0,1},{0,1,0}};", bare],
    ["[[True, False, True], [False, True, False]]", bare, QUIET],
    ["x y z\n1 0 1\n0 1 0", "x y z / x z / y", QUIET],
    ["1 2 3\n1 0 1\n0 1 0", "1 2 3 / 1 3 / 2", QUIET],
    ["0 1 2\n1 0 1\n0 1 0", "0 1 2 / 0 2 / 1", QUIET],
    ["  x y z\nP 1 0 1\nQ 0 1 0", named, QUIET],
    ["  xyz\nP 101\nQ 010", named, QUIET],
    [",x,y,z\nP,1,0,1\nQ,0,1,0", named, QUIET],
    ["set,x,y,z\nP,1,,1\nQ,,1,", named, QUIET],
    ["\tx\ty\tz\nP\t1\t0\t1\nQ\t0\t1\t0", named, QUIET],
    ["| | x | y | z |\n|---|---|---|---|\n| P | 1 | 0 | 1 |\n| Q | 0 | 1 | 0 |", named, QUIET],
    ["  | x y z\n--+------\nP | 1 0 1\nQ | 0 1 0", named, QUIET],
    ["P: 1 0 1\nQ: 0 1 0", "A B C / P:A C / Q:B", QUIET],
    ["P = [1, 0, 1]\nQ = [0, 1, 0]", "A B C / P:A C / Q:B", QUIET],
    ["  x y\n1 1 0\n2 0 1", "x y / 1:x / 2:y", QUIET],
    ["x y | z\n1 0 1\n0 1 0", "x y | z / x z / y", QUIET],
    ["1 0 | 1\n0 1 | 0", "A B | C / A C / B", QUIET],
    ["1 0 1\n0 0 0\n1 0 1", "A B C / A C /  / A C", /2 .*never chosen/],
    ["1 0\n0 1", "A B / A / B", /read as a row/, "1 0 / 1 0"],
    ["1 0 1\n0 1", /line 2.*2 cells.*3 columns/],
    ["1 0 1 0\n0 2 0 1", /line 2: "2"/],
    ["1 0 2 0\n0 1 0 1", /line 1: "2"/],
    ["1 0 l 0\n0 1 0 1", /line 1: "l"/],
    ["1 0 l\n0 1 0\n1 0 0", /line 1: "l"/],
    ["1O1\n010\n100", /line 1/],
    ["[[1, 0, 1],\n [0, 2, 0]]", /line 2: "2"/],
    ["1,0,1\n0,,1", /line 2.*empty cell/],
    ["x y\n1 0 1\n0 1 0", /line 1.*2 headings for 3 columns/],
    ["x y x\n1 0 1\n0 1 0", /line 1.*heads two/],
  ]);
});

test("named sets", () => {
  const usual = "1 2 3 / A:1 3 / B:2";
  assertCases(problem, [
    ["A = {1, 3}\nB = {2}", "1 3 2 / A:1 3 / B:2", /first appear/],
    ["universe = {1, 2, 3}\nA = {1, 3}\nB = {2}", usual, QUIET],
    ["U = {1, 2, 3}\nA = {3, 1}\nB = {2}", usual, /universe/, "1 2 3 / U':1 2 3 / A:1 3 / B:2"],
    ["A = {1, 3}; B = {2}; X = {1, ..., 3}", usual],
    ["U = {1..3}\n• A = {1 3}\n• B = {2}", usual],
    ["Exercise 2: cover this\nU = {1, 2, …, 3}\n1. A = {1, 3}\n2. B = {2}", usual, /title/],
    ["$U = \\{1, 2, 3\\}$\n$A = \\{1, 3\\}$\n$B = \\{2\\}$", usual],
    ["Items: 1 2 3\nSets:\nA: 1, 3\nB: 2", usual],
    ["Take S = {A, B} and the universe X = {1, 2, 3}, where:\nA = {1, 3}; and\nB = {2}.", usual],
    ["X = {1, 2, 3}\nY = {\n  'A': [1, 3],\n  'B': [2]}", usual],
    ['{"items": [1, 2, 3], "options": {"A": [1, 3], "B": [2]}}', usual],
    ["U = {1, 2, 3}\nS = {{1, 3}, {2}}", "1 2 3 / 1 3 / 2"],
    ["{a, b}, {c}", "a b c / a b / c"],
    ["[[0], [1], [0, 1]]", "0 1 / 0 / 1 / 0 1"],
    ["A = {0, 1}\nB = {1, 0}", "0 1 / A:0 1 / B:0 1"],
    ["A = {1}\nB = {1}", "1 / A:1 / B:1"],
    ["A = {1, 2}\nB = {1}\nC = {2}", "1 2 / A:1 2 / B:1 / C:2"],
    ["N = { }\nO = ∅\nE = {2}", "2 / N: / O: / E:2", /never chosen/],
    [
      "Set 1 = {red, light blue}\nSet 2 = {red}",
      "red light blue / Set 1:red light blue / Set 2:red",
    ],
    ["secondary = {x}\nA = {1, x}\nB = {2}", "1 2 | x / A:1 x / B:2"],
    ["universe = {1, 2}\nA = {1}", "1 2 / A:1"],
    [
      "S = {1, 2}\nS1 = {1}\nS2 = {2}",
      /line 1.*universe, or an option/,
      "1 2 / S1:1 / S2:2",
      "1 2 / S':1 2 / S1:1 / S2:2",
    ],
    ["X = {1, 2}\nY = {1}\nZ = {2}", /line 1.*universe, or an option/],
    [
      "U = {1, 2, 3}\nA = {1, 4}\nB = {2}",
      /line 2: "A = .*“4”, which is not in the universe on line 1/,
    ],
    ...[
      "U = {Mon, Thu, Fri}\nA = {Mon}\nB = {Thu, fri}",
      "universe = {Mon, Thu, Fri}\nA = {Mon}\nB = {Thu, Fri_}",
    ].map((it) => [it, /line 3: "B = .*not in the universe/, "Mon Thu Fri / A:Mon / B:Thu Fri"]),
    ["A = {Mon}\nB = {fri}\nU = {Mon, Fri}", /line 2.*“fri”/, "Mon Fri / A:Mon / B:Fri"],
    ["A = {Fri}\nB = {fri}", "Fri fri / A:Fri / B:fri", /“Fri” is another item/],
    ["universe = {1, 2, 3}\nA = {1, 4}", /line 2.*“4”, which is not in the universe/],
    ["items: red green\nred\nred blue", /line 3.*“blue”/],
    [
      "A = {1}\nB = {2} (the small one)\nC = {1}",
      /line 2.*not written as/,
      "1 2 / A:1 / B:2 / C:1",
    ],
    ["Hint: start with one\nA = {1}\nB = {2}", /line 1.*not written as/, "1 2 / A:1 / B:2"],
    ["A = {1, 2}\nB = {2, 2}", /line 2.*“2” twice/],
    ["A = {1, 2}\n3 4\nB = {2}", /line 2.*in no set/],
    ["A = {1, 2\nB = {2}", /line [12]/],
    ["A = {1, 2}\nB = 2, 3}", /line 2/],
    ["A = {1, 3, ..., 9}", /line 1.*dots/],
    ["A = {1, 2}\nB = {x:red}", /line 2.*Colours/],
    ["U = {1..99999999}", /limited to 2000/],
  ]);
});

test("puzzles", () => {
  const corner = "r1c1 r1c2 r2c1 / r1c1 r1c2 / r1c1 r2c1";
  assertCases(problem, [
    ["dominoes:\n##\n#.", corner, QUIET],
    ["// mine\nDominoes\n  # #\n  # .", corner],
    ["dominoes:\nXX\nX", corner, /3 .*fewer than 2/],
    ["dominoes 1×2", "r1c1 r1c2 / r1c1 r1c2", QUIET],
    ["pentominoes: I 1 x 5", "I r1c1 r1c2 r1c3 r1c4 r1c5 / I r1c1 r1c2 r1c3 r1c4 r1c5", QUIET],
    ["pentominoes: L X\n#", "r1c1 | L X", /stay unused/],
    ["pieces:\nA\nboard: 1 x 2", "A r1c1 r1c2 / A r1c1 / A r1c2", /no solution/],
    ["langford: 2", "1 2 s1 s2 s3 s4 / 1 s1 s3 / 1 s2 s4 / 2 s1 s4", QUIET],
    ["queens 1", "r1 c1 | a1 b1 / r1 c1 a1 b1", QUIET],
    ["sudoku:\n.234\n3412\n2143\n4321", "r1c1 r1=1 c1=1 b1=1 / r1c1 r1=1 c1=1 b1=1"],
    ["sudoku: .234341221434321", "r1c1 r1=1 c1=1 b1=1 / r1c1 r1=1 c1=1 b1=1"],
    ["queens: 1 2\nrooks: 2", "1 2 / queens:1 2 / rooks:2"],
    ["dominoes:\n## ##\n#####", /line 2.*space/],
    ["dominoes:\n ##\n###", /line 3.*space/],
    ["dominoes:\n#?", /line 2: "\?" is no cell/],
    ["Dominoes\n1 1 0\n0 0 1", /line 2: "1" is no cell/],
    ["pentominoes L X\n#", "r1c1 | L X"],
    ["dominoes:\n..", /no cell to fill/],
    ["dominoes: 33 x 2", /limited to 32 × 32/],
    ["pentominoes:", /line 1.*size/],
    ["pentominoes: Q 3 x 5", /line 1: "Q"/],
    ["pieces:\nA.A\nboard: 1 x 2", /line 2.*one piece/],
    ["langford: 33", /line 1.*1 to 32/],
    ["langford: 4\n?? ((", /line 2.*no place/],
    ["queens: 2\n.#\n..", /line 2.*no place/],
    ["queens: 4\nand more", /line 2/],
    ["sudoku:\n11..\n....\n....\n....", /line 2/],
  ]);
});

test("a random matrix is read the same in every format", () => {
  const random = seeded(34);
  for (let round = 0; round < 300; round++) {
    const primary = 1 + random.below(6);
    const matrix = randomMatrix(random, primary, 0, 1 + random.below(6), 1, 4);
    const options = matrix.options.map((it) => it.toSorted());
    const rows = options.map((it) => upTo(primary).map((item) => Number(it.includes(item))));
    const numbered = (from) =>
      [upTo(primary), ...options].map((it) => it.map((item) => item + from));
    const sets = (from) => numbered(from).map((it, at) => `${"UABCDEFG"[at]} = {${it.join(", ")}}`);
    for (const input of [
      inKnuthsFormat(matrix),
      JSON.stringify(rows),
      ...["", " ", ",", "\t"].map((between) => rows.map((it) => it.join(between)).join("\n")),
      ...[0, 1].map((from) => sets(from).join("\n")),
      ...(primary > 2 ? [0, 1] : []).map((from) =>
        numbered(from)
          .map((it) => it.join(" "))
          .join("\n"),
      ),
    ]) {
      const read = readInput({ problem, input });
      assert.deepEqual([read.items.length, read.options], [primary, options], input);
    }
  }
});

test("an input past a limit is refused", () => {
  const read = (input) => () => readInput({ problem, input });
  assert.throws(read(upTo(2001).join(" ")), /2001 items, and is limited to 2000/);
  assert.throws(read(`a\n${"a\n".repeat(50_001)}`), /50001 options, and is limited to 50000/);
});
