// What the reader made of a text: its counts and notes, or its fault and the readings to pick from.

import { wordRefusal } from "../../player/refusals.js";
import { count } from "../../text/numbers.js";
import { button, row } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { showLine } from "../../ui/text-box.js";

/** @import { Fault, Note, Reading } from "../../../pkg/unchoose.js" */
/** @import { Setup } from "../../setup/setup.js" */
/** @import { Mark, Span } from "../../ui/text-box.js" */

/**
 * @typedef {object} Outcome One of `change` and `fault`, unless the text has not been read.
 * @property {Partial<Setup>} [change] What the typing asks for.
 * @property {string} [subject] Such as "7 vertices, 9 edges".
 * @property {Note[]} [notes]
 * @property {RangeError & Partial<Fault>} [fault]
 */

/** @param {Outcome} outcome */
export function marksOf({ notes = [], fault }) {
  /** @type {Map<number, Mark>} */
  const marks = new Map();
  for (const { lines, isWarning } of notes)
    for (const line of lines)
      if (isWarning || !marks.has(line)) marks.set(line, isWarning ? "odd" : "passed");
  return fault?.line ? marks.set(fault.line, "faulty") : marks;
}

/** @type {(outcome: Outcome) => Span[]} Where in its line the fault is, if the reader says. */
export function slipOf({ fault }) {
  const { line, column, endColumn } = fault ?? {};
  return line && column && endColumn
    ? [{ line, column, endLine: line, endColumn, kind: "slip" }]
    : [];
}

/** @type {(line: number, span?: Span) => HTMLElement} */
const lineButton = (line, span) =>
  button(
    `Line ${line}${span ? `, column ${span.column}` : ""}`,
    () => showLine(line, span ? [span.column, span.endColumn] : true),
    { class: "as-link" },
  );

/** @type {(outcome: Outcome, setup: Setup, pick: (reading: Reading) => void) => HTMLElement} */
export function report({ subject, notes = [], fault }, setup, pick) {
  /** @param {Reading} reading */
  const offer = (reading) => button(reading.label, () => pick(reading), { class: "small" });
  /** @param {Note} note */
  const item = ({ lines, excerpt, what, isWarning, alternative }) =>
    el(
      "li",
      { class: isWarning ? "odd" : "passed" },
      lineButton(lines[0]),
      `: “${excerpt}” ${what} `,
      lines.length > 1 && `(${count(lines.length, "line")} in all.) `,
      alternative && offer(alternative),
    );
  const faulty = fault?.line
    ? [lineButton(fault.line, slipOf({ fault })[0]), `: “${fault.excerpt}” ${fault.why}`]
    : fault && wordRefusal(fault, setup);
  return el(
    "div",
    { id: "report" },
    el("p", { class: "counts", "aria-live": "polite" }, subject && `Read: ${subject}.`),
    fault && el("p", { class: "fault" }, faulty),
    Boolean(fault?.readings?.length) && row(fault?.readings?.map(offer)),
    notes.length > 0 && el("ul", { "aria-label": "Notes on the text" }, notes.map(item)),
  );
}
