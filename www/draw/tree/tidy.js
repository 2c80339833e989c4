// Fixed places for the marks of a small tree, with room for their texts.

import { tidyTree } from "../../engine/engine.js";
import { clamp } from "../geometry.js";
import { textWidth } from "../measure.js";
import { UNDER_CROSS, UNDER_NODE } from "./captions.js";
import { halfHeightOf } from "./node.js";
import { FOOT, HIGHEST_LEVEL, riseOf, spacingBelow, stretched, yOf } from "./spacing.js";
import {
  depthsWithRoom,
  gutterFor,
  LINE,
  labelFor,
  levelFor,
  levelNames,
  nodeWidth,
  overOf,
  TALL_LEVEL,
  TEXT_GAP,
  textsOf,
} from "./texts.js";

/** @import { Mark } from "./marks.js" */
/** @import { Inputs } from "./near.js" */
/** @import { Spacing } from "./spacing.js" */
/** @import { Shown, Texts, Writing } from "./texts.js" */

/**
 * @typedef {object} Detail
 * @property {boolean} [over] Every edge has its text.
 * @property {boolean} [explains] Every cross has its reason, and every node its notes.
 * @property {boolean} [isTight] Not even the values of the crosses have room.
 * @property {boolean} [isBrief] Free texts have their short forms.
 * @property {number} [most] The width that texts are cut to.
 */

/**
 * @typedef {object} Layout
 * @property {Map<string, number>} places By id.
 * @property {Writing} writing
 * @property {Shown} shown
 * @property {Set<number>} overAt Further depths at which edges have their texts.
 * @property {Spacing} spacing
 * @property {number} radius
 * @property {number} scale
 * @property {number} width Without the gutter.
 * @property {number} gutter
 * @property {string[]} names Of the levels, for the gutter.
 */

/** A tree of up to this many marks shrinks to fit. Plain backtracking has 61 at N = 4. */
const ALWAYS_FITS = 64;

/** It shrinks no further than the first, and only if no node is wider than the second. */
const [LEAST_SCALE, WIDEST_SHRUNK] = [0.55, 56];

/** A tree with much room to spare is drawn larger, and spread out up to a limit. */
const [LARGE_SCALE, MOST_STRETCH] = [1.4, 2.5];

export const [SMALL_RADIUS, LARGE_RADIUS] = [10.5, 13];

/**
 * What a detail writes on each mark. It is idle if that is no more than a plainer one would.
 * @type {(marks: Mark[], detail: Detail, inputs: Inputs) => { writing: Writing, shown: Shown, texts: Texts[], edgesName: boolean, isIdle: boolean }}
 */
export function write(
  marks,
  { over, explains, isTight, isBrief, most = Infinity },
  { lane, setup, words, room },
) {
  /** @type {Writing} */
  const writing = { lane, words, most, isBrief, ...labelFor(lane, setup, room.spacing.level) };
  // Where the edge names the variable, nothing else need do so.
  const edgesName =
    Boolean(over) &&
    writing.label !== "board" &&
    marks.some((it) => it.parent && words.edgeLabel?.(it, lane));
  if (edgesName && writing.label === "pair") writing.label = "choice";
  const hasValues = !isTight && (over || room.spacing.level >= TALL_LEVEL);
  /** @type {Shown} */
  const shown = {
    over: over || writing.numbersBoards,
    under: explains ? "all" : hasValues ? "value" : undefined,
  };
  const texts = marks.map((mark) => textsOf(mark, writing, shown));
  const isExplained = (/** @type {Mark} */ mark, /** @type {number} */ at) =>
    texts[at].under.length > textsOf(mark, writing, { ...shown, under: "value" }).under.length;
  const isIdle = (over && !texts.some((it) => it.over)) || (explains && !marks.some(isExplained));
  // Small boards are worth the room for the value under each cross.
  const isWanted = words.hasFreeText || writing.label === "board";
  return { writing, shown, texts, edgesName, isIdle: Boolean(isIdle) && !isWanted };
}

/**
 * See `tidyTree`. Marks with `hangs` keep the room under their lines clear.
 * @type {(marks: Mark[], texts: Texts[], label: Writing["label"], isTight: boolean, hangs: boolean) => { xs: Float32Array, needed: number, widest: number }}
 */
export function across(marks, texts, label, isTight, hangs) {
  const [margin, radius] = isTight ? [1, SMALL_RADIUS] : [6, LARGE_RADIUS];
  const widths = marks.map(({ nodes, parent }, at) => {
    const { label: own, over, under } = texts[at];
    const body = nodes > 0 ? nodeWidth(own, label, radius) : 10 + margin / 2;
    const lines = parent ? [over, ...under].map((line) => textWidth(line) + TEXT_GAP) : [];
    return Math.max(body + margin + (nodes > 0 && label === "board" ? 2 : 0), ...lines);
  });
  const footprints = marks.flatMap(({ parent }, at) => [
    parent ? marks.lastIndexOf(parent, at) : -1,
    widths[at],
    Number(hangs && texts[at].under.length > 0),
  ]);
  const xs = tidyTree(Float32Array.from(footprints), isTight ? 2 : 8);
  return { xs, needed: xs[marks.length], widest: Math.max(...widths) };
}

/**
 * How high a level must be for these texts, and how far those of the lowest marks reach down.
 * @type {(marks: Mark[], texts: Texts[], half: number, isLowest: (mark: Mark) => boolean) => { level: number, foot: number, hasOver: boolean }}
 */
export function heightsOf(marks, texts, half, isLowest) {
  let [hasOver, notes, foot] = [false, 0, half + UNDER_NODE];
  const parents = new Set(marks.map(({ parent }) => parent));
  for (const [at, mark] of marks.entries()) {
    const [{ parent, nodes }, { over, under }] = [mark, texts[at]];
    if (!parent) continue;
    hasOver ||= Boolean(over);
    // The last line of a leaf may hang into the next level.
    if (nodes > 0) notes = Math.max(notes, under.length - Number(!parents.has(mark)));
    const lines = (nodes > 0 ? half + UNDER_NODE : UNDER_CROSS) + under.length * LINE;
    if (isLowest(mark)) foot = Math.max(foot, lines);
  }
  return { level: Math.max(TALL_LEVEL, levelFor(half, hasOver, notes)), foot, hasOver };
}

/**
 * The levels for marks with these texts, or null if the room is too low for them. Plain marks do
 * with any, and free text scrolls.
 * @type {(marks: Mark[], texts: Texts[], look: { half: number, scale: number, isPlain: boolean }, inputs: Inputs) => Spacing | null}
 */
function down(marks, texts, { half, scale, isPlain }, { lane, words, room }) {
  const [own, height] = [stretched(room.spacing, 1 / scale), room.height / scale];
  const { isHidden } = lane.extent;
  const depth = isHidden ? lane.depth : Math.max(...marks.map(({ id }) => id.length));
  const { level, foot, hasOver } = heightsOf(
    marks,
    texts,
    half,
    ({ id }) => id.length === depth || isHidden,
  );
  const [isLarge, mayScroll] = [scale > 1, words.hasFreeText && scale <= 1];
  const needed = isPlain && !isLarge ? 0 : level;
  if (room.isAligned) {
    const hasHead = yOf(own, 0) >= half + 2 || !isLarge;
    const hasFoot = yOf(own, depth) + foot <= height + 2 || isPlain;
    const hasRise = !hasOver || riseOf(own) >= levelFor(half, true, 0);
    if (own.level >= needed && hasHead && hasFoot && hasRise) return own;
    if (!mayScroll) return null;
  }
  const root = half + 5;
  const fitting = (height - root - Math.max(foot, FOOT)) / Math.max(1, depth);
  if (needed === 0 && fitting <= own.level) return own;
  if (fitting < needed && !mayScroll) return null;
  // Any height to spare first keeps the lowest texts off the legend.
  const spare = needed > 0 ? FOOT / 2 / Math.max(1, depth) : 0;
  return spacingBelow(root, clamp(fitting - spare, needed, HIGHEST_LEVEL), depth, foot);
}

/** @type {(marks: Mark[], detail: Detail, inputs: Inputs) => Layout | null} Null unless they fit. */
export function layOut(marks, detail, inputs) {
  const written = write(marks, detail, inputs);
  if (written.isIdle) return null;
  const [{ writing, shown, texts, edgesName }, { lane, words, room }] = [written, inputs];
  const [{ label }, isTight] = [writing, Boolean(detail.isTight)];
  const isPlain = !detail.over && !detail.explains;
  const { xs, needed, widest } = across(marks, texts, label, isTight, !isPlain);

  const hasGutter =
    room.namesLevels && !lane.strategy.picksVariables && !edgesName && !words.hasFreeText;
  const names = hasGutter ? levelNames(lane, words, room.width) : [];
  const gutter = hasGutter ? gutterFor(names) : 0;
  const fit = room.width / (needed + gutter);
  const mayShrink = isTight && marks.length <= ALWAYS_FITS && widest <= WIDEST_SHRUNK;
  if (fit < (mayShrink ? LEAST_SCALE : 1)) return null;

  // A tree that grows would have to change its size on the way.
  const isSpacious = fit >= 2 * LARGE_SCALE && !lane.extent.isHidden;
  const scales = [...(isSpacious ? [LARGE_SCALE] : []), Math.min(1, fit)];
  for (const scale of scales) {
    for (const largest of isTight ? [SMALL_RADIUS] : [LARGE_RADIUS, SMALL_RADIUS]) {
      const half = halfHeightOf({ label, radius: largest });
      const spacing = down(marks, texts, { half, scale, isPlain }, inputs);
      if (!spacing) continue;
      const radius = isPlain ? clamp(spacing.level * 0.34, 9, largest) : largest;
      const width = room.width / scale - gutter;
      const stretch = clamp(width / needed, 1, MOST_STRETCH);
      const placed = marks.map((mark, at) => ({
        mark,
        x: width / 2 + (xs[at] - needed / 2) * stretch,
      }));
      const isTall = isPlain && riseOf(spacing) >= levelFor(half, true, 0);
      const overAt = isTall ? depthsWithRoom(placed, writing) : new Set();
      for (const { mark, x } of overAt.size > 0 ? placed : [])
        if (textWidth(overOf(mark, writing)) > 2 * Math.min(x, width - x))
          overAt.delete(mark.id.length);
      const places = new Map(placed.map(({ mark, x }) => [mark.id, x]));
      return { places, writing, shown, overAt, spacing, radius, scale, width, gutter, names };
    }
  }
  return null;
}
