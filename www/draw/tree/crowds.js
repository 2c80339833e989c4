// The nodes of a whole tree that are too many to draw one by one.

import { clamp } from "../geometry.js";
import { corners, polygons } from "../shapes.js";
import { yOf } from "./spacing.js";
import { INSET, xOf } from "./whole.js";

/** @import { Colour, Shape } from "../shapes.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Plot } from "./whole.js" */

/**
 * @typedef {object} OverviewSoFar See `Overview` in `src/view/tree/whole/overview.rs`.
 * @property {Mark[]} marks
 * @property {number[][]} cells
 * @property {number[]} solutions
 */

const SHADES = 8;

/** A wider subtree is drawn as its children. */
const WIDEST_OUTLINE = 90;

/**
 * Rows of cells, each with a share from 0 to 1. Shade goes by its square root, and a cell with any
 * share at all has some.
 * @type {(rows: { shares: number[], top: number, bottom: number }[], plot: Plot, fill: Colour) => Shape[]}
 */
function heat(rows, { width }, fill) {
  /** @type {number[][][]} */
  const byShade = Array.from({ length: SHADES + 1 }, () => []);
  for (const { shares, top, bottom } of rows) {
    const column = (width - 2 * INSET) / shares.length;
    const shades = shares.map((share) =>
      share > 0 ? clamp(Math.round(Math.sqrt(share) * SHADES), 1, SHADES) : 0,
    );
    for (let start = 0, end = 1; end <= shades.length; end++) {
      if (shades[end] === shades[start]) continue;
      byShade[shades[start]].push(
        corners(INSET + start * column, top, (end - start) * column, bottom - top),
      );
      start = end;
    }
  }
  return byShade
    .slice(1)
    .map((cells, shade) => polygons(cells, { fill, opacity: (0.9 * (shade + 1)) / SHADES }));
}

/** @type {(cells: number[][], plot: Plot, shareOf: (nodes: number, depth: number) => number) => Parameters<typeof heat>[0]} */
const rowsOf = (cells, { spacing }, shareOf) =>
  cells.slice(1).map((row, above) => ({
    shares: row.map((nodes) => shareOf(nodes, above + 1)),
    top: yOf(spacing, above),
    bottom: yOf(spacing, above + 1),
  }));

/** @type {(solutions: number[], plot: Plot) => Shape[]} */
function solutionShapes(solutions, plot) {
  const [most, y] = [Math.max(...solutions), yOf(plot.spacing, plot.spacing.bands.length)];
  const shares = solutions.map((some) => some / most);
  return heat([{ shares, top: y, bottom: y + 7 }], plot, "solution");
}

/**
 * Over the unpruned tree. Darker is a larger share of that.
 * @type {(overview: OverviewSoFar, plot: Plot, choices: number) => Shape[]}
 */
export function shareShapes({ cells, solutions }, plot, choices) {
  if (cells.length === 0) return [];
  const column = (plot.to - plot.from) / solutions.length;
  const rows = rowsOf(cells, plot, (nodes, depth) => nodes / (choices ** depth * column));
  return [...heat(rows, plot, "ink"), ...solutionShapes(solutions, plot)];
}

/**
 * The left and right of each largest subtree that is narrow enough, as far as it is in view.
 * @type {(marks: Mark[], plot: Plot) => number[][]}
 */
function stretchesOf(marks, plot) {
  /** @type {Map<string, number>} Those of the subtrees that are too wide. */
  const widths = new Map();
  return marks.flatMap(({ id, parent, nodes, x }) => {
    const whole = xOf(plot, 1) - xOf(plot, 0);
    const width = parent ? (Number(widths.get(parent.id)) * nodes) / (parent.nodes - 1) : whole;
    if (width > WIDEST_OUTLINE) widths.set(id, width);
    const ends = [-width / 2, width / 2].map((by) =>
      clamp(xOf(plot, x) + by, INSET, plot.width - INSET),
    );
    return width <= WIDEST_OUTLINE && ends[1] > ends[0] ? [ends] : [];
  });
}

/**
 * An outline for each subtree. Its width at each level is in proportion to its nodes there.
 * @type {(overview: OverviewSoFar, plot: Plot, all?: OverviewSoFar) => Shape[]} `all` has it as a part, and sets the scale.
 */
export function outlineShapes(overview, plot, all = overview) {
  if (overview.cells.length === 0) return [];
  const column = (plot.width - 2 * INSET) / overview.solutions.length;
  /** @type {(row: number[], stretch: number[]) => number} */
  function nodesIn(row, stretch) {
    const [from, to] = stretch.map((x) => (x - INSET) / column);
    let nodes = 0;
    for (let at = Math.floor(from); at < Math.min(to, row.length); at++)
      nodes += row[at] * (Math.min(to, at + 1) - Math.max(from, at));
    return nodes;
  }
  const stretches = stretchesOf(all.marks, plot);
  const densest = all.cells.reduce(
    (most, row) => Math.max(most, ...stretches.map((it) => nodesIn(row, it) / (it[1] - it[0]))),
    0,
  );
  const outlines = stretches.flatMap((stretch) => {
    const middle = (stretch[0] + stretch[1]) / 2;
    const halves = overview.cells.map((row) => (0.47 * nodesIn(row, stretch)) / densest);
    const depths = halves.flatMap((half, depth) => (half > 0 ? depth : []));
    /** @type {(side: number) => number[][]} */
    const side = (side) => depths.map((at) => [middle + side * halves[at], yOf(plot.spacing, at)]);
    if (depths.length === 0) return [];
    return [
      [middle, yOf(plot.spacing, depths[0] - 1), ...side(1).flat(), ...side(-1).reverse().flat()],
    ];
  });
  return [
    ...heat(
      rowsOf(overview.cells, plot, (nodes) => nodes && Number.MIN_VALUE),
      plot,
      "faint",
    ),
    polygons(outlines, { fill: "muted", stroke: "muted", weight: 0.5 }),
    ...solutionShapes(overview.solutions, plot),
  ];
}
