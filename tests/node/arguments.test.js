import assert from "node:assert/strict";
import { test } from "node:test";
import { countSolutions, Search, solveNQueens } from "unchoose";
import { DEFAULT_COSTS } from "../support/fixtures.js";
import { seeded } from "../support/random.js";

const refuses = (call, name, message) => assert.throws(call, { name, message });

test("a size of the wrong type or value names n and its range", () => {
  for (const call of [(n) => new Search({ n }), solveNQueens, countSolutions]) {
    for (const n of ["8", undefined, null, 8n, [8]])
      refuses(() => call(n), "TypeError", /^n must be .* from 1 to/);
    for (const n of [0, -1, 4.5, NaN, 33, Infinity])
      refuses(() => call(n), "RangeError", /^n must be .* from 1 to/);
  }
});

test("a wrong option is named with what it accepts", () => {
  const square = (row, col) => ({ row, col });
  const cases = [
    [{ size: 4 }, /keys n, strategy.*"size"/],
    [{ strategy: "dfs" }, /strategy must be one of backtracking, .*"dfs"/],
    [{ strategy: 1 }, /strategy must be a string/],
    [{ pitfall: "no-copy" }, /pitfall must be missing-unchoose/],
    [{ pitfall: "missing-unchoose", strategy: "mrv" }, /pitfall needs the strategy backtracking/],
    [{ strategy: "branch-and-bound" }, /needs costs/],
    [
      { strategy: "branch-and-bound", costs: DEFAULT_COSTS, given: [square(0, 0)] },
      /given needs a depth-first/,
    ],
    [{ costs: [[1]] }, /costs must be an array of 4 items, not 1/],
    [
      { costs: DEFAULT_COSTS.with(2, [1, 2, 100, 4]) },
      /costs\[2\]\[2\] must be .* 0 to 99, not 100/,
    ],
    [{ given: "a1" }, /given must be an array/],
    [{ given: [square(4, 0)] }, /given\[0\]\.row must be .* 0 to 3, not 4/],
    [
      { given: [square(0, 0), square(2, 2)] },
      /row 0, column 0 and row 2, column 2 attack each other/,
    ],
    [
      { given: [square(1, 0), square(1, 3)] },
      /row 1, column 0 and row 1, column 3 attack each other/,
    ],
  ];
  for (const [options, message] of cases)
    assert.throws(() => new Search({ n: 4, ...options }), { message });
  for (const options of [undefined, null, 4, []])
    refuses(() => new Search(options), "TypeError", /^options must be/);
});

test("a refused seek leaves the search where it was", () => {
  const search = new Search({ n: 4 });
  search.seek(12);
  for (const step of [-1, 2.5, NaN, Infinity, 2 ** 53])
    refuses(() => search.seek(step), "RangeError", /^step must be/);
  refuses(() => search.seek("3"), "TypeError", /^step must be/);
  assert.equal(search.step().step, 13);
  search.seek(1e15);
  assert.equal(search.state().step, 78);
});

test("work that would take hours is refused with its limit", () => {
  const search = new Search({ n: 32 });
  refuses(() => search.totals(), "RangeError", /limited to n = 18/);
  refuses(() => search.seek(1e15), "RangeError", /limited to step 100000000000/);
  assert.equal(search.step().step, 1);
  refuses(() => solveNQueens(20), "RangeError", /from 1 to 14/);
  refuses(() => countSolutions(19), "RangeError", /from 1 to 18/);
  refuses(() => new Search({ n: 17, strategy: "mrv" }).totals(), "RangeError", /limited to n = 16/);
  const costs = seeded(1).costs(24, 100);
  refuses(
    () => new Search({ n: 24, strategy: "branch-and-bound", costs }),
    "RangeError",
    /limited to 1000000 steps/,
  );
});

test("no step or total passes Number.MAX_SAFE_INTEGER", () => {
  refuses(
    () => new Search({ n: 14, strategy: "brute-force" }).totals(),
    "RangeError",
    /MAX_SAFE_INTEGER/,
  );
  const search = new Search({ n: 32, strategy: "brute-force" });
  search.seek(5);
  refuses(() => search.nextSolution(), "RangeError", /MAX_SAFE_INTEGER/);
  assert.equal(search.state().step, 5);
  search.seek(Number.MAX_SAFE_INTEGER);
  refuses(() => search.step(), "RangeError", /MAX_SAFE_INTEGER/);
  assert.equal(search.stepBack().step, Number.MAX_SAFE_INTEGER);
});

test("values stay as they are when the search moves on or is freed", () => {
  const search = new Search({ n: 4 });
  search.seek(31);
  const state = search.state();
  const copy = structuredClone(state);
  search.seek(70);
  search.free();
  search.free();
  assert.deepEqual(state, copy);
  refuses(() => search.step(), "TypeError", /freed/);
});

test("a search is disposed of as by `using`", () => {
  const search = new Search({ n: 4 });
  search[Symbol.dispose]();
  refuses(() => search.step(), "TypeError", /freed/);
});
