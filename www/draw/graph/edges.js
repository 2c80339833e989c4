// Marks on a graph's edges.

import { arrow } from "../arrow.js";
import { clipLine } from "../geometry.js";
import { pointsOf } from "../shapes.js";
import { boldCross } from "../signs.js";

/** @import { Rect } from "../geometry.js" */
/** @import { Shape } from "../shapes.js" */
/** @import { Arrangement } from "./arrangement.js" */

/** @type {(arrangement: Arrangement, from: number, to: number) => number[][]} The edge's route that way, if it is shown. */
export const routesBetween = ({ room, vertices, drawing }, from, to) =>
  room.edges.flatMap((ends, at) => {
    const [one, other] = ends.map((it) => vertices[it]);
    if (one === from && other === to) return [drawing.routes[at]];
    return one === to && other === from ? [pointsOf(drawing.routes[at]).reverse().flat()] : [];
  });

/** @type {(route: number[], covers: Rect[]) => { x: number, y: number }[]} Points along the part of it that no vertex hides. */
export function inTheOpen(route, covers) {
  const corners = pointsOf(route);
  const steps = Math.ceil(60 / (corners.length - 1));
  return corners
    .slice(1)
    .flatMap(([x, y], at) =>
      Array.from({ length: steps }, (_, step) => ({
        x: corners[at][0] + ((x - corners[at][0]) * step) / steps,
        y: corners[at][1] + ((y - corners[at][1]) * step) / steps,
      })),
    )
    .filter(({ x, y }) => !covers.some((it) => clipLine([x, y, x, y], it)));
}

/** @type {(route: number[], covers: Rect[]) => { x: number, y: number }[]} The start, middle and end of that part. */
function span(route, covers) {
  const open = inTheOpen(route, covers);
  return open.length > 2 ? [open[0], open[open.length >> 1], open[open.length - 1]] : [];
}

/** @type {(route: number[], covers: Rect[]) => Shape[]} If there is room for it. */
export function crossOn(route, covers) {
  const [from, middle, to] = span(route, covers);
  return from && Math.hypot(to.x - from.x, to.y - from.y) > 26
    ? boldCross(middle.x, middle.y, 6)
    : [];
}

/** @type {(route: number[], covers: Rect[]) => Shape[]} The arc that is being revised. */
export function arrowOn(route, covers) {
  const [from, middle, to] = span(route, covers);
  if (!from) return [];
  const bend = { x: 2 * middle.x - from.x - to.x, y: 2 * middle.y - from.y - to.y };
  return arrow(from, to, bend, 2, "cut");
}
