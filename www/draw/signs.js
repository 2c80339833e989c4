// Marks that several boards use.

import { cross, disc, lines, TEXT_SIZE, text } from "./shapes.js";

/** @import { Picture, Shape } from "./shapes.js" */

/** The room over a frame that a picture with no heading may use. */
export const HEADROOM = 18;

/** @type {(x: number, y: number, arm: number) => Shape[]} A conflict, clear of what lies under it. */
export const boldCross = (x, y, arm) => [
  lines(cross(x, y, arm), { stroke: "paper", weight: 6 }),
  lines(cross(x, y, arm), { stroke: "conflict", weight: 3 }),
];

/** @type {(x: number, y: number, size?: number, label?: string) => Shape[]} What Predict asks about, or a mistake. */
export const questionMark = (x, y, size = TEXT_SIZE, label = "?") => [
  disc(
    x,
    y,
    size * 0.75,
    { fill: "highlight", stroke: "ink", weight: 2 },
    size * (0.9 + 0.6 * label.length),
  ),
  text(x, y, label, { fill: "ink", size, bold: true }),
];

/** @type {(width: number, cell: number, rows?: number) => import("../setup/problem.js").Frame} */
export const ownFrame = (width, cell, rows = 1) => ({ left: 4, top: 26, width, cell, rows });

/**
 * A free board, or a list of rows, on a page of its own.
 * @type {(width: number, cell: number, draw: (frame: import("../setup/problem.js").Frame) => Shape[], rows?: number) => Picture}
 */
export const onItsOwn = (width, cell, draw, rows = 1) => ({
  width: width + 8,
  height: rows * cell + 30,
  shapes: draw(ownFrame(width, cell, rows)),
});
