// What the shared panels say of queens.

import { count } from "../../text/numbers.js";
import { Conventions } from "./conventions.js";

/** @import { Problem } from "../../setup/problem.js" */

/** @type {Problem["narration"]["phrases"]} */
export const PHRASES = {
  guesses: {
    choose: "A queen is placed",
    conflict: "The next square is attacked",
    wipeout: "A {variable} has no square left",
    reject: "The full board has a conflict",
    backtrack: "A queen comes off",
    solution: "A solution is recorded",
    expand: "A node is expanded",
    enqueue: "A child joins the frontier",
    cut: "A node is cut",
  },
  meanings: {
    expand: "A node leaves the frontier to have its children tried.",
    choose: "A queen is placed. Each one adds a node to the tree.",
    conflict: "A queen attacks the square that is tried.",
    wipeout: "An empty {variable} has no free square left.",
    backtrack: "A queen is taken off again: the search unchooses.",
    cut: "A node is dropped because its bound cannot beat the best cost so far.",
    solution: "Every {variable} has a queen, and none attacks another.",
  },
  tested: { squares: "squares", fullBoards: "full boards", partialBoards: "partial boards" },
};

/** @type {Problem["search"]["refusals"]} */
export const REFUSALS = {
  clash({ facts: { row, col, otherRow, otherCol } }, setup) {
    const words = new Conventions(setup);
    const [one, other] = [
      words.square({ row, col }),
      words.square({ row: otherRow, col: otherCol }),
    ];
    return `The given queens on ${one} and ${other} attack each other.`;
  },
  recording: ({ facts }) =>
    `Branch and bound is limited to ${count(facts.limit, "step")}, and these costs need more. Any costs fit a board of up to 10.`,
};
