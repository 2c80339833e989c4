// Exact cover with dancing links, and clause learning.

/** Each is a link and a caption. Figures are left to the engine. */
export const SOLVERS = [
  [
    "problem=exact-cover&until=3",
    "Exact cover: choose rows so that each column has one node. Take the shortest column first.",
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
];
