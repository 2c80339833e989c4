// Predict, the trace, the solutions and a worksheet.

import { clipped } from "../../text/phrases.js";
import { taskOf } from "./sentence.js";

/** @import { AnyEvent } from "../../../pkg/unchoose.js" */
/** @import { Problem, Values } from "../../setup/problem.js" */
/** @import { Cover } from "./words.js" */

/** The options that a worksheet has lines for. */
const MOST_LISTED = 24;

/** @type {(values: Values, words: Cover) => string} One option to a line, as it was read. */
const inFull = (values, words) =>
  words
    .chosenIn(values)
    .map((option) => `${words.options[option].map((it) => words.items[it]).join(" ")}\n`)
    .join("");

/** @param {Cover} words For a worksheet whose picture does not show the options. */
const listed = (words) =>
  words.options.map((items, option) => {
    const name = words.valueName(option);
    return words.isPacking ? name : `${name}: ${items.map((it) => words.items[it]).join(" ")}`;
  });

/** @type {Partial<Problem<Cover>["lessons"]>} */
export const LESSONS = {
  which: ({ variable, options, answer }, words) => ({
    question:
      variable === null
        ? "Which item is next?"
        : `Which option is next for ${words.variableName(variable)}?`,
    // Plain backtracking always takes the first item, which is no question.
    reasons: (variable === null && !words.picksFewest ? [] : options).map((it) => {
      const label = variable === null ? words.variableName(it) : words.valueName(it);
      return { label, guess: label, isRight: it === answer };
    }),
  }),

  traceColumns: () => [
    ["Item", "Item"],
    ["Option", "Option"],
    ["Items left", "Left"],
    ["Outcome", "Outcome"],
    ["Partial solution", "Partial"],
  ],
  traceCells({ event: some, values, facts }, _strategy, words) {
    const event = /** @type {AnyEvent} */ (some);
    return [
      "variable" in event ? words.items[event.variable] : "",
      "value" in event ? words.valueName(event.value) : "",
      String(facts.items),
      event.type,
      words.vector(values),
    ];
  },

  caption: (values, words) => (words.board ? "" : clipped(words.vector(values).slice(1, -1), 40)),
  spell: (values, words) =>
    words
      .chosenIn(values)
      .map((it) => (words.board ? words.optionName(it) : words.valueName(it)))
      .join(", "),
  solutionFormats: [
    [
      "Names",
      (values, words) =>
        words
          .chosenIn(values)
          .map((it) => words.valueName(it))
          .join(" "),
    ],
    ["Options in full", inFull],
  ],

  sheet: ({ options }, words) => ({
    subject: words.subject,
    task: taskOf(words),
    rules: [
      `${options.strategy === "mrv" ? "Pick the uncovered item with the fewest options left, the first on a tie" : "Pick the first uncovered item"}. Try its options in the order written. An option that shares an item with a chosen one is ruled out.`,
      `Under Items left, count those that must still be covered. ${words.isSmall ? "In a partial solution, keep the options in the order written." : ""}`,
    ],
    unused: words.isSmall ? [] : ["Partial solution"],
    listing: !words.isSmall && words.options.length <= MOST_LISTED ? listed(words) : undefined,
  }),
  outgrowsSheet: ({ options }) => options.length > MOST_LISTED,
};
