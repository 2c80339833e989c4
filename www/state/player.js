import { Lane } from "./lane.js";
import { format } from "./numbers.js";
import { inSlices } from "./slices.js";
import { hidesAhead, searchesOf } from "./view.js";

/** @import { Goal } from "./lane.js" */
/** @import { Job, Store } from "./store.js" */
/** @import { View } from "./view.js" */

/** Frames stop in a hidden tab; coming back to it must not leap ahead. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Flat out, a frame goes this far if it can. Measured subtrees would otherwise take no time. */
const MOST_STEPS_A_FRAME = 1e8;

/** What pointing and placing have put on the board; any move clears it. */
const CLEAN = { alert: "", preview: null, inspected: null, attempt: null };

/** The page's one clock, and the only thing that replaces or moves a search. */
export class Player {
  #store;
  #frame = 0;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Changes the view. A different problem or strategy starts clean, unless `change` has a step.
   * @param {Partial<View>} change
   * @returns {boolean} False if the engine refused it; then nothing has changed.
   */
  show(change) {
    const store = this.#store;
    const view = { ...store.view, ...change };
    const old = store.lanes;
    /** @type {Lane[]} */
    const lanes = [];
    const isAccepted = store.guard(() => {
      for (const [index, options] of searchesOf(view).entries()) {
        const isSame = JSON.stringify(options) === JSON.stringify(old[index]?.options);
        lanes.push(isSame ? old[index] : new Lane(options));
      }
    });
    const fresh = lanes.filter((lane) => !old.includes(lane));
    if (!isAccepted) {
      for (const lane of fresh) lane.dispose();
      return false;
    }

    const moves = fresh.length > 0 || lanes.length !== old.length || change.step !== undefined;
    const step = change.step ?? (lanes[0] === old[0] ? store.currentView.step : 0);
    if (moves) this.#halt();
    for (const lane of old) if (!lanes.includes(lane)) lane.dispose();
    if (hidesAhead(view) && !hidesAhead(store.view)) {
      for (const lane of lanes) lane.furthest = Math.min(lane.step, step);
    }
    store.set({ ...CLEAN, view, lanes });
    for (const lane of fresh)
      if (lane.extent.measuring === "quick") lane.measure(() => store.set());
    if (moves) this.goTo({ step });
    return true;
  }

  step() {
    if (!this.#store.isDone) this.goTo({ step: this.#store.step + 1 });
  }

  back() {
    this.goTo({ step: Math.max(0, this.#store.step - 1) });
  }

  restart() {
    this.goTo({ step: 0 });
  }

  /** The end of the search, or of what has been searched if it is too large to measure. */
  toEnd() {
    const { lanes } = this.#store;
    const isMeasurable = lanes.every((lane) => lane.extent.measuring !== "outOfReach");
    const last = Math.max(...lanes.map((lane) => lane.last));
    if (lanes.every((lane) => lane.extent.steps !== null) || !isMeasurable)
      this.goTo({ step: last });
    else {
      this.measure();
      this.goTo({});
    }
  }

  nextSolution() {
    const lane = this.#store.lanes.find((candidate) => !candidate.isDone);
    if (lane) this.goTo({ solution: lane.scene.state.counts.solution + 1 }, lane);
  }

  previousSolution() {
    const { counts, event } = this.#store.lane.scene.state;
    const solution = counts.solution - (event?.type === "solution" ? 1 : 0);
    if (solution > 0) this.goTo({ solution });
  }

  /** Goes to the backtrack of the newest queen. */
  skipSubtree() {
    const { scene, strategy } = this.#store.lane;
    if (scene.path.length > 0 && !strategy.isBestFirst) this.goTo({ depth: scene.path.length });
  }

  /**
   * Sends one lane to a goal and the others to the same step, as a job if that takes long.
   * @param {Goal} goal
   * @param {Lane} [leader]
   */
  goTo(goal, leader = this.#store.lane) {
    this.#halt();
    const store = this.#store;
    const followers = store.lanes.filter((lane) => lane !== leader);
    const start = store.step;
    let hasLeaderArrived = false;
    store.set(CLEAN);
    this.run((job) => {
      job.step = goal.step;
      const target = goal.step ?? ((goal.solution ?? goal.depth) ? null : Infinity);
      let progress = hasLeaderArrived ? { arrived: true, step: leader.step } : leader.go(goal);
      hasLeaderArrived = progress.arrived;
      for (const lane of followers) {
        if (progress.arrived)
          progress = lane.go({ step: Math.min(target ?? leader.step, lane.extent.reach) });
      }
      job.label = `Searching: step ${format(progress.step)}`;
      job.fraction = goal.step ? progress.step / goal.step : null;
      return progress.arrived;
    });
    // Cancelled between the leader and a follower, the leader comes back.
    store.job?.controller.signal.addEventListener("abort", () => {
      while (hasLeaderArrived && !leader.go({ step: start }).arrived);
    });
  }

  /**
   * Runs `work` in slices until it returns true. It replaces any other job.
   * @param {(job: Job) => boolean} work Keeps the job's label and fraction up to date.
   */
  run(work) {
    const store = this.#store;
    this.cancel();
    /** @type {Job} */
    const job = { label: "", fraction: null, controller: new AbortController() };
    let shownAt = -Infinity;
    inSlices(() => {
      let isFinished = true;
      store.guard(() => {
        isFinished = work(job);
      });
      if (isFinished || performance.now() - shownAt > 100) {
        shownAt = performance.now();
        store.set({ job: isFinished ? null : job });
      }
      return isFinished;
    }, job.controller.signal);
  }

  cancel() {
    this.#store.job?.controller.abort();
    this.#store.set({ job: null });
  }

  measure() {
    for (const lane of this.#store.lanes) {
      if (lane.extent.measuring !== "outOfReach") lane.measure(() => this.#store.set());
    }
    this.#store.set();
  }

  stopMeasuring() {
    for (const lane of this.#store.lanes) lane.stopMeasuring();
    this.cancel();
  }

  togglePlay() {
    if (this.#store.isPlaying) this.pause();
    else this.play();
  }

  /** At the end, it starts again. */
  play() {
    const store = this.#store;
    if (store.isDone) this.restart();
    this.#halt();
    store.set({ ...CLEAN, isPlaying: true });
    let before = performance.now();
    // The first step comes at once, so that the key is seen to work.
    let owed = 1;
    const tick = () => {
      const now = performance.now();
      const seconds = Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS);
      before = now;
      owed = Math.min(owed + store.view.speed * Math.max(seconds, 1e-6), MOST_STEPS_A_FRAME);
      this.#frame = requestAnimationFrame(tick);
      if (owed >= 1) this.#advance(Math.floor(owed));
      owed %= 1;
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** Also lets a lane that has fallen behind catch up. */
  pause() {
    this.goTo({ step: this.#store.step });
  }

  /** @param {number} steps */
  #advance(steps) {
    const store = this.#store;
    let step = Math.min(store.step + steps, ...store.lanes.map((lane) => lane.extent.reach));
    let isOver = step === store.step;
    for (const lane of store.lanes.filter((candidate) => !candidate.isDone)) {
      const pauses = store.view.pause === "solution" && lane === store.lane;
      const solution = pauses ? lane.scene.state.counts.solution + 1 : Infinity;
      lane.go({ step, solution }, true);
      isOver ||= pauses && lane.scene.state.counts.solution === solution;
      if (!lane.isDone) step = lane.step;
    }
    if (isOver || store.isDone) this.pause();
    store.set();
  }

  #halt() {
    cancelAnimationFrame(this.#frame);
    this.cancel();
    this.#store.set({ isPlaying: false });
  }
}
