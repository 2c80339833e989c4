// The nodes of each level, beside the whole tree.

import { compact, format } from "../../text/numbers.js";
import { capitalise } from "../../text/phrases.js";
import { textWidth } from "../measure.js";
import { corners, polygons, text } from "../shapes.js";
import { yOf } from "./spacing.js";

/** @import { Shape } from "../shapes.js" */
/** @import { Spacing } from "./spacing.js" */

const [WIDE_BARS, NARROW_BARS] = [176, 62];
const WIDE_TREE = 560;
const LINE = 13;

/** @param {number} treeWidth */
export const barsWidth = (treeWidth) => (treeWidth >= WIDE_TREE ? WIDE_BARS : NARROW_BARS);

/** @param {number} share Never 0%, since a level that has nodes is not empty. */
function percent(share) {
  if (share < 1e-4) return share > 0 ? "<0.01%" : "0%";
  if (share > 0.99 && share < 1) return ">99%";
  return `${share < 0.01 ? (100 * share).toFixed(2) : Number((100 * share).toPrecision(2))}%`;
}

/**
 * With `choices`, each level's share of the tree that has that many at every node.
 * @type {(levels: number[], spacing: Spacing, treeWidth: number, choices?: number, words?: import("../../setup/problem.js").Words) => Shape[]}
 */
export function levelBarShapes(levels, spacing, treeWidth, choices, words) {
  const width = barsWidth(treeWidth);
  const isWide = width === WIDE_BARS;
  const [left, right] = [treeWidth - width + 10, treeWidth - 3];
  const amounts = choices ? levels.map((nodes, depth) => nodes / choices ** depth) : levels;
  const fullest = Math.max(...amounts);
  const figures = amounts.map((it) => (choices ? percent : isWide ? format : compact)(it));
  // Where there is no room for both, the bars lie behind their figures.
  const longest =
    right - left - (isWide ? Math.max(...figures.map((it) => textWidth(it))) + 12 : 0);
  const thickness = Math.min(16, spacing.level * 0.7);
  // On low levels only every second or third has its figure, and the fullest is one of them.
  const stride = Math.ceil(LINE / spacing.level);
  const rootY = yOf(spacing, 0);
  const below = amounts
    .map((amount, depth) => ({ amount, depth, y: yOf(spacing, depth) }))
    .slice(1);
  /** @type {(lengthOf: (amount: number) => number) => number[][]} */
  const bars = (lengthOf) =>
    below.map(({ amount, y }) => corners(left, y - thickness / 2, lengthOf(amount), thickness));
  const what = choices ? "Searched" : `${capitalise(words?.nodeNoun ?? "node")}s`;
  const titles = [`${what} per level`, what];
  return [
    text(right - (choices || words?.isRootUncounted ? 0 : 16), rootY, titles[isWide ? 0 : 1], {
      fill: "muted",
      anchor: "end",
    }),
    ...(choices || words?.isRootUncounted
      ? []
      : [text(right, rootY, levels[0], { fill: "ink", anchor: "end" })]),
    polygons(choices && isWide ? bars(() => longest) : [], { fill: "faint", opacity: 0.4 }),
    polygons(
      bars((amount) => Math.max(1, (longest * amount) / fullest)),
      { fill: choices && isWide ? "muted" : "faint", opacity: isWide ? 1 : 0.55 },
    ),
    ...below
      .filter(
        ({ depth, y }) => (depth - amounts.indexOf(fullest)) % stride === 0 && y - rootY >= LINE,
      )
      .map(({ depth, y }) => text(right, y, figures[depth], { fill: "ink", anchor: "end" })),
  ];
}
