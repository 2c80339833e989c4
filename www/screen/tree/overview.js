// One overview of a whole tree, made from left to right in slices of time.

import { readMarks } from "../../draw/tree/marks.js";
import { INSET } from "../../draw/tree/whole.js";
import { SLICE_MS } from "../../engine/task.js";

/** @import { Mark } from "../../draw/tree/marks.js" */
/** @import { Plot } from "../../draw/tree/whole.js" */
/** @import { Lane } from "../../engine/lane.js" */

const COLUMN = 2;

export class Overview {
  /** @type {Mark[]} */
  marks = [];
  /** @type {number[][]} */
  cells = [];
  /** @type {number[]} */
  solutions = [];
  /** @type {number | null} Where it goes on from; `null` once it is complete. */
  #resume = 0;
  /** @type {Set<string>} */
  #listed = new Set();

  /**
   * @param {Lane} lane
   * @param {"now" | "end" | "nowWithinEnd"} at
   * @param {boolean} isByChoice
   * @param {Plot} plot
   */
  constructor(lane, at, isByChoice, plot) {
    const pixels = plot.width - 2 * INSET;
    /** @param {number} resume */
    this.ask = (resume) =>
      lane.engine.overview(
        at,
        isByChoice,
        Float64Array.of(plot.from, resume, plot.to),
        pixels,
        Math.ceil(pixels / COLUMN),
        SLICE_MS,
      );
    this.advance();
  }

  get isComplete() {
    return this.#resume === null;
  }

  advance() {
    if (this.#resume === null) return;
    const [numbers, { cells, solutions, stopped }] = this.ask(this.#resume);
    this.#resume = stopped;
    for (const mark of readMarks(numbers)) {
      if (!this.#listed.has(mark.id)) this.marks.push(mark);
      this.#listed.add(mark.id);
    }
    /** @type {(sums: number[] | undefined, more: number[]) => number[]} */
    const added = (sums, more) => more.map((value, column) => value + (sums?.[column] ?? 0));
    for (const [depth, row] of cells.entries()) this.cells[depth] = added(this.cells[depth], row);
    this.solutions = added(this.solutions, solutions);
  }
}
