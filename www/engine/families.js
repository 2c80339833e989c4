// The solutions of a search, grouped as they are needed.

import { Task } from "./task.js";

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
  #isRunning = false;
  grouped = 0;

  /**
   * @param {import("./lane.js").Lane} lane
   * @param {() => void} onProgress
   */
  constructor(lane, onProgress) {
    this.lane = lane;
    this.task = new Task(onProgress);
  }

  get isComplete() {
    return this.grouped >= this.lane.scene.counts.solution;
  }

  /**
   * The families among the first `found` solutions, as far as they are grouped. The rest follow in slices.
   * @param {number} found
   */
  upTo(found) {
    if (!this.#isRunning && !this.isComplete) this.task.inSlices(() => this.#groupBatch());
    return [...this.#byName.values()].filter(([first]) => first.number <= found);
  }

  #groupBatch() {
    const { engine, problem } = this.lane;
    for (const solution of engine.solutions(this.grouped + 1, this.grouped + BATCH).map(foundIn)) {
      const name = problem.lessons.families?.of(solution.values) ?? "";
      const family = this.#byName.get(name) ?? [];
      family.push(solution);
      this.#byName.set(name, family);
      this.grouped++;
    }
    this.#isRunning = !this.isComplete;
    if (this.isComplete) this.task.onProgress();
    else this.task.report({});
    return this.isComplete;
  }
}
