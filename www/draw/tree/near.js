// The tree near the current node: in its textbook places if it is small, and otherwise close up.
// Lengths are in the tree's own units, which `scale` turns into those of the picture.

import { arrow } from "../arrow.js";
import { clamp, transformed } from "../geometry.js";
import { disc, TEXT_SIZE, text } from "../shapes.js";
import { questionMark } from "../signs.js";
import { familyShapes } from "./family.js";
import { MARGINS, marginFor, marginShapes } from "./margin.js";
import { currentId, faultyId, readMarks } from "./marks.js";
import { halfHeightOf, halfWidthOf, labelFor, widthOf } from "./node.js";
import { bandShapes, yOf } from "./spacing.js";

/** @import { Triangle } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Setup } from "../../setup/setup.js" */
/** @import { Words } from "../../setup/problem.js" */
/** @import { Shape } from "../shapes.js" */
/** @import { Placed } from "./family.js" */
/** @import { Label, Look } from "./node.js" */
/** @import { Spacing } from "./spacing.js" */

/**
 * @typedef {object} TreeRoom
 * @property {number} width
 * @property {number} height
 * @property {Spacing} spacing
 * @property {boolean} isAligned Each level stands beside its row of the board.
 * @property {boolean} [namesLevels] The board has no rows to tell what a level decides.
 */

/**
 * @typedef {object} Aim
 * @property {number} zoom
 * @property {{ anchor: string, from: number } | null} place Where the close up stood before.
 * @property {string | null} target The mark to bring into view, if any.
 */

/**
 * @typedef {object} Near
 * @property {Placed[]} placed
 * @property {Look} look
 * @property {Spacing} spacing
 * @property {number} scale
 * @property {number} width Of the view.
 * @property {number} height
 * @property {number} breadth Of what can be scrolled to: more than `width` in a zoomed textbook tree.
 * @property {number} margin On the left, for the triangles.
 * @property {number} gutter On the right, for the numbers of the levels.
 * @property {Triangle[]} triangles
 * @property {Aim["place"]} place
 * @property {number | null} panned How far the marks moved left, unless the view jumped.
 */

/** A textbook tree shrinks this far to fit. */
const LEAST_SCALE = 0.55;

/** Fixed places leave room for a pair of numbers. The close up makes room for longer names. */
const LONGEST_FIXED_PAIR = 5;

/** A room lower than the first is on a phone, which is held near, so a tree that scrolls shrinks. */
const [SMALL_ROOM, CRAMPED_SCALE] = [260, 0.85];
const FEWEST_SLOTS = 4;

/** Room under the last level, for a cross or a label. */
export const FOOT = 14;
const SLOT_GAP = 5;

/** @type {(spacing: Spacing, factor: number) => Spacing} */
const stretched = (spacing, factor) => ({
  ...spacing,
  top: spacing.top * factor,
  level: spacing.level * factor,
});

/** @type {(lane: Lane, setup: Setup, words: Words, room: TreeRoom, aim: Aim) => Near} */
export const nearModel = (lane, setup, words, room, aim) =>
  textbook(lane, setup, words, room, aim) ?? closeUp(lane, setup, words, room, aim);

/** @type {(...inputs: Parameters<typeof nearModel>) => Near | null} */
function textbook(lane, setup, words, room, { zoom }) {
  const label = labelFor(lane, setup, room.spacing.level);
  if (label === "pair" && words.letters(label, lane) > LONGEST_FIXED_PAIR) return null;
  const showsConflicts = setup.conflicts !== "hidden";
  const gutter = room.namesLevels && !lane.strategy.picksVariables ? gutterFor(lane, words) : 0;
  const breadth = room.width - gutter;
  const found = lane.engine.textbook(
    breadth,
    label,
    showsConflicts,
    mostLetters(lane, "choice", words),
  );
  if (!found || breadth / found[1].width < LEAST_SCALE) return null;
  const [numbers, { width, isRoomy }] = found;
  const fit = Math.min(breadth / width, room.width / (width + gutter));
  // Levels keep their height when the marks shrink, so that they stay beside their rows.
  const spacing = stretched(room.spacing, 1 / fit);
  const { level } = spacing;
  const radius = clamp(level * 0.34, 9, isRoomy ? 13 : 10.5);
  const [current, scale] = [currentId(lane, showsConflicts), fit * zoom];
  return {
    placed: readMarks(numbers).map((mark) => ({
      mark,
      x: mark.x,
      y: yOf(spacing, mark.id.length),
    })),
    look: { lane, words, label, radius, level, current, slot: 0, isRoomy },
    spacing,
    scale,
    width: room.width / scale,
    height: room.height / scale,
    breadth: width + gutter,
    margin: 0,
    gutter,
    triangles: [],
    place: null,
    panned: 0,
  };
}

/**
 * All slots are as wide as the widest label can be, so that none changes with what it holds.
 * @type {(lane: Lane, label: Label, words: Words) => number}
 */
function mostLetters(lane, label, words) {
  const { choose, cut, solution } = lane.scene.counts;
  if (label === "order") return String(choose + cut + solution + words.from).length;
  return label === "board" ? 0 : words.letters(label, lane);
}

/** @type {(lane: Lane, words: Words) => number} Room for the label of each level. */
const gutterFor = ({ frame }, words) =>
  6 + 9 * Math.max(2, ...frame.variables.map((variable) => words.levelLabel(variable).length));

/** @type {typeof nearModel} */
function closeUp(lane, setup, words, room, aim) {
  const { place, target } = aim;
  const { top, level, count } = room.spacing;
  const isCramped = room.height < Math.min(SMALL_ROOM, top + count * level);
  const zoom = aim.zoom * (isCramped ? CRAMPED_SCALE : 1);
  const label = labelFor(lane, setup, room.spacing.level);
  const radius = clamp(room.spacing.level * 0.3, 10.5, 13);
  const slot = widthOf(mostLetters(lane, label, words), { label, radius }) + SLOT_GAP;
  const gutter = room.isAligned || lane.strategy.picksVariables ? 0 : gutterFor(lane, words);
  const scale = Math.min(zoom, room.width / (MARGINS.narrow + FEWEST_SLOTS * slot + gutter));
  // As marks shrink, levels keep as much of their height as fits, so they stay beside their rows.
  const spacing = stretched(
    room.spacing,
    clamp(room.height / (top + count * level + FOOT) / scale, 1, 1 / scale),
  );
  const width = room.width / scale;
  const margin = marginFor(width - gutter, spacing.level, slot);
  const current = currentId(lane, setup.conflicts !== "hidden");
  const [numbers, { earlier, later, anchor, from, panned }] = lane.engine.closeUp(
    (width - margin - gutter) / slot,
    setup.conflicts,
    target ?? current,
    target !== null,
    place?.from ?? 0,
    place?.anchor,
  );
  const crossesDeadEnds = setup.conflicts === "auto";
  return {
    placed: readMarks(numbers).map((mark) => ({
      mark,
      x: margin + mark.x * slot,
      y: yOf(spacing, mark.id.length),
    })),
    look: { lane, words, label, radius, level: spacing.level, current, slot, crossesDeadEnds },
    spacing,
    scale,
    width,
    height: room.height / scale,
    breadth: width,
    margin,
    gutter,
    // Best first, what lies to the right was not searched later, so both sides share the margin.
    triangles: lane.strategy.isBestFirst ? [...earlier, ...later] : earlier,
    place: numbers.length > 0 ? { anchor, from } : null,
    panned: panned === null ? null : panned * slot,
  };
}

/**
 * @param {Near} near
 * @param {Placed[]} placed Where the marks are in the view, which may be on their way.
 * @param {number} down How far the levels are scrolled.
 * @param {string | null} [focus] The id of a mark to ring.
 * @returns {Shape[]}
 */
export function nearShapes(near, placed, down, focus) {
  const { look, spacing, width, height, margin, gutter } = near;
  const area = { x: margin, y: 0, width: width - margin - gutter, height };
  const ringed = placed.find(({ mark, x }) => mark.id === focus && x > margin);
  const ring = ringed
    ? [
        disc(
          ringed.x,
          ringed.y,
          halfHeightOf(look) + 6,
          { stroke: "ink", weight: 2.5 },
          Math.max(look.slot + 7, 2 * halfHeightOf(look) + 12),
        ),
      ]
    : [];
  const shapes = [
    ...bandShapes(spacing, { x: 0, y: 0, width, height }, down),
    ...familyShapes(placed, look, area),
    ...ring,
    ...jumpShapes(near, placed),
    ...placed
      .filter(({ mark, x }) => mark.id === faultyId(look.lane) && x > margin)
      .flatMap(({ mark, x, y }) =>
        questionMark(
          x + halfWidthOf(mark, look) + 7,
          y - Math.min(look.radius - 2, Math.max(0, y - 12)),
          TEXT_SIZE,
          "!",
        ),
      ),
    ...(margin > 0 ? marginShapes(near, down) : []),
    ...(gutter > 0 ? levelNumbers(near, down) : []),
  ];
  return transformed(shapes, near.scale);
}

/**
 * A backjump, from the dead end to the choice that is to blame.
 * @type {(near: Near, placed: Placed[]) => Shape[]}
 */
function jumpShapes({ look, width, height, gutter }, placed) {
  const { jump } = look.lane.scene;
  const [from, to] = [jump?.from, jump?.to].map((id) => placed.find(({ mark }) => mark.id === id));
  if (!from || !to) return [];
  // The values that ran out were tried a level under the node.
  const failure = { x: from.x, y: from.y + look.level };
  // An end that is scrolled away is pointed at from the edge.
  const [start, end] = [failure, to].map(({ x, y }) => ({ x, y: clamp(y, 0, height) }));
  const reach = Math.abs(end.x - start.x) / 2 + clamp((start.y - end.y) / 2, 50, 130);
  const bend = { x: Math.min(reach, 2 * (width - gutter - Math.max(start.x, end.x))), y: 0 };
  return arrow(start, end, bend, Math.max(look.radius, look.slot / 2) + 2, "cut");
}

/** @type {(near: Near, down: number) => Shape[]} */
function levelNumbers({ look, spacing, width, height }, down) {
  return look.lane.frame.variables.flatMap((variable, index) => {
    const y = yOf(spacing, index + 1) - down;
    const number = text(width - 2, y, look.words.levelLabel(variable), {
      fill: "muted",
      anchor: "end",
    });
    return y > 7 && y < height - 7 ? number : [];
  });
}
