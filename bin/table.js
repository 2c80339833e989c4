// A row for each student, as text, JSON or CSV.

import { plain, print, warn } from "./print.js";

/** @import { Verdict } from "./verdict.js" */

/** @typedef {Verdict & { student: string, file: string, output?: string, judged?: { solutions: number | null } | null }} Row */

const HEADINGS = ["Student", "File", "Verdict", "Line", "Solutions", "Reason", "Last line printed"];

const LONGEST_OUTPUT = 200;

/** @param {unknown} value A student's text must not become a formula, or more cells. */
function asCell(value) {
  const text = plain(String(value ?? "")).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Without the mark, Excel misreads a name with an accent. */
export const printHeadings = () => print(`\ufeff${HEADINGS.join()}`);

/** @type {(row: Row, format: { json?: boolean, csv?: boolean }) => void} */
export function printRow(row, { json, csv }) {
  const { student, file, verdict, line, reason, judged, output = "" } = row;
  if (json) return print(JSON.stringify(row));
  if (!csv) return print(`${file}:${line ? `${line}:` : ""} ${verdict}: ${reason}`);
  const printed = output.trimEnd();
  const last = printed.slice(printed.lastIndexOf("\n") + 1);
  const shown = last.length > LONGEST_OUTPUT ? `${last.slice(0, LONGEST_OUTPUT)}…` : last;
  print([student, file, verdict, line, judged?.solutions, reason, shown].map(asCell).join());
}

/** @param {string} text On a terminal it lasts until the next, and "" takes it away. */
export function showProgress(text) {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${plain(text).slice(0, stderr.columns - 1)}`);
  else if (text) warn(text);
}

/** @param {string[]} verdicts */
export function printTotals(verdicts) {
  const count = (/** @type {string} */ verdict) => verdicts.filter((it) => it === verdict).length;
  const totals = [...new Set(verdicts)].sort().map((it) => `${it} ${count(it)}`);
  warn(`${verdicts.length} in all: ${totals.join(", ")}. What a program prints is not checked.`);
}
