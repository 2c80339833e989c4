// What the editor says of the latest run.

import { count, format } from "../../../text/numbers.js";
import { list } from "../../../text/phrases.js";
import { button } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { nameOf, proposalIn, reportOf, textsIn } from "../recording.js";
import { endingOf } from "../run.js";
import { hasPython } from "../sandbox/parts.js";
import { findingAt, NO_TREE } from "../sentence.js";
import { awaitedPlace } from "../setup.js";

/** @import { Setup } from "../../../setup/setup.js" */
/** @import { Children } from "../../../ui/dom.js" */
/** @import { Report } from "../recording.js" */
/** @import { Texts } from "../sandbox/sandbox.js" */

/** In letters. A program can print millions. */
const LONGEST_SHOWN = 5000;

/** @param {string} text */
const shortened = (text) =>
  text.length > LONGEST_SHOWN
    ? `${text.slice(0, LONGEST_SHOWN)}\n… and ${count(text.length - LONGEST_SHOWN, "more character")}`
    : text;

/** @type {(report: Report | null, typed: Texts) => number} 0 for none. After an edit, the number may mean another line. */
export const faultyLine = (report, typed) =>
  (report?.source === typed.input && report.error?.line) || 0;

/** @type {(report: Report | null, typed: Texts, step: number) => number} That of this step's finding, or else of the first. 0 for none. */
export function blamedLine(report, typed, step) {
  if (report?.source !== typed.input) return 0;
  const { error, mistake, notes } = report;
  return (findingAt(report, step) ?? error ?? mistake ?? notes[0])?.line ?? 0;
}

/** @type {(report: Report | null, typed: Texts) => boolean} Without Python, no new run will take its place. */
export const isOfOtherProgram = (report, typed) =>
  !hasPython() && report !== null && nameOf(textsIn(report)) !== nameOf(typed);

/** @param {Report} report */
function summary(report) {
  if (report.nodes > 0) return `${count(report.nodes, "call")} of ${list.format(report.circle)}.`;
  return report.error || report.truncated ? "" : NO_TREE;
}

/** @type {(setup: Setup, typed: Texts, goTo: (line: number) => void) => Children} */
export function outcome(setup, typed, goTo) {
  const report = reportOf(setup);
  const { step = 0 } = awaitedPlace(setup);
  const run = hasPython() ? "press Run" : "run it in python.html";
  if (!report)
    return el("p", {}, step > 0 && `Read the program, and ${run} to go to step ${format(step)}.`);
  if (isOfOtherProgram(report, typed))
    return el("p", { class: "doubt" }, "Your text has not run. The tree is of the earlier one.");
  const { error, nodes } = report;
  if (proposalIn(report) && report.source === typed.input)
    return el("p", {}, `This program only defines things. Check the call above, and ${run}.`);
  const line = faultyLine(report, typed);
  const ending = endingOf(setup) || (!error && report.stopped);
  const isEarlier = nameOf(textsIn(report)) !== nameOf(typed);
  return [
    isEarlier &&
      el(
        "p",
        { class: "doubt" },
        `${nodes > 0 ? "The tree" : "This"} is of the earlier text. Press Run.`,
      ),
    error &&
      el(
        "p",
        { class: "fault" },
        line > 0 && [button(`Line ${line}`, () => goTo(line), { class: "as-link" }), ": "],
        shortened(error.message),
      ),
    ending && el("p", { class: "doubt" }, ending, nodes > 0 && " The tree so far is kept."),
    el("p", {}, !(ending && nodes === 0) && summary(report)),
    ...report.omissions.map((text) => el("p", { class: "note" }, text)),
  ];
}

/** @type {(report: Report | null) => Children} */
export function printed(report) {
  const { output = "", result = null } = report ?? {};
  return Object.entries({ Result: result, Output: output }).flatMap(([title, text]) =>
    text
      ? [
          el("h3", {}, title),
          el(
            "pre",
            { class: "printed", tabindex: 0, role: "group", "aria-label": title },
            shortened(text),
          ),
        ]
      : [],
  );
}
