// The solutions of a search, grouped as they are needed.

/** @import { Row } from "../../pkg/unchoose.js" */

/** @typedef {{ number: number, step: number, values: number[], cost?: number }} Found */

/** @type {(row: Row) => Found} */
export const foundIn = ({ event, values }) => ({
  number: 0,
  values: values.map((value) => value ?? 0),
  ...event,
});

/** About one slice of time. */
const BATCH = 150;

export class Families {
  /** @type {Map<string, Found[]>} */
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
    for (const solution of this.lane.engine.solutions(this.grouped + 1, last).map(foundIn)) {
      const name = this.lane.problem.lessons.families?.of(solution.values) ?? "";
      const family = this.#byName.get(name) ?? [];
      family.push(solution);
      this.#byName.set(name, family);
    }
    this.grouped = Math.max(this.grouped, last);
    return [...this.#byName.values()].filter(([first]) => first.number <= found);
  }
}
