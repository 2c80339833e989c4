// The shape of a graph, before its vertices have sizes.

import { forceLink, forceSimulation } from "d3-force";
import { clamp } from "../geometry.js";
import { familiar } from "./familiar.js";

/** @import { Point, Rect } from "../geometry.js" */

/** @typedef {{ places: number[][], borders?: number[][], diagram?: number[][], outline?: import("./placing.js").Outline | null }} Layout In any units. A map also has places without it. */

/** The length of an edge, and the space between two components. */
const [EDGE, APART] = [30, 22];

/** The work of one layout, in springs times rounds: some tens of milliseconds. */
const BUDGET = 400_000;
const [MOST_ROUNDS, MOST_STARTS] = [300, 8];

/** @type {(neighbours: number[][], from: number) => number[]} In edges; `Infinity` if there is no way. */
function distancesFrom(neighbours, from) {
  const distances = neighbours.map((_, vertex) => (vertex === from ? 0 : Infinity));
  const queue = [from];
  for (const vertex of queue) {
    for (const other of neighbours[vertex].filter((it) => distances[it] === Infinity)) {
      distances[other] = distances[vertex] + 1;
      queue.push(other);
    }
  }
  return distances;
}

/** @type {(neighbours: number[][]) => Layout} Its components stand on shelves, the largest first. */
export function layOut(neighbours) {
  const usual = familiar(neighbours);
  if (usual) return { places: usual };
  const distances = neighbours.map((_, vertex) => distancesFrom(neighbours, vertex));
  const parts = distances
    .map((row) => [...row.keys()].filter((it) => row[it] < Infinity))
    .filter(([first], vertex) => first === vertex)
    .sort((one, other) => other.length - one.length)
    .map((vertices) => {
      const own = vertices.map((one) => vertices.map((other) => distances[one][other]));
      const places = upright(springs(own, (BUDGET * vertices.length) / neighbours.length), own);
      return { vertices, places, ...boundsOf(places) };
    });
  const length = parts.reduce((sum, { width }) => sum + width + APART, 0);
  /** @param {number[][]} places How much it has to shrink to fit a board. */
  const bulk = (places) => Math.max(boundsOf(places).width / 1.4, boundsOf(places).height);
  const packings = [1, 0.7, 0.5, 0.35, 0.25, 0.18, 0.12, 0.08].map((share) =>
    shelved(parts, share * length),
  );
  return { places: packings.reduce((best, it) => (bulk(it) < bulk(best) ? it : best)) };
}

/** @type {(parts: (Rect & { vertices: number[], places: number[][] })[], most: number) => number[][]} Shelves are at most so long, and centred. */
function shelved(parts, most) {
  /** @type {number[][]} */
  const places = [];
  const waiting = [...parts];
  for (let top = 0; waiting.length > 0; ) {
    const shelf = waiting.splice(0, 1);
    let length = shelf[0].width;
    while (waiting.length > 0 && length + APART + waiting[0].width <= most) {
      length += APART + waiting[0].width;
      shelf.push(...waiting.splice(0, 1));
    }
    const height = Math.max(...shelf.map((it) => it.height));
    let left = -length / 2;
    for (const part of shelf) {
      for (const [at, [x, y]] of part.places.entries())
        places[part.vertices[at]] = [
          left + x - part.x,
          top + (height - part.height) / 2 + y - part.y,
        ];
      left += part.width + APART;
    }
    top += height + 0.75 * APART;
  }
  return places;
}

/**
 * A spring between every two vertices, as long as the way between them, after Kamada and Kawai.
 * @type {(distances: number[][], budget: number) => number[][]}
 */
function springs(distances, budget) {
  // Springs are slow to pull a path straight.
  const fromEnd = distances.find((row) => row.includes(distances.length - 1));
  if (fromEnd) return fromEnd.map((edges) => [EDGE * edges, 0]);
  const pairs = distances.flatMap((row, source) =>
    row.slice(0, source).map((edges, target) => ({ source, target, edges })),
  );
  // Springs can settle in a tangle, so a small graph gets several starts.
  const starts = clamp(Math.floor(budget / MOST_ROUNDS / pairs.length), 1, MOST_STARTS);
  const rounds = clamp(Math.round(budget / pairs.length), 20, MOST_ROUNDS);
  const attempts = Array.from({ length: starts }, (_, start) =>
    settle(seedOf(distances, start), pairs, rounds),
  );
  return attempts.reduce((best, it) => (it.strain < 0.98 * best.strain ? it : best)).places;
}

/** @type {(distances: number[][], start: number) => Point[]} */
function seedOf(distances, start) {
  const { length } = distances;
  const radius = EDGE * Math.sqrt(length);
  if (start > 0 || length <= 12)
    return distances.map((_, at) => {
      const angle = start === 0 ? (2 * Math.PI * at) / length : at * at * start;
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });
  // A large graph has no time to untangle, so it starts from its distances to far-apart vertices.
  const farthest = (/** @type {number[]} */ row) => distances[row.indexOf(Math.max(...row))];
  const west = farthest(distances[0]);
  const east = farthest(west);
  const north = farthest(west.map((it, at) => Math.min(it, east[at]) + (it + east[at]) / length));
  const south = farthest(north.map((it, at) => it + Math.min(west[at], east[at])));
  return distances.map((_, at) => ({
    x: (EDGE * (west[at] - east[at])) / 2 + Math.cos(at),
    y: (EDGE * (north[at] - south[at])) / 2 + Math.sin(at),
  }));
}

/** @type {(nodes: Point[], pairs: { source: number, target: number, edges: number }[], rounds: number) => Layout & { strain: number }} */
function settle(nodes, pairs, rounds) {
  const force = forceLink(pairs.map((pair) => ({ ...pair })))
    .distance(({ edges }) => EDGE * edges)
    .strength(({ edges }) => Math.min(1, 4 / nodes.length + 1 / edges ** 2) / 2);
  forceSimulation(nodes)
    .alphaDecay(1 - 0.01 ** (1 / rounds))
    .force("springs", force)
    .stop()
    .tick(rounds);
  const strain = pairs.reduce((sum, { source, target, edges }) => {
    const length = Math.hypot(nodes[source].x - nodes[target].x, nodes[source].y - nodes[target].y);
    return sum + (length / EDGE / edges - 1) ** 2;
  }, 0);
  return { places: nodes.map(({ x, y }) => [x, y]), strain };
}

/**
 * Turns a component as a hand would draw it: square edges level, else its length across, else its
 * first vertex on top.
 * @type {(places: number[][], distances: number[][]) => number[][]}
 */
function upright(places, distances) {
  const spans = distances.flatMap((row, one) =>
    row.slice(0, one).map((edges, other) => {
      const [x, y] = [0, 1].map((axis) => places[one][axis] - places[other][axis]);
      return { edges, angle: Math.atan2(y, x), weight: x * x + y * y };
    }),
  );
  /** @type {(some: typeof spans, folds: number) => { angle: number, share: number }} Their common direction, up to a turn of 1 / folds. */
  function trend(some, folds) {
    const [x, y, total] = [Math.cos, Math.sin, () => 1].map((part) =>
      some.reduce((sum, { angle, weight }) => sum + weight * part(folds * angle), 0),
    );
    return { angle: Math.atan2(y, x) / folds, share: Math.hypot(x, y) / (total || 1) };
  }
  const [square, long] = [
    trend(
      spans.filter(({ edges }) => edges === 1),
      4,
    ),
    trend(spans, 2),
  ];
  const [x, y] = [0, 1].map(
    (axis) => places[0][axis] - places.reduce((sum, it) => sum + it[axis], 0) / places.length,
  );
  const quarter = Math.PI / 2;
  const angle =
    square.share > 0.5
      ? square.angle + quarter * Math.round((long.angle - square.angle) / quarter)
      : long.share > 0.1
        ? long.angle
        : Math.atan2(y, x) + quarter;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  // It is read from the top left, so the first vertex goes on that side.
  const [across, down] = [x * cos + y * sin, y * cos - x * sin].map((it) => (it > 1 ? -1 : 1));
  return places.map(([x, y]) => [across * (x * cos + y * sin), down * (y * cos - x * sin)]);
}

/** @type {(points: number[][]) => Rect} Each may be x, y, x, y… */
function boundsOf(points) {
  const [[x, right], [y, bottom]] = [0, 1].map((axis) => {
    const along = points.flat().filter((_, index) => index % 2 === axis);
    return [Math.min(...along), Math.max(...along)];
  });
  return { x, y, width: right - x, height: bottom - y };
}

/** A graph is drawn up to this many times wider or taller than it is. */
export const STRETCH = 1.6;

/**
 * Fits a layout into a rectangle. A map keeps its proportions, and a graph may stretch.
 * @type {(layout: Layout, rect: Rect, stretch?: number) => Layout}
 */
export function fitted({ places, borders }, rect, stretch = borders ? 1 : STRETCH) {
  const { x, y, width, height } = boundsOf([...places, ...(borders ?? [])]);
  const [across, down] = [rect.width / (width || 1e-6), rect.height / (height || 1e-6)];
  const most = Math.min(across, down) * stretch;
  /** @param {number[]} line */
  const place = (line) =>
    line.map((it, index) =>
      index % 2
        ? rect.y + rect.height / 2 + (it - y - height / 2) * Math.min(most, down)
        : rect.x + rect.width / 2 + (it - x - width / 2) * Math.min(most, across),
    );
  return { places: places.map(place), borders: borders?.map(place) };
}
