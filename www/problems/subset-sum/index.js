// Subset sum: all that it has and supports.

import { SHARED_PANELS } from "../../panels/index.js";
import { button } from "../../ui/controls.js";
import { BOARD, LEGEND } from "./board.js";
import { editor } from "./editor.js";
import { sentence, test, traceCells, traceColumns } from "./sentence.js";
import { mend, REFUSALS, SETTINGS } from "./setup.js";
import { STRATEGIES } from "./strategies.js";
import { Sums } from "./words.js";

/** @type {import("../../state/problem.js").Problem<Sums>} */
export const subsetSum = {
  id: "subset-sum",
  title: "Subset sum",
  strategies: STRATEGIES,
  settings: SETTINGS,
  panels: { ...SHARED_PANELS, input: { title: "Numbers and target", open: editor } },
  learn: [["input"], ["code", "trace", "solutions"], ["compare", "predict"]],

  optionsOf: ({ problem, input, target }, strategy) => ({ problem, input, target, strategy }),
  mend,
  retreats: [],
  refusals: REFUSALS,
  controls: ({ store, player }) =>
    button("Numbers", () => player.show({ panel: store.setup.panel === "input" ? "" : "input" }), {
      class: "compact",
      "aria-expanded": String(store.setup.panel === "input"),
    }),

  words: (setup) => new Sums(setup),
  sentence,
  test,
  phrases: {
    moves: {
      deeper: "Deeper, to the next number",
      across: "Across, to the other choice for this number",
      backtrack: "Up: a choice is undone",
      solution: "It records a solution",
      deadEnd: "It rejects this subset",
    },
    meanings: {
      choose: "A number is taken or left out. Each one adds a node to the tree.",
      conflict: "A sum is rejected because it must end over the target or short of it.",
      backtrack: "A choice is undone: the search unchooses.",
      solution: "The numbers taken add up to the target.",
    },
    tested: { squares: "choices", fullBoards: "subsets" },
  },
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
