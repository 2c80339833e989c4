// The numbers and their target, and each refusal in a student's words.

import { largestTarget, readNumbers } from "../../../pkg/unchoose.js";
import { onLine } from "../../state/refusals.js";
import { format, readWhole } from "../../text/numbers.js";
import { EXAMPLES } from "./examples.js";

/** @import { Refusal } from "../../state/problem.js" */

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
};

/** @type {import("../../panels/editor.js").Input<import("./words.js").Sums>} */
export const INPUT = {
  id: "subset-sum",
  noun: "numbers",
  title: "Numbers and target",
  use: "Use these numbers",
  formats: "The search takes the numbers in the order given. Another order gives another tree.",
  examples: EXAMPLES,
  options: {
    target: {
      label: "Target",
      initial: EXAMPLES[0].target,
      read: (text) => readWhole(text, "The target", 0, largestTarget()),
      isSubject: true,
      made: "numbers",
    },
  },
  stated(text) {
    const { target } = readNumbers(text);
    return target === null ? {} : { target };
  },
};
