import { measure } from "./measure.js";
import { startEngine } from "./start-engine.js";
import { SLICE_MS, Task } from "./task.js";

/** @import { AnyScene } from "../../pkg/unchoose.js" */
/** @import { Problem } from "../setup/problem.js" */

/** @typedef {{ strategy: string, heuristics?: string[] } & Record<string, unknown>} Options Those of `new Search`. */

/**
 * @typedef {object} Goal The first of these to come about.
 * @property {number} [step]
 * @property {number} [solution] Counting from 1.
 * @property {number} [depth] The path gets shorter than this.
 */

/** Showing progress redraws the page, on a core that a worker could be using. */
const PROGRESS_MS = 400;

/** More than one picture of the tree has. */
const MOST_FAILURES = 1000;

/**
 * Makes a figure of a lane be worked out once for each step.
 * @template T
 * @param {(lane: Lane) => T} work
 * @returns {(lane: Lane) => T}
 */
export function perStep(work) {
  /** @type {WeakMap<AnyScene, { value: T }>} */
  const known = new WeakMap();
  return (lane) => {
    const entry = known.get(lane.scene) ?? { value: work(lane) };
    known.set(lane.scene, entry);
    return entry.value;
  };
}

const eventOf = perStep(({ engine }) => engine.event());
const questionOf = perStep(({ engine }) => engine.question());

/** One search on the stage. There are two when strategies are compared. */
export class Lane {
  step = 0;
  /** Grows when a picture came out empty for lack of time, and should be asked for again. */
  retries = 0;
  /** @type {(Task & { isShown: boolean }) | null} */
  measuring = null;
  /** @type {AnyScene | null} */
  #scene = null;
  /** @type {Map<string, import("../../pkg/unchoose.js").Failure>} */
  #failures = new Map();

  /**
   * @param {Problem} problem
   * @param {Options} options
   * @param {import("../traces/traces.js").Checked | null} [checked] A student's trace, to show in place of the search.
   * @throws {RangeError} If the engine refuses them.
   */
  constructor(problem, options, checked = null) {
    this.problem = problem.under(options.strategy);
    this.options = options;
    this.checked = checked;
    this.engine = (problem.search.start ?? startEngine)(options);
    if (checked) this.engine.replay(checked.steps);
    this.frame = this.engine.frame();
    const strategy = problem.strategies[options.strategy];
    const name = [strategy.label, ...(options.heuristics ?? [])].join(" + ");
    /** If this search runs with a bug on purpose, the options of the correct one. */
    this.correctOptions = problem.search.bug?.correct(options) ?? null;
    const label = checked ? "Your program" : this.correctOptions ? `${name} with the bug` : name;
    this.strategy = { ...strategy, label, picksVariables: this.frame.picksVariables };
    this.extent = this.engine.extent();
    /** The node, and perhaps the choice there, at which a student's trace first goes wrong. */
    this.faultyMark = checked?.report.mistake ? this.#markAt(checked.report) : null;
  }

  /** @param {import("../../pkg/unchoose.js").Report} report */
  #markAt({ step, mistake }) {
    this.engine.go(step ?? 0, Infinity, 0, Infinity, false);
    const { node, child } = this.engine.scene();
    this.engine.go(0, Infinity, 0, Infinity, false);
    return { node, choice: mistake?.kind === "false-conflict" ? child?.choice : undefined };
  }

  /** What the board marks, at the step of a student's first mistake. */
  get fault() {
    const report = this.checked?.report;
    const spot = report?.step === this.step && report.details.spot;
    return spot
      ? { spot: { variable: spot[0], value: spot[1] }, culprit: report.details.culprit }
      : null;
  }

  get scene() {
    this.#scene ??= this.engine.scene();
    return this.#scene;
  }

  /** @returns {import("../../pkg/unchoose.js").Prediction | null} */
  get question() {
    return questionOf(this);
  }

  /** @returns {import("../../pkg/unchoose.js").AnyEvent | null} The latest. */
  get event() {
    return eventOf(this);
  }

  /**
   * Why the search goes no further at a conflict, a dead end or a node that is cut.
   * @param {{ id: string, state: string }} mark
   */
  failureAt({ id, state }) {
    if (this.#failures.size >= MOST_FAILURES) this.#failures.clear();
    const failure = this.#failures.get(id) ?? this.engine.failure(id, state === "conflict");
    this.#failures.set(id, failure);
    return failure;
  }

  /** How deep its tree can go. */
  get depth() {
    return this.frame.variables.length;
  }

  get isDone() {
    return this.extent.isDone;
  }

  /**
   * A few rows of the trace, as far as they may be shown.
   * @type {(first: number, last: number) => import("../../pkg/unchoose.js").Row[]}
   */
  trace(first, last) {
    const reader = this.engine.rows(first, last);
    const rows = reader.take(Math.max(0, last - first + 1));
    reader.free();
    return rows;
  }

  /** @param {boolean} isHidden */
  hideAhead(isHidden) {
    this.engine.hideAhead(isHidden);
    this.extent = this.engine.extent();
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
    if (progress.arrived || isPlaying) this.#arrive(progress.step);
    return progress;
  }

  /** @returns {() => void} Brings it back here at once. */
  bookmark() {
    this.engine.setBookmark();
    return () => this.#arrive(this.engine.returnToBookmark());
  }

  /** @param {number} step */
  #arrive(step) {
    if (step !== this.step) this.#scene = null;
    this.step = step;
    this.extent = this.engine.extent();
  }

  /** @param {() => void} onProgress */
  measure(onProgress) {
    if (this.measuring || this.extent.isMeasured) return;
    if (this.engine.measure(SLICE_MS / 2)) {
      this.extent = this.engine.extent();
      return;
    }
    const show = () => {
      task.isShown = true;
      onProgress();
    };
    const task = Object.assign(new Task(show, PROGRESS_MS), {
      label: "Measuring",
      fraction: 0,
      // Quick work is mostly over before a bar could be read, so it waits for its first report.
      isShown: this.extent.measuring !== "quick",
    });
    this.measuring = task;
    measure(this.engine, this.options, task, () => {
      this.measuring = null;
      this.extent = this.engine.extent();
      onProgress();
    });
  }

  stopMeasuring() {
    this.measuring?.cancel();
    this.measuring = null;
  }

  dispose() {
    this.stopMeasuring();
    this.engine.free();
  }
}
