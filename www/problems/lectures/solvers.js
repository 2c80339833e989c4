// Exact cover with dancing links, and clause learning.

const LEARNING =
  "problem=sat&strategy=cdcl&input=not+a+or+b%0Ab+or+c%0Anot+d+or+e%0Anot+b+or+not+e+or+f%0Anot+e+or+g%0Anot+f+or+not+g%0Anot+a+or+d+or+e";
const NO_SOLUTION =
  "problem=sat&strategy=cdcl&input=p+or+q%0Ap+or+not+q%0Anot+p+or+r%0Anot+p+or+not+r+or+s%0Anot+r+or+not+s";

/** Each is a link and a caption. Figures are left to the engine. */
export const SOLVERS = [
  [
    "problem=exact-cover&until=3",
    "Exact cover: each row is an option, and each column an item. Choose options that cover every item once. Take the shortest column first.",
  ],
  [
    "problem=exact-cover&step=1&links=each&panel=links&until=1",
    "To choose is to unlink. A node that leaves its list keeps its own pointers.",
  ],
  [
    "problem=exact-cover&step=5&links=each&panel=links&until=5",
    "To unchoose, relink in reverse order. Each node's own pointers say where it belongs.",
  ],
  [
    "problem=exact-cover&input=pentominoes%3A+F+T+V+X%0A.%23%23%23%23%0A%23%23%23%23%23%0A%23%23%23%23%23%0A%23%23%23%23%23%0A%23....&until=11",
    "A packing is an exact cover. Each cell and each piece is an item, and each placement an option.",
  ],
  [
    "problem=exact-cover&input=pentominoes%3A+6+x+10&speed=100&clicker=play&until=2049",
    "The same few lines pack all twelve pentominoes.",
  ],
  [
    `${LEARNING}&until=8`,
    "A SAT solver remembers why each value was forced. That makes the implication graph.",
  ],
  [
    `${LEARNING}&step=8&analysis=each&until=15`,
    "Trace the conflict back to its cause, and learn it. The decision c had no part, so jump over it.",
  ],
  [
    `${LEARNING}&step=15&until=23`,
    "A second conflict follows, and only the decision a is to blame. So the search learns ¬a, and starts again.",
  ],
  [
    `${LEARNING}&step=23&until=26`,
    "The first learned clause stays too. When b is true again, it forces e to be false, and that conflict never returns.",
  ],
  [
    `${NO_SOLUTION}&until=12`,
    "With no solution, the search ends by learning the empty clause. What it has learned is a proof.",
  ],
];
