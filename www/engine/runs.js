// Real runs for the comparison, in slices. They take turns, so a slow one holds up no other.

import { Engine } from "./engine.js";
import { SLICE_MS, Task } from "./task.js";

/** @import { Figures } from "../../pkg/unchoose.js" */
/** @import { Options } from "./lane.js" */

/** @typedef {Figures | RangeError} Outcome */

export class Runs {
  /** @type {Map<string, Outcome>} By their options, as JSON. */
  #outcomes = new Map();
  /** @type {Map<string, Options>} */
  #wanted = new Map();
  /** @type {Map<string, Engine>} */
  #running = new Map();
  #turn = 0;
  #isBusy = false;

  /**
   * @param {() => void} onOutcome
   * @param {AbortSignal} signal
   */
  constructor(onOutcome, signal) {
    this.task = new Task(onOutcome, 0);
    signal.addEventListener("abort", () => {
      this.task.cancel();
      this.#keepOnly([]);
    });
  }

  /**
   * Makes these the runs to do, and returns what is known of each.
   * @param {Options[]} searches
   */
  request(searches) {
    this.#wanted = new Map(searches.map((options) => [JSON.stringify(options), options]));
    if (!this.#isBusy && this.#pending().length > 0) {
      this.#isBusy = true;
      setTimeout(() => this.task.inSlices(() => this.#work()));
    }
    return searches.map((options) => this.#outcomes.get(JSON.stringify(options)));
  }

  #pending() {
    return [...this.#wanted.keys()].filter((key) => !this.#outcomes.has(key));
  }

  /** @param {string[]} keys */
  #keepOnly(keys) {
    for (const [key, engine] of this.#running) {
      if (keys.includes(key)) continue;
      engine.free();
      this.#running.delete(key);
    }
  }

  /** @param {string} key */
  #advance(key) {
    try {
      const engine = this.#running.get(key) ?? new Engine(this.#wanted.get(key));
      this.#running.set(key, engine);
      const figures = engine.figures(SLICE_MS);
      if (figures) this.#outcomes.set(key, figures);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#outcomes.set(key, error);
    }
  }

  #work() {
    const until = performance.now() + SLICE_MS;
    const known = this.#outcomes.size;
    let pending = this.#pending();
    while (pending.length > 0 && performance.now() < until) {
      this.#advance(pending[this.#turn++ % pending.length]);
      pending = this.#pending();
    }
    this.#keepOnly(pending);
    this.#isBusy = pending.length > 0;
    if (this.#outcomes.size > known) this.task.report({});
    return pending.length === 0;
  }
}
