// What is said of each step of a program, and of each line between two steps.

import { format } from "../../text/numbers.js";
import { clipped, list } from "../../text/phrases.js";
import { rounded } from "./brief.js";
import { textOf } from "./nodes.js";
import { isAtEnd, linesShown, momentOf } from "./place.js";
import { deedOf, ruleName } from "./rules.js";
import { because } from "./words.js";

/** @import { NodeText } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Report } from "./recording.js" */
/** @import { Calls } from "./words.js" */

/** In letters. The panel and the card have each text in full. */
const [LONGEST_CALL, LONGEST_CALLER, LONGEST_VALUE, LONGEST_TEST] = [48, 30, 40, 80];
const MOST_CHANGES = 2;

/** @type {(text: NodeText, letters?: number) => string} Long arguments give way first. */
function callIn({ call, short }, letters = LONGEST_CALL) {
  if (!call || !short) return "the program";
  return [call, short].find(({ length }) => length <= letters) ?? call.replace(/\(.*/s, "(…)");
}

/** @type {(line: number, words: Calls) => string} Without its comment. */
const codeOn = (line, { lines }) =>
  clipped((lines[line - 1] ?? "").replace(/\s+#[^'"]*$/, "").trim(), LONGEST_TEST);

/** @type {(text: NodeText, words: Calls) => string} */
const returns = ({ result }, { hasResults }) =>
  hasResults ? `returns ${clipped(result ?? "", LONGEST_VALUE)}` : "returns";

/** @param {NodeText["reason"]} reason */
const why = (reason) => (reason ? clipped(because(reason), LONGEST_TEST) : "");

/** @type {(lane: Lane, words: Calls, report: Report) => string} */
function stepSentence(lane, words, { rules: [rule] }) {
  const { kind, path, child, counts } = lane.scene;
  const own = textOf(lane, path.at(-1)?.value);
  const { label, line, bound } = own;
  if (kind === "choose") {
    const caller = callIn(textOf(lane, path.at(-2)?.value), LONGEST_CALLER);
    const made = `${line ? `On line ${line}, ` : "Now "}${caller} calls ${callIn(own)}`;
    const choice =
      label &&
      `, ${label.startsWith("without ") ? "" : "choosing "}${clipped(label, LONGEST_VALUE)}`;
    return `${made}${choice}.${bound ? ` Its bound is ${rounded(bound)}.` : ""}`;
  }
  if (kind === "solution") {
    const deed = `this call ${clipped(deedOf(rule, own), LONGEST_TEST)}`;
    return `Solution ${format(counts.solution)}: ${own.passed ? `${why(own.passed)}, so ` : ""}${deed}.`;
  }
  if (!child) {
    const start = own.call ? `${callIn(own)} is the first call.` : "The root is not a call.";
    const solution = rule.sign === "none" ? "" : ` A solution is ${ruleName(rule)}.`;
    return `${start} Each node${own.call ? "" : " below it"} is a call of ${words.subject}.${solution}`;
  }
  const left = textOf(lane, child.value);
  if (kind === "conflict")
    return `Line ${left.line} rules out ${clipped(left.label, LONGEST_VALUE) || "a call"}: ${why(left.reason)}.`;
  const to = callIn(own, LONGEST_CALLER);
  if (left.result === null) return `${callIn(left)} is left without returning, and ${to} goes on.`;
  const cause = left.reason ? `, since ${why(left.reason)}` : "";
  const lit = momentOf(lane).line;
  const undoing = lit && lit !== left.line ? ` Then line ${lit} runs: ${codeOn(lit, words)}` : "";
  return `${callIn(left, cause ? LONGEST_CALLER : LONGEST_CALL)} ${returns(left, words)} to ${to}${cause}.${undoing}`;
}

/** @type {(lane: Lane, words: Calls, report: Report) => string} */
function ending(lane, words, { error }) {
  if (error) {
    const place = error.line ? `Line ${error.line}` : "The call";
    return `${place} ends the program with ${clipped(error.message, LONGEST_TEST)}`;
  }
  const root = textOf(lane);
  if (words.stopped || root.result === null) return words.stopped || "The program has ended.";
  return `The first call ${returns(root, words)}, and the program ends.`;
}

/** @type {(lane: Lane, words: Calls) => string} */
export function sentence(lane, words) {
  const { report, isByLine } = words;
  if (!report) return "Nothing runs until you press Run.";
  if (report.nodes === 0) {
    if (isByLine) return "The program is at its start. Press Step to run its first line.";
    if (report.error || words.stopped) return `There is no tree. ${ending(lane, words, report)}`;
    return "No function calls itself, so there is no tree. By line, under Code, steps through the program.";
  }
  const finding = [report.mistake, ...report.notes].find((it) => it?.step === lane.step);
  const own = finding
    ? `Line ${finding.line}: ${finding.message}`
    : stepSentence(lane, words, report);
  if (!lane.isDone || isByLine) return own;
  return `${own.replace(/ Then line .*/, "")} ${ending(lane, words, report)}`;
}

/** @type {(store: import("../../player/store.js").Store, words: Calls) => string} */
export function lineSentence(store, words) {
  const { lane, part, isByLine } = store;
  if (!isByLine || !part || !words.report) return "";
  if (isAtEnd(store)) return ending(lane, words, words.report);
  const { line, stack, newOutput } = momentOf(lane, linesShown(store));
  const changed = stack.flatMap(({ variables }) => variables.filter((it) => it.isChanged));
  const values = new Map(changed.map(({ name, value }) => [name, clipped(value, LONGEST_VALUE)]));
  const news = [...values].slice(-MOST_CHANGES).map(([name, value]) => `${name} is ${value}`);
  return [
    newOutput.trim() && `It printed ${clipped(newOutput.trim(), LONGEST_VALUE)}.`,
    news.length > 0 && `Now ${list.format(news)}.`,
    line ? `Line ${line} is next: ${codeOn(line, words)}` : "The call begins.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {import("../../setup/problem.js").Phrases} */
export const PHRASES = {
  events: { choose: "call", backtrack: "return" },
  guesses: {
    choose: "A new call is made",
    conflict: "A test rules out a call",
    backtrack: "This call returns",
    solution: "This call is a solution",
  },
  meanings: {
    choose: "The search function is called. Each call is a node of the tree.",
    conflict: "A test fails, so a call is not made.",
    backtrack: "A call ends, and its caller goes on.",
  },
  tested: {},
};
