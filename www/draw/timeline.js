import { box, corners, cross, dot, lines, polygons } from "./shapes.js";

/** @import { Span } from "../../pkg/unchoose.js" */
/** @import { Shape } from "./shapes.js" */

/**
 * @typedef {object} Axis Step `k` lies between positions `k - 1` and `k`.
 * @property {number} from The position at the left edge.
 * @property {number} to The position at the right edge.
 * @property {number} width
 * @property {number} height
 */

/** @param {Axis} axis The height of the strip under the bands, for solutions. */
const footOf = ({ height }) => Math.min(14, height / 3);

/** Room for the playhead's knob at either end. */
const INSET = 7;

/** With more solutions than this in view, dots would merge; a bar chart takes over. */
const MOST_DOTS = 150;

const BAR = 4;

/** Shade under a block stands for levels too fine to draw. Under one this long, it fills the rest. */
const DEEP_BLOCK_STEPS = 1000;

/**
 * Subtracts the origin in doubles: canvas transforms lose precision past 2^24.
 * @type {(axis: Axis, position: number) => number}
 */
export const xOf = ({ from, to, width }, position) =>
  INSET + ((Math.min(Math.max(position, from), to) - from) / (to - from)) * (width - 2 * INSET);

/** @type {(axis: Axis, x: number) => number} */
export const positionAt = ({ from, to, width }, x) =>
  from + ((x - INSET) / (width - 2 * INSET)) * (to - from);

/** The spans of one stretch of a search, drawn as bands. */
export class Bands {
  /**
   * @param {Span[]} spans
   * @param {Axis} axis
   * @param {number} levels The depth of the whole tree.
   */
  constructor(spans, axis, levels) {
    this.axis = axis;
    this.spans = spans;
    this.nodes = spans.filter(({ kind }) => kind === "node" || kind === "block");
    // Ancestors that fill the whole view say nothing, so all but the last give up their bands.
    const pixelsOf = (/** @type {Span} */ { from, to }) => xOf(axis, to) - xOf(axis, from - 1);
    const filling = this.nodes.filter((span) => pixelsOf(span) > axis.width - 2 * INSET - 1);
    this.first = Math.max(1, ...filling.map(({ depth }) => depth));
    // Where a block hides what lies below it, the bands that are drawn get most of the height.
    const visible = spans.filter((span) => pixelsOf(span) >= 1);
    const deepest = visible.reduce((depth, span) => Math.max(depth, span.depth), 1);
    this.band =
      (axis.height - footOf(axis)) / Math.max(1, Math.min(levels, deepest + 1) - this.first + 1);
    this.levels = levels;
  }

  /** @param {Span} span */
  #hasBand({ depth }) {
    return (
      depth >= this.first &&
      (depth - this.first + 0.5) * this.band < this.axis.height - footOf(this.axis)
    );
  }

  /** @param {Span} span */
  #outline({ from, to, depth }) {
    const [left, right] = [xOf(this.axis, from - 1), xOf(this.axis, to)];
    const gap = right - left > 4 ? 1 : 0.25;
    const height = this.band - (this.band > 4 ? 1 : 0.5);
    return corners(
      left,
      (depth - this.first) * this.band,
      Math.max(right - left - gap, 0.4),
      height,
    );
  }

  /** @returns {Shape[]} */
  background() {
    const { axis, band, first } = this;
    const floor = axis.height - footOf(axis);
    const shown = this.nodes.filter((span) => this.#hasBand(span));
    const hidden = shown
      .filter(({ kind, depth }) => kind === "block" && depth < this.levels)
      .map(({ from, to, depth }) => {
        const [left, top] = [xOf(axis, from - 1), (depth - first + 1) * band];
        const reach = to - from > DEEP_BLOCK_STEPS ? floor : band;
        return corners(left, top, xOf(axis, to) - left, Math.min(reach, floor - top));
      });
    const arm = Math.min(3.5, band / 2 - 0.5, (xOf(axis, axis.from + 1) - INSET) / 2 - 0.5);
    const failures = this.spans
      .filter(({ kind, from }) => kind === "failure" && from > axis.from)
      .flatMap(({ from, depth }) =>
        cross(
          xOf(axis, from - 0.5),
          (Math.min(depth, this.levels + 1) - first + 0.5) * band,
          Math.max(arm, 1),
        ),
      );
    return [
      polygons(hidden, { fill: "faint", opacity: 0.55 }),
      polygons(
        shown.map((span) => this.#outline(span)),
        { fill: "muted", opacity: 0.7 },
      ),
      lines(failures, { stroke: "conflict", weight: 1.25 }),
      this.#solutions(),
    ];
  }

  #solutions() {
    const { axis } = this;
    const found = this.spans.filter(({ solutions, to }) => solutions > 0 && to > axis.from);
    if (found.reduce((sum, { solutions }) => sum + solutions, 0) <= MOST_DOTS) {
      const dots = found.map(({ from, to }) =>
        dot(xOf(axis, (from - 1 + to) / 2), axis.height - footOf(axis) / 2),
      );
      return lines(dots, { stroke: "solution", weight: Math.min(8, footOf(axis) - 1) });
    }
    // A block's solutions are spread over its width, since their places in it are not known here.
    const bars = Array(Math.ceil(axis.width / BAR) + 1).fill(0);
    for (const { from, to, solutions } of found) {
      const [left, right] = [xOf(axis, from - 1) / BAR, xOf(axis, to) / BAR + 1e-9];
      for (let bar = Math.floor(left); bar < right; bar++) {
        bars[bar] +=
          (solutions * (Math.min(right, bar + 1) - Math.max(left, bar))) / (right - left);
      }
    }
    const tallest = Math.max(...bars);
    const outlines = bars.flatMap((solutions, bar) => {
      const height = Math.max(1, (solutions / tallest) * (footOf(axis) - 1));
      return solutions > 0 ? [corners(bar * BAR, axis.height - height, BAR - 0.5, height)] : [];
    });
    return polygons(outlines, { fill: "solution" });
  }

  /**
   * What changes with the step: the current path, the pale future and the playhead.
   * @param {number} step
   * @param {boolean} hidesAhead
   * @returns {Shape[]}
   */
  foreground(step, hidesAhead) {
    const { axis } = this;
    const x = xOf(axis, step);
    const path = this.nodes.filter(
      (span) => span.from <= step && step < span.to && this.#hasBand(span),
    );
    const shapes = [
      polygons(
        path.map((span) => this.#outline(span)),
        { fill: "path" },
      ),
      box(x, 0, axis.width - x, axis.height, { fill: "paper", opacity: hidesAhead ? 1 : 0.66 }),
      lines([[INSET, axis.height - 0.5, axis.width - INSET, axis.height - 0.5]], {
        stroke: "faint",
      }),
    ];
    if (step < axis.from || step > axis.to) return shapes;
    return [
      ...shapes,
      lines([[x, 0, x, axis.height]], { stroke: "ink", weight: 2 }),
      polygons([[x - INSET, 0, x + INSET, 0, x, 9]], { fill: "ink" }),
    ];
  }
}
