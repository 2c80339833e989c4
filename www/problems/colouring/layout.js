// Where the vertices stand.

import { forceLink, forceSimulation } from "d3-force";
import { australia } from "./australia.js";

/** @import { Graph } from "../../../pkg/unchoose.js" */

/** @typedef {{ places: number[][], borders?: number[][], diagram?: number[][] }} Layout In any units. A map also has places without it. */

const EDGE = 30;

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

/**
 * A spring between every two vertices, as long as the way between them, after Kamada and Kawai.
 * @type {(graph: Graph) => Layout}
 */
export function layOut(graph) {
  const map = australia(graph);
  if (map) return map;
  const { neighbours } = graph;
  const distances = neighbours.map((_, vertex) => distancesFrom(neighbours, vertex));
  const apart =
    1 + distances.flat().reduce((most, it) => (it < Infinity ? Math.max(most, it) : most), 0);
  const pairs = distances.flatMap((row, source) =>
    row
      .slice(0, source)
      .map((distance, target) => ({ source, target, edges: Math.min(distance, apart) })),
  );
  // Springs can settle in a tangle, so a small graph gets several starts.
  const starts = Math.max(
    1,
    Math.min(MOST_STARTS, Math.floor(BUDGET / MOST_ROUNDS / (pairs.length + 1))),
  );
  const attempts = Array.from({ length: starts }, (_, start) =>
    settle(neighbours.length, pairs, start),
  );
  return attempts.reduce((best, it) => (it.strain < 0.98 * best.strain ? it : best));
}

/** @type {(vertices: number, pairs: { source: number, target: number, edges: number }[], start: number) => Layout & { strain: number }} */
function settle(vertices, pairs, start) {
  const nodes = Array.from({ length: vertices }, (_, at) => {
    const angle = start === 0 ? (2 * Math.PI * at) / vertices : at * at * start;
    return {
      x: EDGE * Math.sqrt(vertices) * Math.cos(angle),
      y: EDGE * Math.sqrt(vertices) * Math.sin(angle),
    };
  });
  const rounds = Math.max(20, Math.min(MOST_ROUNDS, Math.round(BUDGET / (pairs.length + 1))));
  const force = forceLink(pairs.map((pair) => ({ ...pair })))
    .distance(({ edges }) => EDGE * edges)
    .strength(({ edges }) => Math.min(1, 4 / vertices + 1 / edges ** 2) / 2);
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
 * Fits a layout into a rectangle. A map keeps its proportions, and a graph may stretch a little.
 * @type {(layout: Layout, rect: import("../../draw/geometry.js").Rect) => Layout}
 */
export function fitted({ places, borders }, { x, y, width, height }) {
  const all = [...places, ...(borders ?? [])].flat();
  const [across, down] = [0, 1].map((axis) => {
    const along = all.filter((_, index) => index % 2 === axis);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    return { middle: (least + most) / 2, scale: [width, height][axis] / (most - least || EDGE) };
  });
  const most = Math.min(across.scale, down.scale) * (borders ? 1 : 1.6);
  /** @param {number[]} line */
  const place = (line) =>
    line.map((it, index) =>
      index % 2
        ? y + height / 2 + (it - down.middle) * Math.min(most, down.scale)
        : x + width / 2 + (it - across.middle) * Math.min(most, across.scale),
    );
  return { places: places.map(place), borders: borders?.map(place) };
}
