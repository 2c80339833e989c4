// The kernels of colouring and Sudoku, on searches that outgrow one walk, at each size where
// another kernel takes over.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { seeded } from "../support/random.js";

const upTo = (length) => [...Array(length).keys()];

/** Plain backtracking for `steps` steps. It notes its counts at every `stride` of them. */
function solve(neighbours, values, start, steps, stride) {
  const now = [...start];
  const open = upTo(now.length).filter((variable) => now[variable] < 0);
  const counts = { choose: 0, conflict: 0, backtrack: 0, solution: 0 };
  const [levels, notes] = [[1], []];
  let step = 0;
  const take = (kind) => {
    counts[kind]++;
    if (++step % stride === 0) notes.push({ step, counts: { ...counts } });
  };
  function extend(depth) {
    if (depth === open.length) return take("solution");
    const variable = open[depth];
    let taken = 0;
    for (const other of neighbours[variable]) if (now[other] >= 0) taken |= 1 << now[other];
    for (let value = 0; value < values && step < steps; value++) {
      if ((taken >> value) & 1) {
        take("conflict");
        continue;
      }
      take("choose");
      levels[depth + 1] = (levels[depth + 1] ?? 0) + 1;
      now[variable] = value;
      extend(depth + 1);
      now[variable] = -1;
      if (step < steps) take("backtrack");
    }
  }
  extend(0);
  return { counts, levels, notes, isWhole: step < steps };
}

/** Returns the nodes of the whole search, or 0 if only its start was compared. */
function compare(options, neighbours, values, start) {
  const { counts, levels, notes, isWhole } = solve(neighbours, values, start, 6e6, 700_001);
  const search = new Search(options);
  const four = ({ choose, conflict, backtrack, solution }) => ({
    choose,
    conflict,
    backtrack,
    solution,
  });
  // The furthest comes first, so that the others meet the sizes that it left.
  for (const note of notes.reverse()) {
    search.seek(note.step);
    assert.deepEqual(four(search.state().counts), note.counts, JSON.stringify(options));
  }
  if (!isWhole) return 0;
  assert.deepEqual(four(new Search(options).totals()), counts, JSON.stringify(options));
  assert.deepEqual(search.levels(), levels, JSON.stringify(options));
  return counts.choose;
}

test("colouring's seeks, totals and levels match a plain solver's", () => {
  const random = seeded(31);
  // Vertices, colours, and the percentage of pairs that are joined.
  const graphs = [
    [256, 1, 0],
    [128, 2, 1],
    [129, 2, 1],
    [40, 3, 12],
    [84, 3, 9],
    [85, 3, 9],
    [28, 4, 30],
    [64, 4, 36],
    [65, 4, 36],
    [20, 5, 55],
    [6, 9, 30],
    [28, 9, 70],
    [29, 9, 70],
    [6, 10, 60],
    [200, 32, 60],
  ];
  const nodes = graphs.map(([vertices, colours, percent]) => {
    const neighbours = upTo(vertices).map(() => []);
    const lines = [];
    for (const one of upTo(vertices)) {
      for (const other of upTo(one).filter(() => random.below(100) < percent)) {
        neighbours[one].push(other);
        lines.push(`e ${one + 1} ${other + 1}`);
      }
    }
    const input = [`p edge ${vertices} ${lines.length}`, ...lines].join("\n");
    return compare(
      { problem: "colouring", input, colours },
      neighbours,
      colours,
      Array(vertices).fill(-1),
    );
  });
  assert.ok(nodes.filter((it) => it > 200_000).length >= 3, `too few long searches: ${nodes}`);
});

test("so do Sudoku's", () => {
  const random = seeded(32);
  // The side, the height of a box, and the percentage of cells that are given.
  const grids = [
    [4, 2, 0],
    [6, 2, 0],
    [6, 2, 10],
    [9, 3, 0],
    [9, 3, 28],
    [9, 3, 31],
    [9, 3, 34],
    [16, 4, 45],
    [16, 4, 55],
    [9, 3, 29],
  ];
  const nodes = grids.map(([side, high, percent]) => {
    const wide = side / high;
    const units = upTo(side * side).map((cell) => {
      const [row, col] = [Math.floor(cell / side), cell % side];
      return [row, col, row - (row % high) + Math.floor(col / wide)];
    });
    const peers = units.map((own) =>
      upTo(units.length).filter((other) => own.some((unit, kind) => unit === units[other][kind])),
    );
    const start = units.map(([row, col]) =>
      random.below(100) < percent
        ? ((row % high) * wide + Math.floor(row / high) + col) % side
        : -1,
    );
    const input = upTo(side)
      .map((row) =>
        start
          .slice(row * side, (row + 1) * side)
          .map((it) => it + 1 || ".")
          .join(" "),
      )
      .join("\n");
    return compare({ problem: "sudoku", input }, peers, side, start);
  });
  assert.ok(
    nodes.some((it) => it > 200_000),
    `no long search: ${nodes}`,
  );
});
