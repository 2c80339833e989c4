// Where each constraint on two variables is written on its edge.

import { clipLine, contains, overlap } from "../../draw/geometry.js";
import { inTheOpen } from "../../draw/graph/edges.js";
import { textWidth } from "../../draw/measure.js";
import { pointsOf } from "../../draw/shapes.js";
import { halved, markOf, pairOf, tight } from "./figure.js";

/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Arrangement } from "../../draw/graph/arrangement.js" */
/** @import { ModelFigure } from "./figure.js" */

/** @typedef {Rect & { texts: string[], edge: number }} EdgeLabel */

export const LINE = 17;
const [WIDEST, SHORT] = [200, 10];

/** The point of a label that lies on its edge: its middle, or else that of one side. */
const SIDES = [
  [0.5, 0.5],
  [0.5, 1.1],
  [0.5, -0.1],
  [0, 0.5],
  [1, 0.5],
];

/** With more edges, or more than two for each vertex, only one that is lit has its text. */
const MOST_EDGES = 26;

/** @type {(text: string, ends: string[]) => string | undefined} "≠" for "A ≠ B". A sign such as "<" would not tell its direction. */
function signOf(text, ends) {
  const [, one, sign, other] = text.match(/^(.+?)\s*(≠|!=|<>|==|=)\s*(.+)$/) ?? [];
  if (!ends.includes(one) || !ends.includes(other)) return undefined;
  return sign.startsWith("=") ? "=" : "≠";
}

/** @type {(figure: ModelFigure, arrangement: Arrangement, edge: number) => string[][]} The ways to write it, the best first. */
function wordings({ onEdges, names, isOnPaper }, { room, vertices }, edge) {
  const [one, other] = room.edges[edge].map((it) => vertices[it]);
  const own = onEdges.get(pairOf(one, other));
  if (!own) return [];
  const signs = own.map(({ text }) => signOf(text, [names[one], names[other]]));
  return [
    own.map(({ text }) => text),
    own.flatMap(({ text }, at) => signs[at] ?? (text.length > SHORT ? halved(text) : text)),
    own.flatMap(
      ({ text }, at) => signs[at] ?? (text.length > SHORT ? halved(text) : [text]).map(tight),
    ),
    own.map((it, at) => signs[at] ?? (it.text.length > SHORT ? markOf(it, isOnPaper) : it.text)),
    own.map((it, at) => signs[at] ?? markOf(it, isOnPaper)),
  ].filter((texts) => texts.every((it) => textWidth(it) <= WIDEST));
}

/** @type {(texts: string[], arrangement: Arrangement, edge: number, others: Rect[], mayCross: boolean) => EdgeLabel | null} As near to its middle as it is clear. */
function labelOn(texts, { room, drawing }, edge, others, mayCross) {
  const width = Math.max(...texts.map((it) => textWidth(it))) + 6;
  const height = LINE * texts.length;
  const covers = drawing.places.map(([x, y], at) => ({
    x: x - room.widths[at] / 2,
    y: y - room.above,
    width: room.widths[at],
    height: room.above + room.below,
  }));
  const pieces = drawing.routes.flatMap((route, at) => {
    const points = at === edge || mayCross ? [] : pointsOf(route);
    return points.slice(1).map((point, index) => [...points[index], ...point]);
  });
  const open = inTheOpen(drawing.routes[edge], covers);
  const points = [...open.entries()]
    .sort(([one], [other]) => Math.abs(one - open.length / 2) - Math.abs(other - open.length / 2))
    .map(([, point]) => point);
  const clear = SIDES.flatMap(([across, down]) =>
    points.map(({ x, y }) => ({ x: x - across * width, y: y - down * height, width, height })),
  ).find(
    (rect) =>
      contains(room.rect, rect) &&
      [...covers, ...others].every((it) => overlap(it, rect) === 0) &&
      !pieces.some((it) => clipLine(it, rect)),
  );
  return clear ? { ...clear, texts, edge } : null;
}

/** @type {(figure: ModelFigure, arrangement: Arrangement) => number[]} Those that should have a label at every step. */
export function labelledEdges({ onEdges }, { room: { edges }, vertices }) {
  if (edges.length > Math.min(MOST_EDGES, 2 * vertices.length)) return [];
  return edges.flatMap(([one, other], edge) =>
    onEdges.has(pairOf(vertices[one], vertices[other])) ? edge : [],
  );
}

/** @type {WeakMap<Arrangement, EdgeLabel[]>} */
const standing = new WeakMap();

/** @type {(figure: ModelFigure, arrangement: Arrangement, lit: number[]) => EdgeLabel[]} The edges that are lit may cover others. */
export function edgeLabels(figure, arrangement, lit) {
  /** @type {(placed: EdgeLabel[], edges: number[], mayCross: boolean) => EdgeLabel[]} */
  function adding(placed, edges, mayCross) {
    const labels = [...placed];
    for (const edge of edges.filter((edge) => !placed.some((it) => it.edge === edge))) {
      for (const texts of wordings(figure, arrangement, edge)) {
        const label = labelOn(texts, arrangement, edge, labels, mayCross);
        if (label && labels.push(label)) break;
      }
    }
    return labels;
  }
  const edges = labelledEdges(figure, arrangement);
  const usual = standing.get(arrangement) ?? adding([], edges, false);
  standing.set(arrangement, usual);
  return lit.length > 4 ? usual : adding(usual, lit, true);
}
