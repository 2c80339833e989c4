import assert from "node:assert/strict";
import { test } from "node:test";
import { countSolutions, Search, solveNQueens } from "unchoose";
import { computed, published, withZeros } from "../support/fixtures.js";
import { seeded } from "../support/random.js";

// N = 17 and 18 take about a minute: `LARGEST_N=18 node --test tests/node/counts.test.js`.
const LARGEST_N = Number(process.env.LARGEST_N ?? 16);

test("totals and countSolutions match the published figures", () => {
  for (let n = 1; n <= LARGEST_N; n++) {
    const totals = new Search({ n }).totals();
    assert.equal(totals.solution, published.solutions.byN[n], `solutions at ${n}`);
    assert.equal(totals.choose + 1, published.nodes.byN[n], `nodes at ${n}`);
    assert.equal(countSolutions(n), published.solutions.byN[n], `count at ${n}`);
  }
});

test("the work to the first solution matches the published figures", () => {
  for (const [n, tests] of Object.entries(published.testsToFirstSolution.byN)) {
    const search = new Search({ n: Number(n) });
    const first = search.nextSolution();
    const { counts } = search.state();
    assert.equal(counts.choose + counts.conflict, tests, `tests at ${n}`);
    if (n in published.firstSolution.byN)
      assert.deepEqual(first.queens, published.firstSolution.byN[n]);
  }
});

test("every strategy's totals match the fixture", () => {
  for (const [strategy, bySize] of Object.entries(computed.totalsByStrategy)) {
    for (const [n, totals] of Object.entries(bySize)) {
      assert.deepEqual(new Search({ n: Number(n), strategy }).totals(), withZeros(totals));
    }
  }
  assert.deepEqual(
    new Search(computed.givenQueen.options).totals(),
    withZeros(computed.givenQueen.totals),
  );
  for (const [n, totals] of Object.entries(computed.missingUnchoose)) {
    assert.deepEqual(
      new Search({ n: Number(n), pitfall: "missing-unchoose" }).totals(),
      withZeros(totals),
    );
  }
  assert.equal(new Search({ n: 8, strategy: "brute-force" }).totals().choose + 1, 19_173_961);
});

test("every strategy finds the published number of solutions on boards too large to trace", () => {
  for (const strategy of ["brute-force", "permutations", "forward-checking", "mrv"]) {
    for (const n of [11, 12, 13]) {
      assert.equal(new Search({ n, strategy }).totals().solution, published.solutions.byN[n]);
    }
  }
});

test("seek reaches the fixture's far states", () => {
  for (const expected of [...computed.statesAtStep, ...computed.firstSolutionOfWideBoards]) {
    const search = new Search({ n: expected.n });
    search.seek(expected.step);
    const { step, queens, counts, event } = search.state();
    assert.deepEqual(
      [step, queens, counts, event.type, event.row, event.col],
      [
        expected.step,
        expected.queens,
        withZeros(expected.counts),
        expected.type,
        expected.row,
        expected.col,
      ],
    );
  }
});

test("nextSolution reaches the first solution of wide boards", () => {
  for (const { n, step, queens } of computed.firstSolutionOfWideBoards) {
    assert.deepEqual(new Search({ n }).nextSolution(), {
      type: "solution",
      step,
      number: 1,
      queens,
    });
  }
  assert.equal(new Search({ n: 32, strategy: "mrv" }).nextSolution().step, 158);
});

test("the kernel agrees with plain stepping on random subtrees of every width", () => {
  const random = seeded(5);
  for (let n = 1; n <= 32; n++) {
    let nodes = 0;
    for (let round = 0; round < 12; round++) {
      const rowsLeft = n <= 12 ? 3 + random.below(7) : 5 + random.below(n <= 20 ? 7 : 11);
      const given = random.queens(n, n - rowsLeft, round % 2 === 0);
      const stepped = new Search({ n, given });
      for (let taken = 0; taken < 30_000 && stepped.step(); taken++);
      const { step, counts, done } = stepped.state();
      if (!done) continue;
      assert.deepEqual(
        new Search({ n, given }).totals(),
        { steps: step, ...counts },
        JSON.stringify({ n, given }),
      );
      nodes += counts.choose;
    }
    assert.ok(nodes > 0, `no node was compared at ${n}`);
  }
});

test("a far seek agrees with stepping there from just before, for every strategy", () => {
  const random = seeded(6);
  const cases = [
    ["backtracking", 32, 1e9],
    ["backtracking", 15, 2e9],
    ["brute-force", 32, 9e15],
    ["brute-force", 8, 5e7],
    ["permutations", 24, 9e15],
    ["forward-checking", 32, 2e6],
    ["mrv", 20, 2e6],
  ];
  for (const [strategy, n, furthest] of cases) {
    const [walker, jumper] = [new Search({ n, strategy }), new Search({ n, strategy })];
    for (let round = 0; round < 4; round++) {
      const step = random.below(furthest);
      walker.seek(step);
      for (let taken = 0; taken < 2000; taken++) walker.step();
      jumper.seek(step + 2000);
      assert.deepEqual(walker.state(), jumper.state());
      assert.equal(jumper.state().step, step + 2000);
    }
  }
});

test("solveNQueens lists the boards in the order of the search", () => {
  assert.deepEqual(solveNQueens(4), [
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ]);
  assert.deepEqual([solveNQueens(1), solveNQueens(2), solveNQueens(3)], [[["Q"]], [], []]);
  const found = [...new Search({ n: 8 })].filter((event) => event.type === "solution");
  assert.deepEqual(
    solveNQueens(8).map((rows) => rows.map((row) => row.indexOf("Q"))),
    found.map((event) => event.queens),
  );
  assert.equal(solveNQueens(12).length, published.solutions.byN[12]);
});
