// The solutions of a search, grouped by rotation and reflection as they are needed.

/** @import { Found } from "../../pkg/unchoose.js" */

/** One more row has five times the solutions, and grouping them all would take seconds. */
export const LARGEST_GROUPED_BOARD = 12;

/** About one slice of time. */
const BATCH = 150;

export class Families {
  /** @type {Map<string, { first: Found, numbers: number[] }>} */
  #byName = new Map();
  grouped = 0;

  /** @param {import("./lane.js").Lane} lane */
  constructor(lane) {
    this.lane = lane;
  }

  /**
   * Groups one more batch of the first `found` solutions, and returns the families so far.
   * @param {number} found
   */
  upTo(found) {
    const last = Math.min(found, this.grouped + BATCH);
    for (const solution of this.lane.engine.solutions(this.grouped + 1, last)) {
      const family = this.#byName.get(solution.family) ?? { first: solution, numbers: [] };
      family.numbers.push(solution.number);
      this.#byName.set(solution.family, family);
    }
    this.grouped = Math.max(this.grouped, last);
    return [...this.#byName.values()].filter(({ first }) => first.number <= found);
  }
}
