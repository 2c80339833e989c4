// Clause learning: its words as a strategy, and all that differs from SAT under the others.

import { heuristicsFor, heuristicsIn } from "../../../constraints/strategies.js";
import { optionsFrom } from "../../../defaults/problem.js";
import { comparison } from "../../../panels/compare.js";
import { SHARED_PANELS } from "../../../panels/index.js";
import { problemOf } from "../../../setup/problem.js";
import { oneOf } from "../../../setup/values.js";
import { note } from "../../../ui/controls.js";
import { BOARD } from "./board.js";
import { LESSONS, PHRASES } from "./lessons.js";
import { codePanel, exportWithProof, learnedPanel } from "./panels.js";
import { analysisSentence, sentence } from "./sentence.js";
import { hasAnalysis, partsOf } from "./view.js";

/** @import { Problem, Strategy } from "../../../setup/problem.js" */
/** @import { Setup } from "../../../setup/setup.js" */

/** @type {Strategy} */
export const CDCL = {
  label: "Clause learning",
  order: "Unit propagation, then a decision",
  pruning: "learns a clause from each conflict, and jumps back",
  learns: true,
  whyNoPruning:
    "This tree has only decisions, so it is no part of the full tree. Compare counts its nodes.",
  pseudocode: `repeat:                               @start
  if a clause is false:               @conflict
    if the level is 0:
      learn the empty clause; stop    @empty
    cut = the false clause            @cut
    while it has 2+ of this level:    @until
      resolve away its latest         @resolve
    learn the cut                     @learn
    undo levels while it stays unit   @backtrack
  else if a clause is unit:
    force its last literal            @choose
  else if a variable is open:
    decide it, on a new level         @decide
  else:
    record the solution; stop         @solution`,
};

/** @type {import("../../../defaults/problem.js").OwnParts<import("../words.js").Clauses>} */
export const UNDER_CDCL = {
  board: BOARD,
  panels: { code: { ...SHARED_PANELS.code, open: codePanel } },
  lessons: LESSONS,
  narration: {
    sentence,
    parts: partsOf,
    partName: "analysis",
    aside: analysisSentence,
    option: ({ setup: { analysis, panel }, lane, isRacing }) =>
      panel === "predict" || (analysis === "all" && (isRacing || !hasAnalysis(lane)))
        ? null
        : {
            label: "Walk the analysis",
            isOn: analysis === "each",
            change: { analysis: analysis === "each" ? "all" : "each" },
          },
    phrases: PHRASES,
  },
};

/** @type {Problem["settings"]} */
export const SETTINGS = {
  analysis: { initial: "all", read: oneOf(["all", "each"]), splitsSteps: true },
};

/** @type {Problem["panels"]} These are there under every strategy. */
export const PANELS = {
  learned: {
    title: "Learned clauses",
    listed: "Study",
    open: learnedPanel,
    applies: ({ strategy, versus }) => [strategy, versus].includes("cdcl"),
  },
  export: { ...SHARED_PANELS.export, open: exportWithProof },
  compare: {
    ...SHARED_PANELS.compare,
    open: comparison({
      searches: () => [],
      content: () => [
        note(
          "Clause learning stops at its first solution. Its forced values count as nodes here, as those of DPLL do, though its tree folds them into edges.",
        ),
      ],
    }),
  },
};

/** @type {(setup: Setup, strategy: string) => { heuristics?: string[] }} VSIDS is for clause learning, and the others are not. */
function heuristicsUnder(setup, strategy) {
  const heuristics = heuristicsIn(setup).filter((it) => (it === "vsids") === (strategy === "cdcl"));
  return strategy === "cdcl" && heuristics.length > 0
    ? { heuristics }
    : heuristicsFor({ ...setup, heuristics }, strategy);
}

/** @param {Setup} setup The heuristics that no search on the stage can use. */
function setAside(setup) {
  const used = [setup.strategy, setup.versus].map((it) => problemOf(setup).strategies[it]);
  return heuristicsIn(setup).filter(
    (name) => !used.some((it) => (name === "vsids" ? it?.learns : it?.looksAhead)),
  );
}

/** @type {Record<string, string>} */
const NEEDS = {
  mrv: "The heuristic MRV needs domains, so it applies only to a strategy that looks ahead.",
  vsids: "VSIDS counts learned clauses, so it applies only to clause learning.",
};

/** @type {Partial<Problem["search"]>} */
export const SEARCH = {
  optionsOf: (setup, strategy, isFirst) => ({
    ...optionsFrom({})(setup, strategy, isFirst),
    ...heuristicsUnder(setup, strategy),
  }),
  variants: [["Clause learning + VSIDS", { strategy: "cdcl", heuristics: ["vsids"] }]],
  remark: (setup) =>
    setAside(setup)
      .map((name) => NEEDS[name])
      .join(" "),
};

/** @type {Problem["editor"]["chips"]} One for each heuristic, unless the open panel shows it. */
export const chips = (setup) =>
  heuristicsIn(setup)
    .filter(
      (name) =>
        setup.panel !== (name === "vsids" ? "learned" : "domains") ||
        setAside(setup).includes(name),
    )
    .map((name) => [
      `${name}${setAside(setup).includes(name) ? " set aside" : ""}`,
      { heuristics: heuristicsIn(setup).filter((it) => it !== name) },
    ]);
