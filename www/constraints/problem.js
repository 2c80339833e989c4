// The further defaults of a problem that is stated as variables and values.

import { defineProblem, optionsFrom } from "../defaults/problem.js";
import { SHARED_PANELS } from "../panels/index.js";
import { oneOf } from "../setup/values.js";
import { capitalise } from "../text/phrases.js";
import { domainsColumn, rulesByHand } from "./by-hand.js";
import { conflictSetsPanel, withConflictSets } from "./conflict-sets-panel.js";
import { arcByArc, parts } from "./domains.js";
import { QUESTIONS, worksheetWithExam } from "./exam-sheet.js";
import { byHandOf, HAND, handChips, handFor, listOf, remarkOnHand } from "./moves.js";
import { domainsPanel } from "./panel.js";
import { arcSentence } from "./reasons.js";
import { sentence } from "./sentence.js";
import {
  HEURISTICS,
  heuristicChips,
  heuristicsFor,
  remarkOnHeuristics,
  STRATEGIES,
  settingsFor,
  VARIANTS,
} from "./strategies.js";

/** @import { AnyEvent, Prediction } from "../../pkg/unchoose.js" */
/** @import { Declaration } from "../defaults/problem.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Problem, Spot, Test, Values } from "../setup/problem.js" */

/**
 * @typedef {object} OwnWords
 * @property {(variable: number) => string} nameInFile
 * @property {string[]} valueLabels
 * @property {(variable: number) => string[]} valueNamesOf
 * @property {(value: number | string, variable: number) => number} [placeOf] If the event of a row has values as they were typed: where one stands in its domain.
 * @property {(isForExam?: boolean) => string[]} [notation] For a worksheet: the usual order, and how things are written.
 * @property {boolean} [isPencilled] A student keeps the partial solution on the picture, and not in the table.
 * @property {string} [culprits] What a worksheet wants under Culprits.
 * @property {(spot: Spot, culprits: number[], values: Values, lane: Lane) => Test["reasons"]} reasons To pick from in Predict.
 * @property {(spot: Spot) => string} [question] In place of the shared one.
 */

/** @typedef {import("./sentence.js").StepWords & OwnWords} ConstraintWords */

/** @type {Problem<ConstraintWords>["lessons"]["test"]} */
function test(lane, words) {
  const { pick, objection, values } = /** @type {Prediction & { pick: Spot }} */ (lane.question);
  return {
    question: words.question?.(pick) ?? `What rules out ${words.name(pick)}?`,
    reasons: words.reasons(pick, objection?.culprits ?? [], values, lane),
  };
}

/** @type {NonNullable<Problem<ConstraintWords>["lessons"]["which"]>} */
const which = ({ variable, options, answer }, words) => ({
  question:
    variable === null
      ? words.fill("Which {variable} is next?")
      : `${words.fill("Which {value} is next")} for ${words.variableName(variable)}?`,
  reasons: options.map((it) => {
    const label = variable === null ? words.variableName(it) : words.valueName(it, variable);
    return { label, guess: label, isRight: it === answer };
  }),
});

/** @type {Problem<ConstraintWords>["lessons"]["traceCells"]} */
function traceCells({ event: some, values }, _strategy, words, isForFile) {
  const name = (/** @type {number} */ it) => (isForFile ? words.nameInFile(it) : words.names[it]);
  const event = /** @type {AnyEvent} */ (some);
  const culprits = (event.type === "conflict" && event.culprits) || [];
  return [
    "variable" in event ? name(event.variable) : "",
    "value" in event
      ? words.valueName(words.placeOf?.(event.value, event.variable) ?? event.value, event.variable)
      : "",
    culprits.map(name).join(" "),
    event.type === "backtrack" && event.jumped ? "backjump" : event.type,
    words.vector(values),
  ];
}

/** @type {Problem<ConstraintWords>["lessons"]["sheet"]} */
function sheet(lane, words) {
  const { looksAhead } = lane.strategy;
  const culprits =
    words.culprits ?? "Under Culprits, list the {variables} that rule a {value} out.";
  const { moves } = byHandOf(lane);
  const order = `The usual order is ${words.names.join(", ")}; and ${words.valueLabels.join(", ")}.`;
  return {
    subject: words.subject,
    task: words.task,
    rules: [
      ...(words.notation?.() ?? [order]),
      ...(moves.length > 0 ? [`From the start, ${listOf(moves, words)}.`] : []),
      ...[looksAhead ? "" : culprits, ...rulesByHand(lane)].map((rule) => words.fill(rule)),
    ],
    unused: [
      ...(looksAhead ? ["Culprits"] : []),
      ...(words.isPencilled ? ["Partial solution"] : []),
    ],
    added: looksAhead ? domainsColumn(lane, words) : [],
  };
}

/** @type {import("../setup/problem.js").Phrases} */
const PHRASES = {
  guesses: {
    choose: "A {variable} gets a {value}",
    conflict: "The next {value} is a conflict",
    wipeout: "A {variable} has no {value} left",
    backtrack: "A choice is undone",
    solution: "A solution is recorded",
  },
  meanings: {
    choose: "A {variable} gets a {value}. Each one adds a node to the tree.",
    conflict: "A {value} breaks a rule, so it is not chosen.",
    wipeout: "An open {variable} has no {value} left.",
    backtrack: "A choice is undone: the search unchooses.",
    solution: "Every {variable} has a {value}, and no rule is broken.",
  },
  tested: { squares: "choices", partialBoards: "nodes" },
};

/** @type {Partial<Problem["lessons"]>} */
const LESSONS = {
  test,
  which,
  traceColumns: (words) =>
    [words.fill("{variable}"), words.fill("{value}"), "culprits", "outcome", "partial solution"]
      .map(capitalise)
      .map((name) => [name, name.split(" ")[0]]),
  traceCells,
  sheet,
};

/**
 * @template {ConstraintWords} W
 * @param {Omit<Declaration<W>, "strategies" | "narration"> & { strategies?: Problem["strategies"], narration?: Partial<Problem<W>["narration"]>, heuristics?: string[], ownHeuristics?: string[], hasHand?: boolean }} declaration With `hasHand`, its engine takes moves by hand.
 * @returns {Problem<W>}
 */
export function constraintProblem({
  heuristics = Object.keys(HEURISTICS),
  ownHeuristics = [],
  hasHand,
  ...own
}) {
  const plainOptionsOf = optionsFrom(own.input);
  /** @type {Declaration<W>} */
  const declaration = {
    strategies: STRATEGIES,
    ...own,
    // As an option of the text, the moves give way to an example.
    input: own.input && {
      ...own.input,
      options: { ...own.input.options, ...(hasHand && { hand: HAND }) },
    },
    settings: {
      ...own.settings,
      ...settingsFor([...heuristics, ...ownHeuristics]),
      ...(hasHand && {
        questions: { initial: "trace", read: oneOf(QUESTIONS.map(([name]) => name)) },
      }),
    },
    panels: {
      domains: domainsPanel(heuristics),
      "conflict-sets": conflictSetsPanel,
      ...(hasHand && { worksheet: { ...SHARED_PANELS.worksheet, open: worksheetWithExam } }),
      ...own.panels,
    },
    search: {
      optionsOf: (setup, strategy, isFirst) => ({
        ...plainOptionsOf(setup, strategy, isFirst),
        ...heuristicsFor(setup, strategy),
        ...handFor(setup),
      }),
      variants: heuristics.includes("degree") ? VARIANTS : [],
      withStrategy: withConflictSets,
      remark: (setup) => [remarkOnHand(setup), remarkOnHeuristics(setup)].filter(Boolean).join(" "),
      ...own.search,
    },
    editor: { chips: (setup) => [...heuristicChips(setup), ...handChips(setup)], ...own.editor },
    narration: {
      sentence,
      parts,
      aside: arcSentence,
      option: arcByArc,
      phrases: PHRASES,
      ...own.narration,
    },
    lessons: { ...LESSONS, ...own.lessons },
  };
  return defineProblem(declaration);
}
