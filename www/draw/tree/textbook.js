// A tree small enough to be seen whole, with as many of its texts as there is room for.

import { tidyTree } from "../../engine/engine.js";
import { clamp } from "../geometry.js";
import { textWidth } from "../measure.js";
import { UNDER_CROSS, UNDER_NODE } from "./captions.js";
import { currentId, readMarks } from "./marks.js";
import { halfHeightOf } from "./node.js";
import { FOOT, HIGHEST_LEVEL, spacingBelow, stretched, yOf } from "./spacing.js";
import {
  depthsWithRoom,
  gutterFor,
  LINE,
  labelFor,
  levelFor,
  levelNames,
  nodeWidth,
  TALL_LEVEL,
  TEXT_GAP,
  textsOf,
} from "./texts.js";

/** @import { Lane } from "../../engine/lane.js" */
/** @import { Words } from "../../setup/problem.js" */
/** @import { Setup } from "../../setup/setup.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Near, TreeRoom } from "./near.js" */
/** @import { Texts, Writing } from "./texts.js" */

/** @typedef {{ lane: Lane, setup: Setup, words: Words, room: TreeRoom }} Inputs */

/**
 * @typedef {object} Detail
 * @property {boolean} [over] Every edge has its text.
 * @property {boolean} [explains] Every cross has its reason, and every node its notes.
 * @property {boolean} [isTight] Not even the values of the crosses have room.
 * @property {number} most The width that texts are cut to.
 */

/** @type {Detail[]} The first that fits is drawn. Only a name on a node is ever cut. */
const DETAILS = [
  { over: true, explains: true, most: Infinity },
  { over: true, most: Infinity },
  { explains: true, most: Infinity },
  { most: Infinity },
  { isTight: true, most: Infinity },
];

/** @type {Detail[]} Free text is cut shorter and shorter, and never left out. */
const FREE_DETAILS = [320, 240, 180, 140, 110, 90].map((most) => ({
  over: true,
  explains: true,
  most,
}));

/** A tree of up to this many marks shrinks to fit. Plain backtracking has 61 at N = 4. */
const ALWAYS_FITS = 64;

/** It shrinks no further than the first, and only if no node is wider than the second. */
const [LEAST_SCALE, WIDEST_SHRUNK] = [0.55, 56];

/** A tree with much room to spare is drawn larger, and spread out up to a limit. */
const [LARGE_SCALE, MOST_STRETCH] = [1.4, 2.5];

/**
 * The levels for marks with these texts, or null if the room is too low for them.
 * @type {(marks: Mark[], texts: Texts[], half: number, inputs: Inputs, scale: number) => TreeRoom["spacing"] | null}
 */
function spacingFor(marks, texts, half, { lane, words, room }, scale) {
  const own = stretched(room.spacing, 1 / scale);
  const depth = lane.extent.isHidden ? lane.depth : Math.max(...marks.map(({ id }) => id.length));
  let [hasOver, notes, foot] = [false, 0, half + 6];
  for (const [index, { parent, id, nodes }] of marks.entries()) {
    const { over, under } = texts[index];
    if (!parent) continue;
    hasOver ||= Boolean(over);
    // The lines of a leaf may hang into the next level.
    if (nodes > 0) notes = Math.max(notes, under.length - Number(nodes === 1));
    const lines = (nodes > 0 ? half + UNDER_NODE : UNDER_CROSS) + under.length * LINE;
    if (id.length === depth || lane.extent.isHidden) foot = Math.max(foot, lines);
  }
  const hangs = texts.some(({ under }) => under.length > 0);
  const needed = hasOver || hangs ? Math.max(TALL_LEVEL, levelFor(half, hasOver, notes)) : 0;
  const height = room.height / scale;
  if (room.isAligned) {
    const isRootClear = yOf(own, 1) - yOf(own, 0) >= levelFor(half, hasOver, 0) || !hasOver;
    const hasFoot = !hangs || depth === 0 || yOf(own, depth) + foot <= height + 2;
    const isRootInside = scale <= 1 || yOf(own, 0) >= half + 2;
    if (own.level >= needed && isRootClear && hasFoot && isRootInside) return own;
    if (!words.hasFreeText || scale > 1) return null;
  }
  const root = half + 5;
  const fitting = (height - root - Math.max(foot, FOOT)) / Math.max(1, depth);
  if (fitting <= own.level && needed === 0 && scale <= 1) return own;
  if (
    fitting < Math.max(needed, TALL_LEVEL * Number(scale > 1)) &&
    (!words.hasFreeText || scale > 1)
  )
    return null;
  return spacingBelow(root, clamp(fitting, needed, HIGHEST_LEVEL), depth, foot);
}

/**
 * Places for these marks with this much detail, if they fit.
 * @type {(marks: Mark[], detail: Detail, inputs: Inputs) => Layout | null}
 */
function layOut(marks, detail, inputs) {
  const { lane, setup, words, room } = inputs;
  const { over, explains, isTight, most } = detail;
  /** @type {Writing} */
  const writing = { lane, words, most, ...labelFor(lane, setup, room.spacing.level) };
  const edgesName =
    over && words.edgeLabel && marks.some((it) => it.parent && words.edgeLabel?.(it, lane));
  if (edgesName && writing.label === "pair") writing.label = "choice";
  const { label, numbersBoards } = writing;
  const hasValues = !isTight && (over || explains || room.spacing.level >= TALL_LEVEL);
  /** @type {Parameters<typeof textsOf>[2]} */
  const shown = {
    over: over || numbersBoards,
    under: explains ? "all" : hasValues ? "value" : undefined,
  };
  const texts = marks.map((mark) => textsOf(mark, writing, shown));
  const isPlain = !words.hasFreeText && label !== "board";
  if (isPlain && over && !texts.some((it) => it.over)) return null;
  const bare = (/** @type {Mark} */ mark) => textsOf(mark, writing, { ...shown, under: "value" });
  if (isPlain && explains && marks.every((it, at) => `${bare(it).under}` === `${texts[at].under}`))
    return null;

  const isWritten = Boolean(over || explains);
  const largest = isTight ? 10.5 : 13;
  const indices = new Map(marks.map((mark, index) => [mark, index]));
  const widths = marks.map((mark, index) => {
    const { label: own, over, under } = texts[index];
    const margin = isTight ? 1 : 6;
    const body = mark.nodes > 0 ? nodeWidth(own, label, largest) : 10 + margin / 2;
    const lines = mark.parent ? [over, ...under].map((line) => textWidth(line) + TEXT_GAP) : [];
    return Math.max(body + margin + 2 * Number(label === "board" && mark.nodes > 0), ...lines);
  });
  const footprints = marks.flatMap(({ parent }, index) => [
    parent ? Number(indices.get(parent)) : -1,
    widths[index],
    Number(isWritten && texts[index].under.length > 0),
  ]);
  const xs = tidyTree(Float32Array.from(footprints), isTight ? 2 : 8);
  const needed = xs[marks.length];

  const hasGutter = room.namesLevels && !lane.strategy.picksVariables && !edgesName;
  const names = hasGutter && !words.hasFreeText ? levelNames(lane, words, room.width) : [];
  const gutter = names.length > 0 ? gutterFor(names) : 0;
  const fit = room.width / (needed + gutter);
  const mayShrink = isTight && marks.length <= ALWAYS_FITS && Math.max(...widths) <= WIDEST_SHRUNK;
  if (fit < (mayShrink ? LEAST_SCALE : 1)) return null;

  const isSpacious = fit >= 2 * LARGE_SCALE && !lane.extent.isHidden;
  for (const scale of [...(isSpacious ? [LARGE_SCALE] : []), Math.min(1, fit)]) {
    // The smallest nodes leave the most room for texts.
    const fits = [largest, 10.5].map((radius) => ({
      radius,
      spacing: spacingFor(
        marks,
        isWritten || numbersBoards ? texts : NO_TEXTS(marks),
        halfHeightOf({ label, radius }),
        inputs,
        scale,
      ),
    }));
    const { spacing, radius: tallest } = fits.find((it) => it.spacing) ?? fits[0];
    if (!spacing) continue;
    const radius = isWritten ? tallest : clamp(spacing.level * 0.34, 9, largest);
    const width = room.width / scale - gutter;
    const stretch = clamp(width / needed, 1, MOST_STRETCH);
    const placed = marks.map((mark, at) => ({
      mark,
      x: width / 2 + (xs[at] - needed / 2) * stretch,
    }));
    const rise = Math.min(
      spacing.level,
      spacing.bands.length > 0 ? yOf(spacing, 1) - yOf(spacing, 0) : 0,
    );
    const isTall = rise >= levelFor(halfHeightOf({ label, radius }), true, 0);
    const overAt = isTall && !isWritten ? depthsWithRoom(placed, writing, [0, width]) : new Set();
    const places = new Map(placed.map(({ mark, x }) => [mark.id, x]));
    return { places, writing, shown, overAt, spacing, radius, scale, width, gutter, names };
  }
  return null;
}

/** @param {Mark[]} marks */
const NO_TEXTS = (marks) => marks.map(() => ({ label: "", over: "", under: [] }));

/**
 * @typedef {object} Layout
 * @property {Map<string, number>} places By id.
 * @property {Writing} writing
 * @property {Parameters<typeof textsOf>[2]} shown
 * @property {Set<number>} overAt Further depths at which edges have their texts.
 * @property {TreeRoom["spacing"]} spacing
 * @property {number} radius
 * @property {number} scale
 * @property {number} width Without the gutter.
 * @property {number} gutter
 * @property {string[]} names Of the levels, for the gutter.
 */

/** @type {(inputs: Inputs, atEnd: boolean) => Mark[] | null} */
function marksOf({ lane, setup }, atEnd) {
  const numbers = lane.engine.smallTree(atEnd);
  if (!numbers) return null;
  const hidesConflicts = setup.conflicts === "hidden";
  // Look-ahead lists only the choices that it will make, which would give its next step away.
  const hidesUntried = lane.extent.isHidden && (hidesConflicts || lane.strategy.looksAhead);
  return readMarks(numbers).filter(
    ({ state }) => !(state === "conflict" ? hidesConflicts : state === "untried" && hidesUntried),
  );
}

/** @type {(marks: Mark[] | null, inputs: Inputs) => Layout | null} */
function bestLayout(marks, inputs) {
  if (!marks) return null;
  for (const detail of inputs.words.hasFreeText ? FREE_DETAILS : DETAILS) {
    const layout = layOut(marks, detail, inputs);
    if (layout) return layout;
  }
  return null;
}

/** @type {WeakMap<TreeRoom, Inputs & { layout: Layout | null }>} */
const finished = new WeakMap();

/** @param {Inputs} inputs The places of the finished tree, which are the same at every step. */
function fixedLayout(inputs) {
  const { lane, setup, words, room } = inputs;
  const known = finished.get(room);
  if (known?.lane === lane && known.setup === setup && known.words === words) return known.layout;
  const marks = marksOf(inputs, true);
  const layout = bestLayout(marks, inputs);
  if (marks) finished.set(room, { ...inputs, layout });
  return layout;
}

/**
 * Each mark keeps its place to the end. While that is hidden, the tree so far is laid out instead.
 * @type {(inputs: Inputs, zoom: number) => Near | null}
 */
export function textbook(inputs, zoom) {
  const { lane, setup, room } = inputs;
  const fixed = lane.extent.isHidden ? null : fixedLayout(inputs);
  const marks = fixed || lane.extent.isHidden ? marksOf(inputs, false) : null;
  const layout = fixed ?? bestLayout(marks, inputs);
  if (!marks || !layout) return null;
  const { places, writing, shown, overAt, spacing, radius, width, gutter, names } = layout;
  const [current, scale] = [currentId(lane, setup.conflicts !== "hidden"), layout.scale * zoom];
  return {
    // Where conflicts are hidden, an untried choice may have no place.
    placed: marks
      .filter(({ id }) => places.has(id))
      .map((mark) => ({
        mark,
        x: Number(places.get(mark.id)),
        y: yOf(spacing, mark.id.length),
        texts: textsOf(mark, writing, { ...shown, over: shown.over || overAt.has(mark.id.length) }),
      })),
    look: { ...writing, radius, level: spacing.level, current, slot: 0 },
    spacing,
    scale,
    width: room.width / scale,
    height: room.height / scale,
    breadth: width + gutter,
    margin: 0,
    gutter,
    names,
    triangles: [],
    place: null,
    panned: 0,
  };
}
