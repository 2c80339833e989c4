import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { assertFollows } from "../support/agreement.js";
import {
  colouringRules,
  constraintEvents,
  queensRules,
  satRules,
  sudokuRules,
} from "../support/constraints.js";
import { seeded } from "../support/random.js";

const STRATEGIES = ["backtracking", "forward-checking", "mrv", "arc-consistency", "backjumping"];
const upTo = (length) => [...Array(length).keys()];

/** Each strategy in turn, with some of the heuristics. */
function methodFor(round, { below }, strategies = STRATEGIES, allowed = ["mrv", "degree", "lcv"]) {
  const strategy = strategies[round % strategies.length];
  return {
    strategy,
    heuristics: strategy.startsWith("back") ? [] : allowed.filter(() => below(2)),
  };
}

function check(options, method, rules, random, plain = (event) => event) {
  const anyWipeout = ({ variable, ...rest }) =>
    variable === undefined || (rest.type === "wipeout" && method.strategy === "arc-consistency")
      ? rest
      : { variable, ...rest };
  assertFollows({ ...options, ...method }, constraintEvents(rules, method), random, (event) =>
    anyWipeout(plain(event)),
  );
}

test("the figures that courses set come out exactly", () => {
  const nodes = (strategy, heuristics) =>
    new Search({ n: 8, strategy, heuristics }).totals().choose + 1;
  assert.deepEqual(
    [
      nodes("backtracking"),
      nodes("mrv"),
      nodes("arc-consistency"),
      nodes("arc-consistency", ["mrv"]),
    ],
    [2057, 1361, 769, 739],
  );
  const narrowing = new Search({ n: 8, strategy: "arc-consistency" });
  narrowing.nextSolution();
  assert.equal(narrowing.state().counts.choose + 1, 21);
  const { steps, choose, conflict } = new Search({ n: 8, strategy: "backjumping" }).totals();
  assert.deepEqual([steps, choose, conflict], [15801, 1947, 11815]);
  assert.equal(new Search({ n: 6, strategy: "backjumping" }).totals().steps, 964);
  const input = "WA: NT SA; NT: SA Q; SA: Q NSW V; Q: NSW; NSW: V; T:";
  const australia = new Search({ problem: "colouring", input, colours: 3 }).totals();
  assert.deepEqual([australia.steps, australia.solution], [171, 18]);
});

test("queens, with and without givens, follow the shared rules", () => {
  const random = seeded(21);
  const plain = ({ row, col, attackers, queens, ...rest }) => ({
    ...rest,
    ...(row !== undefined && { variable: row }),
    ...(col !== undefined && { value: col }),
    ...(attackers && { culprits: attackers.map((it) => it.row).sort((one, other) => one - other) }),
    ...(queens && { values: queens }),
  });
  for (let round = 0; round < 100; round++) {
    const n = 1 + random.below(8);
    const given = random.queens(n, random.below(3));
    check({ n, given }, methodFor(round, random), queensRules(n, given), random, plain);
  }
});

test("colouring follows them", () => {
  const random = seeded(22);
  for (let round = 0; round < 150; round++) {
    // A long path with two colours is a deep search that stays short.
    const isLarge = round % 30 < 5;
    const [vertices, colours] = isLarge ? [70, 2] : [1 + random.below(7), 1 + random.below(5)];
    const edges = upTo(vertices).flatMap((one) =>
      upTo(one)
        .filter((other) =>
          isLarge ? other === one - 1 || (one > 60 && !random.below(150)) : random.below(5) < 3,
        )
        .map((other) => [one, other]),
    );
    const input = [
      `p edge ${vertices} ${edges.length}`,
      ...edges.map(([one, other]) => `e ${one + 1} ${other + 1}`),
    ].join("\n");
    check(
      { problem: "colouring", input, colours },
      methodFor(round, random),
      colouringRules(vertices, edges, colours),
      random,
    );
  }
});

test("Sudoku follows them", () => {
  const random = seeded(23);
  for (let round = 0; round < 90; round++) {
    const [side, high, blanks] = random.pick([
      [4, 2, 14],
      [6, 2, 22],
      [9, 3, 38],
    ]);
    const cells = upTo(side * side).map((cell) => {
      const row = Math.floor(cell / side);
      return (((row % high) * (side / high) + Math.floor(row / high) + cell + round) % side) + 1;
    });
    for (let blank = 0; blank < blanks * 1.3; blank++) cells[random.below(cells.length)] = 0;
    // A stray given may leave it without a solution.
    const [cell, digit] = [random.below(cells.length), 1 + random.below(side)];
    if (!sudokuRules(cells).culprits(sudokuRules(cells).start, cell, digit)) cells[cell] = digit;
    check(
      { problem: "sudoku", input: cells.join("") },
      methodFor(round, random),
      sudokuRules(cells),
      random,
    );
  }
});

test("SAT follows them, with unit clauses, repeated literals and tautologies", () => {
  const random = seeded(24);
  const strategies = STRATEGIES.filter((it) => it !== "arc-consistency");
  for (let round = 0; round < 300; round++) {
    const variables = 1 + random.below(9);
    const literal = () => (1 + random.below(variables)) * random.pick([1, -1]);
    const clauses = upTo(random.below(3 * variables)).map(() =>
      upTo(random.pick([1, 2, 3, 3, 3, 4])).map(literal),
    );
    const input = [
      `p cnf ${variables} ${clauses.length}`,
      ...clauses.map((it) => `${it.join(" ")} 0`),
    ].join("\n");
    check(
      { problem: "sat", input },
      methodFor(round, random, strategies, ["mrv"]),
      satRules(variables, clauses),
      random,
    );
  }
});

test("no clauses are satisfiable, and an empty clause has no steps", () => {
  for (const strategy of ["backtracking", "mrv", "backjumping"]) {
    const totals = (input) => new Search({ problem: "sat", input, strategy }).totals();
    assert.equal(totals("p cnf 0 0").solution, 1);
    assert.equal(totals("p cnf 2 2\n1 2 0\n0").steps, 0);
  }
});

test("a search that outgrows one walk is measured in pieces, and seeks as it steps", () => {
  const input = upTo(18)
    .map((at) => `${at} ${at + 1}`)
    .join("\n");
  for (const strategy of ["backtracking", "mrv"]) {
    const search = new Search({ problem: "colouring", input, colours: 3, strategy });
    assert.equal(search.totals().solution, 3 * 2 ** 18);
    assert.deepEqual(search.levels(), [1, ...upTo(19).map((depth) => 3 * 2 ** depth)]);
    search.seek(2_000_000);
    for (let step = 0; step < 5000; step++) search.step();
    const stepped = search.state();
    search.seek(7);
    search.seek(2_005_000);
    assert.deepEqual(search.state(), stepped);
  }
});

test("a long backjumping search is followed for a million steps, and then says so", () => {
  const search = new Search({ n: 12, strategy: "backjumping" });
  search.seek(1_000_000);
  assert.deepEqual([search.state().step, search.state().done], [1_000_000, false]);
  for (const call of [() => search.step(), () => search.seek(2e6), () => search.totals()])
    assert.throws(call, { name: "RangeError", message: /limited to (step )?1000000/ });
  assert.equal(search.stepBack().step, 1_000_000);
});

test("a strategy or heuristic that does not apply is refused by name", () => {
  const sat = { problem: "sat", input: "a or b" };
  for (const [options, message] of [
    [{ ...sat, strategy: "arc-consistency" }, /strategy must be one of/],
    [{ ...sat, strategy: "mrv", heuristics: ["lcv"] }, /heuristics.* must be/],
    [{ n: 4, heuristics: ["mrv"] }, /heuristics needs one of the strategies/],
    [{ n: 4, strategy: "backjumping", pitfall: "missing-unchoose" }, /pitfall needs/],
    [{ problem: "colouring", input: "a b", colours: 33 }, /colours must be/],
  ])
    assert.throws(() => new Search(options), { name: "RangeError", message });
});
