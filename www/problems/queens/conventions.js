// The course's way of naming squares. The engine always fills rows and counts from 0; with one
// level per column, the page shows its board transposed.

import { heuristicsFor } from "../../constraints/strategies.js";
import { Variables } from "../../constraints/variables.js";
import { capitalise } from "../../text/phrases.js";
import { listingOf } from "../../words/listing.js";
import { restate } from "./released.js";
import { optionsIn, own, squareOf } from "./setup.js";
import { STRATEGIES } from "./strategies.js";

/** @import { Line, Placement, SomeEvent, Square } from "../../../pkg/unchoose.js" */
/** @import { Spot, Words } from "../../setup/problem.js" */

/**
 * @template T
 * @param {readonly (readonly T[])[]} rows
 */
const transpose = (rows) => rows.map((_, col) => rows.map((row) => row[col]));

/** @implements {Words} */
export class Conventions extends Variables {
  verbs = ["uses", "use"];

  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor(setup) {
    const { n, panel, strategy } = own(setup);
    const isScheme = panel === "code" && listingOf(setup) === "scheme";
    const { from, levels } = isScheme ? { from: 1, levels: "column" } : own(setup);
    const choice = levels === "column" ? "row" : "column";
    const numbers = Array.from({ length: n }, (_, index) => String(index + from));
    const terms = {
      variable: levels,
      variables: `${levels}s`,
      value: "square",
      values: "squares",
      choice,
    };
    super(
      numbers.map((number) => `${levels} ${number}`),
      numbers,
      terms,
    );
    this.n = n;
    this.subject = `N = ${n}`;
    this.slug = `n${n}`;
    this.fillsInOrder =
      !STRATEGIES[strategy].picksVariables && !heuristicsFor(setup, strategy).heuristics;
    this.from = from;
    this.isTransposed = levels === "column";
    /** What a level of the tree fills. */
    this.level = levels;
    /** What a choice picks. */
    this.choice = choice;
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

  /** @type {Variables["longestLabels"]} */
  longestLabels(label, lane) {
    const digits = "0".repeat(String(this.n - 1 + this.from).length);
    if (label !== "bound") return [label === "pair" ? `${digits},${digits}` : digits];
    const most = optionsIn(lane).costs?.reduce((sum, row) => sum + Math.max(...row), 0);
    return ["0".repeat(String(most).length)];
  }

  /** A level stands beside its row, and a node has its column. */
  edgeLabel() {
    return "";
  }

  /** @type {Variables["crossReason"]} The board shows who attacks a square. */
  crossReason(mark, lane) {
    return lane.strategy.looksAhead && mark.state === "deadEnd"
      ? super.crossReason(mark, lane)
      : "";
  }

  /** @type {NonNullable<Words["nodeNotes"]>} A bound as its sum, and the cost that it cannot beat. */
  nodeNotes(mark, lane) {
    const { costs } = optionsIn(lane);
    if (mark.bound === null || !costs) return [];
    const terms = costs.map((row) => Math.min(...row));
    for (let it = mark; it.parent; it = it.parent)
      terms[it.variable] = costs[it.variable][it.value];
    const sum = terms.join("+");
    return mark.state === "cut" ? [sum, `≥ best ${lane.failureAt(mark).best}`] : [sum];
  }

  /** @param {number} row */
  levelLabel(row) {
    return String(row + this.from);
  }

  /** @param {number} col */
  valueName(col) {
    return `${this.choice} ${col + this.from}`;
  }

  /** @param {string} sentence */
  start(sentence) {
    return capitalise(sentence);
  }

  /** @param {Line} line */
  line(line) {
    return line === "column" ? this.choice : line;
  }

  /**
   * The rows of the board on screen, as `.Q..`.
   * @param {Placement} queens
   */
  strings(queens) {
    const rows = queens.map((queen) => queens.map((_, col) => (col === queen ? "Q" : ".")));
    return this.turnRows(rows).map((row) => row.join(""));
  }

  /** @param {SomeEvent} event */
  restate(event) {
    return restate(event, this);
  }
}

/**
 * @param {Placement} queens
 * @returns {Square[]}
 */
export const squaresOf = (queens) =>
  queens.flatMap((col, row) => (col === null ? [] : [{ row, col }]));
