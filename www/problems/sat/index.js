// Satisfiability: all that it has and supports.

import { constraintProblem } from "../../constraints/problem.js";
import { STRATEGIES } from "../../constraints/strategies.js";
import { BOARD, PRINTED_CLAUSES, PRINTED_LITERALS } from "./board.js";
import { EXAMPLES } from "./examples.js";
import { LEGEND } from "./learning/board.js";
import { CDCL, chips, PANELS, SEARCH, SETTINGS, UNDER_CDCL } from "./learning/index.js";
import { Decisions } from "./learning/words.js";
import { orderTools } from "./order.js";
import { PROGRAMS } from "./programs.js";
import { Clauses } from "./words.js";

const { "arc-consistency": _, ...strategies } = STRATEGIES;

/** @type {(values: (number | null)[], words: Clauses) => string} */
const spell = (values, { names }) =>
  values.map((value, at) => `${value ? "" : "¬"}${names[at]}`).join(" ");

export const sat = constraintProblem({
  id: "sat",
  title: "SAT",
  group: "Classic problems",
  input: {
    noun: "formula",
    title: "Formula",
    use: "Use this formula",
    formats:
      "Clauses such as (a or not b) and (b or c), or one to a line, or a DIMACS file. ∨ ∧ ¬ and | & ! work too, and so does (a + b')(b + c).",
    examples: EXAMPLES,
    extra: orderTools,
  },
  strategies: {
    ...strategies,
    mrv: {
      ...strategies.mrv,
      label: "DPLL",
      order: "Depth first, with unit propagation",
      pseudocode: strategies.mrv.pseudocode.replace(
        "the {variable} with the fewest left",
        "a forced variable, or else the next",
      ),
    },
    cdcl: CDCL,
  },
  byStrategy: { cdcl: UNDER_CDCL },
  heuristics: ["mrv"],
  ownHeuristics: ["vsids"],
  settings: SETTINGS,
  panels: PANELS,
  search: SEARCH,
  editor: { chips },
  words: (setup, lane) =>
    [setup.strategy, setup.versus].includes("cdcl")
      ? new Decisions(setup, lane)
      : new Clauses(setup),
  board: { ...BOARD, legend: { ...BOARD.legend, ...LEGEND } },
  lessons: {
    programs: PROGRAMS,
    spell,
    outgrowsSheet: ({ formula: { clauses } }) =>
      clauses.length > PRINTED_CLAUSES || clauses.some(({ length }) => length > PRINTED_LITERALS),
    solutionFormats: [
      ["Literals", spell],
      [
        "DIMACS",
        (values) => ["v", ...values.map((value, at) => (value ? at + 1 : -at - 1)), 0].join(" "),
      ],
    ],
  },
});
