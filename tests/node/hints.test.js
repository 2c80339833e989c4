// The fewest colours of a graph and the suspect givens of a Sudoku, against whole searches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { page } from "../support/page.js";
import { seeded } from "../support/random.js";

function hasSolution(options) {
  const search = new Search({ strategy: "mrv", ...options });
  const solution = search.nextSolution();
  search.free();
  return solution !== null;
}

function fewestColours(input) {
  const search = new page.FewestColours(input);
  while (!search.work(50));
  return search.colours;
}

test("the fewest colours will do, and one less will not", () => {
  const { below } = seeded(5);
  const seen = new Set();
  for (let round = 0; round < 150; round++) {
    const [size, density] = [1 + below(9), 1 + below(9)];
    const lines = [`p edge ${size} 0`];
    for (let one = 1; one <= size; one++)
      for (let other = 1; other < one; other++)
        if (below(10) < density) lines.push(`e ${one} ${other}`);
    const input = lines.join("\n");
    const colours = fewestColours(input);
    assert.ok(hasSolution({ problem: "colouring", input, colours }), input);
    assert.ok(colours === 1 || !hasSolution({ problem: "colouring", input, colours: colours - 1 }));
    seen.add(colours);
  }
  assert.ok(seen.size >= 6);
  // An odd cycle needs more colours than its largest clique has vertices.
  assert.equal(fewestColours("A-B-C-D-E-A"), 3);
});

test("a given is suspect exactly if the puzzle has a solution without it, and none with it", () => {
  const { below } = seeded(6);
  const solvable = (cells) => hasSolution({ problem: "sudoku", input: cells.join("") });
  const outcomes = { solvable: 0, some: 0, none: 0 };
  const puzzle = [..."062130000020050004000560013040000001"].map(Number);
  for (let round = 0; round < 600; round++) {
    const cells = [...puzzle];
    for (let slip = 1 + below(3); slip > 0; slip--) cells[below(36)] = below(7);
    let expected;
    try {
      const helps = (cell) => solvable(cells.map((it, at) => (at === cell ? 0 : it)));
      expected = solvable(cells)
        ? undefined
        : [...cells.keys()].filter((it) => cells[it] && helps(it));
    } catch (error) {
      assert.match(error.message, /clash/);
      continue;
    }
    const found = page.suspectGivens(Uint8Array.from(cells), 6, 2);
    assert.deepEqual(found && [...found], expected, cells.join(""));
    outcomes[expected ? (expected.length > 0 ? "some" : "none") : "solvable"]++;
  }
  assert.ok(Object.values(outcomes).every(Boolean), JSON.stringify(outcomes));
});
