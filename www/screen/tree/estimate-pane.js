// Knuth's estimate as it is made: a few probes go down slowly, and then ever more at once.

import { paint } from "../../draw/canvas.js";
import { currentPathShape, probeShapes, settlingShapes } from "../../draw/tree/estimate.js";
import { childId } from "../../draw/tree/marks.js";
import { Probes } from "../../engine/engine.js";
import { reducedMotion, watch } from "../../ui/pace.js";
import { theme } from "../../ui/theme.js";
import { estimateSentence, probeSentence, whyNot } from "../../words/tree.js";

/** @import { Key } from "../../draw/legend.js" */
/** @import { Probing } from "../../draw/tree/estimate.js" */
/** @import { Pane, Setting } from "./pane.js" */

const MOST_PROBES = 20_000;
const PROBES_DRAWN = 14;

/** The first few take this long to go down, and rest as long again for a class to multiply. */
const [SLOW_PROBES, DESCENT_MS] = [3, 900];

/** After those, a batch adds this share of the probes so far, and takes at least this long. */
const [GROWTH, BATCH_MS] = [0.08, 45];

/** The engine sends fewer where probes are slow. */
const LARGEST_BATCH = 500;

/** @implements {Pane} */
export class EstimatePane {
  isAway = false;
  isMoved = false;
  showsFuture = false;
  #setting;
  #probes;
  /** Once the search leaves this step, the board is its own again. */
  #step;
  #hasMoved = watch();
  #sent = 0;
  #sentAt = -Infinity;
  /** @type {Probing} */
  #probing = { recent: [], descent: 0, readings: [], mostProbes: MOST_PROBES, exact: null };

  /**
   * @param {Setting} setting
   * @param {number} seed
   */
  constructor(setting, seed) {
    this.#setting = setting;
    this.#probes = new Probes(seed);
    this.#step = setting.store.setup.overlay === "estimate" ? setting.lane.step : 0;
  }

  get caption() {
    const { lane, store } = this.#setting;
    const reading = this.#probing.readings.at(-1);
    if (store.setup.overlay === "pruning") return whyNot("pruning", lane);
    return reading
      ? estimateSentence(reading)
      : "A probe follows a random path down, and multiplies the choices on its way.";
  }

  /** @param {Setting} setting */
  update(setting) {
    this.#setting = setting;
    this.#probing.exact ??= setting.lane.engine.work().whole?.nodes ?? null;
  }

  /** @type {import("../../draw/tree/estimate.js").Reading | null} It shows when its probe lands. */
  #pending = null;

  #advance() {
    const probing = this.#probing;
    const { lane, store } = this.#setting;
    const isSlow = () => this.#sent <= SLOW_PROBES && !reducedMotion.matches;
    if (
      this.#sent < MOST_PROBES &&
      !this.#pending &&
      performance.now() - this.#sentAt >= (isSlow() ? 2 * DESCENT_MS : BATCH_MS)
    ) {
      const batch = Math.min(
        Math.ceil(this.#sent * GROWTH) || 1,
        LARGEST_BATCH,
        MOST_PROBES - this.#sent,
      );
      const { estimate, latest, sent } = lane.engine.probe(this.#probes, batch);
      [this.#sent, this.#sentAt] = [this.#sent + sent, performance.now()];
      probing.recent = [...probing.recent.slice(1 - PROBES_DRAWN), latest];
      this.#pending = { ...estimate, probes: this.#sent };
    }
    const depth = probing.recent.at(-1)?.path.length ?? 0;
    const share = isSlow() ? (performance.now() - this.#sentAt) / DESCENT_MS : 1;
    probing.descent = Math.floor(depth * Math.min(1, share));
    // Those in between go by too fast to read.
    if (this.#sent <= SLOW_PROBES || this.#sent === MOST_PROBES) this.#showOnBoard();
    if (this.#pending && share >= 1) {
      probing.readings.push(this.#pending);
      this.#pending = null;
      store.set();
    }
  }

  #showOnBoard() {
    const { lane, store } = this.#setting;
    const { recent, descent } = this.#probing;
    const latest = recent.at(-1);
    if (!latest || !this.#hasMoved(latest, descent)) return;
    const id = latest.path.slice(0, descent).reduce(childId, "");
    const details = lane.engine.probedNode(id);
    const sentence = probeSentence(this.#sent, latest, descent);
    store.set({
      probe: { lane, id, details, sentence, step: this.#step, by: "hover", isCurrent: false },
    });
  }

  /** @type {Pane["draw"]} */
  draw(context) {
    this.#advance();
    paint(context, this.shapes(), theme.palette);
    return this.#sent < MOST_PROBES;
  }

  shapes() {
    const { lane, room } = this.#setting;
    const path = lane.scene.path.map(({ choice }) => choice);
    return [
      ...probeShapes(this.#probing, lane.frame.choices, room.spacing, room),
      currentPathShape(path, lane.frame.choices, room.spacing, room.width),
      ...settlingShapes(this.#probing, room.spacing, room),
    ];
  }

  /** @returns {Key[]} */
  keys() {
    return [
      "trail",
      "probe",
      "error",
      ...(this.#probing.exact === null ? [] : /** @type {Key[]} */ (["exact"])),
    ];
  }

  dispose() {
    this.#probes.free();
    this.#setting.store.set({ probe: null });
  }

  // Probes are not nodes of the search, so there is nothing to point at or to move.
  hitAt = () => null;
  placeOf = () => null;
  opened = () => [];
  framing = { zoom: 1, pan: 0 };
  frame() {}
  reveal() {}
  pan() {}
  zoom() {}
  reset() {}
}
