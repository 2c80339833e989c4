// Where the board and the tree of one lane stand, in picture units.

import { GUTTER } from "../draw/board.js";
import { clamp } from "../draw/geometry.js";
import { FOOT } from "../draw/tree/near.js";
import { evenShelves } from "../draw/tree/shelves.js";

/** @import { Rect } from "../draw/geometry.js" */

/**
 * @typedef {object} LaneLayout
 * @property {Rect} board
 * @property {import("../draw/board.js").BoardFrame} squares Within `board`.
 * @property {Rect} tree
 * @property {import("../draw/tree/near.js").TreeRoom} room Within `tree`.
 */

/**
 * @typedef {object} LaneNeeds
 * @property {number} n
 * @property {number[]} rows Those that the search fills, top down.
 * @property {boolean} fillsInOrder
 * @property {number} margin Kept right of and under the board.
 * @property {boolean} isPlacing Squares must be large enough for a finger.
 * @property {boolean} isStacked The tree stands over the board, and the legend beside that.
 * @property {boolean} showsAllLevels Levels shrink to fit, and do not scroll.
 */

/** A lower level cannot hold a labelled node and its edges, so the close up scrolls instead. */
const LOWEST_LEVEL = 29;
const HIGHEST_LEVEL = 110;
const GAP = 12;

/** In a narrower lane the board gets half, or it could not be read. */
const NARROW_LANE = 420;
const EDGE = 4;

/** What a stacked lane keeps for the board's title, and for the legend. */
const [TITLE, LEGEND] = [20, 136];

/** @type {(size: { width: number, height: number }, needs: LaneNeeds) => LaneLayout} */
export function layOutLane({ width, height }, needs) {
  const { n, rows, margin, isPlacing } = needs;
  const around = GUTTER + margin + EDGE;
  const cellFor = (/** @type {number} */ side) => clamp(side / n, 1, HIGHEST_LEVEL);

  /** @type {(tree: Rect, top: number) => LaneLayout["room"]} */
  function roomOfItsOwn(tree, top) {
    const fitting = (tree.height - top - FOOT) / Math.max(1, rows.length);
    const level = clamp(fitting, needs.showsAllLevels ? 1 : LOWEST_LEVEL, HIGHEST_LEVEL);
    return {
      width: tree.width,
      height: tree.height,
      shelves: evenShelves(top, level, rows.length),
      isAligned: false,
    };
  }

  if (needs.isStacked) {
    const cell = cellFor(Math.min(width - LEGEND, height * 0.46) - around);
    const side = n * cell + around;
    const tree = { x: 0, y: 0, width, height: height - side - TITLE };
    return {
      board: { x: 0, y: height - side, width: side, height: side },
      squares: { left: GUTTER, top: GUTTER, cell },
      tree,
      room: roomOfItsOwn(tree, 30),
    };
  }

  // The root needs up to a level's height above the board.
  const rootRoom = clamp(height / (n + 2.5), 30, 56);
  const tall = height - rootRoom - Math.max(margin + EDGE, FOOT);
  const share =
    width * (isPlacing ? 0.72 : width < NARROW_LANE ? 0.5 : n > 4 ? 0.42 : 0.38) - around;
  const cell = cellFor(Math.min(tall, share));
  const side = n * cell + around;
  const tree = { x: side + GAP, y: 0, width: width - side - GAP, height };
  const top = rootRoom + Math.max(0, (tall - n * cell) / 2);
  // Levels stand beside their rows unless that would waste much of the height, or crush them.
  const isAligned =
    (cell >= LOWEST_LEVEL || needs.showsAllLevels) &&
    n * cell >= Math.min(0.55 * tall, n * HIGHEST_LEVEL);
  const bands = needs.fillsInOrder ? rows : [...rows.keys()];
  return {
    board: { x: 0, y: 0, width: side, height },
    squares: { left: GUTTER, top, cell },
    tree,
    room: isAligned
      ? {
          width: tree.width,
          height,
          shelves: { top, level: cell, bands, count: needs.fillsInOrder ? n : rows.length },
          isAligned,
        }
      : roomOfItsOwn(tree, rootRoom),
  };
}
