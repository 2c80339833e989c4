// Exact cover, against the npm package that calls itself the fastest in JavaScript.

import assert from "node:assert/strict";
import { DancingLinks } from "dancing-links";
import { goldenShare, median, medianTime, ratios, report, rounded } from "./report.js";

/** @type {typeof import("../lib/unchoose.js")} */
const { readInput, Search } = await import(String(new URL("../dist/unchoose.js", import.meta.url)));

const ROUNDS = 3;
const SEEKS = 300;
const PACKINGS = 9356;

/**
 * Milliseconds of the processor, which other programs disturb less than they do a clock's.
 * @param {() => void} task
 */
function time(task) {
  const start = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function benchCover() {
  const puzzle = { problem: "exact-cover", input: "pentominoes: 6 x 10" };
  const { items, options } = /** @type {import("../lib/unchoose.js").CoverRead} */ (
    readInput(puzzle)
  );
  // Its sparse rows in one batch are the quickest way in that it documents. Both pick by MRV.
  const rows = options.map((columnIndices, data) => ({ data, columnIndices }));
  function countByPackage() {
    const solver = new DancingLinks().createSolver({ columns: items.length });
    solver.addSparseConstraints(rows);
    assert.equal(solver.findAll().length, PACKINGS);
  }
  const rounds = Array.from({ length: ROUNDS }, () => [
    time(() => assert.equal(new Search(puzzle).totals().solution, PACKINGS)),
    time(countByPackage),
  ]);
  const [ours, theirs] = [0, 1].map((task) => rounds.map((round) => round[task]));
  report(
    "Counting the packings of 6 × 10, against dancing-links",
    ratios(theirs, ours),
    "×",
    { atLeast: 2 },
    `${medianTime(ours)} against ${medianTime(theirs)}`,
  );

  const search = new Search(puzzle);
  const { steps } = search.totals();
  const seeks = Array.from({ length: SEEKS }, (_, index) =>
    time(() => search.seek(Math.floor(goldenShare(index + 1) * steps))),
  );
  report(
    `A seek among its ${rounded(steps)} steps, against measuring them`,
    seeks.map((seek) => median(ours) / seek),
    "×",
    { atLeast: 100 },
    `${medianTime(seeks)}, at worst ${rounded(Math.max(...seeks))} ms`,
  );
}
