// Subsets and permutations, four queens by hand, the code a line at a time, and the classic pitfalls.

const SUBSETS = "problem=python&example=subsets";
const PERMUTATIONS = "problem=python&example=permutations";

/** Each is a link and a caption. Figures are left to the engine. */
export const RECURSION = [
  [
    `${SUBSETS}&until=4`,
    "List every subset of a, b and c. Each call decides on one item: first, with it.",
  ],
  [
    `${SUBSETS}&step=4&until=7`,
    "Then the choice is taken back, and the same call tries without it.",
  ],
  [
    `${SUBSETS}&step=7&clicker=play&until=36`,
    "Two ways for each of three items make eight leaves, one for each subset.",
  ],
  [
    `${SUBSETS}&step=4&panel=code&by=line&until=6`,
    "The code, in Python: choose, explore, unchoose. All calls share one list, so pop undoes append.",
  ],
  [
    `${PERMUTATIONS}&until=7`,
    "Now put three words in every order. A call tries each word that is left.",
  ],
  [
    `${PERMUTATIONS}&step=7&clicker=play&until=36`,
    "Three choices, then two, then one: six orders. Every leaf is an answer.",
  ],
  [
    "panel=place&clicker=choose",
    "Now most choices break a rule. Put four queens on the board so that none attacks another.",
  ],
  [
    "given=0.0_1.2&panel=place&clicker=unchoose",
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
    "In Python again. Each call places one queen: it loops, tests and chooses.",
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
    "The same search in Java. These calls share one list, so each must undo what it added.",
  ],
  [
    "step=9&panel=pitfalls&pitfall=missing-unchoose&until=12",
    "Pitfall one, back in Python: each queen marks the lines that she attacks. Forget to unmark them, and a lifted queen still attacks.",
  ],
  [
    "step=31&panel=pitfalls&pitfall=no-copy&until=34",
    "Pitfall two: without a copy, the saved solution changes with the board.",
  ],
  ["n=3&ahead=hidden&clicker=next", "Homework: trace three queens. Is there a solution?"],
  [
    "step=28&panel=masks&until=30",
    "If there is time: a bit mask has one bit for each line, set if it is attacked. Three ANDs test a square, and three ORs take it.",
  ],
  [
    "step=8&panel=code&listing=typescript&by=line&until=9",
    "Now in TypeScript. Masks that are passed by value need no undoing: each caller still has its own.",
  ],
  [
    "n=8&step=17868&panel=pitfalls&pitfall=linear-scan&clicker=next",
    "Pitfall three is only slow: the scan in our Java compares several queens where masks make one test.",
  ],
];
