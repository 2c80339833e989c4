import { keysWith } from "../setup/problem.js";
import { hidesAhead, isByLine, partOf, shownPanel, UNZOOMED } from "../setup/setup.js";
import { count, format } from "../text/numbers.js";
import { keepTrace } from "../traces/kept-traces.js";
import { checkOf, showsTrace } from "../traces/traces.js";
import { snapshotsFor } from "../undo/snapshots.js";
import { offerUndo } from "../undo/undo.js";
import { changed, keepWork } from "../undo/work.js";
import { run, stop } from "./jobs.js";
import { checkIfDue } from "./long-check.js";
import { swapSteps } from "./positions.js";
import { isNewSearch, lanesFor } from "./staging.js";

/** @import { Goal, Lane } from "../engine/lane.js" */
/** @import { Framing, Setup } from "../setup/setup.js" */
/** @import { Store } from "./store.js" */

/** Frames stop in a hidden tab; coming back to it must not leap ahead. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Flat out, a frame goes this far if it can. Measured subtrees would otherwise take no time. */
const MOST_STEPS_A_FRAME = 1e8;

/** A jump of more steps than this goes into the browser's history. */
const FAR = 5;

/** A held key must not pile up moves behind a long one. */
const MOST_WAITING = 4;

/** A move that has taken this long is seen to be waited for. */
const NOTICEABLE_MS = 250;

/** What pointing and answering have left on the screen; any move clears it. */
const CLEAN = {
  alert: "",
  notice: null,
  preview: null,
  inspected: null,
  verdict: null,
  isGivingReason: false,
  part: null,
};

/** The page's one clock, and the only thing that replaces or moves a search. */
export class Player {
  #store;
  #partsOf;
  #frame = 0;

  /**
   * @param {Store} store
   * @param {(store: Store) => number} partsOf
   */
  constructor(store, partsOf) {
    this.#store = store;
    this.#partsOf = partsOf;
  }

  /** How many presses of Step stay within this step. */
  get parts() {
    return this.#partsOf(this.#store);
  }

  /** @param {number} part Shown once the search has arrived. */
  #showPart(part) {
    this.whenFree(() => this.#store.set({ part: Math.min(part, this.parts) || null }));
  }

  /**
   * Changes the setup. A different search starts clean, unless `change` has a step.
   * @param {Partial<Setup>} change
   * @param {"action" | "quietly" | "again" | "undo" | "link" | "stop"} [cause] A link or a stop is a
   *   whole setup. With "again", it is one step of undo and of history with the change before it.
   * @returns {boolean} False if the engine refused it; then nothing has changed.
   */
  show(change, cause = "action") {
    const store = this.#store;
    const isWhole = cause === "link" || cause === "stop";
    const setup = isWhole ? /** @type {Setup} */ (change) : changed(store.setup, change);
    const [old, lanes] = [store.lanes, lanesFor(store, setup)];
    if (!lanes) return false;

    const before = old.length > 0 ? store.currentSetup : null;
    if (
      before &&
      cause !== "link" &&
      cause !== "again" &&
      (cause === "stop" || isNewSearch(before, setup))
    )
      store.depart();
    const fresh = lanes.filter((lane) => !old.includes(lane));
    const moves = fresh.length > 0 || lanes.length !== old.length || change.step !== undefined;
    const resumed = before ? swapSteps(before, setup) : undefined;
    const wanted =
      change.step ?? resumed?.step ?? (before && lanes[0] === old[0] ? before.step : 0);
    // The step of a long trace has to wait for its check.
    const { isPending } = lanes[0].options;
    const step = isPending || (showsTrace(setup) && !checkOf(setup)) ? 0 : wanted;
    if (fresh.length > 0 || lanes.length !== old.length) this.#halt();
    for (const lane of old) if (!lanes.includes(lane)) lane.dispose();
    const remark = store.problem.search.remark(store.setup);
    if (shownPanel(setup) !== shownPanel(store.setup)) store.set({ pointed: null, ringed: null });
    if (isWhole)
      store.set({ framing: /** @type {Framing} */ (partOf(setup, Object.keys(UNZOOMED))) });
    const keepsPart =
      !moves &&
      isByLine(setup) === store.isByLine &&
      ["listing", ...keysWith(store.problem, "splitsSteps")].every(
        (key) => setup[key] === store.setup[key],
      );
    const { part, isGivingReason } = store;
    store.set({
      ...CLEAN,
      setup,
      lanes,
      part: keepsPart ? part : null,
      isGivingReason: isGivingReason && !moves && setup.panel === store.setup.panel,
    });
    for (const lane of fresh)
      if (lane.extent.measuring === "quick") lane.measure(() => store.set());
    // Hiding starts from the step that it goes to, and not from one that it leaves.
    for (const lane of lanes) lane.hideAhead(hidesAhead(setup) && (lane.extent.isHidden || !moves));
    if (moves)
      this.#travel(
        { step: isWhole ? step : Math.min(step, change.step ?? store.end) },
        store.lane,
        !isWhole,
      );
    for (const lane of lanes) lane.hideAhead(hidesAhead(setup));
    const wantedPart = isWhole ? setup.part : change.step === undefined && resumed?.part;
    if (wantedPart) this.#showPart(wantedPart);

    checkIfDue(store, "trace" in change, () => this.show({ step: wanted }));
    if (isPending) store.problem.search.load?.(store, () => this.show({ step: wanted }, "again"));

    const newRemark = store.problem.search.remark(setup);
    if (newRemark && newRemark !== remark) store.say(newRemark);
    keepTrace(setup);
    const asked = isWhole ? {} : change;
    const isOneStep = cause === "undo" || cause === "again";
    for (const snapshot of isOneStep ? [] : snapshotsFor(before, setup, asked)) {
      const isSaid = snapshot.isLoss && (cause === "action" || cause === "link");
      const text = `That ${isWhole ? "link " : ""}replaced your ${snapshot.subject}.`;
      offerUndo(store, snapshot, isSaid ? text : "");
    }
    keepWork(setup, asked);
    return true;
  }

  /** While the stage does not show the editor's text, nothing moves on it. This says so. */
  isHeld() {
    const { unused } = this.#store;
    if (unused)
      this.#store.set({ alert: "Fix the text, discard your edit, or close its panel first." });
    return Boolean(unused);
  }

  /**
   * Runs a move now, or once the one that is under way has arrived.
   * @param {() => void} move
   */
  whenFree(move) {
    const { job } = this.#store;
    if (this.isHeld()) return;
    if (!job) return move();
    if (job.afterwards.length < MOST_WAITING) job.afterwards.push(() => this.whenFree(move));
    if (performance.now() - job.startedAt > NOTICEABLE_MS)
      this.#store.say("That waits until the search has arrived. Escape cancels both.");
  }

  step() {
    this.#nudge(1);
  }

  back() {
    this.#nudge(-1);
  }

  /** @param {1 | -1} by */
  #nudge(by) {
    const store = this.#store;
    if (store.job?.step !== undefined && store.job.afterwards.length === 0) {
      const step = Math.max(0, store.job.step + by);
      if (this.#accepts(store.lane, step)) store.job.step = step;
      return store.set();
    }
    this.whenFree(() => {
      const [part, parts] = [(store.part ?? 0) + by, store.skipsParts ? 0 : this.parts];
      if (parts > 0 && part >= 0 && part <= parts) {
        this.#halt();
        return store.set({ ...CLEAN, part });
      }
      const isStuck = by > 0 ? store.isDone : store.step === 0;
      if (!isStuck || store.isPlaying) this.goTo({ step: store.step + (isStuck ? 0 : by) });
      if (by < 0 && !isStuck) this.#showPart(Infinity);
      if (isStuck) store.say(by > 0 ? "The search is over." : "This is the start of the search.");
    });
  }

  restart() {
    const isThere =
      this.#store.currentSetup.step === 0 && !this.#store.isPlaying && !this.#store.part;
    this.goTo({ step: 0 });
    if (isThere) this.#store.say("This is the start of the search.");
  }

  toEnd() {
    const store = this.#store;
    const far = store.lanes.find(
      ({ extent }) => extent.measuring === "outOfReach" && !extent.isMeasured,
    );
    if (far) {
      const alert = `This search is too large to measure, so its end is out of reach. It can be followed as far as step ${format(far.extent.reach)}.`;
      return store.set({ alert });
    }
    const endsWithLines = store.isByLine && store.problem.narration.hasOwnLines;
    if (store.isDone && !(endsWithLines && this.#hasPartsLeft)) return this.step();
    this.measure();
    this.goTo({});
    if (endsWithLines) this.#showPart(Infinity);
  }

  nextSolution() {
    const lane = this.#store.lanes.find((candidate) => !candidate.isDone);
    if (lane) this.goTo({ solution: lane.scene.counts.solution + 1 }, lane);
    else this.#store.say("The search is over, so there is no further solution.");
  }

  previousSolution() {
    const { counts, kind } = this.#store.lane.scene;
    const solution = counts.solution - (kind === "solution" ? 1 : 0);
    if (solution > 0) this.goTo({ solution });
    else this.#store.set({ alert: "There is no solution before this step." });
  }

  /** Goes to the backtrack of the newest choice. */
  skipSubtree() {
    const store = this.#store;
    const { scene, strategy } = store.lane;
    if (strategy.isBestFirst)
      store.set({ alert: `${strategy.label} moves between subtrees, so there is none to skip.` });
    else if (scene.path.length === 0)
      store.set({ alert: "The search is at the root. Step into a subtree to skip it." });
    // A student's trace may end inside a subtree.
    else if (store.lane.isDone) store.say("The search ends here, inside this subtree.");
    else this.goTo({ depth: scene.path.length });
  }

  /**
   * Sends one lane to a goal and the others to the same step, as a job if that takes long.
   * @param {Goal} goal Without any condition, the end.
   * @param {Lane} [leader]
   * @param {boolean} [isJump] It may go into the browser's history.
   */
  goTo(goal, leader = this.#store.lane, isJump = !this.#store.isScrubbing) {
    if (!this.isHeld()) this.#travel(goal, leader, isJump);
  }

  /** @type {(lane: Lane, step: number) => boolean} Asks the engine before a move under way is given up. */
  #accepts(lane, step) {
    return step <= lane.extent.reach || this.#store.guard(() => lane.go({ step }));
  }

  /** @type {(goal: Goal, leader: Lane, isJump: boolean) => void} */
  #travel(goal, leader, isJump) {
    const store = this.#store;
    const start = store.job?.step ?? store.step;
    const isFar = (/** @type {number} */ step) => isJump && Math.abs(step - start) > FAR;
    const link = goal.step === undefined || isFar(goal.step) ? store.link : null;
    if (!this.#accepts(leader, goal.step ?? 0)) return;
    // The address shows a step as soon as the search heads for it.
    if (link !== null && goal.step !== undefined) store.depart(link);
    this.#halt();
    store.set(CLEAN);
    const { lanes } = store;
    const returns = lanes.length > 1 ? lanes.map((lane) => lane.bookmark()) : [];
    const isToEnd = Object.keys(goal).length === 0;
    let hasLeaderArrived = false;
    run(store, "job", (job) => {
      const measuring = isToEnd && lanes.find((lane) => lane.measuring)?.measuring;
      if (measuring) {
        job.report({ label: "Finding the end", fraction: measuring.fraction });
        return false;
      }
      // Step and Back move the goal of a job that is under way.
      job.step ??= goal.step;
      const isWaiting = hasLeaderArrived && job.step === undefined;
      let progress = isWaiting
        ? { arrived: true, step: leader.step }
        : leader.go({ ...goal, step: job.step });
      hasLeaderArrived = progress.arrived;
      const step = job.step ?? (isToEnd ? Infinity : leader.step);
      for (const lane of lanes) {
        if (progress.arrived && lane !== leader)
          progress = lane.go({ step: Math.min(step, lane.extent.reach) });
      }
      job.report({
        label: `Searching: step ${format(progress.step)}`,
        fraction: job.step ? progress.step / job.step : null,
      });
      if (!progress.arrived) return false;
      if (link !== null && goal.step === undefined && isFar(store.step)) store.depart(link);
      if (step < Infinity && step > store.step && store.isDone)
        store.set({
          alert: `The search has only ${count(store.step, "step")}, so this is its end.`,
        });
      const found = leader.scene.counts.solution;
      if (found < (goal.solution ?? 0))
        store.say(
          `The search has ${found > 0 ? `only ${count(found, "solution")}` : "no solution"}, so this is its end.`,
        );
      return true;
    });
    // Cancelled between one lane and the other, both are where they were.
    store.job?.signal.addEventListener("abort", () => {
      for (const comeBack of returns) comeBack();
    });
  }

  measure() {
    for (const lane of this.#store.lanes) {
      if (lane.extent.measuring !== "outOfReach") lane.measure(() => this.#store.set());
    }
    this.#store.set();
  }

  /** Ends all long work. */
  cancel() {
    const store = this.#store;
    const { job, task } = store;
    for (const lane of store.lanes) if (lane.measuring?.isShown || store.job) lane.stopMeasuring();
    stop(store, "job");
    stop(store, "task");
    const goal = job?.step === undefined ? "" : `, and was heading for step ${format(job.step)}`;
    const remarks = [
      "Cancelled.",
      task && "Nothing was saved, printed or checked.",
      job && `The search is at step ${format(store.step)}${goal}.`,
    ];
    store.set({ alert: "", notice: { text: remarks.filter(Boolean).join(" ") } });
  }

  togglePlay() {
    if (this.#store.isPlaying) this.pause();
    else this.whenFree(() => this.play());
  }

  /** @param {number} [until] The step at which it pauses. At the end, it starts again. */
  play(until = Infinity) {
    const store = this.#store;
    if (store.isDone && !this.#hasPartsLeft) this.restart();
    this.#halt();
    store.set({ ...CLEAN, part: store.part, isPlaying: true });
    let before = performance.now();
    // The first step comes at once, so that the key is seen to work.
    let owed = 1;
    const tick = () => {
      const now = performance.now();
      const seconds = Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS);
      before = now;
      owed = Math.min(owed + store.setup.speed * Math.max(seconds, 1e-6), MOST_STEPS_A_FRAME);
      this.#frame = requestAnimationFrame(tick);
      if (owed >= 1 && this.#hasPartsLeft) store.set({ part: (store.part ?? 0) + 1 });
      else if (owed >= 1) this.#advance(Math.min(Math.floor(owed), until - store.step));
      if (store.isPlaying && store.step >= until) this.pause();
      owed %= 1;
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** Play has lines or arcs of this step still to go through. */
  get #hasPartsLeft() {
    return !this.#store.skipsParts && (this.#store.part ?? 0) < this.parts;
  }

  /** Also lets a lane that has fallen behind catch up. */
  pause() {
    const { step, lane, part } = this.#store;
    this.#travel({ step }, lane, false);
    this.#store.set({ part });
  }

  /** @param {number} steps */
  #advance(steps) {
    const store = this.#store;
    const reach = Math.min(...store.lanes.map((lane) => lane.extent.reach));
    const isAtReach = store.step >= reach;
    let step = Math.max(store.step, Math.min(store.step + steps, reach));
    let isOver = isAtReach;
    if (!store.isDone) store.part = null;
    for (const lane of store.lanes.filter((candidate) => !candidate.isDone)) {
      const pauses = store.setup.pause === "solution" && lane === store.lane;
      const solution = pauses ? lane.scene.counts.solution + 1 : Infinity;
      lane.go({ step, solution }, true);
      isOver ||= pauses && lane.scene.counts.solution === solution;
      if (!lane.isDone) step = lane.step;
    }
    if (isOver || (store.isDone && !this.#hasPartsLeft)) this.pause();
    if (isAtReach && !store.isDone)
      store.set({
        alert: `Playing stops here: this search is too long to follow beyond step ${format(reach)}.`,
      });
    store.set();
  }

  #halt() {
    cancelAnimationFrame(this.#frame);
    stop(this.#store, "job");
    this.#store.set({ isPlaying: false });
  }
}
