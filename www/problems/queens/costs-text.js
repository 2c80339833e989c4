import { count, readWhole } from "../../text/numbers.js";

/** A 32 × 32 sheet with generous padding is a tenth of this. */
const LONGEST_TEXT = 100_000;

/**
 * Reads a square of costs as a spreadsheet or a person writes it.
 * @param {string} text
 * @param {{ n: number, highest: number, from: number }} board `from` numbers the first row.
 * @returns {number[][]}
 * @throws {RangeError} Naming the row and column at fault.
 */
export function readCosts(text, { n, highest, from }) {
  if (text.length > LONGEST_TEXT) {
    throw new RangeError(`Costs are limited to ${count(LONGEST_TEXT, "character")}.`);
  }
  const lines = text
    .split(/[\r\n\u0085\u2028\u2029]+/)
    .filter((line) => /[^\s,;"]/.test(line) && !/^\s*"?sep=.?"?\s*$/i.test(line));
  const usual = separatorOf(lines);
  const rows = lines.map((line) =>
    splitCells(line, usual && line.includes(usual) ? usual : separatorOf([line])),
  );
  // A selection that starts left of the numbers pastes an empty column.
  while (rows.length > 0 && rows.every((cells) => cells[0] === "")) {
    for (const cells of rows) cells.shift();
  }

  const isOtherSize = rows.length > 1 && rows.every(({ length }) => length === rows.length);
  const advice = isOtherSize ? `These costs are for a board of ${rows.length}. ` : "";
  const shape = `${advice}The board needs ${count(n, "row")} of ${count(n, "cost")}`;
  const costs = rows.slice(0, n).map((cells, row) => {
    /** @param {number} col */
    const place = (col) => `row ${row + from}, column ${col + from}`;
    const read = cells.slice(0, n).map((cell, col) => {
      const whole = cell.replace(/^(\d+)[.,]0{1,2}$/, "$1");
      return readWhole(whole, `The cost in ${place(col)}`, 0, highest);
    });
    if (cells.length < n) throw new RangeError(`${shape}: ${place(cells.length)} is missing.`);
    if (cells.length > n) throw new RangeError(`${shape}: ${place(n)} is one too many.`);
    return read;
  });
  if (rows.length < n) throw new RangeError(`${shape}: row ${rows.length + from} is missing.`);
  if (rows.length > n) throw new RangeError(`${shape}: row ${n + from} is one too many.`);
  return costs;
}

/**
 * The strongest one, so that a decimal comma between tabs stays in its cell and is refused there.
 * @param {string[]} lines
 */
const separatorOf = (lines) =>
  ["\t", ";", ","].find((mark) => lines.some((line) => line.trim().includes(mark)));

/**
 * @param {string} line
 * @param {string | undefined} separator Without one, spaces part the cells.
 */
function splitCells(line, separator) {
  const cells = (separator ? line.split(separator) : line.trim().split(/\s+/)).map((cell) =>
    cell.trim().replace(/^"\s*(.*?)\s*"$/, "$1"),
  );
  while (cells[cells.length - 1] === "") cells.pop();
  return cells;
}
