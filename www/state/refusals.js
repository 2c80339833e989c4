// The engine's refusals in a student's words.

import { count, format } from "../text/numbers.js";
import { quote } from "../text/phrases.js";
import { problemOf } from "./problem.js";

/** @import { Problem, Refusal } from "./problem.js" */

/** @type {Problem["refusals"]} */
const SHARED = {
  reach: ({ facts }) =>
    `This search is too long to follow beyond step ${format(facts.reach)}, and that lies further on.`,
  longText: ({ facts }) => `The text is limited to ${count(facts.limit, "character")}.`,
  recording: ({ facts }) =>
    `This strategy keeps every step that it takes, and here it needs more than its limit of ${count(facts.limit, "step")}.`,
};

/**
 * The words for a refusal of a piece of one line.
 * @type {(cause: (facts: Refusal["facts"]) => string) => (refusal: Refusal) => string}
 */
export const onLine =
  (cause) =>
  ({ facts, excerpt }) =>
    `Line ${facts.line}: ${quote(excerpt)} ${cause(facts)}`;

/** @type {(things: string) => (refusal: Refusal) => string} */
export const tooMany =
  (things) =>
  ({ facts }) =>
    `There are more ${things} than the limit of ${format(facts.limit)}.`;

/**
 * An error of the page's own is worded already.
 * @type {(error: RangeError, setup: import("./setup.js").Setup) => string}
 */
export function wordRefusal(error, setup) {
  const refusal = /** @type {Refusal} */ (error);
  const word = problemOf(setup).refusals[refusal.kind] ?? SHARED[refusal.kind];
  return word?.(refusal, setup) ?? error.message;
}
