/** @param {(number | string)[][]} edges */
const asText = (edges) => edges.map((ends) => ends.join(" ")).join("\n");

/** @param {number} length */
const upTo = (length) => [...Array(length).keys()];

/** Each vertex of a 10 × 10 lattice touches those right, below and diagonally below. */
const lattice = upTo(100).flatMap((at) =>
  [at % 10 < 9 && at + 1, at < 90 && at + 10, at % 10 < 9 && at < 90 && at + 11]
    .filter((other) => other !== false)
    .map((other) => [at, other]),
);

/** From one to trace by hand to one that explodes. The first is the default. */
export const EXAMPLES = [
  { title: "Australia", input: "WA: NT SA\nNT: SA Q\nSA: Q NSW V\nQ: NSW\nNSW: V\nT:", colours: 3 },
  {
    title: "Australia, in a bad order",
    input: "WA:\nNSW:\nT:\nV: NSW\nQ: NSW\nNT: WA Q\nSA: WA NT Q NSW V",
    colours: 3,
  },
  { title: "A square with a diagonal", input: "A B\nB C\nC D\nD A\nB D", colours: 3 },
  {
    title: "A cause far back",
    input: "A\nB\nC\nA D\nA E\nD E",
    colours: 2,
  },
  {
    title: "Petersen graph",
    input: asText([
      ...upTo(5).map((at) => [at, (at + 1) % 5]),
      ...upTo(5).flatMap((at) => [
        [at, at + 5],
        [at + 5, ((at + 2) % 5) + 5],
      ]),
    ]),
    colours: 3,
  },
  {
    title: "A long road to four that all touch",
    input: asText([
      ...upTo(21).map((at) => [at, at + 1]),
      [21, 22],
      [21, 23],
      [21, 24],
      [22, 23],
      [22, 24],
      [23, 24],
    ]),
    colours: 3,
  },
  { title: "A lattice of 100", input: asText(lattice), colours: 4 },
];
