// The further defaults of a problem that is stated as variables and values.

import { defineProblem, optionsFrom } from "../defaults/problem.js";
import { format } from "../text/numbers.js";
import { capitalise } from "../text/phrases.js";
import { parts } from "./domains.js";
import { domainsPanel } from "./panel.js";
import { arcSentence, chooseSentence, closingOf, isUnsolvable, jumpSentence } from "./reasons.js";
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
/** @import { DomainWords } from "./reasons.js" */

/**
 * @typedef {object} OwnWords
 * @property {string[]} names Of the variables.
 * @property {string} task The first sentence.
 * @property {() => string} [order] For a worksheet, if its picture does not show it.
 * @property {string} allowed Why a value passes its test.
 * @property {string} solved What holds of a solution.
 * @property {(spot: Spot, culprits: number[], lane: Lane) => string} against Why a value fails.
 * @property {(spot: Spot, culprits: number[], values: Values) => Test["reasons"]} reasons To pick from in Predict.
 * @property {(variable: number, lane: Lane) => string} [wipeout] In place of the shared sentence.
 * @property {() => string} [whyUnsolvable] Said at the end of a search with no solution.
 * @property {(spot: Spot, lane: Lane) => string} [choose] In place of the shared sentence.
 */

/** @typedef {DomainWords & OwnWords} ConstraintWords */

/** @type {(event: AnyEvent, lane: Lane, words: ConstraintWords) => string} */
function describe(event, lane, words) {
  if (event.type === "solution") return `${words.solved}: solution ${format(event.number)}.`;
  const name = words.variableName(event.variable);
  if (event.type === "wipeout")
    return (
      words.wipeout?.(event.variable, lane) ??
      `${name} has no ${words.fill("{value}")} left, so this is a dead end.`
    );
  const value = words.valueName(event.value);
  if (event.type === "conflict")
    return `${name} cannot be ${value}: ${words.against(event, event.culprits ?? [], lane)}.`;
  if (event.type === "choose") {
    if (words.choose) return words.choose(event, lane);
    return lane.strategy.looksAhead
      ? chooseSentence(lane, event, words)
      : `${name} gets ${value}: ${words.allowed}.`;
  }
  const { cause } = lane.scene;
  const why =
    cause?.type === "exhausted"
      ? `${words.variableName(cause.variable)} ran out of ${words.fill("{values}")}`
      : cause?.type === "solution"
        ? "A solution was just recorded"
        : "that was a dead end";
  return jumpSentence(lane, words) || `${why}, so ${name} gives up ${value}.`;
}

/** @type {Problem<ConstraintWords>["narration"]["sentence"]} */
function sentence(lane, words) {
  const event = /** @type {AnyEvent | null} */ (lane.event);
  const text = event ? words.start(describe(event, lane, words)) : words.task;
  const hint = isUnsolvable(lane) && words.whyUnsolvable?.();
  // The hint matters more than the last backtrack, and there is not room for both.
  return hint ? `${closingOf(lane).trim()} ${hint}` : text + closingOf(lane);
}

/** @type {Problem<ConstraintWords>["lessons"]["test"]} */
function test(lane, words) {
  const { pick, objection } = /** @type {Prediction & { pick: Spot }} */ (lane.question);
  return {
    question: `What rules out ${words.name(pick)}?`,
    reasons: words.reasons(pick, objection?.culprits ?? [], lane.scene.values),
  };
}

/** @type {Problem<ConstraintWords>["lessons"]["traceCells"]} */
function traceCells({ event: some, values }, _strategy, words) {
  const event = /** @type {AnyEvent} */ (some);
  const culprits = (event.type === "conflict" && event.culprits) || [];
  return [
    "variable" in event ? words.variableName(event.variable) : "",
    "value" in event ? words.valueName(event.value) : "",
    culprits.map((it) => words.variableName(it)).join(" "),
    event.type === "backtrack" && event.jumped ? "backjump" : event.type,
    words.vector(values),
  ];
}

/** @type {import("../setup/problem.js").Phrases} */
const PHRASES = {
  guesses: {
    choose: "A {variable} gets a {value}",
    conflict: "The next {value} is ruled out",
    wipeout: "A {variable} has no {value} left",
    backtrack: "A choice is undone",
    solution: "A solution is recorded",
  },
  meanings: {
    choose: "A {variable} gets a {value}. Each one adds a node to the tree.",
    conflict: "A {value} is rejected because it breaks a rule.",
    wipeout: "An open {variable} has no {value} left, so the node is a dead end.",
    backtrack: "A choice is undone: the search unchooses.",
    solution: "Every {variable} has a {value}, and no rule is broken.",
  },
  tested: { squares: "choices", partialBoards: "nodes" },
};

/** @type {Partial<Problem["lessons"]>} */
const LESSONS = {
  test,
  traceColumns: (words) =>
    [words.fill("{variable}"), words.fill("{value}"), "culprits", "outcome", "partial solution"]
      .map(capitalise)
      .map((name) => [name, name.split(" ")[0]]),
  traceCells,
  sheet: (lane, words) => ({
    subject: words.subject,
    task: `${words.task} ${words.order?.() ?? ""}${words.fill(lane.strategy.looksAhead ? "Leave Culprits blank." : "Under Culprits, list the {variables} that rule a {value} out.")}`,
  }),
};

/**
 * @template {ConstraintWords} W
 * @param {Omit<Declaration<W>, "strategies" | "narration"> & Partial<Declaration<W>> & { heuristics?: string[] }} declaration
 * @returns {Problem<W>}
 */
export function constraintProblem({ heuristics = Object.keys(HEURISTICS), ...own }) {
  const plainOptionsOf = optionsFrom(own.input);
  /** @type {Declaration<W>} */
  const declaration = {
    strategies: STRATEGIES,
    ...own,
    settings: { ...settingsFor(heuristics), ...own.settings },
    panels: { domains: domainsPanel(heuristics), ...own.panels },
    search: {
      optionsOf: (setup, strategy, isFirst) => ({
        ...plainOptionsOf(setup, strategy, isFirst),
        ...heuristicsFor(setup, strategy),
      }),
      variants: heuristics.includes("degree") ? VARIANTS : [],
      remark: remarkOnHeuristics,
      ...own.search,
    },
    editor: { chips: heuristicChips, ...own.editor },
    narration: { sentence, parts, aside: arcSentence, phrases: PHRASES, ...own.narration },
    lessons: { ...LESSONS, ...own.lessons },
  };
  return defineProblem(declaration);
}
