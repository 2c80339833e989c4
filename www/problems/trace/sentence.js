// What is said of each step of a printed search.

import { format } from "../../text/numbers.js";
import { quoted } from "./words.js";

/** @import { PrintedStep } from "../../../pkg/unchoose.js" */
/** @import { Printed } from "./words.js" */

/** @param {string} text */
const firstSentence = (text) => text.replace(/\. (?!.*”,).*/, ".");

/** @type {(step: PrintedStep, words: Printed) => string} */
function told({ meaning, text, line, isImplied }, words) {
  const [where, own] = [`Line ${format(line)}`, words.search.text(text)];
  const name = quoted(words.text(text));
  if (meaning === "conflict") return `${where} reports a conflict: ${name}.`;
  if (meaning === "solution") return `${where} reports a solution${own && `: ${name}`}.`;
  if (meaning === "choose")
    return isImplied
      ? `${where} reports a solution with no choice of its own, so ${name} is drawn as one.`
      : `${where} chooses ${name}.`;
  return isImplied
    ? `The program is done with ${name}, and goes back.`
    : `${where} takes back ${name}.`;
}

/** @type {import("../../setup/problem.js").Narration<Printed>["sentence"]} */
export function sentence(lane, words) {
  const { mistake, step: faultyStep, details, truncated } = words.report;
  if (!words.isRead) return "The trace has not been read yet.";
  if (details.refusal) return firstSentence(details.refusal);
  const step = words.search.step(lane.step);
  const start = words.root
    ? `The search that was printed starts with ${quoted(words.root)}.`
    : "This is the search that was printed.";
  const ending = truncated ? "The rest is past a limit." : "The trace ends here.";
  return [
    step ? told(step, words) : start,
    mistake && lane.step === faultyStep ? firstSentence(mistake.message) : lane.isDone && ending,
  ]
    .filter(Boolean)
    .join(" ");
}
