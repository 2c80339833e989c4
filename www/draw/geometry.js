// Cutting, moving and measuring shapes.

import { textWidth } from "./measure.js";

/** @import { Shape, Text } from "./shapes.js" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Rect */

/** @type {(value: number, least: number, most: number) => number} The least wins over the most. */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * The part of a straight line that lies in a rectangle, after Liang and Barsky.
 * @type {(line: number[], rect: Rect) => number[] | null}
 */
export function clipLine([x, y, farX, farY], rect) {
  const [across, down] = [farX - x, farY - y];
  let [enters, leaves] = [0, 1];
  /** @type {(start: number, run: number, low: number, size: number) => void} */
  const narrow = (start, run, low, size) => {
    if (run === 0) {
      if (start < low || start > low + size) leaves = -1;
      return;
    }
    const [one, other] = [(low - start) / run, (low + size - start) / run];
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  };
  narrow(x, across, rect.x, rect.width);
  narrow(y, down, rect.y, rect.height);
  if (enters > leaves) return null;
  return [x + across * enters, y + down * enters, x + across * leaves, y + down * leaves];
}

/** @type {(lines: number[][], rect: Rect) => number[][]} */
export const clipLines = (lines, rect) =>
  lines.map((line) => clipLine(line, rect)).filter((line) => line !== null);

/** @type {(outer: Rect, inner: Rect) => boolean} */
export const contains = (outer, inner) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** @type {(one: Rect, other: Rect) => number} */
export const overlap = (one, other) =>
  Math.max(0, Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x)) *
  Math.max(0, Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y));

/**
 * Where the ink of a text lies.
 * @type {(label: Text) => Rect}
 */
export function inkOf({ x, y, text, size, anchor, bold }) {
  const [width, height] = [textWidth(text, size, { bold }), 0.8 * size];
  const before = { start: 0, middle: width / 2, end: width }[anchor];
  return { x: x - before, y: y - height / 2, width, height };
}

/**
 * Scales shapes about the origin, and then moves them.
 * @type {(shapes: Shape[], scale: number, by?: Point) => Shape[]}
 */
export function transformed(shapes, scale, by = { x: 0, y: 0 }) {
  if (scale === 1 && by.x === 0 && by.y === 0) return shapes;
  /** @type {(value: number, index: number) => number} */
  const move = (value, index) => value * scale + (index % 2 ? by.y : by.x);
  return shapes.map((shape) => {
    if (shape.kind === "text")
      return { ...shape, x: move(shape.x, 0), y: move(shape.y, 1), size: shape.size * scale };
    const weight = (shape.weight ?? 1) * scale;
    if (shape.kind === "lines")
      return { ...shape, weight, lines: shape.lines.map((line) => line.map(move)) };
    const [width, height, radius] = [shape.width, shape.height, shape.radius].map(
      (it) => it * scale,
    );
    return { ...shape, weight, x: move(shape.x, 0), y: move(shape.y, 1), width, height, radius };
  });
}

/** @type {(rect: Rect, across: number, down: number) => Rect} With that much more on each side. */
export const padded = ({ x, y, width, height }, across, down) => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
});
