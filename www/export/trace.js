// A range of the trace as text.

import { traceCells, traceHeadings } from "../words/trace-row.js";

/** @import { TraceRow } from "../../pkg/unchoose.js" */
/** @import { StrategyInfo } from "../state/strategies.js" */
/** @import { Conventions } from "../words/conventions.js" */

/** About 10 MB of CSV, which a spreadsheet still opens in seconds. */
export const MOST_ROWS = 100_000;

/** From twelve digits, Excel shows a number as 1.2E+11 and saves it that way. */
const LONGEST_PLAIN_STEP = 11;

/**
 * @typedef {object} TraceFormat
 * @property {string} ending
 * @property {string} type
 * @property {(words: Conventions) => string} head
 * @property {(row: TraceRow, strategy: StrategyInfo, words: Conventions) => string} line
 */

/** @type {Record<string, TraceFormat>} */
export const TRACE_FORMATS = {
  // No cell holds a comma, a quote or anyone's own text, so none needs quoting.
  CSV: {
    ending: "csv",
    type: "text/csv",
    head: (words) => `${traceHeadings(words).join(",")}\r\n`,
    line(row, strategy, words) {
      const step = String(row.event.step);
      return `${[step.length > LONGEST_PLAIN_STEP ? `#${step}` : step, ...traceCells(row, strategy, words)].join(",")}\r\n`;
    },
  },
  "JSON Lines": {
    ending: "jsonl",
    type: "application/jsonl",
    head: () => "",
    line: ({ event }, _, words) => `${JSON.stringify(words.restate(event))}\n`,
  },
};
