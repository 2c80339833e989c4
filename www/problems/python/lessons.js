// A program in the trace, the list of solutions, Predict and the worksheets.

import { clipped } from "../../text/phrases.js";
import { textAt, textForFile, textOf } from "./nodes.js";
import { momentOf } from "./place.js";
import { ruleName } from "./rules.js";

/** @import { Lessons, Test } from "../../setup/problem.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Calls } from "./words.js" */

/** The other answers to a question are those of nodes this near. */
const [NEAR, MOST_OPTIONS] = [40, 4];

/** A sheet has room for this many lines of a program, and letters of its variables. */
const [MOST_SHEET_LINES, LONGEST_HELD] = [40, 300];

/** @type {(lane: Lane, words: Calls) => Test | null} Which choice, or which value. */
function followUp(lane, { hasResults }) {
  const { answer, pick } = lane.question ?? {};
  const isReturn = answer === "backtrack";
  const value = (isReturn ? lane.scene.path.at(-1) : pick)?.value;
  if (value === undefined || answer === "solution" || (isReturn && !hasResults)) return null;
  const own = textOf(lane, value);
  const key = isReturn ? "result" : "label";
  const near = Array.from({ length: 2 * NEAR }, (_, index) =>
    textOf(lane, Math.max(0, value + (index % 2 ? -1 : 1) * Math.ceil(index / 2))),
  );
  const texts = near.flatMap((it) => (Boolean(it.call) === Boolean(own.call) && it[key]) || []);
  const asked = answer === "choose" ? "With which choice?" : "Which choice is ruled out?";
  if (!own[key]) return null;
  return {
    question: isReturn ? "What does it return?" : asked,
    reasons: [...new Set(texts)]
      .slice(0, MOST_OPTIONS)
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .map((label) => ({ label, guess: label, isRight: label === own[key] })),
  };
}

/** @type {(values: import("../../setup/problem.js").Values, words: Calls) => string} */
const answerOf = (values, words) => textAt(words.lane, values).answer ?? words.vector(values);

/** @type {Partial<Lessons<Calls>>} */
export const LESSONS = {
  followUp,
  traceColumns: () => [
    ["Depth", "Depth"],
    ["Choice", "Choice"],
    ["Outcome", "Outcome"],
    ["Call, failed test, answer or value returned", "What"],
  ],
  traceCells({ event: told, values }, _strategy, { lane }, isForFile) {
    const event = /** @type {import("../../../pkg/unchoose.js").AnyEvent} */ (told);
    const isOnEdge = "value" in event;
    const { label, call, reason, result, answer } = isOnEdge
      ? (isForFile ? textForFile : textOf)(lane, event.value)
      : textAt(lane, values);
    const depth = isOnEdge ? event.variable + 1 : values.filter((it) => it !== null).length;
    /** @type {Record<string, string | null | undefined>} */
    const details = { choose: call, conflict: reason?.fact, backtrack: result, solution: answer };
    return [String(depth), label, event.type, details[event.type] ?? ""];
  },
  solutionFormats: [
    ["Answers", answerOf],
    ["Choices", (values, words) => words.vector(values)],
  ],
  caption: answerOf,
  spell: (values, words) => words.vector(values),
  tally: (_store, { report }) => (report ? `A solution is ${ruleName(report.rules[0])}.` : ""),
  sheet(lane, { report, subject, lines, isRootUncounted }) {
    const variables = momentOf(lane)
      .stack.filter((it, at, all) => !it.isSearch || at === all.length - 1)
      .flatMap((it) => it.variables);
    const held = variables.map(({ name, value }) => `${name} = ${value}`).join(", ");
    return {
      subject,
      task: `Follow the calls of ${subject}${report?.call ? ` in ${report.call}` : ""}.`,
      rules: [
        isRootUncounted
          ? "The outermost calls have depth 1."
          : `The first call, ${textOf(lane).call}, has depth 0 and no row.`,
        report ? `A solution is ${ruleName(report.rules[0])}.` : "",
        lane.step === 0 && lines.length <= MOST_SHEET_LINES ? "Draw the tree on the back." : "",
        lane.step > 0 ? `Now ${clipped(held, LONGEST_HELD)}.` : "",
      ],
      listing: lines.length > MOST_SHEET_LINES ? undefined : lines,
    };
  },
  outgrowsSheet: ({ lines }) => lines.length > MOST_SHEET_LINES,
};
