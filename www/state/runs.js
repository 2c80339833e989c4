// Real runs for the comparison, one at a time and in slices.

import { Engine } from "./engine.js";
import { inSlices, SLICE_MS } from "./slices.js";

/** @import { Figures } from "../../pkg/unchoose.js" */
/** @import { Options } from "./lane.js" */

/** @typedef {Figures | RangeError} Outcome */

export class Runs {
  /** @type {Map<string, Outcome>} By their options, as JSON. */
  #outcomes = new Map();
  /** @type {string[]} */
  #wanted = [];
  /** @type {{ key: string, engine: Engine } | null} */
  #running = null;
  #isBusy = false;

  /**
   * @param {() => void} onOutcome
   * @param {AbortSignal} signal
   */
  constructor(onOutcome, signal) {
    this.onOutcome = onOutcome;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#drop());
  }

  /**
   * Makes these the runs to do, and returns what is known of each.
   * @param {Options[]} searches
   */
  request(searches) {
    this.#wanted = searches.map((options) => JSON.stringify(options));
    if (!this.#isBusy && this.#next() !== undefined) {
      this.#isBusy = true;
      setTimeout(inSlices, 0, () => this.#work(), this.signal);
    }
    return this.#wanted.map((key) => this.#outcomes.get(key));
  }

  #next() {
    return this.#wanted.find((key) => !this.#outcomes.has(key));
  }

  #drop() {
    this.#running?.engine.free();
    this.#running = null;
  }

  #work() {
    const until = performance.now() + SLICE_MS;
    const known = this.#outcomes.size;
    for (
      let key = this.#next();
      key !== undefined && performance.now() < until;
      key = this.#next()
    ) {
      if (this.#running?.key !== key) this.#drop();
      try {
        this.#running ??= { key, engine: new Engine(JSON.parse(key)) };
        const figures = this.#running.engine.figures(SLICE_MS);
        if (figures) this.#outcomes.set(key, figures);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        this.#outcomes.set(key, error);
      }
    }
    if (this.#outcomes.size > known) this.onOutcome();
    this.#isBusy = this.#next() !== undefined;
    if (!this.#isBusy) this.#drop();
    return !this.#isBusy;
  }
}
