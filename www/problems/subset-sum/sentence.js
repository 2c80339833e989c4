// Each step in a sentence, as a question and as a row of the trace.

import { count, format } from "../../text/numbers.js";
import { capitalise, clipped } from "../../text/phrases.js";
import { TAKE } from "./words.js";

/** @import { DepthFirstEvent, Prediction } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Problem, Spot } from "../../setup/problem.js" */
/** @import { Sums } from "./words.js" */

/** A longer sum would not keep to its line. */
const MOST_TERMS = 8;

/** The letters that a worksheet has for the numbers. */
export const LONGEST_LISTED = 300;

/** @param {Lane} lane */
export const eventOf = (lane) => /** @type {DepthFirstEvent | null} */ (lane.event);

/** @type {Problem<Sums>["narration"]["sentence"]} */
export function sentence(lane, words) {
  const event = eventOf(lane);
  if (!event) return `Which of these numbers add up to ${format(words.target)}?`;
  const found = lane.scene.counts.solution;
  const closing = found > 0 ? count(found, "solution") : `no subset makes ${format(words.target)}`;
  return (
    capitalise(describe(event, lane, words)) +
    (lane.isDone ? ` The search is over: ${closing}.` : "")
  );
}

/** @type {(event: DepthFirstEvent, lane: Lane, words: Sums) => string} */
function describe(event, { scene, strategy }, words) {
  const { facts, cause } = scene;
  const [sum, target] = [facts.sum, words.target].map(format);
  if (event.type === "solution") {
    const terms = words.taken(event.values).map(format);
    const subset =
      terms.length > MOST_TERMS
        ? `a set of ${terms.length} numbers, which Solutions lists`
        : terms.join(" + ");
    return `the sum is the target, ${target}: solution ${format(event.number)} is ${subset || "the empty set"}.`;
  }
  if (event.type === "wipeout") throw new Error("subset sum does not look ahead");
  const [number, isTaken] = [words.number(event.variable), event.value === 1];
  const move = isTaken
    ? `taking ${number} makes ${sum}`
    : `leaving ${number} out keeps the sum at ${sum}`;

  if (event.type === "choose") {
    if (!strategy.testsChoices) return `${move}, untested.`;
    return facts.sum === words.target
      ? `${move}, which is the target.`
      : `${move}, and no bound rules out ${target}.`;
  }
  if (event.type === "backtrack") {
    const undone = isTaken ? `${number} is put back` : `${number} is no longer left out`;
    if (cause?.type === "exhausted")
      return `both choices for ${words.number(cause.variable)} are tried, so ${undone}.`;
    return `${cause?.type === "solution" ? "a solution was just recorded" : "that was a dead end"}, so ${undone}.`;
  }
  const miss = event.reason === "over" ? `over ${target}` : `short of ${target}`;
  if (!strategy.testsChoices) return `every number is decided, but the sum is ${sum}, ${miss}.`;
  if (facts.sum > words.target || facts.rest === 0) return `${move}, which is ${miss}.`;
  return event.reason === "over"
    ? `${move}, and even the smallest later number, ${format(facts.smallest)}, would go ${miss}.`
    : `${move}, and the later numbers add at most ${format(facts.rest)}, which falls ${miss}.`;
}

/** @type {Problem<Sums>["lessons"]["test"]} */
export function test(lane, words) {
  const { pick, objection } = /** @type {Prediction & { pick: Spot }} */ (lane.question);
  const reasons = [
    { label: "It must go over", guess: "over", isRight: objection?.reason === "over" },
    { label: "It must fall short", guess: "short", isRight: objection?.reason === "short" },
  ];
  return {
    question: `Which bound rules out ${words.name(pick)}?`,
    // Taking a number leaves the sum with all later ones as it was, so it can only go over.
    reasons: pick.value === TAKE ? [] : reasons,
  };
}

/** @type {Problem<Sums>["lessons"]["traceColumns"]} */
export const traceColumns = () => [
  ["Number", "No."],
  ["Choice", "Choice"],
  ["Sum", "Sum"],
  ["Later numbers", "Later"],
  ["Bound", "Bound"],
  ["Outcome", "Outcome"],
  ["Partial solution", "Partial"],
];

/** @type {Problem<Sums>["lessons"]["traceCells"]} */
export function traceCells({ event: some, values, facts }, _strategy, words) {
  const event = /** @type {DepthFirstEvent} */ (some);
  const pick =
    "value" in event
      ? [String(words.numbers[event.variable]), event.value ? "take" : "leave"]
      : ["", ""];
  const reason = (event.type === "conflict" && event.reason) || "";
  return [...pick, String(facts.sum), String(facts.rest), reason, event.type, words.vector(values)];
}

/** @type {Problem<Sums>["lessons"]["sheet"]} */
export const sheet = ({ strategy }, { subject, numbers, target }) => ({
  subject,
  task: `Find some of the numbers ${clipped(numbers.join(", "), LONGEST_LISTED)} that add up to ${target}.`,
  rules: [
    "Go through the numbers in that order. Try “take” before “leave”. A partial solution has 1 for take and 0 for leave.",
    "Under Sum, write the total that is taken, and under Later numbers, the total of those not yet decided. For a conflict, write both as if the choice had been made.",
    strategy.testsChoices
      ? "A sum that is the target is a solution at once. Any other is a conflict if it falls “short” even with all later numbers, or goes “over” even with only the smallest of them. Write which under Bound."
      : "Test nothing until every number is decided. Then a wrong sum is a conflict: write the last choice again, and “short” or “over” under Bound.",
  ],
});
