// The textbook tree or the close up: its camera, and the easing from one step to the next.

import { paint } from "../../draw/canvas.js";
import { clamp } from "../../draw/geometry.js";
import { figure, lacksTexts, MOST_MARKS } from "../../draw/tree/figure.js";
import { keysOf } from "../../draw/tree/keys.js";
import { MARGINS, trianglesInView } from "../../draw/tree/margin.js";
import { childId, choicesOf, currentId } from "../../draw/tree/marks.js";
import { nearModel, nearShapes, withWholeNodes } from "../../draw/tree/near.js";
import { halfHeightOf, halfWidthOf } from "../../draw/tree/node.js";
import { bottomOf, depthAt, FOOT, yOf } from "../../draw/tree/spacing.js";
import { progressSince, watch } from "../../ui/pace.js";
import { theme } from "../../ui/theme.js";

/** @import { Point } from "../../draw/geometry.js" */
/** @import { Placed } from "../../draw/tree/node.js" */
/** @import { Near } from "../../draw/tree/near.js" */
/** @import { Hit, Pane, Setting } from "./pane.js" */

const [LEAST_ZOOM, MOST_ZOOM] = [0.6, 4];
const MOVEMENT_MS = 320;

/** Faster than this, a step comes before a movement could be followed. */
const FASTEST_EASED_SPEED = 30;

/** After a move of more steps than this, nothing that was in view is likely to be. */
const FAR = 400;

/** No view stands more slots than this from the node that it is placed by. */
const FURTHEST = 100;

/** How near to a mark a pointer must be. */
const REACH = 20;

/** @implements {Pane} */
export class NearPane {
  caption = "";
  showsFuture = false;
  #setting;
  #zoom = 1;
  #isPanned = false;
  /** How far the view is scrolled, in the tree's units. Only a textbook tree scrolls across. */
  #scroll = { x: 0, y: 0 };
  /** @type {Near} */
  #near;
  /** Where the marks were when the latest movement began, and those that it takes out of view. */
  #origin = { xs: new Map(), down: 0, leaving: /** @type {Placed[]} */ ([]), startedAt: -Infinity };
  #step;
  #hasChanged = watch();

  /** @param {Setting} setting */
  constructor(setting) {
    this.#setting = setting;
    this.#step = setting.lane.step;
    this.#near = this.#model(null, this.#current);
  }

  get #current() {
    return currentId(this.#setting.lane, this.#setting.store.setup.conflicts !== "hidden");
  }

  get isMoved() {
    return this.#zoom !== 1 || this.#isPanned;
  }

  get isAway() {
    return this.#isPanned && !this.placeOf({ id: this.#current });
  }

  /** @type {(place: Near["place"], target: string | null) => Near} */
  #model(place, target) {
    const { lane, store, words, room } = this.#setting;
    return nearModel(lane, store.setup, words, room, { zoom: this.#zoom, place, target });
  }

  /** @param {Setting} setting */
  update(setting) {
    const { lane, store, room } = setting;
    const isResized = room !== this.#setting.room;
    this.#setting = setting;
    if (!this.#hasChanged(lane.step, lane.extent.steps, lane.retries, store.setup, room)) return;
    const steps = Math.abs(lane.step - this.#step);
    this.#step = lane.step;
    if (steps > 0) this.#isPanned = false;
    const isCalm =
      !store.isScrubbing && !(store.isPlaying && store.setup.speed > FASTEST_EASED_SPEED);
    const isLost = steps > FAR || (isResized && !this.#isPanned);
    this.#show(
      isLost ? null : this.#near.place,
      this.#isPanned ? null : this.#current,
      isCalm && !isResized,
    );
  }

  /** @type {(place: Near["place"], target: string | null, isEased: boolean) => void} */
  #show(place, target, isEased) {
    const before = isEased ? this.#at(progressSince(this.#origin.startedAt, MOVEMENT_MS)) : null;
    const [old, oldLeaving] = [this.#near, this.#origin.leaving];
    const near = this.#model(place, target);
    // The engine ran out of time, and will be asked again.
    if (near.placed.length === 0) return;
    this.#near = near;
    this.#scrollTo(near.placed.find(({ mark }) => mark.id === target));
    const { panned } = near;
    if (
      !before ||
      panned === null ||
      near.look.slot !== old.look.slot ||
      near.scale !== old.scale
    ) {
      this.#origin = { xs: new Map(), down: 0, leaving: [], startedAt: -Infinity };
      return;
    }
    const ids = new Set(near.placed.map(({ mark }) => mark.id));
    const xs = new Map(before.placed.map(({ mark, x }) => [mark.id, x]));
    const isOutside = (/** @type {number} */ x) => x < near.margin || x > near.width;
    const leaving = [...old.placed, ...oldLeaving]
      .map((it) => ({ ...it, x: it.x - panned }))
      .filter(
        ({ mark, x }) => !ids.has(mark.id) && isOutside(x) && !isOutside(xs.get(mark.id) ?? x),
      );
    // A new mark moves in step with the view.
    for (const { mark, x } of near.placed) if (!xs.has(mark.id)) xs.set(mark.id, x + panned);
    this.#origin = { xs, down: before.down, leaving, startedAt: performance.now() };
  }

  /**
   * Keeps the view on the tree, and brings a mark that is near its edge well inside.
   * @param {Placed} [target]
   */
  #scrollTo(target) {
    const { width, height, breadth, spacing } = this.#near;
    let { x, y } = this.#scroll;
    if (target && (target.x - x < REACH || target.x - x > width - REACH)) x = target.x - width / 2;
    const isNearEdge =
      target &&
      (target.y - y < Math.min(spacing.top + spacing.level, height / 3) ||
        target.y - y > height - (spacing.root ? 3.5 * FOOT : 2 * FOOT));
    // More of the way that led to a node matters than of the levels under it.
    if (isNearEdge) y = Math.round((target.y - 0.62 * height) / spacing.level) * spacing.level;
    const lowest = bottomOf(spacing) - height;
    this.#scroll = {
      x: breadth < width ? (breadth - width) / 2 : clamp(x, 0, breadth - width),
      y: clamp(y, 0, lowest > 3 ? lowest : 0),
    };
  }

  /**
   * The marks in the view, this far through the movement.
   * @param {number} progress
   */
  #at(progress) {
    const { xs, leaving, down: from } = this.#origin;
    /** @type {(from: number, to: number) => number} */
    const mix = (from, to) => (progress < 1 ? from + (to - from) * progress : to);
    const down = mix(from, this.#scroll.y);
    const marks = progress < 1 ? [...this.#near.placed, ...leaving] : this.#near.placed;
    const placed = marks.map(({ mark, x, y, texts }) => ({
      mark,
      texts,
      x: mix(xs.get(mark.id), x - this.#scroll.x),
      y: y - down,
    }));
    return { placed, down };
  }

  /** @type {Pane["draw"]} */
  draw(context, focus) {
    const progress = progressSince(this.#origin.startedAt, MOVEMENT_MS);
    const { placed, down } = this.#at(progress);
    paint(context, nearShapes(this.#near, placed, down, focus), theme.palette);
    return progress < 1;
  }

  shapes() {
    const { placed, down } = this.#at(1);
    return nearShapes(this.#near, placed, down);
  }

  /** All of the tree so far, unless it is too large or a person has picked a view of it. */
  forFile() {
    const { lane, store, words, room } = this.#setting;
    const near = this.isMoved ? null : figure({ lane, setup: store.setup, words, room });
    if (near) {
      const shapes = nearShapes(near, near.placed, 0);
      const warning = lacksTexts(near.placed, near, shapes)
        ? "Some texts are too long for the saved tree. A node's card has them in full."
        : "";
      const keys = keysOf(near.placed, near.look, store.setup);
      return { width: near.width, height: near.height, shapes, keys, warning };
    }
    const { placed, down } = this.#at(1);
    const view = withWholeNodes(this.#near, placed);
    const shapes = nearShapes(view, view.placed, down);
    const width = room.width + (view.width - this.#near.width) * view.scale;
    const why = this.isMoved
      ? "Press “Fit the tree” first to save a small tree with all of them."
      : `Only a tree of up to ${MOST_MARKS} nodes and crosses can grow to hold them all.`;
    const warning = lacksTexts(this.#visible(), this.#near, shapes)
      ? `The tree is saved as on the screen, without some labels or reasons. ${why}`
      : "";
    return { width: Math.ceil(width), height: room.height, shapes, keys: this.keys(), warning };
  }

  keys() {
    const { look, placed, margin, triangles } = this.#near;
    const keys = keysOf(placed, look, this.#setting.store.setup);
    return margin === MARGINS.narrow && triangles.length > 0 ? [...keys, "folded"] : keys;
  }

  /** The marks that can be seen, at rest. */
  #visible() {
    const { margin, gutter, width, height } = this.#near;
    return this.#at(1).placed.filter(
      ({ x, y }) => x >= margin && x <= width - gutter && y >= 0 && y <= height,
    );
  }

  /** @type {(point: Point) => Hit | null} */
  hitAt(point) {
    const { scale, margin, spacing, look } = this.#near;
    const [x, y] = [point.x / scale, point.y / scale];
    if (x < margin) {
      const triangles = trianglesInView(this.#near, this.#scroll.y);
      const triangle = triangles.find(
        ({ depth }) => depth === depthAt(spacing, y + this.#scroll.y),
      );
      return triangle ? { id: triangle.nearest, triangle } : null;
    }
    let nearest = {
      id: /** @type {string | null} */ (null),
      distance: Math.max(REACH / scale, look.slot / 2),
    };
    for (const it of this.#visible()) {
      // A wide node is as near as its nearest end.
      const across = Math.max(0, Math.abs(it.x - x) - (halfWidthOf(it, look) - halfHeightOf(look)));
      const distance = Math.hypot(across, it.y - y);
      if (distance < nearest.distance) nearest = { id: it.mark.id, distance };
    }
    return nearest.id === null ? null : { id: nearest.id };
  }

  /** @type {(hit: Hit) => Point | null} */
  placeOf({ id, triangle }) {
    const { scale, margin, spacing } = this.#near;
    const place = triangle
      ? { x: margin - REACH, y: yOf(spacing, triangle.depth) - this.#scroll.y }
      : this.#visible().find(({ mark }) => mark.id === id);
    return place ? { x: place.x * scale, y: place.y * scale } : null;
  }

  opened() {
    return this.#near.placed.flatMap(({ mark }) => mark.parent?.id ?? []);
  }

  /** @param {string} id */
  reveal(id) {
    const isInView = this.placeOf({ id }) && id !== this.#current;
    if (!isInView) this.#show(this.#near.place, id, true);
    this.#isPanned = id !== this.#current && (this.#isPanned || !isInView);
  }

  /** @param {Point} by */
  pan(by) {
    const { place, scale, look } = this.#near;
    this.#isPanned = true;
    this.#scroll = { x: this.#scroll.x - by.x / scale, y: this.#scroll.y - by.y / scale };
    // The engine looks only so far beyond the window, so a long drag goes in several moves.
    const moves = Math.ceil(Math.abs(by.x / scale) / (look.slot || Infinity)) || 1;
    for (let move = 0; move < moves; move++) {
      const from = this.#near.place ?? place;
      this.#show(
        from && { ...from, from: from.from - by.x / scale / look.slot / moves },
        null,
        false,
      );
    }
  }

  /** @type {Pane["zoom"]} */
  zoom(factor, about) {
    const { scale, margin, look, place } = this.#near;
    const zoom = clamp(
      this.#zoom * factor,
      look.slot ? LEAST_ZOOM : Math.min(1, this.#fittingZoom),
      MOST_ZOOM,
    );
    const fixed = about ?? this.placeOf({ id: this.#current }) ?? { x: margin * scale, y: 0 };
    const shift = (1 - this.#zoom / zoom) / scale;
    this.#zoom = Math.abs(zoom - 1) < 1e-6 ? 1 : zoom;
    this.#scroll = { x: this.#scroll.x + fixed.x * shift, y: this.#scroll.y + fixed.y * shift };
    this.#isPanned ||= Boolean(about);
    const moved = place && { ...place, from: place.from + (fixed.x * shift) / look.slot };
    this.#show(this.#isPanned ? moved : null, this.#isPanned ? null : this.#current, false);
  }

  /** At this zoom every level is in view. */
  get #fittingZoom() {
    const { height, spacing } = this.#near;
    return (height * this.#zoom) / bottomOf(spacing);
  }

  get framing() {
    const { place } = this.#near;
    const across = Number((place?.from ?? Math.max(0, this.#scroll.x)).toFixed(2));
    const view = [across, Math.round(this.#scroll.y), ...choicesOf(place?.anchor ?? "")].join("_");
    return { zoom: Number(this.#zoom.toPrecision(3)), pan: 0, view: this.#isPanned ? view : "" };
  }

  /** @type {Pane["frame"]} */
  frame({ zoom, view }) {
    if (zoom === this.#zoom && view === this.framing.view) return;
    this.reset();
    this.zoom(zoom);
    if (!view) return;
    const [across, down, ...choices] = view.split("_").map(Number);
    const place = { anchor: choices.reduce(childId, ""), from: clamp(across, -FURTHEST, FURTHEST) };
    [this.#isPanned, this.#scroll] = [true, { x: across, y: down }];
    this.#show(place, null, false);
  }

  reset() {
    [this.#zoom, this.#isPanned, this.#scroll] = [1, false, { x: 0, y: 0 }];
    this.#show(null, this.#current, false);
  }
}
