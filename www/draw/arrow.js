import { lines, polygons } from "./shapes.js";

/** @import { Point } from "./geometry.js" */
/** @import { Colour, Shape } from "./shapes.js" */

const PIECES = 14;

/**
 * A curved arrow that stops `gap` short of either end.
 * @type {(from: Point, to: Point, bend: Point, gap: number, stroke: Colour) => Shape[]} `bend` pulls its middle.
 */
export function arrow(from, to, bend, gap, stroke) {
  const control = { x: (from.x + to.x) / 2 + bend.x, y: (from.y + to.y) / 2 + bend.y };
  /** @param {Point} end */
  const shortOf = ({ x, y }) => {
    const share = gap / (Math.hypot(control.x - x, control.y - y) || 1);
    return { x: x + (control.x - x) * share, y: y + (control.y - y) * share };
  };
  const [start, tip] = [shortOf(from), shortOf(to)];
  const curve = Array.from({ length: PIECES }, (_, piece) => piece / PIECES).flatMap((t) =>
    /** @type {const} */ (["x", "y"]).map(
      (axis) => (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * tip[axis],
    ),
  );
  const angle = Math.atan2(tip.y - control.y, tip.x - control.x);
  // The last piece of a long curve is longer than the head.
  curve.push(tip.x - 9 * Math.cos(angle), tip.y - 9 * Math.sin(angle));
  const barbs = [-0.45, 0.45].flatMap((turn) => [
    tip.x - 12 * Math.cos(angle + turn),
    tip.y - 12 * Math.sin(angle + turn),
  ]);
  return [
    lines([curve], { stroke, weight: 3 }),
    polygons([[tip.x, tip.y, ...barbs]], { fill: stroke, stroke }),
  ];
}
