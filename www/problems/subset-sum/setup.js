// Subset sum's own keys of a setup, and its refusals in a student's words.

import { largestTarget, readNumbers } from "../../../pkg/unchoose.js";
import { count, format, readWhole } from "../../text/numbers.js";
import { quote } from "../../text/phrases.js";
import { EXAMPLES } from "./examples.js";

/** @import { Problem, Refusal } from "../../state/problem.js" */
/** @import { Setup } from "../../state/setup.js" */

/** @param {Setup} setup */
export const own = (setup) => /** @type {Setup & { input: string, target: number }} */ (setup);

/** @param {string} text */
export const readTarget = (text) => readWhole(text, "The target", 0, largestTarget());

/** @type {(cause: (facts: Refusal["facts"]) => string) => (refusal: Refusal) => string} */
const onLine =
  (cause) =>
  ({ facts, excerpt }) =>
    `Line ${facts.line}: ${quote(excerpt)} ${cause(facts)}`;

/** @type {Record<string, (refusal: Refusal) => string>} */
export const REFUSALS = {
  zero: onLine(() => "is zero. The numbers must be 1 or more."),
  negative: onLine(() => "is negative. The numbers must be 1 or more."),
  fraction: onLine(() => "is a fraction. The numbers must be whole."),
  word: onLine(() => "is not a whole number."),
  large: onLine(({ largest }) => `is too large. The limit is ${format(largest)}.`),
  many: onLine(({ most }) => `and any after it are past the limit of ${most} numbers.`),
  comma: onLine(
    () => "could be one number or several. Take the comma out, or put a space after it.",
  ),
  secondList: onLine(
    () => "starts a second list. If it is the target, write “target =” before it.",
  ),
  target: onLine(
    () => "cannot be the target: it is too large, or another line names a different one.",
  ),
  table: onLine(() => "heads several columns. Paste just the one with the numbers."),
  empty: () => "There is no number here. Type some, such as 2 4 5 7.",
  longText: ({ facts }) => `The text is limited to ${count(facts.limit, "character")}.`,
};

/** @type {Problem["settings"]} */
export const SETTINGS = {
  input: {
    initial: EXAMPLES[0].input,
    read(text) {
      try {
        readNumbers(text);
        return text;
      } catch (error) {
        const refusal = /** @type {Refusal} */ (error);
        throw new RangeError(REFUSALS[refusal.kind](refusal));
      }
    },
    isSubject: true,
    made: "numbers",
  },
  target: { initial: EXAMPLES[0].target, read: readTarget, isSubject: true, made: "numbers" },
};

/** @type {Problem["mend"]} */
export function mend(setup, stated) {
  if (!("input" in stated) || "target" in stated) return [];
  const { target } = readNumbers(own(setup).input);
  const fault = `it has numbers and no target, so the target is ${setup.target}.`;
  return [target === null ? [{}, fault] : [{ target }, ""]];
}
