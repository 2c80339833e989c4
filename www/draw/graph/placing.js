// Picks the clearest way to draw a graph in a rectangle.

import { onCircle } from "./familiar.js";
import { fitted } from "./layout.js";
import { untangle } from "./untangle.js";

/** @import { Layout } from "./layout.js" */
/** @import { Drawing, Room } from "./untangle.js" */

/** Vertices that cover more of the rectangle leave no edges to see. More edges are only a blot. */
const [FULLEST, MOST_EDGES] = [0.55, 280];

/** @type {(layout: Layout, room: Room, gap?: number) => Drawing | null} Unless it cannot be drawn clearly. */
export function clearest(layout, room, gap) {
  const { rect, widths, above, below, edges } = room;
  const [widest, height] = [Math.max(...widths), above + below];
  const covered = widths.reduce((sum, width) => sum + width * height, 0);
  if (
    covered > FULLEST * rect.width * rect.height ||
    widest > rect.width ||
    edges.length > MOST_EDGES
  )
    return null;
  const inner = {
    x: rect.x + widest / 2,
    y: rect.y + above,
    width: rect.width - widest,
    height: rect.height - height,
  };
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
  const starts = [
    fitted(layout, inner),
    fitted({ places: ring }, inner),
    ...(edges.length <= 2 * order.length ? [fitted({ places: winding }, inner, 1e9)] : []),
  ];

  let best = { drawing: /** @type {Drawing | null} */ (null), cost: Infinity };
  for (const [rank, { places }] of starts.entries()) {
    for (const yields of [false, true]) {
      // The graph's own shape is worth a few crossings.
      const handicap = rank > 0 ? 4 : 0;
      const drawing = best.cost > handicap && untangle(places, room, yields, gap);
      const cost = drawing ? handicap + costOf(drawing, places, edges) : Infinity;
      if (drawing && cost < best.cost) best = { drawing, cost };
    }
  }
  return best.drawing;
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

/** @type {(drawing: Drawing, start: number[][], edges: number[][]) => number} In crossings. Bends and shoves count too. */
function costOf({ places, routes }, start, edges) {
  /** @type {(edge: number[], vertex: number) => number} */
  const sideOf = ([from, to], vertex) =>
    (places[to][0] - places[from][0]) * (places[vertex][1] - places[from][1]) -
    (places[to][1] - places[from][1]) * (places[vertex][0] - places[from][0]);
  /** @type {(edge: number[], other: number[]) => boolean} */
  const parts = (edge, other) => sideOf(edge, other[0]) * sideOf(edge, other[1]) < -1;
  let cost = (1 + edges.length / 10) * routes.filter(({ length }) => length > 4).length;
  for (const [at, edge] of edges.entries())
    cost += edges.slice(0, at).filter((other) => parts(edge, other) && parts(other, edge)).length;
  return places.reduce(
    (sum, [x, y], at) => sum + Math.hypot(x - start[at][0], y - start[at][1]) / 50,
    cost,
  );
}
