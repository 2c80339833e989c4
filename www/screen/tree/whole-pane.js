// The whole tree. What does not change with the step is painted once and reused.

import { paint, prepare } from "../../draw/canvas.js";
import { clamp } from "../../draw/geometry.js";
import { disc } from "../../draw/shapes.js";
import { outlineShapes, shareShapes } from "../../draw/tree/crowds.js";
import { hasPath } from "../../draw/tree/keys.js";
import { barsWidth, levelBarShapes } from "../../draw/tree/level-bars.js";
import { bandShapes, depthAt, yOf } from "../../draw/tree/spacing.js";
import {
  fadingShapes,
  isInView,
  markShapes,
  pathShapes,
  penFor,
  placeAt,
  unprunedShapes,
  veil,
  xOf,
} from "../../draw/tree/whole.js";
import { wholeTexts } from "../../draw/tree/whole-texts.js";
import { SLICE_MS } from "../../engine/task.js";
import { el } from "../../ui/dom.js";
import { watch } from "../../ui/pace.js";
import { theme } from "../../ui/theme.js";
import { hasFullTree, largerTreeSentence, pruningSentence, whyNot } from "../../words/tree.js";
import { largerTreeOf } from "./larger-tree.js";
import { Overview } from "./overview.js";

/** @import { Point } from "../../draw/geometry.js" */
/** @import { Key } from "../../draw/legend.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Plot } from "../../draw/tree/whole.js" */
/** @import { Hit, Pane, Setting } from "./pane.js" */

/** While the search races, a tree that grows with it is drawn again this often. */
const GROWTH_MS = 250;

/** Zoomed fully in, about this many nodes fill the width. Doubles allow no less than the second. */
const [FEWEST_NODES, NARROWEST] = [24, 1e-12];

const FEW_NODES = 200;

/** A pointer this near to a solution means that solution. */
const REACH = 10;

/** @implements {Pane} */
export class WholePane {
  #setting;
  #shown = { from: 0, to: 1 };
  #backdrop = el("canvas");
  /** @type {Overview | null} */
  #all = null;
  /** @type {Overview | null} Best first, the past is no one side of the tree, and is drawn over it. */
  #past = null;
  /** @type {number[] | null} */
  levels = null;
  /** @type {import("./larger-tree.js").LargerTree | null} */
  #larger = null;
  /** The other lane is drawn inside this one, so this keeps the layout that they share. */
  #isLarger = false;
  /** @type {number[]} See `Spread::trail`. */
  #trail = [];
  #drawnAt = -Infinity;
  #drawnStep = -1;
  #watches = { larger: watch(), tree: watch(), step: watch(), backdrop: watch(), retry: watch() };
  #revision = 0;

  /** @param {Setting} setting */
  constructor(setting) {
    this.#setting = setting;
  }

  get showsFuture() {
    const { isHidden, measuring, unestimable } = this.#setting.lane.extent;
    // A recording that was cut short has no end to wait for, and no estimate in its place.
    return !isHidden && !(measuring === "outOfReach" && unestimable);
  }

  get #isKnown() {
    return !this.showsFuture || this.#setting.lane.extent.steps !== null;
  }

  get #isByChoice() {
    const { store, lane } = this.#setting;
    const wantsFullTree = store.setup.overlay === "pruning" && hasFullTree(lane);
    return wantsFullTree && !this.#larger && !this.#isLarger;
  }

  /** It has too many nodes to tell apart in the unpruned tree. */
  get #isCrowded() {
    return (this.#all?.marks[0]?.nodes ?? 0) > FEW_NODES;
  }

  /** The search whose layout is drawn. */
  get #host() {
    return this.#larger?.lane ?? this.#setting.lane;
  }

  /** Whether the future is told from the past. A comparison of whole trees leaves that out. */
  get #palesFuture() {
    const { lane, store } = this.#setting;
    return this.showsFuture && store.setup.overlay !== "pruning" && !lane.isDone;
  }

  /** @returns {Plot} */
  get #plot() {
    const { width, height, spacing } = this.#setting.room;
    return { ...this.#shown, width: width - barsWidth(width), height, spacing };
  }

  get isMoved() {
    return this.#shown.to - this.#shown.from < 1;
  }

  get isAway() {
    return (
      this.#trail.length > 0 &&
      !isInView(this.#plot, xOf(this.#plot, this.#trail[this.#trail.length - 2]))
    );
  }

  get caption() {
    const { lane, store } = this.#setting;
    const nodes = this.levels?.reduce((sum, level) => sum + level);
    if (!nodes || !this.#isKnown) return "Measuring the tree…";
    const { overlay } = store.setup;
    if (overlay === "estimate" || (overlay && !hasFullTree(lane))) return whyNot(overlay, lane);
    if (this.#larger) return largerTreeSentence(nodes, this.#larger.lane, this.#larger.nodes);
    return pruningSentence(lane, nodes, this.showsFuture, store.words);
  }

  /** @param {Setting} setting */
  update(setting) {
    this.#setting = setting;
    const { lane, store, room } = setting;
    if (!this.#isKnown) return;
    const other = store.lanes.find((it) => it !== lane);
    const compares = store.setup.overlay === "pruning" && this.showsFuture;
    if (this.#watches.larger(store.setup.overlay, this.showsFuture, other, other?.extent.steps)) {
      this.#larger = compares ? largerTreeOf(lane, other) : null;
      this.#isLarger = Boolean(compares && other?.extent.steps && largerTreeOf(other, lane));
      [this.#all, this.levels] = [null, null];
    }
    const hasStepped = this.#watches.step(lane.step);
    const wasAway = this.isAway;
    if (this.#watches.retry(lane.retries) || this.showsFuture) this.#findTrail();
    // A zoomed view turns the page when the search walks out of it.
    if (hasStepped && this.isAway && !wasAway) this.reveal(lane.scene.node);
    if (this.#watches.tree(this.#shown, room)) this.#all = null;
    this.#work();
  }

  #findTrail() {
    this.#trail = [
      ...this.#host.engine.placesAlong(this.#setting.lane.scene.node, this.#isByChoice),
    ];
  }

  /** @returns {boolean} Whether there is more to do. */
  #work() {
    const { lane, store } = this.#setting;
    const { showsFuture } = this;
    const hasPast = this.#palesFuture && Boolean(lane.strategy.isBestFirst);
    const isBehind = (!showsFuture || hasPast) && this.#drawnStep !== lane.step;
    const mayCatchUp = !store.isRacing || performance.now() - this.#drawnAt > GROWTH_MS;
    if (!this.#all || (isBehind && mayCatchUp)) {
      if (!this.#all || !showsFuture)
        this.#all = new Overview(
          this.#host,
          showsFuture ? "end" : "now",
          this.#isByChoice,
          this.#plot,
        );
      if (hasPast) this.#past = new Overview(lane, "nowWithinEnd", false, this.#plot);
      if (!showsFuture) {
        this.#findTrail();
        this.levels = null;
      }
      [this.#drawnAt, this.#drawnStep] = [performance.now(), lane.step];
      this.#revision++;
    } else if (!this.#all.isComplete || this.#past?.isComplete === false) {
      if (isBehind) return true;
      this.#all.advance();
      this.#past?.advance();
      this.#revision++;
    }
    if (!hasPast) this.#past = null;
    if (!this.levels && this.#all.isComplete && (showsFuture || this.#drawnStep === lane.step)) {
      const counted = lane.engine.countLevels(SLICE_MS);
      this.levels = counted ? [...counted] : null;
      this.#revision++;
    }
    const isStale = (!showsFuture || hasPast) && this.#drawnStep !== lane.step;
    return isStale || !this.levels || !this.#all.isComplete || this.#past?.isComplete === false;
  }

  /** @returns {Shape[]} */
  #background() {
    const [all, past, larger, plot] = [this.#all, this.#past, this.#larger, this.#plot];
    if (!all || !this.#isKnown) return [];
    const { lane, room } = this.#setting;
    const choices = this.#isByChoice ? lane.frame.choices : undefined;
    const crowd = all.cells.length > 0 ? Infinity : all.marks.length;
    const pen = penFor(choices ? Math.max(crowd, plot.width / 7) : crowd, plot);
    const bars = this.levels
      ? levelBarShapes(this.levels, room.spacing, room.width, choices, this.#setting.words)
      : [];
    if (larger) {
      const own = all.marks.filter(({ id }) => larger.own.has(id));
      const leftOut = all.marks.filter(({ id }) => !larger.own.has(id));
      const asOwn = own.map((mark) => ({
        ...mark,
        .../** @type {object} */ (larger.own.get(mark.id)),
        x: mark.x,
        parent: mark.parent,
      }));
      return [
        ...markShapes(asOwn, plot, pen),
        ...markShapes(leftOut, plot, { ...pen, weight: 1.6 * pen.weight }, "conflict"),
        ...bars,
      ];
    }
    return [
      ...(choices
        ? [...unprunedShapes(choices, plot), ...shareShapes(all, plot, choices)]
        : outlineShapes(all, plot)),
      ...(choices && this.#isCrowded
        ? fadingShapes(all.marks, plot, choices)
        : markShapes(all.marks, plot, pen)),
      ...(past
        ? [
            veil([-1, -1], { ...plot, from: 0, to: 1 }),
            ...outlineShapes(past, plot, all),
            ...markShapes(past.marks, plot, pen),
          ]
        : []),
      ...bars,
    ];
  }

  /** @type {(focus: string | null) => Shape[]} */
  #foreground(focus) {
    const [{ lane, room }, plot, trail] = [
      this.#setting,
      this.#plot,
      this.#isKnown ? this.#trail : [],
    ];
    const ring = focus === null ? null : this.placeOf({ id: focus });
    const isSolved = lane.scene.kind === "solution";
    return [
      ...(trail.length > 0 && this.#palesFuture && !this.#past ? [veil(trail, plot)] : []),
      // Over the veil, which would otherwise pale them on one side.
      ...bandShapes(room.spacing, { x: 0, y: 0, ...room }, 0, { fill: "muted", opacity: 0.06 }),
      ...pathShapes(trail.slice(0, -1), plot, isSolved ? "solution" : "path"),
      ...(this.#all && this.#isKnown ? wholeTexts(this.#all.marks, plot, this.#setting) : []),
      ...(ring ? [disc(ring.x, ring.y, 10, { stroke: "ink", weight: 2.5 })] : []),
    ];
  }

  /** @type {Pane["draw"]} */
  draw(context, focus) {
    const { room, store } = this.#setting;
    const [density, caption] = [devicePixelRatio * theme.unit, this.levels];
    const hasMore = this.#isKnown && this.#work();
    if (this.levels !== caption) store.set();
    if (this.#watches.backdrop(this.#revision, this.#past, this.#isKnown, density, theme.palette))
      paint(prepare(this.#backdrop, room, density), this.#background(), theme.palette);
    context.drawImage(this.#backdrop, 0, 0, room.width, room.height);
    paint(context, this.#foreground(focus), theme.palette);
    return hasMore;
  }

  shapes() {
    return [...this.#background(), ...this.#foreground(null)];
  }

  keys() {
    /** @type {[Key, unknown][]} */
    const keys = [
      ["trail", hasPath(this.#setting)],
      [
        this.showsFuture && this.#setting.store.setup.overlay === "pruning"
          ? "inSearch"
          : "searched",
        true,
      ],
      ["coming", this.#palesFuture],
      ["solution", this.#all?.marks[0]?.solutions],
      ["dense", !this.#isByChoice && this.#all?.cells.length],
      ["share", this.#isByChoice && this.#isCrowded],
      [this.showsFuture ? "pruned" : "full", this.#isByChoice],
      ["leftOut", this.#larger],
    ];
    return keys.flatMap(([key, isThere]) => (isThere ? [key] : []));
  }

  /** @type {(point: Point) => Hit | null} */
  hitAt({ x, y }) {
    const plot = this.#plot;
    if (!this.#all || !this.#isKnown || x > plot.width) return null;
    const depth = depthAt(plot.spacing, y);
    const distance = (/** @type {{ x: number }} */ mark) => Math.abs(xOf(plot, mark.x) - x);
    const [solution] = this.#all.marks
      .filter(
        (mark) => mark.state === "solution" && mark.id.length === depth && distance(mark) < REACH,
      )
      .sort((one, other) => distance(one) - distance(other));
    let id = solution?.id ?? this.#host.engine.locate(placeAt(plot, x), depth, this.#isByChoice);
    while (this.#larger && !this.#larger.own.has(id)) id = id.slice(0, -1);
    return { id };
  }

  /**
   * A conflict has no place here, so its node stands in.
   * @param {string} id
   */
  #locate(id) {
    const trail = this.#host.engine.placesAlong(id, this.#isByChoice);
    const depth = Math.min(id.length, trail.length - 1);
    return { place: trail[depth], depth };
  }

  /** @type {(hit: Hit) => Point | null} */
  placeOf({ id }) {
    if (!this.#isKnown) return null;
    const [{ place, depth }, plot] = [this.#locate(id), this.#plot];
    const x = xOf(plot, place);
    return isInView(plot, x) ? { x, y: yOf(plot.spacing, depth) } : null;
  }

  opened() {
    return [];
  }

  /** @type {(from: number, span: number) => void} */
  #show(from, span) {
    const start = clamp(from, 0, 1 - span);
    if (start !== this.#shown.from || start + span !== this.#shown.to)
      this.#shown = { from: start, to: start + span };
  }

  /** @param {string} id */
  reveal(id) {
    const span = this.#shown.to - this.#shown.from;
    if (this.#isKnown && !this.placeOf({ id })) this.#show(this.#locate(id).place - span / 2, span);
  }

  /** @param {Point} by */
  pan(by) {
    const { from, to, width } = this.#plot;
    this.#show(from - (by.x / width) * (to - from), to - from);
  }

  /** @type {Pane["zoom"]} */
  zoom(factor, about) {
    const [plot, { lane }] = [this.#plot, this.#setting];
    const nodes = this.#isByChoice
      ? lane.frame.choices ** lane.depth
      : (this.#all?.marks[0]?.nodes ?? 1);
    const before = plot.to - plot.from;
    const span = clamp(before / factor ** 2, clamp(FEWEST_NODES / nodes, NARROWEST, 0.25), 1);
    const x = (about ?? this.placeOf({ id: lane.scene.node }))?.x ?? plot.width / 2;
    const fixed = placeAt(plot, Math.min(x, plot.width));
    this.#show(fixed - ((fixed - plot.from) / before) * span, span > 0.999 ? 1 : span);
  }

  get framing() {
    const { from, to } = this.#shown;
    // Enough digits to place the view within a pixel.
    const digits = 4 + Math.ceil(-Math.log10(to - from));
    return { zoom: Number((1 / (to - from)).toPrecision(4)), pan: Number(from.toFixed(digits)) };
  }

  /** @type {Pane["frame"]} */
  frame({ zoom, pan }) {
    this.#show(pan, clamp(1 / zoom, NARROWEST, 1));
    this.update(this.#setting);
  }

  reset() {
    this.#show(0, 1);
  }
}
