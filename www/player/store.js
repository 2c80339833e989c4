import { writeLink } from "../setup/link.js";
import { problemOf } from "../setup/problem.js";
import {
  FASTEST_WALKED_SPEED,
  initialSetup,
  isByHand,
  isByLine,
  UNZOOMED,
} from "../setup/setup.js";
import { asRead } from "../traces/traces.js";
import { wordRefusal } from "./refusals.js";

/** @import { NodeDetails } from "../../pkg/unchoose.js" */
/** @import { Job } from "./jobs.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Spot, Words } from "../setup/problem.js" */
/** @import { Framing, Setup } from "../setup/setup.js" */

/**
 * @typedef {object} Preview A mark of the tree that is being looked at. The search stays where it is.
 * @property {Lane} lane
 * @property {string} id
 * @property {"hover" | "tap" | "keys"} by
 * @property {NodeDetails} details
 * @property {boolean} isCurrent The board already shows it.
 */

/** @typedef {Preview & { step: number, sentence: string }} ProbePreview Where a probe of the estimate is, while the search stays at `step`. */

/** Above this many steps a second, fills and movement are dropped so that nothing flashes. */
const FASTEST_CALM_SPEED = 4;

/** A search of no more steps can be read without zooming. */
const SHORT_SEARCH = 100;

/** All of the page's state. `set` changes it, and each part of the screen then redraws from it. */
export class Store {
  setup = initialSetup();
  /** @type {Lane[]} */
  lanes = [];
  isPlaying = false;
  isScrubbing = false;
  /** How many alerts and notices there have been. The same words twice count twice. */
  messages = 0;
  /** Why the text in the open editor is not what the stage shows, if it is not. */
  unused = "";
  /** @type {Job | null} A move that is under way. */
  job = null;
  /** @type {Job | null} A file or sheets that are being made. */
  task = null;
  /** A refusal or failure. */
  alert = "";
  /** @type {{ text: string, action?: "undo" | "redo" } | null} A remark that needs no answer. */
  notice = null;
  /** The label of the open menu. */
  menu = "";
  /** @type {{ why: string, text: string } | null} A text to copy by hand. */
  uncopied = null;
  /** @type {Preview | null} */
  preview = null;
  /** @type {ProbePreview | null} */
  probe = null;
  /** @type {{ lane: Lane, spot: Spot } | null} What was clicked on the board. */
  inspected = null;
  /** @type {unknown} What a problem's own panel points at on its board. */
  pointed = null;
  /** @type {{ isRight: boolean, guess: string } | null} On the answer that led to this step. */
  verdict = null;
  /** A student has said what happens next, and is asked why, or to which. */
  isGivingReason = false;
  /** @type {number | null} How many parts of this step are shown, once a person walks through them. */
  part = null;
  /** @type {string | null} The node of the call that is pointed at. */
  ringed = null;
  /** @type {Framing} What the latest link asked for. The pictures take it over. */
  framing = UNZOOMED;
  /** @type {(() => Partial<Framing>)[]} How the pictures are zoomed now. */
  framers = [];
  /** @type {string | null} The link that the browser's Back should return to. */
  departure = null;

  /** @type {(() => void)[]} */
  #listeners = [];
  #isScheduled = false;
  /** @type {WeakMap<Setup, Words>} */
  #words = new WeakMap();

  get problem() {
    return problemOf(this.setup);
  }

  /** @returns {Words} */
  get words() {
    const words =
      this.#words.get(this.setup) ??
      this.problem.words(asRead(this.setup, this.lane?.checked), this.lane);
    this.#words.set(this.setup, words);
    return words;
  }

  /** The first search: the one that panels and counters are about. */
  get lane() {
    return this.lanes[0];
  }

  /** All lanes are at this step, or at their end before it. */
  get step() {
    return Math.max(...this.lanes.map((lane) => lane.step));
  }

  /** The last step that the timeline has. */
  get last() {
    return Math.max(...this.lanes.map((lane) => lane.extent.last));
  }

  /** The last step of all lanes, or `Infinity` while that is unknown or hidden. */
  get end() {
    return Math.max(...this.lanes.map(({ extent }) => extent.steps ?? Infinity));
  }

  get isShort() {
    return this.end <= SHORT_SEARCH;
  }

  get isDone() {
    return this.lanes.every((lane) => lane.isDone);
  }

  /** There is long work that shows its progress. */
  get isBusy() {
    return Boolean(this.job || this.task || this.lanes.some((lane) => lane.measuring?.isShown));
  }

  /** Choices are being made by hand, and the search has not begun. */
  get isChoosingByHand() {
    return isByHand(this.setup) && this.step === 0;
  }

  /** The editor is open, and the board takes part in it. */
  get isEditing() {
    return this.setup.panel === "input" && Boolean(this.problem.board.picker);
  }

  /** A class is comparing two whole trees, and the boards of finished searches show nothing. */
  get hidesBoards() {
    const { present, controls, tree, versus } = this.setup;
    return present && !controls && tree === "whole" && versus !== "" && this.isDone;
  }

  /** The choice that a student is asked to find fault with. */
  get asked() {
    return (this.isGivingReason && this.lane.question?.pick) || null;
  }

  get isByLine() {
    return isByLine(this.setup);
  }

  /** The preview, unless the board would be the same without it. Or a probe, while nothing else needs the board. */
  get boardPreview() {
    if (this.preview) return this.preview.isCurrent ? null : this.preview;
    const { probe, lanes, setup } = this;
    const isInUse = this.isPlaying || this.job || this.inspected || this.part || setup.panel;
    const isStill = lanes.length === 1 && probe?.lane === this.lane && probe.step === this.step;
    return isStill && !isInUse ? probe : null;
  }

  /** Steps are going by too fast to animate. */
  get isRacing() {
    return this.isScrubbing || (this.isPlaying && this.setup.speed > FASTEST_CALM_SPEED);
  }

  /** Play goes by whole steps, whatever Step would do. */
  get skipsParts() {
    return this.isPlaying && this.setup.speed > FASTEST_WALKED_SPEED;
  }

  /** @returns {Setup} With its zoom, and the step that it is at or is heading for. */
  get currentSetup() {
    const step = this.job?.step ?? this.step;
    return Object.assign(
      {},
      this.setup,
      { step, part: this.part ?? 0 },
      ...this.framers.map((framer) => framer()),
    );
  }

  get link() {
    return writeLink(this.currentSetup);
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Applies a change. Listeners hear of it once the current action is complete.
   * @param {Partial<Store>} [change]
   */
  set(change) {
    Object.assign(this, change);
    if (change?.alert || change?.notice) this.messages++;
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      for (const listener of this.#listeners) listener();
    });
  }

  /** @param {string} text */
  say(text) {
    this.set({ notice: { text } });
  }

  /** Keeps a link in the browser's history, before a move that a person may want to take back. */
  depart(link = this.link) {
    this.set({ departure: this.departure ?? link });
  }

  /**
   * Runs an action, and shows its refusal if it has one.
   * @param {() => void} action
   * @param {Setup} [setup] The one that the action is about.
   * @returns {boolean} Whether it went through.
   */
  guard(action, setup = this.setup) {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.set({ alert: wordRefusal(error, setup) });
      return false;
    }
  }
}
