// The course's way of naming squares. The engine always fills rows and counts from 0; with one
// level per column, the page shows its board transposed.

import { heuristicsFor } from "../../constraints/strategies.js";
import { capitalise } from "../../text/phrases.js";
import { listingOf } from "../../words/listing.js";
import { optionsIn, own, squareOf } from "./setup.js";

/** @import { Event, Line, Placement, SomeEvent, Square } from "../../../pkg/unchoose.js" */
/** @import { Spot, Words } from "../../setup/problem.js" */

/**
 * @template T
 * @param {readonly (readonly T[])[]} rows
 */
const transpose = (rows) => rows.map((_, col) => rows.map((row) => row[col]));

/** @implements {Words} */
export class Conventions {
  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor(setup) {
    const { n, panel, strategy } = own(setup);
    const isScheme = panel === "code" && listingOf(setup) === "scheme";
    const { from, levels } = isScheme ? { from: 1, levels: "column" } : own(setup);
    this.n = n;
    this.subject = `N = ${n}`;
    this.slug = `n${n}`;
    this.fillsInOrder = strategy !== "mrv" && !heuristicsFor(setup, strategy).heuristics;
    this.from = from;
    this.isTransposed = levels === "column";
    /** What a level of the tree fills. */
    this.level = levels;
    /** What a choice picks. */
    this.choice = this.isTransposed ? "row" : "column";
  }

  /**
   * From the engine's board to the one on screen, or back. Still counts from 0.
   * @param {Square} square
   * @returns {Square}
   */
  turn({ row, col }) {
    return this.isTransposed ? { row: col, col: row } : { row, col };
  }

  /**
   * As `turn`, for a whole board of values.
   * @template T
   * @param {readonly (readonly T[])[]} rows
   */
  turnRows(rows) {
    return this.isTransposed ? transpose(rows) : rows.map((row) => [...row]);
  }

  /**
   * The row and column as the course numbers them.
   * @param {Square} square
   */
  numbered(square) {
    const { row, col } = this.turn(square);
    return { row: row + this.from, col: col + this.from };
  }

  /** @param {Square} square */
  square(square) {
    const { row, col } = this.numbered(square);
    return `row ${row}, column ${col}`;
  }

  /**
   * "row 2", or "column 3".
   * @param {number} row The engine's.
   */
  levelAt(row) {
    return `${this.level} ${row + this.from}`;
  }

  /** @param {Spot} spot */
  name(spot) {
    return this.square(squareOf(spot));
  }

  /** @param {Spot} spot */
  action(spot) {
    return `puts a queen on ${this.name(spot)}`;
  }

  /** @param {Spot} spot */
  loopValue(spot) {
    return this.fillsInOrder ? `${this.choice} = ${spot.value + this.from}` : this.name(spot);
  }

  /** @type {Words["label"]} */
  label(mark, isPair) {
    if (!mark.parent) return "";
    const { row, col } = this.numbered(squareOf(mark));
    return isPair ? `${row},${col}` : String(mark.value + this.from);
  }

  /** @type {Words["letters"]} */
  letters(label, lane) {
    const digits = String(this.n - 1 + this.from).length;
    if (label !== "bound") return label === "pair" ? 2 * digits + 1 : digits;
    return String(optionsIn(lane).costs?.reduce((sum, row) => sum + Math.max(...row), 0)).length;
  }

  /** @param {number} row */
  levelLabel(row) {
    return String(row + this.from);
  }

  /** @param {number} row */
  variableName(row) {
    return this.levelAt(row);
  }

  /** @param {number} col */
  valueName(col) {
    return `${this.choice} ${col + this.from}`;
  }

  /** @param {number} col */
  valueAt(col) {
    return col;
  }

  start = capitalise;

  /** @param {Line} line */
  line(line) {
    return line === "column" ? this.choice : line;
  }

  /**
   * Fills `{level}`, `{choice}` and the constraints' terms into a text.
   * @param {string} text
   */
  fill(text) {
    return text
      .replace(/\{(?:level|variable)(s?)\}/g, `${this.level}$1`)
      .replace(/\{value(s?)\}/g, "square$1")
      .replaceAll("{choice}", this.choice);
  }

  /**
   * `[1 3 _ 0]`. Empty levels at the end are left out. Spreadsheets leave this form alone.
   * @param {Placement} queens
   */
  vector(queens) {
    const cells = queens.map((col) => (col === null ? "_" : col + this.from));
    return `[${cells.join(" ").replace(/[ _]+$/, "")}]`;
  }

  /**
   * The rows of the board on screen, as `.Q..`.
   * @param {Placement} queens
   */
  strings(queens) {
    const rows = queens.map((queen) => queens.map((_, col) => (col === queen ? "Q" : ".")));
    return this.turnRows(rows).map((row) => row.join(""));
  }

  /**
   * An event in these conventions. `queens` stays indexed by level.
   * @param {SomeEvent} some
   */
  restate(some) {
    const event = /** @type {Event} */ (some);
    return {
      ...event,
      ...("col" in event && this.numbered(event)),
      ...(event.type === "wipeout" && {
        row: undefined,
        [this.isTransposed ? "col" : "row"]: event.row + this.from,
      }),
      ...("queens" in event && {
        queens: event.queens.map((col) => (col === null ? null : col + this.from)),
      }),
      ...("attackers" in event && {
        attackers: event.attackers.map((it) => ({
          ...it,
          ...this.numbered(it),
          line: this.line(it.line),
        })),
      }),
    };
  }
}

/**
 * @param {Placement} queens
 * @returns {Square[]}
 */
export const squaresOf = (queens) =>
  queens.flatMap((col, row) => (col === null ? [] : [{ row, col }]));
