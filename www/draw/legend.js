// The name and a sample of each kind of mark, in the order that a legend lists them.

import { transformed } from "./geometry.js";
import { textWidth } from "./measure.js";
import { box, cross, disc, dot, lines, polygons, text } from "./shapes.js";
import { questionMark } from "./signs.js";
import { triangleShape } from "./tree/margin.js";

/** @import { Colour, Picture, Shape, Style } from "./shapes.js" */

export const SAMPLE = 18;
export const MIDDLE = SAMPLE / 2;

/** @type {(stroke: Colour, style?: Style) => Shape} */
export const node = (stroke, style) => disc(MIDDLE, MIDDLE, 6.5, { stroke, weight: 1.5, ...style });

/** @type {(stroke: Colour, arm: number, weight: number) => Shape} */
const crossed = (stroke, arm, weight) => lines(cross(MIDDLE, MIDDLE, arm), { stroke, weight });

/** @type {(stroke: Colour, weight: number, dashed?: boolean) => Shape} */
const edge = (stroke, weight, dashed) =>
  lines([[2, MIDDLE, SAMPLE - 2, MIDDLE]], { stroke, weight, dashed });

/** @type {(fill: Colour, opacity: number) => Shape} */
const tint = (fill, opacity) => box(2, 3, 14, 12, { fill, opacity });

/** @type {Record<string, [string, ...Shape[]]>} */
const TREE_KEYS = {
  noBoards: ["Small boards do not fit"],
  bound: ["Nodes show their bound"],
  order: ["Nodes show visit order"],
  numbered: ["Numbers show visit order"],
  path: ["current path", node("path", { fill: "path" })],
  pathOutline: ["current path", node("path", { weight: 3.5 })],
  undone: ["undone", node("muted")],
  expanded: ["expanded", node("muted")],
  waiting: ["in the frontier", node("path", { dashed: true })],
  cut: [
    "cut",
    disc(MIDDLE, 7, 5.5, { stroke: "cut", weight: 1.5 }),
    lines([[3, 16, 15, 16]], { stroke: "cut", weight: 2.5 }),
  ],
  deadEnd: ["dead end", crossed("muted", 4, 1.75)],
  failed: ["failed its test", box(3, 3, 12, 12, { stroke: "conflict", weight: 1.5 }, 2)],
  wipedOut: ["dead end", box(3, 3, 12, 12, { stroke: "conflict", weight: 1.5 }, 2)],
  conflict: ["conflict", crossed("muted", 4, 1.75)],
  latest: ["this conflict", crossed("conflict", 5, 3)],
  mistake: ["first mistake", ...questionMark(MIDDLE, MIDDLE, 10.5, "!")],
  jump: ["backjump", edge("cut", 3)],
  solved: ["led to a solution", node("solution", { fill: "solution" })],
  solvedOutline: ["led to a solution", node("solution", { weight: 2.5 })],
  untried: ["not tried yet", disc(MIDDLE, MIDDLE, 4, { stroke: "faint", weight: 1.25 })],
  folded: ["out of view: nodes, solutions", triangleShape(MIDDLE, MIDDLE, 6.5, true)],

  trail: ["current path", edge("path", 3.5)],
  searched: ["searched", edge("muted", 1.5)],
  inSearch: ["the whole search", edge("muted", 1.5)],
  coming: ["still to come", edge("faint", 1.5)],
  solution: ["solution", lines([dot(MIDDLE, MIDDLE)], { stroke: "solution", weight: 9 })],
  dense: ["wider: more nodes", polygons([[9, 1, 14, 11, 9, 17, 4, 11]], { fill: "muted" })],
  share: ["fainter: more is pruned", tint("ink", 0.7)],
  pruned: ["pruned", tint("faint", 0.4)],
  full: ["the full tree", tint("faint", 0.4)],
  leftOut: ["left out", edge("conflict", 2)],
  probe: ["latest probe", edge("cut", 2.5)],
  error: ["± one standard error", tint("cut", 0.25)],
  exact: ["exact count", edge("ink", 1.5, true)],
};

/** @typedef {string} Key */

/** @param {import("../setup/problem.js").Problem} problem Its own marks come first. */
export const legendOf = ({ board: { legend } }) => ({ ...legend, ...TREE_KEYS, ...legend });

const LINE = 22;

/**
 * A picture with the names of its marks under it.
 * @type {(picture: Picture, problem: import("../setup/problem.js").Problem, keys: Key[]) => Picture}
 */
export function withLegend({ width, height, shapes }, problem, keys) {
  const all = [...shapes];
  let [x, y] = [2, height + 4];
  for (const [key, [name, ...sample]] of Object.entries(legendOf(problem))) {
    if (!keys.includes(key)) continue;
    const indent = sample.length > 0 ? SAMPLE + 4 : 0;
    const length = indent + textWidth(name);
    if (x > 2 && x + length > width) [x, y] = [2, y + LINE];
    all.push(
      ...transformed(sample, 1, { x, y }),
      text(x + indent, y + MIDDLE, name, { fill: "muted", anchor: "start" }),
    );
    x += length + 18;
  }
  return { width, height: y + LINE, shapes: all };
}
