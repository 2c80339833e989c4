// Subset sum: all that it has and supports.

import { defineProblem } from "../../defaults/problem.js";
import { BOARD } from "./board.js";
import { INPUT } from "./input.js";
import { PROGRAMS } from "./programs.js";
import { LONGEST_LISTED, sentence, sheet, test, traceCells, traceColumns } from "./sentence.js";
import { STRATEGIES } from "./strategies.js";
import { Sums } from "./words.js";

export const subsetSum = defineProblem({
  id: "subset-sum",
  input: INPUT,
  title: "Subset sum",
  group: "Classic problems",
  strategies: STRATEGIES,
  words: (setup) => new Sums(setup),
  board: BOARD,
  narration: {
    sentence,
    phrases: {
      guesses: {
        choose: "The next choice is made",
        conflict: "The next choice is a conflict",
        reject: "The subset misses the target",
        backtrack: "A choice is undone",
        solution: "A solution is recorded",
      },
      meanings: {
        choose: "A number is taken or left out. Each one adds a node to the tree.",
        conflict: "A sum must end over the target or short of it.",
        backtrack: "A choice is undone: the search unchooses.",
        solution: "The numbers taken add up to the target.",
      },
      tested: { squares: "choices", fullBoards: "subsets" },
    },
  },
  lessons: {
    test,
    programs: PROGRAMS,
    traceColumns,
    traceCells,
    sheet,
    outgrowsSheet: ({ numbers }) => numbers.join(", ").length > LONGEST_LISTED,
    spell: (values, words) => words.taken(values).join(" + "),
    solutionFormats: [
      ["Sums", (values, words) => `${words.taken(values).join(" + ") || 0} = ${words.target}`],
      ["Vectors", (values, words) => words.vector(values)],
    ],
  },
});
