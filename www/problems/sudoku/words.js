// How Sudoku names things.

import { suspectGivens } from "../../../pkg/unchoose.js";
import { Variables } from "../../constraints/variables.js";
import { puzzleIn, remembering } from "../../setup/input.js";
import { count } from "../../text/numbers.js";
import { capitalise, list } from "../../text/phrases.js";
import { showsTrace } from "../../traces/traces.js";

/** @import { Grid, Note } from "../../../pkg/unchoose.js" */
/** @import { ConstraintWords } from "../../constraints/problem.js" */
/** @import { Values } from "../../setup/problem.js" */

const TERMS = { variable: "cell", variables: "cells", value: "digit", values: "digits" };
const UNITS = /** @type {const} */ (["row", "column", "box"]);

/** More than these are marked on the grid, and not named. */
const MOST_NAMED = 2;

/** @type {(input: string, pick: number) => Grid & { notes: Note[] }} */
export const gridOf = (input, pick) => puzzleIn("sudoku", input, pick);

const suspectsOf = remembering((/** @type {Grid} */ { cells, side, boxHeight }) =>
  suspectGivens(Uint8Array.from(cells), side, boxHeight),
);

/** @implements {ConstraintWords} */
export class Cells extends Variables {
  slug = "sudoku";
  isPencilled = true;
  allowed = "its row, its column and its box do not have it yet";
  solved = "the grid is full, and no row, column or box has a digit twice";
  task = "Fill the grid so that no row, column or box has a digit twice.";

  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor(setup) {
    const grid = gridOf(String(setup.input), Number(setup.pick));
    const { side, cells, puzzles } = grid;
    // Beside a trace, rows and columns are numbered as its program numbers them.
    const first = showsTrace(setup) ? Number(setup.from) : 1;
    const places = cells.map((_, cell) => [Math.floor(cell / side) + first, (cell % side) + first]);
    super(
      places.map((place) => `(${place})`),
      Array.from({ length: side + 1 }, (_, digit) => String(digit)),
      TERMS,
    );
    this.places = places;
    this.grid = grid;
    this.notes = grid.notes;
    this.first = first;
    this.input = String(setup.input);
    const which = puzzles > 1 ? `puzzle ${setup.pick} of ${puzzles}, ` : "";
    this.subject = `${which}${side} × ${side} with ${count(cells.filter(Boolean).length, "given")}`;
  }

  /** The givens without any one of which there is a solution. Undefined unless it is known to have none. */
  get suspects() {
    const cells = suspectsOf(this.grid);
    return cells && [...cells];
  }

  notation() {
    return [
      `Write a cell as (row,column), counting from ${this.first}. The usual order is row by row, and the digits from 1 up. Pencil your choices into the grid.`,
    ];
  }

  whyUnsolvable() {
    const { suspects } = this;
    if (!suspects) return "A given may be mistyped.";
    if (suspects.length === 0) return "A given may be mistyped, and not only one.";
    const names = suspects.map(
      (cell) => `the ${this.grid.cells[cell]} in ${this.variableName(cell)}`,
    );
    const which =
      names.length > MOST_NAMED ? `any one of the ${names.length} marked ones` : names.join(" or ");
    return `A given may be mistyped: without ${which} there is a solution.`;
  }

  /** @param {number} cell */
  variableName(cell) {
    return `row ${this.places[cell].join(", column ")}`;
  }

  /** @param {number} cell Exported traces were released with `r2c3`. */
  nameInFile(cell) {
    return `r${this.places[cell].join("c")}`;
  }

  /** @param {import("../../../pkg/unchoose.js").SomeEvent} event */
  restate(event) {
    return "variable" in event
      ? { ...event, name: this.nameInFile(Number(event.variable)) }
      : event;
  }

  /** @param {number} index */
  valueAt(index) {
    return index + 1;
  }

  /** @param {Values} values The givens are left out. */
  vector(values) {
    return super.vector(values.filter((_, cell) => !this.grid.cells[cell]));
  }

  /** @param {number} cell */
  levelLabel(cell) {
    return this.names[cell];
  }

  /** @param {number} cell Each as its first row and column, and its height and width. */
  unitsOf(cell) {
    const { side, boxHeight } = this.grid;
    const [row, col, boxWidth] = [Math.floor(cell / side), cell % side, side / boxHeight];
    return {
      row: [row, 0, 1, side],
      column: [0, col, side, 1],
      box: [row - (row % boxHeight), col - (col % boxWidth), boxHeight, boxWidth],
    };
  }

  /** @type {(one: number, other: number) => (typeof UNITS)[number][]} */
  shared(one, other) {
    return UNITS.filter(
      (unit) => String(this.unitsOf(one)[unit]) === String(this.unitsOf(other)[unit]),
    );
  }

  /** @type {NonNullable<ConstraintWords["against"]>} */
  against({ variable }, culprits) {
    const units = UNITS.filter((unit) =>
      culprits.some((it) => this.shared(variable, it)[0] === unit),
    );
    return `${list.format(units.map((unit) => `its ${unit}`))} already ${units.length > 1 ? "have" : "has"} one`;
  }

  /** @type {Variables["crossReason"]} */
  crossReason(mark, lane) {
    const culprit = lane.failureAt(mark).objection.culprits?.[0];
    if (culprit === undefined) return super.crossReason(mark, lane);
    return `in its ${this.shared(mark.variable, culprit)[0]}`;
  }

  /** @type {ConstraintWords["reasons"]} */
  reasons({ variable }, culprits) {
    return UNITS.map((unit) => ({
      label: capitalise(`its ${unit}`),
      guess: `its ${unit}`,
      isRight: culprits.some((it) => this.shared(variable, it).includes(unit)),
    }));
  }

  /** @param {Values} values One row to a line. */
  written(values) {
    const { side } = this.grid;
    const rows = Array.from({ length: side }, (_, row) =>
      values.slice(row * side, (row + 1) * side),
    );
    return rows.map((row) => row.map((digit) => digit || ".").join(" ")).join("\n");
  }
}
