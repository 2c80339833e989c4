// The bands that a tree's levels stand on.

import { clamp } from "../geometry.js";
import { box } from "../shapes.js";

/** @import { Style } from "../shapes.js" */

/**
 * @typedef {object} Spacing
 * @property {number} top Of the first band. The root stands above it.
 * @property {number} level The height of a band.
 * @property {number[]} bands For each depth from 1, its band. The row of a given has no level.
 * @property {number} count How many bands there are.
 * @property {number} [root] Where the root stands, if it has a whole level to itself.
 * @property {number} [foot] The room under the last band, if that is not the usual.
 */

/** Room under the last level, for a cross or a label. */
export const FOOT = 14;
export const HIGHEST_LEVEL = 110;

/** @type {Style} */
const BAND = { fill: "band" };

/** @type {(top: number, level: number, depth: number) => Spacing} */
export const evenSpacing = (top, level, depth) => ({
  top,
  level,
  bands: [...Array(depth).keys()],
  count: depth,
});

/**
 * Levels at equal distances from the root, with room for `under` below the centre of the last.
 * @type {(root: number, level: number, depth: number, under: number) => Spacing}
 */
export const spacingBelow = (root, level, depth, under) => ({
  ...evenSpacing(root + level / 2, level, depth),
  root,
  foot: under - level / 2,
});

/** @type {(spacing: Spacing, factor: number) => Spacing} */
export const stretched = (spacing, factor) => ({
  ...spacing,
  top: spacing.top * factor,
  level: spacing.level * factor,
  root: spacing.root && spacing.root * factor,
});

/** @param {Spacing} spacing */
export const bottomOf = ({ top, count, level, foot = FOOT }) => top + count * level + foot;

/** @type {(spacing: Spacing, depth: number) => number} */
export const yOf = ({ top, level, bands, root }, depth) =>
  depth === 0
    ? (root ?? top - Math.min(top, Math.max(level, 30), 76) / 2)
    : top + (bands[depth - 1] + 0.5) * level;

/** @param {Spacing} spacing The least distance from one level to the next, the root's included. */
export const riseOf = (spacing) =>
  spacing.bands.length > 0 ? Math.min(spacing.level, yOf(spacing, 1) - yOf(spacing, 0)) : 0;

/**
 * The depth whose level is nearest.
 * @type {(spacing: Spacing, y: number) => number}
 */
export function depthAt(spacing, y) {
  const distances = [0, ...spacing.bands].map((_, depth) => Math.abs(yOf(spacing, depth) - y));
  return distances.indexOf(Math.min(...distances));
}

/**
 * Every second band, as far as it lies in `area` when the tree is scrolled by `down`.
 * @type {(spacing: Spacing, area: import("../geometry.js").Rect, down?: number, style?: Style) => import("../shapes.js").Shape[]}
 */
export function bandShapes({ top, level, count }, area, down = 0, style = BAND) {
  const shapes = [];
  const confine = (/** @type {number} */ y) => clamp(y - down, area.y, area.y + area.height);
  for (let band = 0; band < count; band += 2) {
    const [upper, lower] = [confine(top + band * level), confine(top + (band + 1) * level)];
    if (lower > upper) shapes.push(box(area.x, upper, area.width, lower - upper, style));
  }
  return shapes;
}
