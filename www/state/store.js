import { writeLink } from "./link.js";
import { format } from "./numbers.js";
import { DEFAULT_VIEW, hidesAhead } from "./view.js";

/** @import { Mask, Square } from "../../pkg/unchoose.js" */
/** @import { Lane } from "./lane.js" */

/**
 * @typedef {object} Job Long work that the user can cancel.
 * @property {string} label
 * @property {number | null} fraction
 * @property {number} [step] Where it is heading, for the address.
 * @property {AbortController} controller
 */

/**
 * @typedef {object} Preview A mark of the tree that is being looked at. The search stays where it is.
 * @property {Lane} lane
 * @property {string} id
 * @property {"hover" | "tap" | "keys"} by
 * @property {Square[]} queens On the way to it.
 * @property {Square | null} rejected Its own square, if it is a conflict.
 * @property {boolean} isCurrent The board already shows it.
 */

/** Above this many steps a second, fills and movement are dropped so that nothing flashes. */
const FASTEST_CALM_SPEED = 4;

/** All of the page's state. Views read it; they change it through `set` or the player. */
export class Store {
  view = DEFAULT_VIEW;
  /** @type {Lane[]} */
  lanes = [];
  isPlaying = false;
  isScrubbing = false;
  /** @type {Job | null} */
  job = null;
  /** A refusal or failure. */
  alert = "";
  /** The label of the open menu. */
  menu = "";
  /** @type {{ name: string, text: string, isBlocked: boolean } | null} What was last copied. */
  copied = null;
  /** @type {Preview | null} */
  preview = null;
  /** @type {{ lane: Lane, square: Square, attackers: Square[] } | null} A square that was clicked. */
  inspected = null;
  /** @type {Mask["ends"][number] | null} The line of the mask bit that is pointed at. */
  line = null;
  /** @type {{ square: Square, queens: Square[] } | null} What a student is asked about. */
  asked = null;
  /** @type {{ square: Square, attackers: Square[] } | null} A queen that could not be placed. */
  attempt = null;
  /** @type {((square: Square) => void) | null} Set by a panel that wants the board to be clicked. */
  onSquare = null;

  /** @type {(() => void)[]} */
  #listeners = [];
  #isScheduled = false;

  /** The first search: the one that panels and counters are about. */
  get lane() {
    return this.lanes[0];
  }

  /** All lanes are at this step, or at their end before it. */
  get step() {
    return Math.max(...this.lanes.map((lane) => lane.step));
  }

  /** The last step that the page may show. */
  get last() {
    return Math.max(
      ...this.lanes.map((lane) => (hidesAhead(this.view) ? lane.furthest : lane.last)),
    );
  }

  get isDone() {
    return this.lanes.every((lane) => lane.isDone);
  }

  /** Queens are being placed by hand, and the search has not begun. */
  get isPlacing() {
    return this.view.panel === "place" && this.step === 0;
  }

  /** The preview, unless the board would be the same without it. */
  get boardPreview() {
    return this.preview?.isCurrent ? null : this.preview;
  }

  /** Steps are going by too fast to animate. */
  get isRacing() {
    return this.isScrubbing || (this.isPlaying && this.view.speed > FASTEST_CALM_SPEED);
  }

  /** The view with the step that it is at, or is heading for. */
  get currentView() {
    return { ...this.view, step: this.job?.step ?? this.step };
  }

  get link() {
    return writeLink(this.currentView);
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
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      for (const listener of this.#listeners) listener();
    });
  }

  /**
   * Runs an action, and shows its refusal if it has one.
   * @param {() => void} action
   * @returns {boolean} Whether it went through.
   */
  guard(action) {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.set({ alert: asSentence(error.message) });
      return false;
    }
  }
}

/**
 * The engine's messages are written for programmers: lower case, with ungrouped digits.
 * @param {string} message
 */
export function asSentence(message) {
  if (message.endsWith(".")) return message;
  const grouped = message.replace(/\d{5,}/g, (digits) => format(BigInt(digits)));
  return `${grouped[0].toUpperCase()}${grouped.slice(1)}.`;
}
