// Finds the costs in a table, as a spreadsheet, a program or a person writes it.

import { count, readWhole } from "../../text/numbers.js";

/** @param {string} cell */
const isNumeric = (cell) => /^[-+]?[\d.,]+$/.test(cell.normalize("NFKC"));

/** @param {string} cell */
const isName = (cell) => /^\p{L}/u.test(cell);

/** @param {string[]} cells Whether they count up from 0 or 1, as headings do. */
const countsUp = (cells) =>
  [0, 1].some((first) => cells.every((cell, index) => cell === String(first + index)));

/**
 * Drops titles, headings and empty margins.
 * @param {string[][]} table
 */
function bodyOf(table) {
  const rows = table.map((cells) => cells.slice(0, cells.map(Boolean).lastIndexOf(true) + 1));
  const isWordy = (/** @type {string[]} */ cells) =>
    2 * cells.slice(1).filter(isNumeric).length <= cells.length - 2 || !cells.some(isNumeric);
  while (rows.length > 1 && isName(rows[0].find(Boolean) ?? "") && isWordy(rows[0].filter(Boolean)))
    rows.shift();
  const dropColumn = (/** @type {string[][]} */ some) => some.map((cells) => cells.shift());
  while (rows.length > 0 && rows.every((cells) => cells[0] === "")) dropColumn(rows);

  const [top = [], ...rest] = rows;
  const isSquare = rows.every((cells) => cells.length === rows.length && isNumeric(cells[0]));
  const headings = top.length > rest.length ? top.slice(1) : top;
  if (!isSquare && rest.length > 1 && headings.length === rest.length && countsUp(headings))
    rows.shift();
  const labels = rows.map((cells) => cells[0]);
  const hasLabels = labels.every(isName) || countsUp(labels);
  if (hasLabels && rows.length > 1 && rows.every((cells) => cells.length === rows.length + 1))
    dropColumn(rows);
  return rows;
}

/**
 * A square of costs, of whatever size it has.
 * @param {string[][]} table The fields of each row.
 * @param {{ n: number, highest: number, from: number }} board `from` numbers the first row.
 * @returns {number[][]}
 * @throws {RangeError} Naming the row and column at fault, against the board's size.
 */
export function readCosts(table, { n: wanted, highest, from }) {
  const rows = bodyOf(table);
  const n =
    rows.length > 1 && rows.every(({ length }) => length === rows.length) ? rows.length : wanted;
  const shape = `The board needs ${count(n, "row")} of ${count(n, "cost")}`;
  const costs = rows.slice(0, n).map((cells, row) => {
    /** @param {number} col */
    const place = (col) => `row ${row + from}, column ${col + from}`;
    const read = cells
      .slice(0, n)
      .map((cell, col) =>
        readWhole(cell.replace(/^(\d+)[.,]0*$/, "$1"), `The cost in ${place(col)}`, 0, highest),
      );
    if (cells.length < n) throw new RangeError(`${shape}: ${place(cells.length)} is missing.`);
    if (cells.length > n) throw new RangeError(`${shape}: ${place(n)} is one too many.`);
    return read;
  });
  if (rows.length < n) throw new RangeError(`${shape}: row ${rows.length + from} is missing.`);
  if (rows.length > n) throw new RangeError(`${shape}: row ${n + from} is one too many.`);
  return costs;
}
