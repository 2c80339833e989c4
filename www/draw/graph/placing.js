// Picks the clearest way to draw a graph in a rectangle.

import { onCircle } from "./familiar.js";
import { fitted, STRETCH } from "./layout.js";
import { untangle } from "./untangle.js";

/** @import { Layout } from "./layout.js" */
/** @import { Drawing, Room } from "./untangle.js" */

/** Vertices that cover more of the rectangle leave no edges to see. More edges are only a blot. */
const [FULLEST, MOST_EDGES] = [0.55, 280];

/** An edge that shows less of itself than this is easily missed. */
const SHORTEST_EDGE = 10;

/** Vertices that were pushed no further than this have kept their graph's shape. */
const NUDGE = 24;

/**
 * @typedef {object} Outline Where the vertices start from, in a room of any size.
 * @property {number[][]} places
 * @property {number} stretch See `fitted`.
 * @property {number[][]} [borders] The room that they were settled in, with all their width.
 */

/** @type {(outline: Outline, room: Room) => number[][]} */
function startOf(outline, { rect, widths, above, below }) {
  const widest = Math.max(...widths);
  const inner = {
    x: rect.x + widest / 2,
    y: rect.y + above,
    width: rect.width - widest,
    height: rect.height - above - below,
  };
  const across = outline.borders ? { x: rect.x, width: rect.width } : {};
  return fitted(outline, { ...inner, ...across }, outline.stretch).places;
}

/** @type {(layout: Layout, room: Room) => Outline[]} The graph's own comes first. */
function outlinesOf({ places }, { rect, widths, above, below, edges }) {
  const [widest, height] = [Math.max(...widths), above + below];
  const order = depthFirstOrder(widths.length, edges);
  const columns = Math.max(
    1,
    Math.min(
      Math.floor((rect.width + 14) / (widest + 14)),
      Math.ceil(
        Math.sqrt((order.length * rect.width * (height + 24)) / rect.height / (widest + 24)),
      ),
    ),
  );
  // A dense graph is clearest on a ring, and a long one winding to and fro.
  const ring = order.map((at) => onCircle(at, order.length));
  const winding = order.map((at) => {
    const row = Math.floor(at / columns);
    return [row % 2 ? columns - 1 - (at % columns) : at % columns, row];
  });
  return [
    { places, stretch: STRETCH },
    { places: ring, stretch: STRETCH },
    ...(edges.length <= 2 * order.length ? [{ places: winding, stretch: 1e9 }] : []),
  ];
}

/** @type {(outlines: Outline[], room: Room, gap?: number) => { outline: Outline, drawing: Drawing } | null} */
function bestOf(outlines, room, gap) {
  const { rect, widths, above, below, edges } = room;
  const covered = widths.reduce((sum, width) => sum + width * (above + below), 0);
  if (
    covered > FULLEST * rect.width * rect.height ||
    Math.max(...widths) > rect.width ||
    edges.length > MOST_EDGES
  )
    return null;
  let [best, least] = [/** @type {ReturnType<typeof bestOf>} */ (null), Infinity];
  for (const [rank, outline] of outlines.entries()) {
    const start = startOf(outline, room);
    for (const yields of [false, true]) {
      // The graph's own shape is worth a few crossings.
      const handicap = rank > 0 ? 4 : 0;
      const drawing = least > handicap && untangle(start, room, yields, gap);
      const cost = drawing ? handicap + costOf(drawing, start, room, gap) : Infinity;
      if (drawing && cost < least) [best, least] = [{ outline, drawing }, cost];
    }
  }
  return best;
}

/** @type {(layout: Layout, room: Room, gap?: number) => Drawing | null} Unless it cannot be drawn clearly. */
export const clearest = (layout, room, gap) =>
  bestOf(outlinesOf(layout, room), room, gap)?.drawing ?? null;

/** @type {(outline: Outline, room: Room) => Drawing | null} The same, in this outline or not at all. */
export const inOutline = (outline, room) => bestOf([outline], room)?.drawing ?? null;

/** @type {(layout: Layout, room: Room) => Outline | null} That of the clearest drawing in this room. */
export function clearestOutline(layout, room) {
  const best = bestOf(outlinesOf(layout, room), room);
  if (!best) return null;
  const [{ places }, start] = [best.drawing, startOf(best.outline, room)];
  if (places.every(([x, y], at) => Math.hypot(x - start[at][0], y - start[at][1]) <= NUDGE))
    return best.outline;
  const { x, y, width, height } = room.rect;
  const borders = [[x, y + room.above, x + width, y + height - room.below]];
  return { places, borders, stretch: 2 * STRETCH };
}

/** @type {(vertices: number, edges: number[][]) => number[]} When each is reached, starting from a vertex with few edges. */
function depthFirstOrder(vertices, edges) {
  const neighbours = Array.from({ length: vertices }, (_, vertex) =>
    edges.flatMap(([one, other]) => (one === vertex ? other : other === vertex ? one : [])),
  );
  const reached = new Map();
  /** @param {number} vertex */
  function visit(vertex) {
    if (reached.has(vertex)) return;
    reached.set(vertex, reached.size);
    neighbours[vertex].forEach(visit);
  }
  [...neighbours.keys()].filter((it) => neighbours[it].length === 1).forEach(visit);
  [...neighbours.keys()].forEach(visit);
  return neighbours.map((_, vertex) => reached.get(vertex));
}

/** @type {(drawing: Drawing, start: number[][], room: Room, gap?: number) => number} In crossings. Bends, shoves and hidden edges count too. */
function costOf({ places, routes }, start, { edges, widths, above, below }, gap = SHORTEST_EDGE) {
  /** @param {number[]} edge */
  const isHidden = ([one, other]) =>
    Math.abs(places[one][0] - places[other][0]) < (widths[one] + widths[other]) / 2 + gap - 1 &&
    Math.abs(places[one][1] - places[other][1]) < above + below + gap - 1;
  /** @type {(edge: number[], vertex: number) => number} */
  const sideOf = ([from, to], vertex) =>
    (places[to][0] - places[from][0]) * (places[vertex][1] - places[from][1]) -
    (places[to][1] - places[from][1]) * (places[vertex][0] - places[from][0]);
  /** @type {(edge: number[], other: number[]) => boolean} */
  const parts = (edge, other) => sideOf(edge, other[0]) * sideOf(edge, other[1]) < -1;
  let cost = (1 + edges.length / 10) * routes.filter(({ length }) => length > 4).length;
  cost += 2 * edges.filter(isHidden).length;
  for (const [at, edge] of edges.entries())
    cost += edges.slice(0, at).filter((other) => parts(edge, other) && parts(other, edge)).length;
  return places.reduce(
    (sum, [x, y], at) => sum + Math.hypot(x - start[at][0], y - start[at][1]) / 50,
    cost,
  );
}
