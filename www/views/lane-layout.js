// Where the board and the tree of one lane stand, in picture units.

import { GUTTER } from "../draw/board.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Rect */

/**
 * @typedef {object} LaneLayout
 * @property {Rect} board
 * @property {import("../draw/board.js").BoardFrame} squares Within `board`.
 * @property {Rect} tree
 * @property {number} top Where the tree's first level starts.
 * @property {number} level
 * @property {boolean} [hasToolsBelow] The tree scrolls under its corner, and there is room by the board.
 */

/** A lower level cannot hold a labelled node, so the tree scrolls instead. */
const LOWEST_LEVEL = 22;
const HIGHEST_LEVEL = 110;
const GAP = 10;
const EDGE = 4;
const TOOL = 34;

/**
 * @param {{ width: number, height: number }} room
 * @param {{ n: number, levels: number, margin: number, isPlacing: boolean }} lane `margin` is kept
 *   right of and under the board. While `isPlacing`, squares must be large enough for a finger.
 * @returns {LaneLayout}
 */
export function layOutLane({ width, height }, { n, levels, margin, isPlacing }) {
  const around = GUTTER + margin + EDGE;
  /** @param {number} side */
  const cellFor = (side) => Math.max(1, Math.min(side / n, HIGHEST_LEVEL));

  if (width < 1.5 * height) {
    const share = isPlacing ? 0.82 : n > 8 ? 0.6 : 0.52;
    const cell = cellFor(Math.min(width, height * share) - around);
    const side = n * cell + around;
    const tree = { x: 0, y: 0, width, height: height - side };
    const level = Math.min(
      Math.max(LOWEST_LEVEL, (tree.height - EDGE) / (levels + 0.8)),
      HIGHEST_LEVEL,
    );
    const x = (width - side - GUTTER + margin) / 2;
    return {
      board: { x, y: tree.height, width: side, height: side },
      squares: { left: GUTTER, top: GUTTER, cell },
      tree,
      top: Math.max(26, level * 0.8),
      level,
      hasToolsBelow: !isPlacing && level === LOWEST_LEVEL && x + side + TOOL <= width,
    };
  }

  // The root needs up to a level's height above the board, and a label half a line below it.
  const rootRoom = Math.min(60, Math.max(30, height / (n + 1.5)));
  const foot = Math.max(margin + EDGE, 12);
  const share = width * (isPlacing ? 0.6 : n > 4 ? 0.43 : 0.38) - around;
  // A board may take up to half the width if that lines its rows up with the levels.
  const aligned = n * LOWEST_LEVEL <= width / 2 - around ? n * LOWEST_LEVEL : 0;
  const cell = cellFor(Math.min(height - rootRoom - foot, Math.max(share, aligned)));
  const side = n * cell + around;
  const level =
    cell >= LOWEST_LEVEL
      ? cell
      : Math.max(LOWEST_LEVEL, (height - rootRoom - foot) / Math.max(levels, n));
  const top = rootRoom + Math.max(0, (height - rootRoom - foot - n * level) / 2);
  return {
    board: { x: 0, y: 0, width: side, height },
    squares: { left: GUTTER, top, cell },
    tree: { x: side + GAP, y: 0, width: width - side - GAP, height },
    top,
    level,
  };
}
