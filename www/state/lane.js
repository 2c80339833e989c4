import { Engine } from "./engine.js";
import { measure } from "./measure.js";
import { SLICE_MS } from "./slices.js";
import { STRATEGIES } from "./strategies.js";

/** @import { Options } from "../../lib/unchoose.js" */
/** @import { Scene } from "../../pkg/unchoose.js" */

/**
 * @typedef {object} Goal The first of these to come about.
 * @property {number} [step]
 * @property {number} [solution] Counting from 1.
 * @property {number} [depth] The path gets shorter than this.
 */

/** Showing progress redraws the page, on a core that a worker could be using. */
const PROGRESS_MS = 400;

/** One search on the stage. There are two when strategies are compared. */
export class Lane {
  step = 0;
  /** The furthest step that it has been to. */
  furthest = 0;
  /** @type {{ fraction: number, startedAt: number, isShown: boolean, controller: AbortController } | null} */
  measuring = null;
  /** @type {Scene | null} */
  #scene = null;

  /**
   * @param {Options} options
   * @throws {RangeError} If the engine refuses them.
   */
  constructor(options) {
    this.options = options;
    this.engine = new Engine(options);
    this.strategy = STRATEGIES[options.strategy ?? "backtracking"];
    this.extent = this.engine.extent();
  }

  get scene() {
    this.#scene ??= this.engine.scene();
    return this.#scene;
  }

  /** How deep its tree can go. */
  get depth() {
    return this.options.n - (this.options.given?.length ?? 0);
  }

  get isDone() {
    return this.step === this.extent.steps;
  }

  /** The last step that is known to exist. */
  get last() {
    return this.extent.steps ?? this.furthest;
  }

  /**
   * Heads for a goal for one slice of time. If that runs out, it stays unless `isPlaying`.
   * @param {Goal} goal
   * @param {boolean} [isPlaying]
   */
  go({ step = Infinity, solution = Infinity, depth = 0 }, isPlaying = false) {
    const progress = this.engine.go(
      step,
      solution,
      depth,
      isPlaying ? SLICE_MS / 2 : SLICE_MS,
      isPlaying,
    );
    if ((progress.arrived || isPlaying) && progress.step !== this.step) {
      this.step = progress.step;
      this.furthest = Math.max(this.furthest, this.step);
      this.#scene = null;
    }
    if (this.extent.steps === null) this.extent = this.engine.extent();
    return progress;
  }

  /** @param {() => void} onProgress */
  measure(onProgress) {
    if (this.measuring || this.extent.steps !== null) return;
    if (this.engine.measure(SLICE_MS / 2)) {
      this.extent = this.engine.extent();
      return;
    }
    const measuring = {
      fraction: 0,
      startedAt: performance.now(),
      // Quick work is mostly over before a bar could be read, so it waits for its first report.
      isShown: this.extent.measuring !== "quick",
      controller: new AbortController(),
    };
    this.measuring = measuring;
    let reportedAt = measuring.startedAt;
    measure(this.engine, this.options, measuring.controller.signal, (fraction) => {
      measuring.fraction = fraction;
      if (fraction === 1) {
        this.measuring = null;
        this.extent = this.engine.extent();
      } else if (performance.now() - reportedAt < PROGRESS_MS) {
        return;
      }
      reportedAt = performance.now();
      measuring.isShown = true;
      onProgress();
    });
  }

  stopMeasuring() {
    this.measuring?.controller.abort();
    this.measuring = null;
  }

  dispose() {
    this.stopMeasuring();
    this.engine.free();
  }
}
