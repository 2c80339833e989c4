// Four queens by hand, the tree, the code a line at a time, and three classic pitfalls.

/** Each is a link and a caption. Figures are left to the engine. */
export const RECURSION = [
  ["panel=place&clicker=next", "Put four queens on the board so that none attacks another."],
  [
    "given=0.0_1.2&panel=place&clicker=next",
    "After these two, the next level has no safe square. A choice must be undone.",
  ],
  ["until=4", "Backtracking tests the squares in order, and takes the first that is safe."],
  ["step=4&until=9", "A dead end: every square is attacked, so the latest queen comes off."],
  [
    "step=9&clicker=play&until=31",
    "Each node of the tree is a partial board. The search goes depth first.",
  ],
  [
    "panel=code&listing=python&by=line&until=1",
    "Each call places one queen: it loops, tests and chooses.",
  ],
  [
    "step=4&panel=code&listing=python&by=line&until=5",
    "To explore is to call itself. The stack of calls is the path in the tree.",
  ],
  [
    "step=8&panel=code&listing=python&by=line&until=10",
    "When its loop ends, a call returns. The caller unchooses, and its own loop goes on.",
  ],
  [
    "step=30&panel=code&listing=python&by=line&until=32",
    "The base case: the board is full, so the call records it and returns.",
  ],
  ["step=33&panel=predict&until=37", "Vote on each step before it is shown."],
  [
    "step=31&panel=trace&clicker=next",
    "The last steps to the first solution, as you would trace them by hand.",
  ],
  [
    "step=8&panel=code&listing=java&by=line&until=9",
    "These calls share one list, so each must undo what it added.",
  ],
  [
    "step=8&panel=code&listing=typescript&by=line&until=9",
    "Masks that are passed by value need no undoing: each caller still has its own.",
  ],
  ["step=28&panel=masks&until=30", "Three ANDs test a square, and three ORs take it."],
  [
    "step=9&panel=pitfalls&pitfall=missing-unchoose&until=12",
    "Pitfall one: if the masks are not undone, a queen that has left the board still attacks.",
  ],
  [
    "step=31&panel=pitfalls&pitfall=no-copy&until=34",
    "Pitfall two: without a copy, the saved solution changes with the board.",
  ],
  [
    "n=8&step=17868&panel=pitfalls&pitfall=linear-scan&clicker=next",
    "Pitfall three is only slow: our scan compares several queens where masks make one test.",
  ],
  ["n=3&ahead=hidden&clicker=next", "Homework: trace three queens. Is there a solution?"],
];
