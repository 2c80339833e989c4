// Subset sum: all that it has and supports.

import { withInput } from "../../panels/editor/index.js";
import { SHARED_PANELS } from "../../panels/index.js";
import { BOARD, LEGEND } from "./board.js";
import { INPUT } from "./input.js";
import { PROGRAMS } from "./programs.js";
import { sentence, test, traceCells, traceColumns } from "./sentence.js";
import { STRATEGIES } from "./strategies.js";
import { Sums } from "./words.js";

const { panel, fixLink, ...reading } = withInput(INPUT);

/** @type {import("../../setup/problem.js").Problem<Sums>} */
export const subsetSum = {
  ...reading,
  title: "Subset sum",
  strategies: STRATEGIES,
  panels: { ...SHARED_PANELS, input: panel },

  optionsOf: ({ problem, input, target }, strategy) => ({ problem, input, target, strategy }),
  fixLink(setup, stated) {
    const changes = fixLink(setup, stated);
    const lacksTarget =
      "input" in stated && !("target" in { ...stated, ...(changes[0]?.[0] ?? { target: 0 }) });
    return lacksTarget
      ? [[{}, `it has numbers and no target, so the target is ${setup.target}.`]]
      : changes;
  },

  words: (setup) => new Sums(setup),
  sentence,
  test,
  phrases: {
    guesses: {
      choose: "The next choice is made",
      conflict: "The next choice is rejected",
      reject: "The subset is rejected",
      backtrack: "A choice is undone",
      solution: "A solution is recorded",
    },
    meanings: {
      choose: "A number is taken or left out. Each one adds a node to the tree.",
      conflict: "A sum is rejected because it must end over the target or short of it.",
      backtrack: "A choice is undone: the search unchooses.",
      solution: "The numbers taken add up to the target.",
    },
    tested: { squares: "choices", fullBoards: "subsets" },
  },
  programs: PROGRAMS,
  board: BOARD,
  legend: LEGEND,
  traceColumns,
  traceCells,
  sheet: (_lane, words) => ({
    subject: words.subject,
    task: "Take each number before you leave it out. Under Later, write the total of the numbers still open, and under Bound, “over” or “short”. Write a partial solution as ones and zeros.",
  }),
  spell: (values, words) => words.taken(values).join(" + "),
  solutionFormats: [
    ["Sums", (values, words) => `${words.taken(values).join(" + ") || 0} = ${words.target}`],
    ["Vectors", (values, words) => words.vector(values)],
  ],
};
