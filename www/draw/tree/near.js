// The tree near the current node: in its textbook places if it is small, and otherwise close up.
// Lengths are in the tree's own units, which `scale` turns into those of the picture.

import { arrow } from "../arrow.js";
import { clamp, clipLine, inkOf, padded, transformed } from "../geometry.js";
import { disc, pointsOf, TEXT_SIZE } from "../shapes.js";
import { questionMark } from "../signs.js";
import { boxOf } from "./captions.js";
import { closeUp } from "./close-up.js";
import { outside } from "./edge-labels.js";
import { familyShapes, hasCross } from "./family.js";
import { gutterShapes } from "./gutter.js";
import { marginShapes } from "./margin.js";
import { faultyId } from "./marks.js";
import { halfHeightOf, halfWidthOf } from "./node.js";
import { bandShapes } from "./spacing.js";
import { textbook } from "./textbook.js";

/** @import { Triangle } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Setup } from "../../setup/setup.js" */
/** @import { Words } from "../../setup/problem.js" */
/** @import { Shape } from "../shapes.js" */
/** @import { Look, Placed } from "./node.js" */
/** @import { Spacing } from "./spacing.js" */

/**
 * @typedef {object} TreeRoom
 * @property {number} width
 * @property {number} height
 * @property {Spacing} spacing
 * @property {boolean} isAligned Each level stands beside its row of the board.
 * @property {boolean} [namesLevels] The board has no rows to tell what a level decides.
 */

/** @typedef {{ lane: Lane, setup: Setup, words: Words, room: TreeRoom }} Inputs */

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
 * @property {number} gutter On the right, for the names of the levels.
 * @property {string[]} names
 * @property {Triangle[]} triangles
 * @property {Aim["place"]} place
 * @property {number | null} panned How far the marks moved left, unless the view jumped.
 */

/** @type {(lane: Lane, setup: Setup, words: Words, room: TreeRoom, aim: Aim) => Near} */
export function nearModel(lane, setup, words, room, aim) {
  const inputs = { lane, setup, words, room };
  return textbook(inputs, aim.zoom) ?? closeUp(inputs, aim);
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
          2 * halfWidthOf(ringed, look) + 12,
        ),
      ]
    : [];
  const marks = familyShapes(placed, look, area, gutter);
  const family = [...marks, ...ring, ...jumpShapes(near, placed, marks)];
  const shapes = [
    ...bandShapes(spacing, { x: 0, y: 0, width, height }, down),
    ...family,
    ...placed
      .filter(({ mark, x }) => mark.id === faultyId(look.lane) && x > margin)
      .flatMap((it) =>
        questionMark(
          it.x + halfWidthOf(it, look) + 7,
          it.y - Math.min(look.radius - 2, Math.max(0, it.y - 12)),
          TEXT_SIZE,
          "!",
        ),
      ),
    ...(margin > 0 ? marginShapes(near, down) : []),
    ...(gutter > 0 ? gutterShapes(near, down, family) : []),
  ];
  return transformed(shapes, near.scale);
}

/**
 * A view for a file. It widens to take in a node that has slid partly into the margin, which no
 * triangle counts yet, and leaves out one that another border would cut.
 * @type {(near: Near, placed: Placed[]) => Near}
 */
export function withWholeNodes(near, placed) {
  const { look, margin, width } = near;
  let shift = 0;
  for (const it of margin > 0 ? [...placed].sort((one, other) => other.x - one.x) : []) {
    const over = margin + halfWidthOf(it, look) + 2 - it.x;
    if (over > shift && it.x + shift >= margin - look.slot / 2) shift = over;
  }
  return {
    ...near,
    look: { ...look, cutsNoNode: true },
    placed: placed.map((it) => ({ ...it, x: it.x + shift })),
    width: width + shift,
  };
}

/** A backjump's usual bend is tried first, and then these multiples of it. */
const BENDS = [1, 1.4, 0.7, 1.9, 2.5, -1, -1.4, -0.7, -1.9];

/**
 * A backjump, from the dead end to the choice that is to blame. It goes round the nodes and the
 * texts of `marks`, or else behind them.
 * @type {(near: Near, placed: Placed[], marks: Shape[]) => Shape[]}
 */
function jumpShapes({ look, width, height, margin, gutter }, placed, marks) {
  const { jump } = look.lane.scene;
  const [from, to] = [jump?.from, jump?.to].map((id) => placed.find(({ mark }) => mark.id === id));
  if (!from || !to) return [];
  // The values that ran out were tried under the node, where a cross may stand for them.
  const below = from.mark.state === "conflict" ? 0 : look.level;
  const drop = hasCross(from.mark, look) ? halfHeightOf(look) + 10 : below;
  const failure = { x: from.x, y: from.y + drop };
  // Where a text is in the way, it starts beside the last of them, or from the node.
  const beside = placed
    .filter(({ mark }) => mark.parent === from.mark)
    .slice(-1)
    .map((it) => ({ x: it.x + halfWidthOf(it, look), y: it.y + halfHeightOf(look) }));
  // An end that is scrolled away is pointed at from the edge.
  const [end, ...starts] = [to, failure, ...beside, from].map(({ x, y }) => ({
    x,
    y: clamp(y, 0, height),
  }));
  const obstacles = [
    ...marks.flatMap((it) => (it.kind === "text" ? inkOf(it) : [])),
    ...placed.flatMap((it) => (it !== to && it.mark.nodes > 0 ? boxOf(it, look) : [])),
  ].map((it) => padded(it, 3, 3));
  const ways = starts.flatMap((start) => BENDS.map((times) => ({ start, times })));
  const [{ shaft, head, pieces }] = ways
    .map(({ start, times }) => {
      const reach = Math.abs(end.x - start.x) / 2 + clamp((start.y - end.y) / 2, 50, 130);
      const least = Math.min(0, 2 * (margin - Math.min(start.x, end.x)));
      const most = Math.max(0, 2 * (width - gutter - Math.max(start.x, end.x)));
      const bend = { x: clamp(times * reach, least, most), y: 0 };
      const [shaft, head] = arrow(start, end, bend, halfWidthOf(to, look) + 4, "cut");
      const [pieces, barbs] = [shaft, head].map(piecesOf);
      /** @param {number[][]} some */
      const hitsOf = (some) =>
        obstacles.filter((it) => some.some((line) => clipLine(line, it))).length;
      // The head cannot go behind anything.
      return { shaft, head, pieces, hits: hitsOf(pieces) + 10 * hitsOf(barbs) };
    })
    .sort((one, other) => one.hits - other.hits);
  const open = obstacles.reduce((left, it) => left.flatMap((line) => outside(line, it)), pieces);
  return [/** @type {Shape} */ ({ ...shaft, lines: open }), head];
}

/** @type {(shape: Shape) => number[][]} The straight pieces of its first line. */
function piecesOf(shape) {
  const points = shape.kind === "lines" ? pointsOf(shape.lines[0]) : [];
  return points.slice(1).map((point, index) => [...points[index], ...point]);
}
