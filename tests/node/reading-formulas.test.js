import assert from "node:assert/strict";
import { test } from "node:test";
import { readInput } from "unchoose";
import { assertCases, QUIET } from "../support/reading.js";

const check = (cases) => assertCases("sat", cases);
const all = (expected, ...inputs) => inputs.map((input) => [input, expected]);

const TWO = "(a -b)(-a b)";
const NUMBERED = "(x1 x2)(-x1)";

test("a formula is read in the notations of logic, circuits, code and LaTeX", () =>
  check([
    ["(a + b')(a' + b)", TWO, /read as “not”/],
    ...all(
      TWO,
      "(a + b’)·(a′ + b)",
      "(a + b\u0305)(a\u0305 + b)",
      "(a v ~b) ^ (~a v b)",
      "(a || !b) && (!a || b);",
      "((a or (not b)) and ((not (a)) or b))",
      "$(a \\lor \\neg b) \\land (\\overline{a} \\vee b)$",
      "F(a,b) = (a + b')*(a' + b)",
      'formula = "(a | ~b) & (~a | b)"',
      "C1: a or not b\nC2: not a or b",
      "1. a or not b\n2. not a or b",
      "1  a ∨ ¬b\n2  ¬a ∨ b",
      "1\ta or not b\n2\t(not a or b)",
      "C1 a v ~b\nC2 ~a v b",
      "Exercise 3\n(a or not b)\nand (not a or b).",
      "Clauses:\na or not b, not a or b",
      "{a, ¬b}, {¬a, b}",
      "{{a, ¬b}, {¬a, b}}",
      "{a or not b, not a or b}",
      "[['a', '-b'], ['-a', 'b']]",
    ),
    ["(a)(b)", "(a)(b)", QUIET],
    ["rain or sun\nnot rain", "(rain sun)(-rain)", QUIET],
    ["rain\nnot rain or wet", "(rain)(-rain wet)", QUIET],
    ["v or w v v", "(v w)", QUIET],
    ["(A or b) and (not a)", "(A b)(-a)", /"a" and “A” are two variables/],
    ["ab + a' + b", "(ab -a b)", /"ab" is one variable/],
    ["a = not a", /two things are equal/],
    ["a = b\nb or c", /line 1: .* two things are equal/],
    ["a -> b", /"->" does not fit/],
    ["a'b + c", /"b" does not fit/],
    ["(a + b)'", /Only a variable can be negated/],
    ["a, b\n¬a, c", /commas that could mean/, "(a b)(-a c)", "(a)(b)(-a)(c)"],
    ...all(TWO, "(1) a ∨ ¬b\n(2) ¬a ∨ b", "(a + b').(a' + b)"),
    ["(av~b)&(~avb)", TWO, /read as “or”/],
    ["(x\u0304 ∨ y) ∧ (x ∨ y\u0304)", "(-x y)(x -y)"],
    ["x_1 \\land \\neg x_{1}", "(x_1)(-x_1)", QUIET],
    ["x₁ or x1", "(x₁ x1)", /are two variables/],
    ["a or b\nSatisfiable", /line 2: .* a remark/, "(a b)", "(a b)(Satisfiable)"],
    ["a b\nb c", /line 1: "b" does not fit/],
    ["Cats and dogs\na or b", /could be a title/, "(a b)", "(Cats)(dogs)(a b)"],
    ["- a or b\n- b or c", /bullet/, "(a b)(b c)", "(-a b)(-b c)"],
    [`${"(".repeat(5000)}a`, /more than 300 brackets/],
  ]));

test("a line that lists the variables sets their order, and is no clause", () => {
  const rests = ["¬x3 ∨ x1\n¬x4 ∨ ¬x2", "C1: {¬x3, x1}\nC2: {¬x4, ¬x2}"];
  for (const line of [
    "variables: x1, x2, x3, x4",
    "Variables = {x1, x2, …, x4}",
    "vars: x1 x2 x3 x4",
    "The variables are x1, x2, x3 and x4.",
    "Variable order: x1 < x2 < x3 < x4",
    "variables: x1..x4",
    "variables: x1, ..., x4",
    "variables = ['x1', 'x2', 'x3', 'x4']",
  ])
    for (const input of rests.flatMap((rest) => [`${line}\n${rest}`, `${rest}\n${line}`])) {
      const { names, clauses } = readInput({ problem: "sat", input });
      assert.equal(`${names} ${clauses.join(";")}`, "x1,x2,x3,x4 -3,1;-4,-2", input);
    }
  check([
    ["variables: a, …, c\nnot a or c", "(-a c)", /has “b”, which no clause has/],
    ["order: c\nnot a or c", "(-a c)", /lacks “a”/],
    ["variables: 2\nnot a or c", "(-a c)", /a count/],
    ["variables: A, c\nnot a or c", /line 1: .* lacks “a”, and has “A”/],
    ["variables: a, c, a\nnot a or c", /has “a” twice/],
    ["variables: a, …\nnot a or c", /dots/],
    ["variables: x1..x99999999999\nx1", /256/],
    ["order or stock\nnot order", "(order stock)(-order)", QUIET],
    ["Letters: a, c\nnot a or c", /could list the variables/, "(-a c)", "(a)(c)(-a c)"],
    ["X = {a, c}\nnot a or c", /could list the variables/, "(-a c)", "(a c)(-a c)"],
    ["a, b\nnot a or c", "(a)(b)(-a c)", /clauses of one variable each/],
    ["1 or 2\n1 v 3", "(1 2)(1 3)", QUIET],
  ]);
});

test("numbered clauses are read as DIMACS or as lists", () =>
  check([
    ["clauses = [[1, 2], [-1]]", NUMBERED, QUIET],
    ...all(
      NUMBERED,
      "int[][] cnf = {{1, 2}, {-1}};",
      '{"clauses": [\n [1,\n  2],\n [-1]]}',
      "[1, 2]\n[-1]",
      "[[1, 2, 0], [-1, 0]]",
      "[1, 2, 0, -1, 0]",
      "n = 2\nclauses = [(1, 2), (-1,)]",
      "1 2\n-1",
      "1 2 0\n−1 0",
      "My formula\n1 2 0\n-1 0",
      "p cnf 2 2\n1\n2 0 -1 0",
      "p cnf 2 2\n1 2 0\n% a remark\n-1 0",
    ),
    ["p cnf 2 2\n1 2 0 c one\n-1 0 # two", NUMBERED, /comment/],
    ["p cnf 2 2\n1 2 0\n-1", NUMBERED, /no 0 ends it/],
    ["p cnf 2 2\n1 2 0\n-1 0\n0", NUMBERED, /stray/],
    ["p cnf 2 7\n1 2 0\n-1 0", NUMBERED, /says 7 clauses/],
    ["p cnf 2 2\n1 2 0\n0", "(x1 x2)()", /empty clause/],
    ["1 2 0\n-1\n-2", /line 2: .* no 0 at its end/, "(x1 x2)(-x1)(-x2)", "(x1 x2)(-x1 -x2)"],
    ["p cnf 2 2\n1 2\n-1 0", /line 2: .* no 0 at its end/, NUMBERED, "(x1 x2 -x1)"],
    ["2 2\n1 2 0\n-1 0", /line 1: .* no 0 at its end/, NUMBERED],
    ["1 2 0\n-1 0\n0", /line 3: "0" could be a stray/, NUMBERED, "(x1 x2)(-x1)()"],
    ["p cnf 2 2\n1 2 0\n%\n-1 0", /line 4: .* after the %/],
    ["2 2\n1 2\n-1", /could count the variables/, NUMBERED, "(x2)(x1 x2)(-x1)"],
    ["[[0, 1], [2]]", /has a 0, which is no variable/],
  ]));
