// The engine on one thread, against solvers in plain JavaScript.

import assert from "node:assert/strict";
import { colouringNodes, countByFreeBits, countByHalves, sudokuNodes } from "./baselines.js";
import { GRAPH, SUDOKU } from "./inputs.js";
import { goldenShare, median, medianTime, ratios, report, rounded } from "./report.js";

/** @type {typeof import("../lib/unchoose.js")} */
const { countSolutions, Search } = await import(
  String(new URL("../dist/unchoose.js", import.meta.url))
);

const ROUNDS = 7;
const SEEKS = 1000;

/**
 * Times each task in turn, round after round. All must give the same answer.
 * @param {...() => unknown} tasks
 * @returns {number[][]} Milliseconds, by task and then by round.
 */
export function race(...tasks) {
  // This first run also lets the compilers warm up.
  const [answer, ...others] = tasks.map((task) => task());
  for (const other of others) assert.equal(other, answer);
  const rounds = Array.from({ length: ROUNDS }, () => tasks.map(time));
  return tasks.map((_, task) => rounds.map((round) => round[task]));
}

/** @param {() => unknown} task */
function time(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}

/** @type {<T>(n: number, use: (search: InstanceType<typeof Search>) => T) => T} */
function withFreshSearch(n, use) {
  const search = new Search({ n });
  const result = use(search);
  search.free();
  return result;
}

/** @param {number} n */
const measureAll = (n) => withFreshSearch(n, (search) => search.totals().solution);

/** @type {(figure: string, ours: number[], theirs: number[], atLeast: number) => void} */
const reportSpeedUp = (figure, ours, theirs, atLeast) =>
  report(
    figure,
    ratios(theirs, ours),
    "×",
    { atLeast },
    `${medianTime(ours)} against ${medianTime(theirs)}`,
  );

export function benchTotals() {
  const [ours, freeBits] = race(
    () => measureAll(14),
    () => countByHalves(14),
  );
  reportSpeedUp(
    "totals() at N = 14, against taking free bits on half the board",
    ours,
    freeBits,
    12.5,
  );
}

/** @type {(figure: string, ours: number[], theirs: number[], atMost: number) => void} */
const reportCost = (figure, ours, theirs, atMost) =>
  report(
    figure,
    ratios(ours, theirs),
    "×",
    { atMost },
    `${medianTime(ours)} against ${medianTime(theirs)}`,
  );

export function benchGrowth() {
  /** @type {import("../lib/unchoose.js").Options[]} */
  const searches = [
    { n: 16 },
    { n: 16, strategy: "forward-checking" },
    { n: 16, strategy: "mrv" },
    { n: 17 },
  ];
  for (const options of searches) new Search({ ...options, n: 13 }).totals();
  const rounds = Array.from({ length: 3 }, () =>
    searches.map((options) => time(() => new Search(options).totals())),
  );
  const [plain, checking, mrv, larger] = searches.map((_, index) =>
    rounds.map((round) => round[index]),
  );
  reportCost("totals() at N = 16: forward checking against plain backtracking", checking, plain, 5);
  reportCost("The same under MRV", mrv, plain, 10);
  reportCost("totals() at N = 17 against N = 16", larger, plain, 9);
}

export function benchUnfreed() {
  /** @param {boolean} frees */
  const make = (frees) => () => {
    for (let made = 0; made < 200_000; made++) {
      const search = new Search({ n: 8 });
      if (frees) search.free();
    }
  };
  const [freed, unfreed] = [true, false].map((frees) => [time(make(frees))]);
  reportCost("200,000 searches without free(), against with it", unfreed, freed, 2);
}

export function benchConstraints() {
  const { vertices, edges, colours, input } = GRAPH;
  /** @type {[import("../lib/unchoose.js").ProblemOptions, () => number, number][]} */
  const cases = [
    [{ problem: "sudoku", input: SUDOKU }, () => sudokuNodes(SUDOKU), 2],
    [{ problem: "colouring", input, colours }, () => colouringNodes(vertices, edges, colours), 3],
  ];
  for (const [options, baseline, atLeast] of cases) {
    const [ours, masks] = race(() => {
      const search = new Search(options);
      const { choose } = search.totals();
      search.free();
      return choose;
    }, baseline);
    reportSpeedUp(
      `totals() of ${options.problem}, ${rounded(baseline())} nodes, against bit masks`,
      ours,
      masks,
      atLeast,
    );
  }
}

export function benchFirstSolution() {
  const [ours, freeBits] = race(
    () => withFreshSearch(32, (search) => search.nextSolution()?.number),
    () => countByFreeBits(32, true),
  );
  reportSpeedUp("First solution at N = 32, against taking free bits", ours, freeBits, 1);
}

export function benchSeek() {
  const [whole, counting] = race(
    () => measureAll(16),
    () => countSolutions(16),
  );
  const seeks = withFreshSearch(16, (search) => {
    const { steps } = search.totals();
    const goals = Array.from({ length: SEEKS }, (_, index) => goldenShare(index + 1) * steps);
    return goals.map((goal) => time(() => search.seek(Math.floor(goal))));
  });
  report(
    "A seek at N = 16, against measuring the whole search",
    seeks.map((seek) => median(whole) / seek),
    "×",
    { atLeast: 200 },
    `${medianTime(seeks)}, at worst ${rounded(Math.max(...seeks))} ms, against ${medianTime(whole)}`,
  );
  console.log(`        countSolutions(16), which counts no nodes: ${medianTime(counting)}`);
}

/** The slowest calls that the engine accepts. They have no target: the limits were set from them. */
export function benchLimits() {
  /** @type {(options: import("../lib/unchoose.js").Options, step?: number) => void} */
  function show(options, step) {
    const search = new Search(options);
    const taken = time(() => (step ? search.seek(step) : search.totals()));
    const call = step ? `seek(${rounded(step)})` : "totals()";
    console.log(`        ${options.strategy}, N = ${options.n}, ${call}: ${rounded(taken)} ms`);
    search.free();
  }
  for (const n of [16, 17, 18]) show({ n, strategy: "backtracking" });
  for (const n of [19, 32]) show({ n, strategy: "backtracking" }, 1e11);
  for (const strategy of /** @type {const} */ (["forward-checking", "mrv"])) {
    for (const n of [14, 16]) show({ n, strategy });
    show({ n: 32, strategy }, 1e9);
  }
  show({ n: 13, strategy: "brute-force" });
  show({ n: 17, strategy: "permutations" });
  const costs = Array(32).fill(Array.from({ length: 32 }, (_, col) => col));
  const refusal = time(() =>
    assert.throws(() => new Search({ n: 32, strategy: "branch-and-bound", costs }), /limited/),
  );
  console.log(`        branch-and-bound, N = 32, refusal: ${rounded(refusal)} ms`);
  /** @type {import("../lib/unchoose.js").ProblemOptions[]} */
  const endless = [
    {
      problem: "subset-sum",
      input: Array.from({ length: 64 }, (_, index) => 2 * index + 2).join(" "),
      target: 2081,
    },
    { problem: "word-search", input: "aaaaaaa\n".repeat(7), words: ["a".repeat(40)] },
    { problem: "exact-cover", input: "dominoes: 12 x 12", strategy: "mrv" },
    { problem: "sat", input: "p cnf 99 1\n1 2 0" },
    ...["backtracking", "mrv", "arc-consistency", "backjumping"].map((strategy) => ({
      problem: "sudoku",
      input: ".".repeat(81),
      strategy,
    })),
  ];
  for (const options of endless) {
    const taken = time(() => assert.throws(() => new Search(options).totals(), /limited/));
    console.log(
      `        ${options.problem}, ${options.strategy ?? "backtracking"}, refusal: ${rounded(taken)} ms`,
    );
  }
}
