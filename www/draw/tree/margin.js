// The close up's margin: for each level, one triangle for the subtrees that are out of view.

import { compact, format } from "../../state/numbers.js";
import { polygons, text } from "../shapes.js";

/** @import { Triangle } from "../../../pkg/unchoose.js" */
/** @import { Shape } from "../shapes.js" */

/** For figures alone, for words on two lines, and for words on one. */
export const MARGINS = { narrow: 64, wide: 148, long: 232 };

/** On lower levels than this, two lines for each triangle run together. */
const TWO_LINES = 37;

/**
 * The widest margin that leaves the tree enough room.
 * @type {(width: number, level: number, slot: number) => number}
 */
export function marginFor(width, level, slot) {
  if (level < TWO_LINES && width - MARGINS.long >= 18 * slot) return MARGINS.long;
  return width - MARGINS.wide >= 12 * slot ? MARGINS.wide : MARGINS.narrow;
}

/** @type {(x: number, y: number, half: number, isSolved: boolean) => Shape} */
export const triangleShape = (x, y, half, isSolved) =>
  polygons([[x, y - half * 0.9, x + half, y + half * 0.8, x - half, y + half * 0.8]], {
    fill: isSolved ? "solution" : "paper",
    stroke: isSolved ? "solution" : "muted",
    weight: 1.5,
  });

/** @type {(triangle: Triangle, y: number, margin: number) => Shape[]} */
export function foldShapes({ nodes, solutions }, y, margin) {
  const isWide = margin > MARGINS.narrow;
  /** @type {(number: number, noun: string, exactBelow: number) => string} */
  const figure = (number, noun, exactBelow) =>
    isWide
      ? `${number < exactBelow ? format(number) : compact(number)} ${noun}${number === 1 ? "" : "s"}`
      : compact(number);
  const [half, left] = isWide ? [9, 26] : [6.5, 19];
  const isOneLine = margin === MARGINS.long;
  const lift = solutions > 0 && !isOneLine ? 7.5 : 0;
  const shapes = [
    triangleShape(half + 2, y, half, solutions > 0),
    text(left, y - lift, figure(nodes, "node", isOneLine ? 1e4 : 1e5), {
      fill: "muted",
      anchor: "start",
    }),
  ];
  if (solutions === 0) return shapes;
  const found = figure(solutions, "solution", 1e3);
  return [
    ...shapes,
    text(isOneLine ? 118 : left, y + lift, found, {
      fill: "solution",
      anchor: "start",
      bold: true,
    }),
  ];
}
