// The nodes of each level, and Knuth's estimate.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { DEFAULT_COSTS, DEPTH_FIRST, published } from "../support/fixtures.js";
import { seeded } from "../support/random.js";
import { referenceStates } from "../support/reference.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Each different board that a plain solver reaches is one node. */
function referenceLevels(options) {
  const boards = new Set(referenceStates(options).map(({ queens }) => JSON.stringify(queens)));
  const levels = [];
  for (const board of boards) {
    const depth = (board.match(/\d+/g)?.length ?? 0) - (options.given?.length ?? 0);
    levels[depth] = (levels[depth] ?? 0) + 1;
  }
  return levels;
}

test("levels match the published figures and add up to the nodes", () => {
  for (const [n, levels] of Object.entries(published.nodesByDepth.byN))
    assert.deepEqual(new Search({ n: Number(n) }).levels(), levels);
  for (let n = 1; n <= 16; n++)
    assert.equal(sum(new Search({ n }).levels()), published.nodes.byN[n]);
  for (const strategy of DEPTH_FIRST) {
    const options = { n: 13, strategy };
    const [levels, totals] = [new Search(options).levels(), new Search(options).totals()];
    assert.equal(sum(levels), totals.choose + 1, strategy);
  }
});

test("levels match a plain solver's for every strategy, and leave the position alone", () => {
  const random = seeded(11);
  const cases = [{ n: 5, pitfall: "missing-unchoose" }];
  for (let round = 0; round < 8; round++) {
    const n = 1 + random.below(7);
    cases.push({ n, strategy: "branch-and-bound", costs: random.costs(n, 10) });
    for (const strategy of DEPTH_FIRST) {
      const size = strategy === "brute-force" ? Math.min(n, 5) : n;
      cases.push({ n: size, strategy, given: random.queens(size, random.below(3)) });
    }
  }
  cases.push({ n: 20, given: random.queens(20, 11) });
  for (const options of cases) {
    const search = new Search(options);
    search.seek(3);
    const before = search.state();
    assert.deepEqual(search.levels(), referenceLevels(options), JSON.stringify(options));
    assert.deepEqual(search.state(), before);
  }
});

test("levels have the limits of totals", () => {
  const refusal = { name: "RangeError", message: "levels of backtracking are limited to n = 18" };
  assert.throws(() => new Search({ n: 19 }).levels(), refusal);
});

test("20,000 probes come within 5% at N = 12 and 16, and the error is honest", () => {
  for (const n of [12, 16]) {
    const search = new Search({ n });
    const totals = search.totals();
    const misses = Array.from({ length: 12 }, (_, seed) => {
      const { nodes, steps, error } = search.estimate({ probes: 20_000, seed });
      assert.ok(Math.abs(nodes / (totals.choose + 1) - 1) < 0.05);
      assert.ok(Math.abs(steps / totals.steps - 1) < 0.05);
      return ((nodes - totals.choose - 1) / error) ** 2;
    });
    const spread = Math.sqrt(sum(misses) / misses.length);
    assert.ok(spread > 0.4 && spread < 2, `the misses are ${spread} standard errors`);
  }
});

test("the estimate is close for every depth-first strategy, and exact where nothing is pruned", () => {
  for (const strategy of DEPTH_FIRST) {
    const search = new Search({ n: 9, strategy, given: [{ row: 3, col: 1 }] });
    const [{ nodes, steps, error }, totals] = [search.estimate(), search.totals()];
    assert.ok(Math.abs(nodes - totals.choose - 1) <= 4 * error, strategy);
    assert.ok(Math.abs(steps / totals.steps - 1) <= (error === 0 ? 0 : 0.05), strategy);
  }
});

test("a seed fixes the estimate, wherever the search stands", () => {
  const search = new Search({ n: 32 });
  const first = search.estimate({ probes: 50, seed: 7 });
  search.seek(1000);
  assert.deepEqual(search.estimate({ probes: 50, seed: 7 }), first);
  assert.notEqual(search.estimate({ probes: 50, seed: 8 }).nodes, first.nodes);
  assert.equal(search.estimate({ probes: 1 }).error, Infinity);
  assert.equal(search.state().step, 1000);
});

test("an estimate names what it refuses", () => {
  const cases = [
    [{}, { probes: 0 }, "RangeError", /^probes must be .* 1 to 1000000/],
    [{}, { probes: "9" }, "TypeError", /^probes must be/],
    [{}, { seed: -1 }, "RangeError", /^seed must be/],
    [{}, { samples: 9 }, "TypeError", /"samples"/],
    [{ pitfall: "missing-unchoose" }, {}, "RangeError", /with a pitfall/],
    [{ strategy: "branch-and-bound", costs: DEFAULT_COSTS }, {}, "RangeError", /branch-and-bound/],
  ];
  for (const [options, probing, name, message] of cases)
    assert.throws(() => new Search({ n: 4, ...options }).estimate(probing), { name, message });
});
