// What is said of each step of a program, and of each line between two steps.

import { format } from "../../text/numbers.js";
import { clipped, either, list } from "../../text/phrases.js";
import { rounded, shortValue } from "./brief.js";
import { textOf } from "./nodes.js";
import { leftBehind } from "./picture/table.js";
import { isAtEnd, linesShown, momentOf } from "./place.js";
import { proposalIn } from "./recording.js";
import { deedOf, ruleName } from "./rules.js";
import { hasPython } from "./sandbox/parts.js";
import { because } from "./words.js";

/** @import { NodeText } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Report } from "./recording.js" */
/** @import { Calls } from "./words.js" */

/** In letters. The panel and the card have each text in full. */
const [LONGEST_CALL, LONGEST_CALLER, LONGEST_VALUE, LONGEST_TEST] = [64, 32, 44, 80];
const MOST_CHANGES = 2;

export const NO_TREE = "No function called itself in this run, so there is no tree.";

/** @type {(text: NodeText, letters?: number) => string | undefined} Long arguments give way first. None if too little would be left. */
function callIn({ call, short }, letters = LONGEST_CALL) {
  if (!call || !short) return "the program";
  return [call, short].find((it) => it.length <= letters && !/\((…(, )?)+\)$/.test(it));
}

/** @param {NodeText} text */
const bareCall = ({ call }) => call?.replace(/\(.*/s, "(…)");

/** @type {(text: NodeText, letters?: number) => string | undefined} To begin a sentence. A long call is named by its choice. */
const subjectIn = (text, letters) =>
  callIn(text, letters) ??
  (text.label ? `The call for ${clipped(text.label, LONGEST_VALUE)}` : bareCall(text));

/** @type {(report: Report, step: number) => Report["mistake"] | undefined} */
export const findingAt = ({ mistake, notes }, step) =>
  [mistake, ...notes].find((it) => it?.step === step);

/** @type {(line: number, words: Calls) => string} Without its comment. */
const codeOn = (line, { lines }) =>
  clipped((lines[line - 1] ?? "").replace(/\s+#[^'"]*$/, "").trim(), LONGEST_TEST);

/** @type {(text: NodeText, words: Calls) => string} */
const returns = ({ result }, { hasResults }) =>
  hasResults ? `returns ${shortValue(result ?? "", LONGEST_VALUE)}` : "returns";

/** @param {NodeText["reason"]} reason */
const why = (reason) => (reason ? clipped(because(reason), LONGEST_TEST) : "");

/** @type {(lane: Lane, words: Calls, call: number) => string} What the picture has just turned grey. */
function leaving({ engine }, { variable }, call) {
  const now = leftBehind(engine.dataPicture(variable, 0));
  const before = now.length > 0 ? leftBehind(engine.dataPicture(variable, 0, call)) : [];
  const news = now.filter((it) => !before.includes(it));
  const more = news.length > 1 ? ` and ${format(news.length - 1)} more` : "";
  return news.length > 0 ? ` It leaves behind ${clipped(news[0], LONGEST_VALUE)}${more}.` : "";
}

/** @type {(lane: Lane, words: Calls, report: Report) => string} */
function stepSentence(lane, words, { rules: [rule] }) {
  const { kind, path, child, counts } = lane.scene;
  const own = textOf(lane, path.at(-1)?.value);
  const { label, bound } = own;
  const line = words.citesLines && own.line;
  if (kind === "choose") {
    const caller = callIn(textOf(lane, path.at(-2)?.value), LONGEST_CALLER);
    const maker = caller
      ? `${line ? `On line ${line}, ` : "Now "}${caller} calls`
      : line
        ? `Line ${line} calls`
        : "The next call is";
    const made = `${maker} ${callIn(own) ?? bareCall(own)}`;
    const choice =
      label &&
      `, ${label.startsWith("without ") ? "" : "choosing "}${clipped(label, LONGEST_VALUE)}`;
    return `${made}${choice}.${bound ? ` Its bound is ${rounded(bound)}.` : ""}`;
  }
  if (kind === "solution") {
    const answer = own.answer && shortValue(own.answer, LONGEST_CALL);
    const deed = `this call ${deedOf(rule, { ...own, answer })}`;
    const number = `Solution ${format(counts.solution)}`;
    if (rule.sign === "best") return `${number}: ${deed}. The program does not know that yet.`;
    return `${number}: ${own.passed ? `${why(own.passed)}, so ` : ""}${deed}.`;
  }
  if (!child) {
    const start = own.call
      ? `${callIn(own) ?? bareCall(own)} is the first call.`
      : "The root is not a call.";
    const solution =
      rule.sign === "none"
        ? ""
        : ` A solution is ${ruleName(words.citesLines ? rule : { ...rule, line: 0 })}.`;
    return `${start} Each node${own.call ? "" : " below it"} is a call of ${either.format(words.report?.circle ?? []) || words.subject}.${solution}`;
  }
  const left = textOf(lane, child.value);
  if (kind === "conflict")
    return `${words.citesLines ? `Line ${left.line}` : "A test"} rules out ${clipped(left.label, LONGEST_VALUE) || "a call"}: ${why(left.reason)}.`;
  const to = callIn(own, LONGEST_CALLER) ?? "its caller";
  if (left.result === null)
    return `${subjectIn(left)} is left without returning, and ${to} goes on.`;
  const cause = left.reason ? `, since ${why(left.reason)}` : "";
  const lit = momentOf(lane).line;
  const next = words.citesLines ? `line ${lit}` : "the caller";
  const undoing = lit && lit !== left.line ? ` Then ${next} runs: ${codeOn(lit, words)}` : "";
  return `${subjectIn(left, cause ? LONGEST_CALLER : LONGEST_CALL)} ${returns(left, words)} to ${to}${cause}.${leaving(lane, words, child.value)}${undoing}`;
}

/** @type {(lane: Lane, words: Calls, report: Report) => string} */
function ending(lane, words, { error, rules: [rule] }) {
  if (error) {
    const place = error.line ? `Line ${error.line}` : "The call";
    return `${place} ends the program with ${clipped(error.message, LONGEST_TEST)}`;
  }
  const root = textOf(lane);
  if (words.stopped || root.result === null) return words.stopped || "The program has ended.";
  const [best] =
    rule.sign === "best" ? lane.engine.dataPicture("", lane.engine.linesAhead() + 1).answers : [];
  if (best) return `The program ends, and the best is ${clipped(best, LONGEST_CALL)}.`;
  return `The first call ${returns(root, words)}, and the program ends.`;
}

/** @type {(lane: Lane, words: Calls) => string} */
export function sentence(lane, words) {
  const { report, isByLine } = words;
  if (!report) return `Nothing runs until you press Run${hasPython() ? "" : " in python.html"}.`;
  if (report.nodes === 0) {
    if (proposalIn(report) && !isByLine)
      return "This program only defines things, so nothing was called. Check the call under Program, and press Run.";
    if (isByLine) return "The program is at its start. Press Step to run its first line.";
    if (report.error || words.stopped) return `There is no tree. ${ending(lane, words, report)}`;
    return `${NO_TREE} By line, under Code, steps through the program.`;
  }
  const finding = findingAt(report, lane.step);
  const own = finding
    ? `Line ${finding.line}: ${finding.message}`
    : stepSentence(lane, words, report);
  if (!lane.isDone || isByLine) return own;
  return `${own.replace(/ Then (line|the caller) .*/, "")} ${ending(lane, words, report)}`;
}

/** @type {(store: import("../../player/store.js").Store, words: Calls) => string} */
export function lineSentence(store, words) {
  const { lane, part, isByLine } = store;
  if (!isByLine || !part || !words.report) return "";
  if (isAtEnd(store)) return ending(lane, words, words.report);
  const { line, stack, newOutput } = momentOf(lane, linesShown(store));
  const changed = stack.flatMap(({ variables }) => variables.filter((it) => it.isChanged));
  const values = new Map(
    changed.map(({ name, value }) => [name, shortValue(value, LONGEST_VALUE)]),
  );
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
