// The close up's margin: for each level, one triangle for the subtrees that are out of view.

import { compact, format } from "../../text/numbers.js";
import { clamp } from "../geometry.js";
import { box, lines, polygons, text } from "../shapes.js";
import { bandShapes, yOf } from "./spacing.js";

/** @import { Triangle } from "../../../pkg/unchoose.js" */
/** @import { Shape } from "../shapes.js" */
/** @import { Near } from "./near.js" */

/** For figures alone, for words on two lines, and for words on one. */
export const MARGINS = { narrow: 64, wide: 148, long: 244 };

/** On lower levels than this, two lines for each triangle run together. */
const TWO_LINES = 37;

/**
 * The widest margin that leaves the tree enough room.
 * @type {(width: number, level: number, slot: number) => number}
 */
export function marginFor(width, level, slot) {
  if (level < TWO_LINES && width - MARGINS.long >= 18 * slot) return MARGINS.long;
  return width - MARGINS.wide >= 12 * slot ? MARGINS.wide : MARGINS.narrow;
}

/** @type {(x: number, y: number, half: number, isSolved: boolean) => Shape} */
export const triangleShape = (x, y, half, isSolved) =>
  polygons([[x, y - half * 0.9, x + half, y + half * 0.8, x - half, y + half * 0.8]], {
    fill: isSolved ? "solution" : "paper",
    stroke: isSolved ? "solution" : "muted",
    weight: 1.5,
  });

/** @type {(triangle: Triangle, y: number, margin: number, nodeNoun?: string) => Shape[]} */
function foldShapes({ nodes, solutions }, y, margin, nodeNoun = "node") {
  const isWide = margin > MARGINS.narrow;
  /** @type {(number: number, noun: string, exactBelow: number) => string} */
  const figure = (number, noun, exactBelow) =>
    isWide
      ? `${number < exactBelow ? format(number) : compact(number)} ${noun}${number === 1 ? "" : "s"}`
      : compact(number);
  const [half, left] = isWide ? [9, 26] : [6.5, 19];
  const isOneLine = margin === MARGINS.long;
  const lift = solutions > 0 && !isOneLine ? 7.5 : 0;
  const shapes = [
    triangleShape(half + 2, y, half, solutions > 0),
    text(left, y - lift, figure(nodes, nodeNoun, isOneLine ? 1e4 : 1e5), {
      fill: "muted",
      anchor: "start",
    }),
  ];
  if (solutions === 0) return shapes;
  const found = figure(solutions, "solution", 1e3);
  return [
    ...shapes,
    text(isOneLine ? 122 : left, y + lift, found, {
      fill: "solution",
      anchor: "start",
      bold: true,
    }),
  ];
}

/** @type {(near: Near, y: number) => boolean} Under the title, and above the bottom edge. */
const hasRoomAt = ({ spacing, height }, y) => y >= yOf(spacing, 0) + 24 && y <= height - 15;

/**
 * One triangle for each level in view. The nearest takes in those of levels that are scrolled away.
 * @type {(near: Near, down: number) => Triangle[]}
 */
export function trianglesInView(near, down) {
  const depths = near.spacing.bands
    .map((_, above) => above + 1)
    .filter((depth) => hasRoomAt(near, yOf(near.spacing, depth) - down));
  /** @type {Map<number, Triangle>} */
  const byDepth = new Map();
  for (const { nodes, solutions, nearest, ...own } of depths.length > 0 ? near.triangles : []) {
    const depth = clamp(own.depth, depths[0], depths[depths.length - 1]);
    const sum = byDepth.get(depth) ?? { nodes: 0, solutions: 0 };
    byDepth.set(depth, {
      depth,
      nearest,
      nodes: sum.nodes + nodes,
      solutions: sum.solutions + solutions,
    });
  }
  return [...byDepth.values()];
}

/**
 * It covers the part of a node that has slid into it.
 * @type {(near: Near, down: number) => Shape[]}
 */
export function marginShapes(near, down) {
  const { look, spacing, height, margin } = near;
  const area = { x: 0, y: 0, width: margin, height };
  const shapes = [box(0, 0, margin, height, { fill: "paper" }), ...bandShapes(spacing, area, down)];
  for (let band = 0; band < spacing.count; band++) {
    const y = spacing.top + (band + 0.5) * spacing.level - down;
    if (!spacing.bands.includes(band) && hasRoomAt(near, y))
      shapes.push(text(4, y, "given", { fill: "muted", anchor: "start" }));
  }
  if (near.triangles.length === 0) return shapes;

  const titles = look.lane.strategy.isBestFirst
    ? ["Out of view", "Others"]
    : ["Searched earlier", "Earlier"];
  const [titleY, foot] = [
    yOf(spacing, 0),
    Math.min(height, spacing.top + spacing.count * spacing.level - down),
  ];
  return [
    ...shapes,
    lines([[margin, Math.max(0, titleY - 12), margin, foot]], { stroke: "faint", dashed: true }),
    text(2, titleY, titles[margin === MARGINS.narrow ? 1 : 0], { fill: "muted", anchor: "start" }),
    ...trianglesInView(near, down).flatMap((it) =>
      foldShapes(it, yOf(spacing, it.depth) - down, margin, look.words.nodeNoun),
    ),
  ];
}
