// The whole tree: thin edges where nodes can be told apart. `crowds.js` draws the rest.

import { clamp, clipLines } from "../geometry.js";
import { corners, dot, lines, polygons } from "../shapes.js";
import { yOf } from "./spacing.js";

/** @import { Colour, Shape } from "../shapes.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Spacing } from "./spacing.js" */

/**
 * @typedef {object} Plot The root's stretch runs from 0 to 1.
 * @property {number} from The place at the left edge.
 * @property {number} to
 * @property {number} width
 * @property {number} height
 * @property {Spacing} spacing
 */

/** Room for a dot at either edge. */
export const INSET = 6;

/** An edge of a crowded level is never paler than this. */
const PALEST = 0.16;

/** @type {(plot: Plot, place: number) => number} */
export const xOf = ({ from, to, width }, place) =>
  INSET + ((place - from) / (to - from)) * (width - 2 * INSET);

/** @type {(plot: Plot, x: number) => number} */
export const placeAt = ({ from, to, width }, x) =>
  from + ((x - INSET) / (width - 2 * INSET)) * (to - from);

/** @param {Plot} plot */
const areaOf = ({ width, height }) => ({ x: 0, y: 0, width, height });

/** @type {(plot: Plot, x: number) => boolean} */
export const isInView = ({ width }, x) => x >= INSET / 2 && x <= width - INSET / 2;

/** @type {(marks: Mark[], plot: Plot) => number[][]} */
function edgesOf(marks, plot) {
  /** @param {Mark} mark */
  const pointOf = ({ x, id }) => [xOf(plot, x), yOf(plot.spacing, id.length)];
  const edges = marks.flatMap((mark) =>
    mark.parent ? [[...pointOf(mark.parent), ...pointOf(mark)]] : [],
  );
  return clipLines(edges, areaOf(plot));
}

/** @type {(marks: Mark[], plot: Plot) => number[][]} */
const dotsOf = (marks, plot) =>
  marks
    .map(({ x, id }) => dot(xOf(plot, x), yOf(plot.spacing, id.length)))
    .filter(([x]) => isInView(plot, x));

/**
 * Nodes get dots, and edges weight, as far as there is room.
 * @type {(nodes: number, plot: Plot) => { size: number, weight: number }}
 */
export function penFor(nodes, { width, spacing }) {
  const size = Math.min((1.2 * width) / nodes, spacing.level / 3, 12);
  return { size: size < 2.5 ? 0 : size, weight: clamp(width / nodes / 2 + 0.55, 0.6, 1.75) };
}

/** @type {(marks: Mark[], plot: Plot, pen: ReturnType<typeof penFor>, colour?: Colour) => Shape[]} */
export function markShapes(marks, plot, { size, weight }, colour) {
  /** @type {(some: Mark[], stroke: Colour, weight: number) => Shape[]} */
  const draw = (some, stroke, weight) => [
    lines(edgesOf(some, plot), { stroke, weight }),
    lines(size > 0 ? dotsOf(some, plot) : [], { stroke, weight: size }),
  ];
  if (colour) return draw(marks, colour, weight);
  return [
    ...draw(
      marks.filter(({ solutions }) => solutions === 0),
      "muted",
      weight,
    ),
    ...draw(
      marks.filter(({ solutions }) => solutions > 0),
      "solution",
      weight * 1.4,
    ),
    solutionDots(marks, plot, { size }),
  ];
}

/** @type {(marks: Mark[], plot: Plot, pen: { size: number }) => Shape} */
function solutionDots(marks, plot, { size }) {
  const found = marks.filter(({ state }) => state === "solution");
  const weight = Math.max(size + 4, found.length > 200 ? 4 : 6);
  return lines(dotsOf(found, plot), { stroke: "solution", weight });
}

/**
 * Marks in their places in the unpruned tree. Deep in that, a place is far narrower than a line,
 * so lines get paler in proportion, or a level would look much fuller than it is.
 * @type {(marks: Mark[], plot: Plot, choices: number) => Shape[]}
 */
export function fadingShapes(marks, plot, choices) {
  const pen = penFor(Infinity, plot);
  /** @type {Mark[][]} */
  const levels = [];
  for (const mark of marks) {
    levels[mark.id.length] ??= [];
    levels[mark.id.length].push(mark);
  }
  const edges = levels.flatMap((level, depth) => {
    const place = plot.width / (plot.to - plot.from) / choices ** depth;
    const opacity = clamp(place / pen.weight, PALEST, 1);
    return lines(edgesOf(level, plot), { stroke: "ink", weight: pen.weight, opacity });
  });
  return [...edges, solutionDots(marks, plot, pen)];
}

/**
 * The tree that has every choice at every level. Where its edges would merge, it is one tint.
 * @type {(choices: number, plot: Plot) => Shape[]}
 */
export function unprunedShapes(choices, plot) {
  const { from, to, width, spacing } = plot;
  const edges = [];
  let depth = 1;
  for (; depth <= spacing.bands.length && choices ** depth * (to - from) <= width; depth++) {
    const [nodes, top, bottom] = [choices ** depth, yOf(spacing, depth - 1), yOf(spacing, depth)];
    const parents = nodes / choices;
    for (
      let index = Math.floor(from * parents) * choices;
      index < Math.ceil(to * parents) * choices;
      index++
    ) {
      const parent = (Math.floor(index / choices) + 0.5) / parents;
      edges.push([xOf(plot, parent), top, xOf(plot, (index + 0.5) / nodes), bottom]);
    }
  }
  const [top, bottom] = [depth - 1, spacing.bands.length].map((level) => yOf(spacing, level));
  return [
    lines(clipLines(edges, areaOf(plot)), { stroke: "faint", weight: 0.8, opacity: 0.8 }),
    polygons(bottom > top ? [corners(INSET, top, width - 2 * INSET, bottom - top)] : [], {
      fill: "faint",
      opacity: 0.25,
    }),
  ];
}

/**
 * Pales all that lies right of a trail. Depth first, that is what is still to come.
 * @type {(trail: number[], plot: Plot) => Shape}
 */
export function veil(trail, plot) {
  const { width, height, spacing } = plot;
  const points = trail.map((place, depth) => [
    xOf(plot, place),
    depth <= spacing.bands.length ? yOf(spacing, depth) : height,
  ]);
  // An edge that leaves the view is followed to the border, and the border from there.
  const border = points.flatMap(([x, y], index) => {
    const [fromX, fromY] = points[index - 1] ?? [x, 0];
    const crossed = (fromX < x ? [0, width] : [width, 0]).filter(
      (side) => fromX < side !== x < side,
    );
    const crossings = crossed.flatMap((side) => [
      side,
      fromY + ((y - fromY) * (side - fromX)) / (x - fromX),
    ]);
    return [...crossings, clamp(x, 0, width), y];
  });
  const outline = [
    width,
    0,
    border[0],
    0,
    ...border,
    border[border.length - 2],
    height,
    width,
    height,
  ];
  return polygons([outline], { fill: "paper", opacity: 0.72 });
}

/** @type {(places: number[], plot: Plot, stroke: Colour) => Shape[]} */
export function pathShapes(places, plot, stroke) {
  const points = places.map((place, depth) => [xOf(plot, place), yOf(plot.spacing, depth)]);
  const edges = points.slice(1).map((point, above) => [...points[above], ...point]);
  const dots = points.filter(([x]) => isInView(plot, x)).map(([x, y]) => dot(x, y));
  const size = clamp(plot.spacing.level / 3.5, 5, 14);
  return [
    lines(clipLines(edges, areaOf(plot)), { stroke, weight: size < 7 ? 2.5 : 3.5 }),
    lines(dots, { stroke, weight: size }),
  ];
}
