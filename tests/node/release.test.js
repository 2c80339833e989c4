// The module as release 35b208c offered it. Add to this file, and never change what is in it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as unchoose from "../../dist/unchoose.js";
import { DEFAULT_COSTS } from "../support/fixtures.js";

const { Search, countSolutions, solveNQueens } = unchoose;

/** Later releases may add keys. */
const assertHolds = (actual, expected) => assert.deepEqual(actual, { ...actual, ...expected });

test("the released functions and members give what they gave", () => {
  assert.equal(countSolutions(8), 92);
  assert.deepEqual(solveNQueens(4)[1], ["..Q.", "Q...", "...Q", ".Q.."]);

  const search = new Search({ n: 4 });
  assert.equal(search.stepBack(), null);
  assert.deepEqual(search.step(), { type: "choose", step: 1, row: 0, col: 0 });
  assert.equal(search.seek(2), undefined);
  const attackers = [{ row: 0, col: 0, line: "column" }];
  assert.deepEqual(search.stepBack(), { type: "conflict", step: 2, row: 1, col: 0, attackers });
  const event = { type: "solution", step: 31, number: 1, queens: [1, 3, 0, 2] };
  assert.deepEqual(search.nextSolution(), event);
  assertHolds(search.state(), { n: 4, step: 31, done: false, queens: event.queens, event });
  const none = { wipeout: 0, expand: 0, cut: 0 };
  assertHolds(search.state().counts, { choose: 8, conflict: 18, backtrack: 4, ...none });
  assertHolds(search.totals(), { steps: 78, choose: 16, conflict: 44, solution: 2, ...none });
  assert.equal([...search].length, 47);
  assert.deepEqual([search.step(), search.nextSolution()], [null, null]);
  search.free();
  search.free();
  assert.throws(() => search.step(), TypeError);
});

test("the released options search as they did", () => {
  const steps = (options) => new Search({ n: 4, ...options }).totals().steps;
  const strategies = ["backtracking", "brute-force", "permutations", "forward-checking", "mrv"];
  assert.deepEqual(
    strategies.map((strategy) => steps({ strategy })),
    [78, 936, 152, 38, 38],
  );
  assert.equal(steps({ strategy: "branch-and-bound", costs: DEFAULT_COSTS }), 34);
  assert.equal(steps({ given: [{ row: 0, col: 1 }] }), 16);
  assert.equal(steps({ pitfall: "missing-unchoose" }), 19);
  assert.throws(() => new Search({ n: "8" }), TypeError);
  assert.throws(() => new Search({ n: 33 }), RangeError);
});

test("the released types are still declared", () => {
  const declarations = readFileSync("dist/unchoose.d.ts", "utf8");
  const names = "Square Attacker Placement SearchEvent Counts Totals State Strategy Options Search";
  for (const name of names.split(" "))
    assert.match(declarations, new RegExp(`^export (interface|type|class) ${name}\\b`, "m"));
});
