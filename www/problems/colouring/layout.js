// Where the vertices stand.

import { forceLink, forceSimulation } from "d3-force";
import { australia } from "./australia.js";

/** @import { Graph } from "../../../pkg/unchoose.js" */

/** @typedef {{ places: number[][], borders?: number[][], diagram?: number[][] }} Layout In any units. A map also has places without it. */

const EDGE = 30;

/** The work of one layout, in springs times rounds: some tens of milliseconds. */
const BUDGET = 400_000;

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
  const nodes = neighbours.map(() => ({ x: NaN, y: NaN }));
  const springs = distances.flatMap((row, source) =>
    row
      .slice(0, source)
      .map((distance, target) => ({ source, target, edges: Math.min(distance, apart) })),
  );
  const rounds = Math.max(20, Math.min(600, Math.round(BUDGET / (springs.length + 1))));
  const force = forceLink(springs)
    .distance(({ edges }) => EDGE * edges)
    .strength(({ edges }) => Math.min(1, 4 / nodes.length + 1 / edges ** 2) / 2);
  forceSimulation(nodes)
    .alphaDecay(1 - 0.01 ** (1 / rounds))
    .force("springs", force)
    .stop()
    .tick(rounds);
  return { places: nodes.map(({ x, y }) => [x, y]) };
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
