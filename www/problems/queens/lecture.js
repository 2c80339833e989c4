// The built-in stops: a 50-minute lecture, and a newcomer's tour. Figures are left to the engine.

/** @type {import("../../state/setup.js").Stop[]} */
export const LECTURE = [
  ["panel=place", "Put four queens on the board so that none attacks another."],
  [
    "strategy=brute-force&step=5&panel=counters&speed=100",
    "Every way to fill the rows is a path in a tree. Brute force walks all of it.",
  ],
  ["panel=code", "Backtracking gives up on a path at its first conflict. Step to a solution."],
  ["step=9&panel=code&listing=java", "A dead end: the call returns, and its caller unchooses."],
  ["step=31&panel=trace", "The first solution, as you would trace it by hand."],
  ["step=33&panel=predict", "What happens next? Take a guess, then step to see."],
  ["step=29&panel=masks", "Three masks answer “is it safe?” at once. Point at a bit."],
  [
    "step=12&panel=pitfalls&pitfall=missing-unchoose",
    "Forget to unchoose, and a queen that has left the board still attacks.",
  ],
  [
    "step=48&panel=pitfalls&pitfall=no-copy",
    "Forget to copy, and the saved solutions change with the board. Step on.",
  ],
  [
    "n=8&speed=100&pause=solution&panel=counters&controls=1",
    "Eight queens. Play to the first solution.",
  ],
  ["n=8&step=17868&panel=solutions", "All the solutions. Group them by rotation and reflection."],
  ["n=16&step=12345678901&controls=1", "Sixteen queens: the tree explodes. Drag the timeline."],
  [
    "n=6&step=40&versus=forward-checking&speed=8",
    "Looking ahead finds dead ends sooner. Step through both.",
  ],
  ["n=8&step=982&panel=compare", "What pruning buys, on the same board and in the same units."],
  [
    "strategy=branch-and-bound&step=13&panel=costs",
    "With costs, branch and bound always expands the most promising node.",
  ],
  ["n=3&panel=worksheet", "Homework: trace three queens. Is there a solution?"],
].map(([link, caption]) => ({ link, caption }));
