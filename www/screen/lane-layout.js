// Where the board and the tree of one lane stand, in picture units.

import { clamp } from "../draw/geometry.js";
import { evenSpacing, FOOT, HIGHEST_LEVEL } from "../draw/tree/spacing.js";

/** @import { Rect } from "../draw/geometry.js" */

/**
 * @typedef {object} LaneLayout
 * @property {Rect} board
 * @property {import("../setup/problem.js").Frame} frame Within `board`.
 * @property {Rect} tree
 * @property {import("../draw/tree/near.js").TreeRoom} room Within `tree`.
 */

/**
 * On an upright screen, the tree stands over the board and the legend beside that; or a board that
 * needs the whole width stands over the tree. On a phone, two such boards stand "abreast", each over
 * its tree; and where height is short, such a board has all of it: "low", or "low-barred" if the tree's
 * tools stand in the lane. Otherwise board and tree are side by side.
 * @typedef {"tree-first" | "board-first" | "abreast" | "low" | "low-barred" | ""} Stacking
 */

/**
 * @typedef {object} LaneNeeds
 * @property {import("../setup/problem.js").BoardForm} form
 * @property {number[]} rows Those that the search fills, top down.
 * @property {boolean} fillsInOrder
 * @property {number} margin Kept right of and under the board.
 * @property {boolean} isTapped Cells must be large enough for a finger.
 * @property {Stacking} stacking
 * @property {boolean} [hidesBoard] The tree has the whole lane.
 * @property {boolean} showsAllLevels Levels shrink to fit, and do not scroll.
 */

/** A lower level cannot hold a labelled node and its edges, so the close up scrolls instead. */
const LOWEST_LEVEL = 29;
const GAP = 12;

/** In a narrower lane the board gets half, or it could not be read. */
const NARROW_LANE = 420;
const EDGE = 4;

/** The room for the numbers beside a square board, and over any. */
const GUTTER = 24;

/** A row of a list holds a line of text. */
const [LOWEST_ROW, HIGHEST_ROW, FEWEST_ROWS] = [19, 84, 4];

/** What a stacked lane keeps for the board's title, and for the legend. */
const [TITLE, LEGEND] = [20, 136];

/** Under a board that comes first: two lines of its legend, the tree's tools, and the lowest tree. */
const [BETWEEN, LOWEST_TREE] = [82, 220];
const LARGEST_CELL = 60;

/** Where every pixel counts: the room for the numbers, the tree's tools, and the narrowest tree. */
const [THIN_GUTTER, TOOLS, NARROWEST_TREE] = [19, { width: 213, height: 44 }, 110];

/**
 * The height that a lane needs if its board comes first.
 * @type {(width: number, form: LaneNeeds["form"]) => number}
 */
export const heightBoardFirst = (width, { rows, aspect }) =>
  TITLE +
  (aspect ? aspect * width + GUTTER + EDGE : Math.min(width, rows * LARGEST_CELL + GUTTER + EDGE)) +
  BETWEEN +
  LOWEST_TREE;

/** @type {(size: { width: number, height: number }, needs: LaneNeeds) => LaneLayout} */
export function layOutLane({ width, height }, needs) {
  const { form, rows, margin, isTapped } = needs;
  const [n, isSquare] = [Math.max(1, form.rows), form.kind === "squares"];
  const left = isSquare ? GUTTER : EDGE;
  const [beside, around] = [left, GUTTER].map((before) => before + margin + EDGE);

  /** @type {(across: number, down: number) => Omit<LaneLayout["frame"], "top">} */
  function fit(across, down) {
    if (isSquare) {
      const cell = clamp(Math.min(across, down) / n, 1, HIGHEST_LEVEL);
      return { left, cell, width: n * cell, rows: n };
    }
    if (form.kind === "free")
      return { left, cell: Math.min(down, 1.25 * across), width: across, rows: 1 };
    const shown = Math.min(n, Math.max(FEWEST_ROWS, Math.floor(down / LOWEST_ROW)));
    return { left, cell: clamp(down / shown, 1, HIGHEST_ROW), width: across, rows: shown };
  }

  /** @type {(tree: Rect, top: number) => LaneLayout["room"]} */
  function roomOfItsOwn(tree, top) {
    const fitting = (tree.height - top - FOOT) / Math.max(1, rows.length);
    const level = clamp(fitting, needs.showsAllLevels ? 1 : LOWEST_LEVEL, HIGHEST_LEVEL);
    return {
      width: tree.width,
      height: tree.height,
      spacing: evenSpacing(top, level, rows.length),
      isAligned: false,
      namesLevels: !form.hasLevels,
    };
  }

  if (needs.hidesBoard) {
    const tree = { x: 0, y: 0, width, height };
    const frame = { ...fit(width - beside, height - around), top: GUTTER };
    return { board: tree, frame, tree, room: roomOfItsOwn(tree, 30) };
  }

  if (needs.stacking === "board-first") {
    const down = form.aspect ? form.aspect * width : n * LARGEST_CELL;
    const frame = { ...fit(width - beside, down), top: GUTTER };
    const tall = frame.rows * frame.cell + around;
    const board = { x: 0, y: TITLE, width: frame.width + beside, height: tall };
    const y = TITLE + board.height + BETWEEN;
    const tree = { x: 0, y, width, height: Math.max(LOWEST_TREE, height - y) };
    return { board, frame, tree, room: roomOfItsOwn(tree, 30) };
  }

  if (needs.stacking === "low-barred" && !isSquare) {
    const side = Math.min(width - TOOLS.width, width * (form.share ?? 0.5));
    const frame = { ...fit(side - beside, height - THIN_GUTTER - 2), top: THIN_GUTTER };
    const tree = { x: side, y: TOOLS.height, width: width - side, height: height - TOOLS.height };
    return {
      board: { x: 0, y: 0, width: side, height },
      frame,
      tree,
      room: roomOfItsOwn(tree, 30),
    };
  }

  if (["abreast", "low", "low-barred"].includes(needs.stacking)) {
    const [isAbreast, isBarred] = [needs.stacking === "abreast", needs.stacking === "low-barred"];
    const kept = isBarred ? TOOLS.width : NARROWEST_TREE;
    const side = isAbreast ? width : Math.min(height, width - kept);
    const gutter = n > 9 ? GUTTER : THIN_GUTTER;
    const room = side - gutter - 2;
    const frame = { ...fit(room, room), left: gutter, top: gutter };
    const end = frame.width + gutter + 2;
    const [x, y] = isAbreast ? [0, end] : [end + EDGE, isBarred ? TOOLS.height : 0];
    const tree = { x, y, width: width - x, height: height - y };
    const board = { x: 0, y: 0, width: end, height: end };
    return { board, frame, tree, room: roomOfItsOwn(tree, 30) };
  }

  if (needs.stacking === "tree-first") {
    const frame = { ...fit(width - LEGEND - beside, height * 0.46 - around), top: GUTTER };
    const side = frame.rows * frame.cell + around;
    const tree = { x: 0, y: 0, width, height: height - side - TITLE };
    return {
      board: { x: 0, y: height - side, width: frame.width + beside, height: side },
      frame,
      tree,
      room: roomOfItsOwn(tree, 30),
    };
  }

  // The root needs up to a level's height above the board.
  const rootRoom = form.hasLevels ? clamp(height / (n + 2.5), 30, 56) : 30;
  const tall = height - rootRoom - Math.max(margin + EDGE, FOOT);
  const share =
    width *
      ((width < NARROW_LANE ? form.narrowShare : undefined) ??
        form.share ??
        (isTapped ? 0.72 : width < NARROW_LANE ? 0.5 : n > 4 || !form.hasLevels ? 0.42 : 0.38)) -
    beside;
  const frame = fit(share, tall);
  const { cell } = frame;
  const side = frame.width + beside;
  const tree = { x: side + GAP, y: 0, width: width - side - GAP, height };
  const top = rootRoom + Math.max(0, (tall - frame.rows * cell) / 2);
  // Levels stand beside their rows unless that would waste much of the height, or crush them.
  const isAligned =
    Boolean(form.hasLevels) &&
    frame.rows === n &&
    (cell >= LOWEST_LEVEL || needs.showsAllLevels) &&
    n * cell >= Math.min(0.55 * tall, n * (isSquare ? HIGHEST_LEVEL : HIGHEST_ROW));
  const bands = needs.fillsInOrder ? rows : [...rows.keys()];
  return {
    board: { x: 0, y: 0, width: side, height },
    frame: { ...frame, top },
    tree,
    room: isAligned
      ? {
          width: tree.width,
          height,
          spacing: { top, level: cell, bands, count: needs.fillsInOrder ? n : rows.length },
          isAligned,
        }
      : roomOfItsOwn(tree, rootRoom),
  };
}
