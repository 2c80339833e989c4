// A range of the trace as text.

/** @import { Row } from "../../pkg/unchoose.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Words } from "../setup/problem.js" */

/** About 10 MB of CSV, which a spreadsheet still opens in seconds. */
export const MOST_ROWS = 100_000;

/** From twelve digits, Excel shows a number as 1.2E+11 and saves it that way. */
const LONGEST_PLAIN_STEP = 11;

/** @param {string} text A name from someone's file must not become a formula, or more cells. */
function asCell(text) {
  const plain = /^(?!-\d+$)[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\r\n]/.test(plain) ? `"${plain.replaceAll('"', '""')}"` : plain;
}

/** @type {(lane: Lane, words: Words) => string[]} */
export const traceHeadings = ({ problem }, words) => [
  "Step",
  ...problem.lessons.traceColumns(words).map(([name]) => name),
];

/**
 * @typedef {object} TraceFormat
 * @property {string} ending
 * @property {string} type
 * @property {(lane: Lane, words: Words) => string} head
 * @property {(row: Row, lane: Lane, words: Words) => string} line
 */

/** @type {(separator: string) => TraceFormat} */
const csv = (separator) => ({
  ending: "csv",
  type: "text/csv",
  head: (lane, words) => `${traceHeadings(lane, words).map(asCell).join(separator)}\r\n`,
  line(row, { problem, strategy }, words) {
    const step = String(row.event.step);
    const cells = problem.lessons.traceCells(row, strategy, words, true).map(asCell);
    return `${[step.length > LONGEST_PLAIN_STEP ? `#${step}` : step, ...cells].join(separator)}\r\n`;
  },
});

/** @type {Record<string, TraceFormat>} Where a comma marks decimals, spreadsheets expect semicolons. */
export const TRACE_FORMATS = {
  CSV: csv(","),
  "CSV with semicolons": csv(";"),
  "JSON Lines": {
    ending: "jsonl",
    type: "application/jsonl",
    head: () => "",
    line: ({ event }, _, words) => `${JSON.stringify(words.restate(event))}\n`,
  },
};
