// Moves vertices off each other and off the edges, and bends an edge that still meets one.

import { clamp, clipLine } from "../geometry.js";

/** @import { Rect } from "../geometry.js" */

/**
 * @typedef {object} Room What has to fit, and where.
 * @property {Rect} rect
 * @property {number[]} widths Of the vertices.
 * @property {number} above How far each reaches over its centre.
 * @property {number} below
 * @property {number[][]} edges
 */

/** @typedef {{ places: number[][], routes: number[][] }} Drawing A route is an edge's x, y, x, y… */

const ROUNDS = 60;

/** What is pushed apart ends this far apart if it can. The second is the least that will do. */
const [GAP, LEAST_GAP] = [10, 1];
const BENDS = [16, 32, 50, 72, 100, 140].flatMap((it) => [it, -it]);
const PIECES = 12;

/**
 * @param {number[][]} start
 * @param {Room} room
 * @param {boolean} yields Vertices make way for edges.
 * @param {number} [ample] The gap that it tries for.
 * @returns {Drawing | null} Unless something still overlaps.
 */
export function untangle(start, room, yields, ample = GAP) {
  const places = start.map((place) => [...place]);
  for (let round = 0; round < ROUNDS; round++) {
    // The last rounds ask for less, so that a crowd comes to rest.
    const gap = Math.max(2 * LEAST_GAP, ample * Math.min(1, 2 - (2.5 * round) / ROUNDS));
    const moves =
      (yields && round < 0.85 * ROUNDS ? clearEdges(places, room, gap / 2) : 0) +
      part(places, room, gap);
    keepInside(places, room);
    if (moves === 0) break;
  }
  if (part(places, room, LEAST_GAP) > 0) return null;
  const routes = [];
  for (const ends of room.edges) {
    const route = routeOf(ends, places, room);
    if (!route) return null;
    routes.push(route);
  }
  return { places, routes };
}

/** @type {(places: number[][], room: Room) => void} */
function keepInside(places, { rect: { x, y, width, height }, widths, above, below }) {
  for (const [at, place] of places.entries()) {
    place[0] = clamp(place[0], x + widths[at] / 2, x + width - widths[at] / 2);
    place[1] = clamp(place[1], y + above, y + height - below);
  }
}

/** @type {(places: number[][], room: Room, gap: number) => number} How many pairs it pushed apart. */
function part(places, { widths, above, below }, gap) {
  let moves = 0;
  for (let one = 0; one < places.length; one++) {
    for (let other = 0; other < one; other++) {
      const [across, down] = [places[one][0] - places[other][0], places[one][1] - places[other][1]];
      const lacksAcross = (widths[one] + widths[other]) / 2 + gap - Math.abs(across);
      const lacksDown = above + below + gap - Math.abs(down);
      if (lacksAcross <= 0.01 || lacksDown <= 0.01) continue;
      const [axis, lack, side] =
        lacksAcross < lacksDown ? [0, lacksAcross, across] : [1, lacksDown, down];
      const push = (side < 0 ? -lack : lack) / 2;
      places[one][axis] += push;
      places[other][axis] -= push;
      moves++;
    }
  }
  return moves;
}

/** @type {(places: number[][], room: Room, gap: number) => number} How many vertices it pushed off an edge. */
function clearEdges(places, { widths, above, below, edges }, gap) {
  let moves = 0;
  for (const [from, to] of edges) {
    const [start, end] = [places[from], places[to]];
    const length = Math.hypot(end[0] - start[0], end[1] - start[1]) || 1;
    const [cos, sin] = [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
    for (let at = 0; at < places.length; at++) {
      const x = places[at][0] - start[0];
      const y = places[at][1] + (below - above) / 2 - start[1];
      const side = y * cos - x * sin;
      const lack =
        (widths[at] * Math.abs(sin) + (above + below) * Math.abs(cos)) / 2 + gap - Math.abs(side);
      const share = (x * cos + y * sin) / length;
      if (lack <= 0.01 || share < 0 || share > 1 || at === from || at === to) continue;
      const push = (side < 0 ? -lack : lack) / 2;
      /** @type {(place: number[], by: number) => void} */
      const move = (place, by) => {
        place[0] -= by * sin;
        place[1] += by * cos;
      };
      move(places[at], push);
      move(start, (share - 1) * push);
      move(end, -share * push);
      moves++;
    }
  }
  return moves;
}

/** @type {(ends: number[], places: number[][], room: Room) => number[] | undefined} The straightest that meets no other vertex. */
function routeOf(ends, places, { rect, widths, above, below }) {
  const others = places.flatMap(([x, y], at) =>
    ends.includes(at)
      ? []
      : { x: x - widths[at] / 2, y: y - above, width: widths[at], height: above + below },
  );
  const [[x, y], [farX, farY]] = ends.map((it) => places[it]);
  const isClear = (/** @type {number[]} */ line) => !others.some((it) => clipLine(line, it));
  if (isClear([x, y, farX, farY])) return [x, y, farX, farY];
  const length = Math.hypot(farX - x, farY - y);
  for (const bend of BENDS) {
    const points = Array.from({ length: PIECES + 1 }, (_, piece) => {
      const along = piece / PIECES;
      const aside = (4 * along * (1 - along) * bend) / length;
      return [
        x + along * (farX - x) - aside * (farY - y),
        y + along * (farY - y) + aside * (farX - x),
      ];
    });
    const fits = points
      .slice(1)
      .every(([x, y], at) => clipLine([x, y, x, y], rect) && isClear([...points[at], x, y]));
    if (fits) return points.flat();
  }
}
