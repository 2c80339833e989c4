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

/** Eight queens, with one constraint for each two rows. */
export const TYPED_QUEENS = [
  "Q1..Q8 in 1..8",
  ...[1, 2, 3, 4, 5, 6, 7, 8].flatMap((row, index, rows) =>
    rows
      .slice(0, index)
      .map((above) => `Q${above} != Q${row} and abs(Q${above} - Q${row}) != ${row - above}`),
  ),
].join("\n");

/** Each variable is the number of a house. */
export const ZEBRA = `Red, Green, Ivory, Yellow, Blue in 1..5
English, Spanish, Ukrainian, Norwegian, Japanese in 1..5
Coffee, Tea, Milk, Juice, Water in 1..5
OldGold, Kools, Chesterfield, LuckyStrike, Parliament in 1..5
Dog, Snails, Fox, Horse, Zebra in 1..5
alldifferent(Red, Green, Ivory, Yellow, Blue)
alldifferent(English, Spanish, Ukrainian, Norwegian, Japanese)
alldifferent(Coffee, Tea, Milk, Juice, Water)
alldifferent(OldGold, Kools, Chesterfield, LuckyStrike, Parliament)
alldifferent(Dog, Snails, Fox, Horse, Zebra)
English = Red; Spanish = Dog; Coffee = Green; Ukrainian = Tea
Green = Ivory + 1; OldGold = Snails; Kools = Yellow; Milk = 3; Norwegian = 1
|Chesterfield - Fox| = 1; |Kools - Horse| = 1; |Norwegian - Blue| = 1
LuckyStrike = Juice; Japanese = Parliament`;
