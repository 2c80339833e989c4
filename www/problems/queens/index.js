// N-Queens: all that it has and supports.

import { familyOf } from "../../../pkg/unchoose.js";
import { withConflictSets } from "../../constraints/conflict-sets-panel.js";
import { constraintProblem } from "../../constraints/problem.js";
import { SHARED_PANELS } from "../../panels/index.js";
import { ASSIGNMENT } from "./assignment.js";
import { BOARD } from "./board.js";
import { chips, sizeField } from "./controls.js";
import { PROGRAMS } from "./listings/index.js";
import { code, schemeList } from "./panels/code.js";
import { compare } from "./panels/compare.js";
import { costs } from "./panels/costs.js";
import { masks } from "./panels/masks.js";
import { pitfalls } from "./panels/pitfalls.js";
import { MOVES, place } from "./panels/place.js";
import { worksheet } from "./panels/worksheet.js";
import { PHRASES, REFUSALS } from "./phrases.js";
import { traceCells, traceColumns } from "./released.js";
import { fixLink, hasCosts, optionsOf, programsFor, remark, SETTINGS, whyUnfit } from "./setup.js";
import { sheet } from "./sheet.js";
import { STRATEGIES } from "./strategies.js";
import { QueensWords } from "./words.js";

/** One more row has five times the solutions, and grouping them all would take seconds. */
const LARGEST_GROUPED_BOARD = 12;

export const queens = constraintProblem({
  id: "queens",
  title: "N-Queens",
  strategies: STRATEGIES,
  settings: SETTINGS,
  assignment: ASSIGNMENT,
  panels: {
    code: { ...SHARED_PANELS.code, open: code },
    compare: { ...SHARED_PANELS.compare, open: compare },
    worksheet: { ...SHARED_PANELS.worksheet, open: worksheet },
    masks: { title: "Masks", tabOf: "code", open: masks },
    pitfalls: { title: "Pitfalls", tabOf: "code", open: pitfalls },
    costs: { title: "Costs and frontier", listed: "Study", applies: hasCosts, open: costs },
    place: {
      title: "Place by hand",
      listed: "Practise",
      isByHand: true,
      moves: MOVES,
      open: place,
    },
  },
  words: (setup) => new QueensWords(setup),
  board: BOARD,
  search: {
    optionsOf,
    withStrategy: (setup, strategy) => ({
      pitfall: "",
      panel:
        withConflictSets(setup, strategy).panel ||
        (STRATEGIES[strategy].isBestFirst ? "costs" : ""),
    }),
    bug: { noun: "pitfall", correct: ({ pitfall, ...options }) => (pitfall ? options : null) },
    remark,
    restatement: ({ n, given }) =>
      String(given)
        ? null
        : {
            name: "an exact cover",
            change: { problem: "exact-cover", input: `queens: ${n}` },
            strategies: ["mrv"],
          },
    refusals: REFUSALS,
  },
  editor: {
    fixLink,
    fallbacks: [{ given: [] }, { strategy: "backtracking", versus: "", step: 0 }],
    controls: sizeField,
    chips,
  },
  narration: { phrases: PHRASES },
  lessons: {
    programs: PROGRAMS,
    programsFor,
    whyUnfit,
    traceColumns,
    traceCells,
    sheet,
    solutionFormats: [
      [".Q.. strings", (values, words) => `${words.strings(values).join("\n")}\n`],
      ["Vectors", (values, words) => words.vector(values)],
      ["Scheme lists", schemeList],
    ],
    families: {
      label: "Group by rotation and reflection",
      fits: ({ frame }) => frame.choices <= LARGEST_GROUPED_BOARD,
      of: (values) => familyOf(Uint32Array.from(values)),
    },
  },
});
