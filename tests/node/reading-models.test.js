// Constraints as lecturers type them: the right model, or a refusal with its place and cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readInput, Search } from "unchoose";
import { seeded } from "../support/random.js";
import { assertCases, attempt, QUIET } from "../support/reading.js";

const read = (input) => readInput({ problem: "csp", input });
const AB = "A:1,2,3 B:1,2,3";
const LESS = `${AB} | A < B`;
/** The lines after a declaration of A and B. */
const after = (cases) => cases.map(([lines, ...rest]) => [`A, B in 1..3\n${lines}`, ...rest]);

test("domains are read however they are written", () => {
  const same = [
    "A, B ∈ {1, 2, 3}",
    "A and B in {1, ..., 3}.",
    "A: {1, 2, …, 3}; B: {1..3}",
    "A = {1,2,3}, B = [1, 2, 3]",
    "A: 1, 2, 3\nB: 1-3",
    "A..B in 1 to 3",
    "Let A, B in 1..3",
    "Domain(A) = {1, 2, 3}\ndom(B): 1..3",
    "Domain of A, B is {1, 2, 3}",
    "Variables: A, B\nDomain: {1, 2, 3}\nConstraints:",
    "Variables: {A, B}\nDomains: 1..3 for all variables\nBinary constraints",
    "Variables\nA\nB\nDomains\nD_A = {1, 2, 3}\nDB = {1, 2, 3}",
    "**Variables:** A, B in 1..3",
    "X = {A, B}\nD = {1, 2, 3}",
    "Digits = {1, 2, 3}\nA, B in Digits",
    "$A, B \\in \\{1, \\ldots, 3\\}$",
  ];
  assertCases("csp", [
    ...same.map((it) => [`${it}\nA < B`, LESS, QUIET]),
    ["A < B\nA, B in 1..3", LESS],
    ["A in {2, 4, ..., 8}; B in {−1, 3..4}", "A:2,4,6,8 B:-1,3,4"],
    ["X1, ..., X3 in {0}; Y₁..Y₂ in {1}", "X1:0 X2:0 X3:0 Y₁:1 Y₂:1"],
    ['Talk in {9am, "after lunch"}\nTalk != 9am', "Talk:9am,after lunch | Talk != 9am"],
    ["Variables: OR, IN\nDomain: red, blue\nOR != IN", "OR:red,blue IN:red,blue | OR != IN"],
    [
      "X = {WA, NT, SA}\nD = {r, g}\nC = {SA ≠ WA,\n SA ≠ NT}",
      "WA:r,g NT:r,g SA:r,g | SA ≠ WA | SA ≠ NT",
    ],
    ["X = {a, b}\nY = {a}\nX != Y", "X:a,b Y:a | X != Y"],
    ["A in {1, 1}", "A:1", /has a value twice/],
    ["A in [1, 3]", /column 6: "\[1, 3\]" can be read in two ways/, "A:1,2,3", "A:1,3"],
    ["A, B in {R, B}", /"B" is both a variable and a value/, "A:R,B B:R,B"],
    ["Q1..Q2 in {1}\nalldiff(Q1, …, Q2)", "Q1:1 Q2:1 | Q1 != Q2"],
    ["B in range(3)\nA in 1..2", /line 1.*"range" is not one of the functions/],
    ["A in 3..1", /never reaches 1/],
    ["A in {1, 3, ..., 8}", /never reaches 8, going from 3 in steps of 2/],
    ["A in {}", /has no value/],
    ["A in {1, red}", /mixes numbers with names/],
    [
      "A,B in {Dr Lee, Dr. Wu, O'Neil}",
      /column 9: "Dr Lee" needs quotes if it is one value, or commas/,
      "A:Dr Lee,Dr. Wu,O'Neil B:Dr Lee,Dr. Wu,O'Neil",
    ],
    ["A in {9:30, Room 2, Jean-Luc}", /"9:30" needs quotes/, "A:9:30,Room 2,Jean-Luc"],
    ['A in {"Dr Lee"}\nA = Dr Lee', /needs quotes here too/, 'A:Dr Lee | A = "Dr Lee"'],
    ["Variables: A\nA: Wu, Dr Lee", /"Dr Lee" needs quotes/, "A:Wu,Dr Lee"],
    ["A in {1 2}", /"2" stands where “}” should be/],
    ["A in {1.5, 2}", /"1.5" is not a whole number/],
    ["A in {1,000, 2,000}", /"000" starts with 0/],
    ["A in {1-4}", /"1-4" is not a value/],
    ["A in 1..n", /"n" must be a whole number/],
    ["A in 1..3 B in 1..3", /column 11: "B" stands where the end of the declaration/],
    ["X1, X3, ..., X9 in 1..2", /is not a run of names/],
    ["A, B in 1..3\nB, C in 1..2", /line 2, column 1: "B" declares B again, after line 1/],
    ["Variables: A, B\nA in 1..2", /column 15: "B" has no values/],
    ["Variables: Hall\nHal in 1..2", /"Hal" is not declared/, "Hall:1,2"],
    ["Hall in {a, b}\nHal in {a}\nHall = a", "Hall:a,b Hal:a | Hall = a", /"Hal" is read as a var/],
    ["Hall in {a}\nConstraints:\nHal in {a}", /"Hal" is not declared/],
    ["A in 1..2\nA in 1..9", "A:1,2 | A in 1..9", /is read as a constraint/],
    ["Variables: A\nDomain: 1..2\nA in 2..9", "A:1,2 | A in 2..9"],
    ["", /has no variable/],
  ]);
});

test("a slide's titles, bullets and labels are passed over, and its sentences are not", () => {
  assertCases("csp", [
    ["Question 3 (10 marks)\n=====\nA, B in 1..3\nA < B", LESS, /as a title/],
    ["A small timetable\nA, B in 1..3\nA < B", LESS, /as a title/],
    ["- A, B in 1..3\n- A < B", LESS, /as a bullet/],
    ...[
      "A is odd",
      "Keep B small",
      "All are different",
      "A and B are different",
      "A or B is 1",
      "A and B must be > 1",
    ].map((it) => [`${it}\nA, B in 1..3`, /line 1.*is written in words/, AB]),
    ...after([
      ...["1. ", "1) ", "(1) ", "(a) ", "ii. ", "* ", "\uf0b7 ", "C1: ", "Constraint 1: "].map(
        (mark) => [`${mark}A < B`, LESS],
      ),
      ["% a remark\n// another\nA < B # and a third", LESS, /as a comment/],
      ["- A < B", LESS, /not a minus/, `${AB} | -A < B`],
      ["-A < B", `${AB} | -A < B`, QUIET],
      ["(A) - B = 1", `${AB} | (A) - B = 1`, QUIET],
      ["(A)(B) = 2", /column 4/],
      ["A is less than B", /line 2.*is written in words/, AB],
      ["A and B differ by 2", /line 2.*is written in words/, AB],
      ["A in Colours", /"Colours" is not declared/],
      ["Forbidden: A = B", /"Forbidden:" is neither a label/],
    ]),
  ]);
});

test("a chain and alldifferent count as their pairs, and nothing else is split", () => {
  assertCases(
    "csp",
    after([
      ["1 ≤ A<B", `${AB} | 1 ≤ A | A<B`],
      ["Alldiff(A, B, 2)", `${AB} | A != B | A != 2 | B != 2`],
      ["all_different([A, B + 1])", `${AB} | A != B + 1`],
      ["All-Diff(A, B)", `${AB} | A != B`],
      ["A < B, B <> 2; A in {1, 3}.", `${AB} | A < B | B <> 2 | A in {1, 3}`],
      ["A < B && B < 3", `${AB} | A < B && B < 3`],
      ["1 < A < B or A = 3", `${AB} | 1 < A < B or A = 3`],
      ["A != B != 2", `${AB} | A != B | B != 2`, /lets its two ends be equal/],
    ]),
  );
});

test("each way to write an operator has its meaning", () => {
  const cases = {
    "A // 2 = -2 ∧ B % -3 = -1": (a, b) => a === -3 && [-1, 2].includes(b),
    "||A| − |B|| ≥ 2 || A == B": (a, b) => Math.abs(Math.abs(a) - Math.abs(b)) >= 2 || a === b,
    "¬A < B ∨ A × B = 2": (a, b) => !(a < b) || a * b === 2,
    "A > 0 -> B > 0 → A = B": (a, b) => a <= 0 || b <= 0 || a === b,
    "A > 0 <-> B < 0": (a, b) => a > 0 === b < 0,
    "B = 0 or A // B > 1": (a, b) => b === 0 || Math.floor(a / b) > 1,
    "not A // B = 1": (a, b) => b !== 0 && Math.floor(a / b) !== 1,
    "-A^2 = 2B - 3": (a, b) => -(a * a) === 2 * b - 3,
    "2A² = B + 5": (a, b) => 2 * a * a === b + 5,
    "if A = 1 then 2(A + B)^2 > 3": (a, b) => a !== 1 || 2 * (a + b) ** 2 > 3,
    "abs(A) mod 2 = 1": (a) => a % 2 !== 0,
    "(A = 1) + (B = 1) = 1": (a, b) => (a === 1) !== (b === 1),
    "A + 1 in B..2": (a, b) => a + 1 >= b && a + 1 <= 2,
    "A ∉ {B - 1, B + 1}": (a, b) => Math.abs(a - b) !== 1,
    "(A, B) != (1, 2) AND NOT alldifferent(A, B, 1)": (a, b) =>
      !(a === 1 && b === 2) && (a === b || a === 1 || b === 1),
    "max(A, B, 0) = 2 /\\ !(A = B)": (a, b) => Math.max(a, b, 0) === 2 && a !== b,
  };
  const values = [-3, -2, -1, 0, 1, 2, 3];
  for (const [constraint, holds] of Object.entries(cases)) {
    const events = [...new Search({ problem: "csp", input: `A, B in -3..3\n${constraint}` })];
    assert.deepEqual(
      events.flatMap((it) => (it.values ? [it.values] : [])),
      values.flatMap((a) => values.filter((b) => holds(a, b)).map((b) => [a, b])),
      constraint,
    );
  }
});

test("a slip is refused with its line, its column and the nearest name", () => {
  assertCases("csp", [
    ...after([
      ["A < b", /line 2, column 5: "b" is not declared. The nearest name is B\./, LESS],
      ["A <", /line 2, column 3: "<" needs a name or a number after it/],
      ["A < < B", /column 5: "<" stands where a name or a number should be/],
      ["A =< B", /column 4/],
      ["A < B 2", /column 7: "2" stands where the end of the constraint/],
      ["(A < B\nA != 2", /line 2, column 1: "\(" is never closed/],
      ["A < B)", /column 6: "\)" closes a bracket/],
      ["|A - B = 1", /needs “\|” after it/],
      ["A + B", /"A \+ B" is not a constraint/],
      ["A = 1 or 2", /column 10: "2" is neither true nor false/],
      ["A, B < 3", /"A" is not a constraint/],
      ["A / B = 1", /"\/" can give a fraction/, `${AB} | A // B = 1`],
      ["(A - B) mod 2 = 1", /"mod" has two meanings/],
      ["A // 2B = 1", /"2B" needs brackets/],
      ["A = 1 -> B = 2, B > 1", /has a comma beside it/],
      ["sqrt(A) = B", /"sqrt" is not one of the functions/],
      ["abs(A, B) = 1", /needs 1 value in its brackets/],
      ["(A, B) in {(1, 2, 3)}", /"\(1, 2, 3\)" needs 2 values/],
      ["Hall in {red}\nHall = rde", /column 8.*nearest name is red/, `${AB} Hall:red | Hall = red`],
      ["Hall in {red}\nHall < A", /"Hall" is not a number/],
      ["Hall in {red}\nHall = 1", /"1" is compared with a named value/],
    ]),
  ]);
  const { line, column, endColumn } = attempt("csp", "𝐴 in 1..2\n1 ≠ 𝐴 ≠ Hal").fault;
  assert.deepEqual([line, column, endColumn], [2, 10, 13]);
});

test("each variable and constraint has its place and its scope", () => {
  const { variables, constraints } = read("A, Bee in 1..3\n • Bee ≠ A < (Bee +\n 1); A = 2");
  const places = [...variables, ...constraints].map(({ place }) => Object.values(place).join(" "));
  assert.deepEqual(places, ["1 1 1 2", "1 4 1 7", "2 4 2 11", "2 10 3 4", "3 6 3 11"]);
  assert.deepEqual(
    constraints.map(({ scope, statement }) => `${scope} in ${statement}`),
    ["1,0 in 0", "0,1 in 0", "0 in 1"],
  );
});

test("what is too large is refused", () => {
  const declared = "A, B in 1..3\n";
  const cases = [
    ["A in 1..257", /limit of 256 values/],
    ["A in 1..9000000000000", /limit of 256 values/],
    ["X1..X257 in 1..2", /limit of 256 variables/],
    ["A in {9007199254740992}", /would overflow/],
    ["A in {3000000}\nA * A * A > 0", /line 2, column 1: "A \* A \* A" could overflow/],
    ["X1..X256 in 1..2\nalldiff(X1..X256)\nalldiff(X1..X256)", /line 3.*50,000 constraints/],
    [`${declared}${"(".repeat(20_000)}A${")".repeat(20_000)} = 1`, /nested too deeply/],
    ...["not ", "+ ", "A = 1 -> ", "|"].map((it) => [
      `${declared}${it.repeat(20_000)}A = 1`,
      /nested/,
    ]),
    [`${declared}${"A + ".repeat(20_000)}A = 1`, /1,000 operations in a row/],
    [`${declared}${"(1 < ".repeat(60)}A${" < 2)".repeat(60)}`, /1,000,000 operations/],
    [`${declared}${"A in {1..20000}\n".repeat(1000)}`, /1,000,000 operations/],
    [
      `var 0..1: A; constraint ${"(A div ".repeat(60)}A${" = 1)".repeat(60)};`,
      /1,000,000 operations/,
    ],
    ["A".repeat(1_000_001), /limited to 1000000 bytes/],
  ];
  for (const [input, why] of cases) assert.throws(() => read(input), why, input.slice(0, 60));
});

test("a sum of words becomes its model with carries", () => {
  const model = read("TWO + TWO = FOUR");
  assert.equal(
    model.generated,
    `# TWO + TWO = FOUR
O, R in 0..9
c1 in 0..1
W, U in 0..9
c2 in 0..1
T in 1..9
c3 in 0..1
F in 1..9
alldifferent(T, W, O, F, U, R)
O + O = R + 10 * c1
W + W + c1 = U + 10 * c2
T + T + c2 = O + 10 * c3
c3 = F
`,
  );
  assert.deepEqual(model.sum, {
    addends: [
      [6, 3, 0],
      [6, 3, 0],
    ],
    total: [8, 0, 4, 1],
    columns: [2, 5, 7, null].map((carry, place) => ({ carry, constraint: 15 + place })),
  });
  assert.deepEqual(read(model.generated).sum, model.sum);
  assert.equal(read(`${model.generated}T = 7`).sum, null);
  for (const input of [
    "two+two==four.",
    "FOUR = TWO + TWO",
    "  T W O\n+ T W O\n-------\nF O U R",
    "Puzzle\n1. TWO + TWO = FOUR # old",
    "Cryptarithm\n  TWO\n+ TWO\n-----\n FOUR",
  ])
    assert.equal(read(input).generated, model.generated, input);
  assert.throws(() => read("ABCDEF + GHIJK = AA"), /11 different letters/);
  const { why, readings } = attempt("csp", "TWO + TWO = FOUR\nT = 7").fault;
  assert.match(why, /is a sum of words, which must stand alone/);
  assert.equal(new Search({ problem: "csp", input: readings[0].input }).totals().solution, 2);
  assert.equal(read("A, B, C in 1..2\nA + B = C").sum, null);
});

test("simple MiniZinc is read, and more is refused by name", () => {
  const start = "var 1..3: A; var {1, 2, 3}: B;\n";
  const more = {
    "array[1..3] of var 1..3: C;": "array",
    "int: n = 3;": "int",
    "enum Colour = {red};": "enum",
    "var bool: C;": "bool",
    "solve minimize A;": "minimize",
    "solve :: int_search([A], first_fail, indomain) satisfy;": "::",
    "constraint forall(i in 1..2)(A != i);": "forall",
    "constraint if A = 1 then B = 2 endif;": "if",
    "constraint A = 1 xor B = 1;": "xor",
    'include "table.mzn";': '"table.mzn"',
  };
  assertCases("csp", [
    [
      `% It's #1\ninclude "globals.mzn";\n${start}constraint A\n < B; % less\nconstraint alldifferent([A, B]);\nsolve satisfy;`,
      `${LESS} | A != B`,
    ],
    ...Object.entries(more).map(([item, name]) => [
      start + item,
      RegExp(`line 2, column \\d+: "${name}" is more of MiniZinc`),
    ]),
    [`${start}output ["\\(A)"];`, /is an output item/, AB],
    [`${start}var int: C;`, /"int" has no bounds/],
    [`${start}constraint A = 1 <- B = 1;`, /starts “<-”/],
    [`${start}constraint A < B\nsolve satisfy;`, /line 3, column 1: "solve" needs “;”/],
  ]);
});

test("a text with a piece cut out, or put in, is read or refused", () => {
  const { below, pick } = seeded(36);
  const texts = [
    "Exam\nVariables: A, B, X1..X3\nDomain(A) = {1, ..., 4}\nD = [1, 2]\nConstraints:\n1. |A - B| ≠ 2X1^2\n- (A, B) in {(1, 2)} -> not alldiff(X1, ..., X3)",
    'S = {red, "a b"}\nX = {P, Q}\nP, Q in S\nC = {P != Q, P in S}',
    "var -1..3: A; constraint max([A, 1]) div A in 1..2 \\/ bool2int(A = 1) > 0; solve satisfy;",
    "Sum\n (a) SO\n+ TO\n---\nTOO",
  ];
  const pieces = [..."(){}[],;:=|-.\n\"'#%“²é", "..", " in ", " of ", "A", "0", "Domain", "/*"];
  for (let round = 0; round < 2000; round++) {
    let text = pick(texts);
    for (let edit = below(3); edit >= 0; edit--) {
      const at = below(text.length);
      text =
        text.slice(0, at) +
        (below(2) ? pick(pieces) : "") +
        text.slice(at + pick([0, 1, 2, 5, 12, 200]));
    }
    attempt("csp", text);
  }
});
