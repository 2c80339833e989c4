import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import {
  DEFAULT_COSTS,
  DEPTH_FIRST,
  fourQueens,
  fourQueensBranchAndBound,
} from "../support/fixtures.js";
import { seeded } from "../support/random.js";
import { referenceEvents, referenceStates } from "../support/reference.js";

const LARGEST = { "brute-force": 5, permutations: 7 };

function assertSameEvents(options) {
  assert.deepEqual([...new Search(options)], referenceEvents(options), JSON.stringify(options));
}

function randomOptions(random, strategy) {
  const n = 1 + random.below(Math.min(LARGEST[strategy] ?? 8, 8));
  if (strategy === "branch-and-bound")
    return { n, strategy, costs: random.costs(n, random.pick([1, 3, 100])) };
  const given = random.queens(n, random.below(3));
  if (strategy === "missing-unchoose") return { n, given, pitfall: strategy };
  return random.below(2) ? { n, strategy, given } : { n, strategy, costs: random.costs(n, 100) };
}

test("four queens gives the fixture's 78 events", () => {
  assert.deepEqual([...new Search({ n: 4 })], fourQueens);
});

test("branch and bound on the default costs gives the fixture's events", () => {
  const search = new Search({ n: 4, strategy: "branch-and-bound", costs: DEFAULT_COSTS });
  assert.deepEqual([...search], fourQueensBranchAndBound);
});

for (const strategy of DEPTH_FIRST) {
  test(`${strategy} gives the recursive solver's events`, () => {
    for (let n = 1; n <= (LARGEST[strategy] ?? 9); n++) assertSameEvents({ n, strategy });
  });
}

test("the missing unchoose gives the recursive solver's events at every size", () => {
  for (let n = 1; n <= 32; n++) assertSameEvents({ n, pitfall: "missing-unchoose" });
});

for (const strategy of [...DEPTH_FIRST, "branch-and-bound", "missing-unchoose"]) {
  test(`${strategy}: any mix of moves gives the state that plain stepping gives`, () => {
    const random = seeded(2);
    for (let round = 0; round < 25; round++) {
      const options = randomOptions(random, strategy);
      const states = referenceStates(options);
      const last = states.length - 1;
      const search = new Search(options);
      let step = 0;
      const moves = [
        () => {
          assert.deepEqual(search.step(), states[step + 1]?.event ?? null);
          step = Math.min(step + 1, last);
        },
        () => {
          assert.deepEqual(search.stepBack(), states[step].event);
          step = Math.max(step - 1, 0);
        },
        () => {
          const target = random.pick([
            random.below(last + 9),
            Math.max(0, step - 70 + random.below(140)),
          ]);
          search.seek(target);
          step = Math.min(target, last);
        },
        () => {
          const next = states.find((state) => state.step > step && state.event.type === "solution");
          assert.deepEqual(search.nextSolution(), next?.event ?? null);
          step = next?.step ?? last;
        },
        () => assert.deepEqual(search.totals(), { steps: last, ...states[last].counts }),
      ];
      for (let move = 0; move < 120; move++) {
        random.pick(moves)();
        assert.deepEqual(search.state(), states[step], JSON.stringify(options));
      }
      assertSameEvents(options);
    }
  });
}

test("branch and bound finds the cheapest of all solutions", () => {
  const random = seeded(3);
  const costsOf = (options) =>
    [...new Search(options)].filter((e) => e.type === "solution").map((e) => e.cost);
  for (let round = 0; round < 120; round++) {
    const n = 4 + random.below(5);
    const costs = random.costs(n, random.pick([2, 10, 100]));
    const found = costsOf({ n, costs, strategy: "branch-and-bound" });
    assert.equal(found.at(-1), Math.min(...costsOf({ n, costs, strategy: "mrv" })));
  }
});
