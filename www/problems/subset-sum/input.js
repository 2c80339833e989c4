// The numbers and their target.

import { largestTarget } from "../../../pkg/unchoose.js";
import { format, readWhole } from "../../text/numbers.js";
import { EXAMPLES } from "./examples.js";
import { numbersOf } from "./words.js";

/** @type {import("../../panels/editor/index.js").Input<import("./words.js").Sums>} */
export const INPUT = {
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
      workName: "numbers",
      whenMissing: (target) => `it has numbers and no target, so the target is ${target}.`,
    },
  },
  stated(text) {
    const { target } = numbersOf(text);
    return target === null ? {} : { target };
  },
  doubt: ({ statedTarget, target }) =>
    statedTarget === null || statedTarget === target
      ? ""
      : `The text's target is ${format(statedTarget)}, but the search uses the ${format(target)} of the field below.`,
};
