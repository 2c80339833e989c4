// Boards that more than one problem draws: a chessboard with a crown, and a grid ruled in boxes.

import { box, corners, lines, polygons } from "./shapes.js";

/** @import { Colour, Shape } from "./shapes.js" */

/** In a square of side 1 about its centre. */
const CROWN = [
  -0.26, 0.15, -0.35, -0.21, -0.15, -0.03, 0, -0.33, 0.15, -0.03, 0.35, -0.21, 0.26, 0.15,
];
const CROWN_BASE = corners(-0.26, 0.2, 0.52, 0.1);

/** @type {(x: number, y: number, size: number) => number[][]} For `polygons`. */
export const crownAt = (x, y, size) =>
  [CROWN, CROWN_BASE].map((line) => line.map((value, index) => (index % 2 ? y : x) + value * size));

/** @type {(n: number, frame: { left: number, top: number, cell: number }) => Shape[]} */
export function squareShapes(n, { left, top, cell }) {
  // Odd rows and odd columns wind opposite ways, so where they cross they cancel.
  const dark = [];
  for (let line = 1; line < n; line += 2) {
    dark.push(corners(left, top + line * cell, n * cell, cell));
    dark.push(corners(left + (line + 1) * cell, top, -cell, n * cell));
  }
  return [
    box(left, top, n * cell, n * cell, { fill: "light-square" }),
    polygons(dark, { fill: "dark-square" }),
    box(left, top, n * cell, n * cell, { stroke: "faint" }),
  ];
}

/** @type {(frame: { left: number, top: number, width: number }, grid: { side: number, boxHeight: number }, stroke: Colour) => Shape[]} */
export function ruling({ left, top, width }, { side, boxHeight }, stroke) {
  const cell = width / side;
  /** @type {(across: number, down: number) => number[][]} Every so many columns, and rows. */
  const every = (across, down) =>
    Array.from({ length: side + 1 }, (_, line) => line).flatMap((line) => [
      ...(line % across ? [] : [[left + line * cell, top, left + line * cell, top + width]]),
      ...(line % down ? [] : [[left, top + line * cell, left + width, top + line * cell]]),
    ]);
  return [
    lines(cell < 12 ? [] : every(1, 1), { stroke: "faint" }),
    lines(every(side / boxHeight, boxHeight), { stroke, weight: cell < 12 ? 0.75 : 2 }),
  ];
}
