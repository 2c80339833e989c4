// Arrows between the nodes of one list, which lies along a row or a column.

import { lines, polygons } from "../../draw/shapes.js";

/** @import { Colour, Shape } from "../../draw/shapes.js" */

/**
 * @typedef {object} End A node, as an arrow meets it.
 * @property {number} at Along the list.
 * @property {number} reach From its centre to its edge, that way.
 * @property {[number, number]} corner Where an arrow that bends away starts: along, and across.
 */

/**
 * @typedef {object} Route
 * @property {number} line Where the list lies, across.
 * @property {boolean} isRow
 * @property {number} [swing] How far it bends out to pass other nodes, and to which side.
 */

const PIECES = 8;
const LONGEST_BEND = 26;

/** @type {(from: End, to: End, route: Route) => number[][]} Points, as x and y. */
export function pathOf(from, to, { line, isRow, swing = 0 }) {
  const way = Math.sign(to.at - from.at);
  const room = Math.abs(to.at - from.at) - from.corner[0] - to.corner[0];
  /** @type {(end: End, way: number) => number[][]} */
  function leaving({ at, reach, corner }, way) {
    if (!swing) return [[at + way * reach, 0]];
    const bend = Math.min(LONGEST_BEND, room / 2);
    const side = Math.sign(swing) * corner[1];
    return Array.from({ length: PIECES + 1 }, (_, piece) => piece / PIECES).map((t) => [
      at + way * (corner[0] + bend * t * (0.7 + 0.3 * t)),
      swing + (side - swing) * (1 - t) ** 2,
    ]);
  }
  return [...leaving(from, way), ...leaving(to, -way).reverse()].map(([along, across]) =>
    isRow ? [along, line + across] : [line + across, along],
  );
}

/** @type {(points: number[][], size: number) => { head: number[], rest: number[][] }} At the first point. */
function headOf([[x, y], ...rest], size) {
  const far = rest.findIndex((it) => Math.hypot(it[0] - x, it[1] - y) >= size);
  const [toX, toY] = rest.at(far) ?? [x, y];
  const angle = Math.atan2(toY - y, toX - x);
  /** @type {(turn: number, length: number) => number[]} */
  const point = (turn, length) => [
    x + length * Math.cos(angle + turn),
    y + length * Math.sin(angle + turn),
  ];
  return {
    head: [x, y, ...point(-0.45, size), ...point(0.45, size)],
    rest: [point(0, 0.7 * size), ...rest.slice(far)],
  };
}

/**
 * Two nodes that point to each other share one line, with a head at each end.
 * @type {(path: number[][], isMutual: boolean, colour: Colour, weight: number, opacity?: number) => Shape[]}
 */
export function arrowOn(path, isMutual, colour, weight, opacity) {
  const [first, last] = [path[0], path[path.length - 1]];
  const length = Math.hypot(last[0] - first[0], last[1] - first[1]);
  const size = Math.min(4.5 + 1.7 * weight, length * (isMutual ? 0.42 : 0.7));
  const tip = headOf([...path].reverse(), size);
  const tail = isMutual ? headOf(tip.rest.reverse(), size) : null;
  return [
    lines([(tail ?? tip).rest.flat()], { stroke: colour, weight, opacity }),
    polygons(tail ? [tip.head, tail.head] : [tip.head], { fill: colour, opacity }),
  ];
}
