// The tree near the current node: in its textbook places if it is small, and otherwise close up.
// Lengths are in the tree's own units, which `scale` turns into those of the picture.

import { arrow } from "../arrow.js";
import { clamp, transformed } from "../geometry.js";
import { disc, TEXT_SIZE } from "../shapes.js";
import { questionMark } from "../signs.js";
import { closeUp } from "./close-up.js";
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
  const family = [
    ...familyShapes(placed, look, area, gutter),
    ...ring,
    ...jumpShapes(near, placed),
  ];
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
 * A backjump, from the dead end to the choice that is to blame.
 * @type {(near: Near, placed: Placed[]) => Shape[]}
 */
function jumpShapes({ look, width, height, gutter }, placed) {
  const { jump } = look.lane.scene;
  const [from, to] = [jump?.from, jump?.to].map((id) => placed.find(({ mark }) => mark.id === id));
  if (!from || !to) return [];
  // The values that ran out were tried under the node, where a cross may stand for them.
  const drop = hasCross(from.mark, look) ? halfHeightOf(look) + 10 : look.level;
  const failure = { x: from.x, y: from.y + drop };
  // An end that is scrolled away is pointed at from the edge.
  const [start, end] = [failure, to].map(({ x, y }) => ({ x, y: clamp(y, 0, height) }));
  const reach = Math.abs(end.x - start.x) / 2 + clamp((start.y - end.y) / 2, 50, 130);
  const bend = { x: Math.min(reach, 2 * (width - gutter - Math.max(start.x, end.x))), y: 0 };
  return arrow(start, end, bend, halfWidthOf(to, look) + 4, "cut");
}
