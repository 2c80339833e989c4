// A person's own constraints, against a plain solver, MiniZinc and Guile.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readInput, Search } from "unchoose";
import { TYPED_QUEENS, ZEBRA } from "../../bench/inputs.js";
import { findGuile, findMiniZinc } from "../../build/programs.js";
import { Engine, initSync, modelAsMiniZinc, modelAsScheme } from "../../pkg/unchoose.js";
import { assertFollows } from "../support/agreement.js";
import { modelEvents, randomModel } from "../support/models.js";
import { seeded } from "../support/random.js";

initSync({ module: readFileSync("pkg/optimised.wasm") });

const STRATEGIES = ["backtracking", "forward-checking", "mrv", "arc-consistency", "backjumping"];
const upTo = (length) => [...Array(length).keys()];

const searchOf = (input, strategy) => new Search({ problem: "csp", input, strategy });
const countOf = (input, strategy) => searchOf(input, strategy).totals().solution;

/** The first solution, by name. */
function answerOf(input, strategy) {
  const { values } = searchOf(input, strategy).nextSolution();
  const { variables } = readInput({ problem: "csp", input });
  return Object.fromEntries(variables.map(({ name }, index) => [name, values[index]]));
}

const TENANTS = `Baker, Cooper, Fletcher, Miller, Smith in 1..5
alldifferent(Baker, Cooper, Fletcher, Miller, Smith)
Baker != 5; Cooper != 1; Fletcher not in {1, 5}; Miller > Cooper
|Fletcher - Cooper| != 1`;

const MAGIC_SQUARE = `A..I in 1..9
alldifferent(A..I)
A + B + C = D + E + F = G + H + I = 15
A + D + G = 15; B + E + H = 15; C + F + I = 15; A + E + I = 15; C + E + G = 15`;

test("the published counts come out under every strategy", () => {
  const counts = [
    ["SEND + MORE = MONEY", 1],
    ["TWO + TWO = FOUR", 7],
    ["FORTY + TEN + TEN = SIXTY", 1],
    [TENANTS, 5],
    [`${TENANTS}\n|Smith - Fletcher| != 1`, 1],
    [MAGIC_SQUARE, 8],
    [ZEBRA, 1],
    [TYPED_QUEENS, 92],
  ];
  for (const strategy of STRATEGIES)
    for (const [input, count] of counts)
      assert.equal(countOf(input, strategy), count, `${strategy}: ${input}`);
  const { S, E, N, D, M, O, R, Y } = answerOf("SEND + MORE = MONEY");
  assert.deepEqual([S, E, N, D, M, O, R, Y], [9, 5, 6, 7, 1, 0, 8, 2]);
  const { Zebra, Water, Japanese, Norwegian } = answerOf(ZEBRA);
  assert.deepEqual([Zebra, Water], [Japanese, Norwegian]);
  const nodes = (strategy) => searchOf(TYPED_QUEENS, strategy).totals().choose + 1;
  assert.deepEqual(["backtracking", "mrv", "arc-consistency"].map(nodes), [2057, 1361, 769]);
});

test("seeded models follow the plain solver under every strategy and heuristic", () => {
  const random = seeded(31);
  let solved = 0;
  for (let round = 0; round < 300; round++) {
    const [model, strategy] = [randomModel(random), STRATEGIES[round % 5]];
    const allowed = strategy.startsWith("back") ? [] : ["mrv", "degree", "lcv"];
    const method = { strategy, heuristics: allowed.filter(() => random.below(2)) };
    const events = modelEvents(model, method);
    solved += events.some(({ type }) => type === "solution");
    assertFollows({ problem: "csp", input: model.input, ...method }, events, random, (event) =>
      event.type === "wipeout" && strategy === "arc-consistency"
        ? { type: event.type, step: event.step }
        : event,
    );
  }
  assert.ok(solved > 75 && solved < 270, String(solved));
});

test("a sum of words has the solutions that trying every digit finds", () => {
  const { below, pick } = seeded(32);
  let solved = 0;
  for (let round = 0; round < 120; round++) {
    const word = (length) =>
      upTo(length)
        .map(() => pick([..."ABCD"]))
        .join("");
    const addends = upTo(2 + below(round % 4 ? 2 : 24)).map(() => word(1 + below(2)));
    const total = word(1 + below(3));
    const letters = [...new Set(addends.join("") + total)];
    const count = (digits) => {
      if (digits.length < letters.length)
        return upTo(10).reduce(
          (all, it) => all + (digits.includes(it) ? 0 : count([...digits, it])),
          0,
        );
      const numberOf = (text) =>
        [...text].reduce((all, it) => 10 * all + digits[letters.indexOf(it)], 0);
      const sum = addends.reduce((all, it) => all + numberOf(it), 0);
      return Number(sum === numberOf(total) && [...addends, total].every((it) => numberOf(it[0])));
    };
    const [input, expected] = [`${addends.join(" + ")} = ${total}`, count([])];
    assert.equal(countOf(input), expected, input);
    solved += expected > 0;
  }
  assert.ok(solved > 15, String(solved));
});

test("a state has numbers and names", () => {
  const search = searchOf("A in {-2, 5}\nHall in {red, green}\nB in 1..2\nHall != red");
  search.seek(3);
  assert.deepEqual(search.state().values, [-2, "green", null]);
  assert.deepEqual(search.state().event, { type: "choose", step: 3, variable: 1, value: "green" });
});

test("a constraint waits until it has at most 100,000 combinations", () => {
  const chosen = (last) =>
    searchOf(
      `A in 1..100\nB in 1..100\nC in 1..${last}\nA + B + C > 205`,
      "arc-consistency",
    ).step();
  assert.deepEqual([chosen(10).value, chosen(11).value], [96, 1]);
});

test("256 variables of 64 values, and 256 values, are searched", () => {
  const chain = upTo(255).map((it) => `X${it + 2} = (X${it + 1} + 5) % 64`);
  for (const strategy of ["backtracking", "mrv", "arc-consistency"]) {
    const { values } = searchOf(
      ["X1..X256 in 0..63", ...chain].join("\n"),
      strategy,
    ).nextSolution();
    assert.deepEqual(
      values,
      upTo(256).map((it) => (5 * it) % 64),
    );
  }
  const { values } = searchOf("X1..X256 in 0..255\nalldifferent(X1..X256)", "mrv").nextSolution();
  assert.deepEqual(values, upTo(256));
});

test("a conflict is told with its arithmetic", () => {
  const cases = [
    ["A < B", "A < B, and A is 3"],
    ["B != 2", "B != 2"],
    ["C < A < B", "C < A, and C is 9", 0],
    ["alldifferent(C, A - 1, B)", "A - 1 != B, and 3 - 1 = 2"],
    ["A + B = C", "A + B = C, and 3 + 2 = 5, not 9"],
    ["|A - B| ≠ 1", "|A - B| ≠ 1, and abs(3 - 2) = 1"],
    ["C < (A + 1) * B", "C < (A + 1) * B, and (3 + 1) * 2 = 8, which is not more than 9"],
    ["A - (B - C) <= 0", "A - (B - C) <= 0, and 3 - (2 - 9) = 10, which is more than 0"],
    ["A + B = C - 1", "A + B = C - 1, and 3 + 2 = 5, but 9 - 1 = 8"],
    ["A // (B - 2) = 1", "A // (B - 2) = 1, and A is 3 and that divides by zero"],
    ["Hall = red or B > C", "Hall = red or B > C, and Hall is green and C is 9"],
  ];
  for (const [constraint, why, variable = 1] of cases) {
    const input = `A, B, C in 1..9\nHall in {red, green}\nD in 1..2\nB < D\n${constraint}`;
    const values = Int32Array.of(2, 1, 8, 1, -1);
    const engine = new Engine({ problem: "csp", input });
    const [first] = engine.broken(values, variable, values[variable]);
    assert.equal(first.why, why);
    const states = engine.constraintStates(values);
    assert.deepEqual([states[0], states[first.constraint]], [0, 2]);
  }
});

/** What the seeded models do not have. */
const NESTED = `A, B, C in -2..3; P in 0..1; Talk in {noon, 9am, "after lunch"}
not alldifferent(A, B, 4 // C) <-> P or 0 < A < B
(A = 1) + (B = 2) >= 1 -> C in {A + 1, B^2} and Talk != 9am
A + B not in C..1`;

/** Seeded models, most of which have a solution. */
function solvable(seed, count) {
  const [random, inputs] = [seeded(seed), []];
  while (inputs.length < count) {
    const { input } = randomModel(random);
    if (countOf(input) > 0 || !random.below(8)) inputs.push(input);
  }
  return inputs;
}

test("the copy as MiniZinc is read back with the same solutions", () => {
  for (const input of solvable(33, 300).filter((it) => !it.includes("red")))
    assert.equal(countOf(modelAsMiniZinc(input)), countOf(input), input);
});

function countInMiniZinc(input) {
  // MiniZinc 2.6 finds too many solutions when it half-reifies a sum of `bool2int`.
  const flags = ["--solver", "gecode", "-a", "--no-half-reifications", "--input-from-stdin"];
  const output = execFileSync(findMiniZinc(), flags, { input, encoding: "utf8", stdio: "pipe" });
  assert.match(output, /={10}|UNSATISFIABLE/);
  return output.split("----------").length - 1;
}

test("MiniZinc finds as many solutions", { skip: !findMiniZinc() }, () => {
  const roundings = "A, B in -4..4\nA // B = -2 or A % B = -1 or not A // B < 3";
  for (const input of [...solvable(34, 24), roundings, NESTED, "TWO + TWO = FOUR"])
    assert.equal(countInMiniZinc(modelAsMiniZinc(input)), countOf(input), input);
  for (const constraint of [
    "A div B = -2 \\/ A mod B = -1",
    "not (A div B = 1) \\/ B > 2",
    "A > 0 -> B > 0 -> A = B",
  ]) {
    const input = `var -4..4: A; var -4..4: B; constraint ${constraint}; solve satisfy;`;
    assert.equal(countOf(input), countInMiniZinc(input), input);
  }
});

const AMB = `(define fail #f)
(define (amb values)
  (let ((earlier fail))
    (call/cc (lambda (return)
      (for-each (lambda (value) (call/cc (lambda (next) (set! fail (lambda () (next #f))) (return value))))
                values)
      (set! fail earlier)
      (fail)))))
(define (require holds) (if (not holds) (fail)))
(define (show solve)
  (display (call/cc (lambda (return) (set! fail (lambda () (return '()))) (map cadr (solve)))))
  (newline))`;

test("the Scheme listing finds the same first solution in Guile", { skip: !findGuile() }, () => {
  const inputs = [...solvable(35, 150), NESTED, TENANTS, "TWO + TWO = FOUR"];
  const listings = inputs.map((input) =>
    modelAsScheme(input)
      .map(({ text }) => text)
      .join("\n"),
  );
  const input = [AMB, ...listings.map((it) => `${it}\n(show solve)`)].join("\n");
  const run = "(do ((it (read) (read))) ((eof-object? it)) (primitive-eval it))";
  const output = execFileSync(findGuile(), ["-c", run], {
    input,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  });
  assert.deepEqual(
    output.trim().split("\n"),
    inputs.map((it) => `(${searchOf(it).nextSolution()?.values.join(" ") ?? ""})`),
  );
  const tested = modelAsScheme(TENANTS).flatMap(({ constraints }) => constraints);
  assert.deepEqual(
    tested.sort((one, other) => one - other),
    upTo(15),
  );
});
