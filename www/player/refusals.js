// The engine's refusals in a student's words.

import { problemOf } from "../setup/problem.js";
import { count, format } from "../text/numbers.js";

/** @import { Problem, Refusal } from "../setup/problem.js" */

/** @type {Problem["search"]["refusals"]} */
const SHARED = {
  reach: ({ facts }) =>
    `This search is too long to follow beyond step ${format(facts.reach)}, and that lies further on.`,
  work: () => "The steps of this search are slow, and that lies more than a minute of work away.",
  recording: ({ facts }) =>
    `This strategy keeps every step that it takes, and here it needs more than its limit of ${count(facts.limit, "step")}.`,
};

/**
 * An error of the page's own is worded already.
 * @type {(error: RangeError, setup: import("../setup/setup.js").Setup) => string}
 */
export function wordRefusal(error, setup) {
  const { line, excerpt, why } = /** @type {Partial<import("../../pkg/unchoose.js").Fault>} */ (
    error
  );
  if (why) return line ? `Line ${line}: “${excerpt}” ${why}` : `The text ${why}`;
  const refusal = /** @type {Refusal} */ (error);
  const word = problemOf(setup).search.refusals[refusal.kind] ?? SHARED[refusal.kind];
  return word?.(refusal, setup) ?? error.message;
}
