// The nodes of each level, beside the whole tree.

import { compact, format } from "../../text/numbers.js";
import { corners, polygons, text } from "../shapes.js";
import { yOf } from "./spacing.js";

/** @import { Shape } from "../shapes.js" */
/** @import { Spacing } from "./spacing.js" */

const [WIDE_BARS, NARROW_BARS] = [176, 62];
const WIDE_TREE = 560;
const LINE = 13;

/** @param {number} treeWidth */
export const barsWidth = (treeWidth) => (treeWidth >= WIDE_TREE ? WIDE_BARS : NARROW_BARS);

/** @type {(levels: number[], spacing: Spacing, treeWidth: number) => Shape[]} */
export function levelBarShapes(levels, spacing, treeWidth) {
  const width = barsWidth(treeWidth);
  const isWide = width === WIDE_BARS;
  const [left, right] = [treeWidth - width + 10, treeWidth - 3];
  const fullest = Math.max(...levels);
  const write = isWide ? format : compact;
  // Where there is no room for both, the bars lie behind their figures.
  const longest = right - left - (isWide ? 9 * write(fullest).length + 14 : 0);
  const thickness = Math.min(16, spacing.level * 0.7);
  // On low levels only every second or third has its figure, and the fullest is one of them.
  const stride = Math.ceil(LINE / spacing.level);
  const rootY = yOf(spacing, 0);
  const below = levels.map((nodes, depth) => ({ nodes, depth, y: yOf(spacing, depth) })).slice(1);
  return [
    text(right - 16, rootY, isWide ? "Nodes per level" : "Nodes", { fill: "muted", anchor: "end" }),
    text(right, rootY, levels[0], { fill: "ink", anchor: "end" }),
    polygons(
      below.map(({ nodes, y }) =>
        corners(left, y - thickness / 2, Math.max(1, (longest * nodes) / fullest), thickness),
      ),
      { fill: "faint", opacity: isWide ? 1 : 0.55 },
    ),
    ...below
      .filter(
        ({ depth, y }) => (depth - levels.indexOf(fullest)) % stride === 0 && y - rootY >= LINE,
      )
      .map(({ nodes, y }) => text(right, y, write(nodes), { fill: "ink", anchor: "end" })),
  ];
}
