// Searches that are long enough to time.

import { EXAMPLES } from "../www/problems/sudoku/examples.js";

/** The page's hardest example, of about 250,000,000 steps. */
export const SUDOKU = EXAMPLES[EXAMPLES.length - 1].input.replaceAll("\n", "");

const VERTICES = 30;

/** Squares scatter the edges: about a quarter of all pairs are joined. */
const edges = [...Array(VERTICES).keys()].flatMap((one) =>
  [...Array(one).keys()]
    .filter((other) => (one * 31 + other * 17 + 5) ** 2 % 101 < 22)
    .map((other) => [one, other]),
);

export const GRAPH = {
  vertices: VERTICES,
  edges,
  colours: 4,
  input: [
    `p edge ${VERTICES} ${edges.length}`,
    ...edges.map(([one, other]) => `e ${one + 1} ${other + 1}`),
  ].join("\n"),
};
