// A puzzle on its own board, with the options that are left for each cell and each piece.

import { textWidth } from "../../draw/measure.js";
import { box, text } from "../../draw/shapes.js";
import { boldCross } from "../../draw/signs.js";
import { count } from "../../text/numbers.js";
import { capitalise } from "../../text/phrases.js";
import { centreOf, filled, outline, painterOf, riseOf, tintOf } from "./painters.js";
import { describeItem } from "./state.js";

/** @import { CoverBoard } from "../../../pkg/unchoose.js" */
/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Colour, Shape } from "../../draw/shapes.js" */
/** @import { View } from "./board.js" */
/** @import { Cells } from "./painters.js" */
/** @import { State } from "./state.js" */
/** @import { Cover } from "./words.js" */

/** The value of a spot that is a cell. */
export const CELL = -2;

const [GUTTER, LARGEST_CELL] = [20, 72];

/** Langford's row wraps where a slot could not hold one digit, or two. */
const [SLOT, WIDE_SLOT] = [20, 25];

/** In the tray of pieces: the height of a piece's picture, and of its name and count. */
const [SKETCH, LINE] = [34, 20];

/** @param {CoverBoard} board The items that stand for a piece or a number, and for no cell. */
const piecesOf = ({ itemCells }) =>
  [...itemCells.keys()].filter((it) => itemCells[it].length === 0);

/** @type {(options: number, words: Cover) => string} Langford's pieces are numbers too. */
const figure = (options, { kind }) => (kind === "langford" ? `(${options})` : String(options));

/** @type {(state: State, board: CoverBoard) => number[][]} For each cell, the options left on it. */
function optionsByCell({ live }, { shape, placements }) {
  const all = shape.map(() => /** @type {number[]} */ ([]));
  for (const [option, { cells }] of placements.entries())
    if (live[option]) for (const at of cells) all[at].push(option);
  return all;
}

/** @type {(state: State, at: number, board: CoverBoard, words: Cover, left?: number[][]) => string} */
export function describeCell(state, at, board, words, left = optionsByCell(state, board)) {
  if (!board.shape[at]) return "not on the board";
  if (board.givens[at]) return `given ${board.givens[at]}`;
  const option = state.chosen.find((it) => board.placements[it].cells.includes(at));
  if (option !== undefined) return `covered by ${words.optionName(option)}`;
  return left[at].length > 0
    ? `open, ${count(left[at].length, "option")} left`
    : "open, no option left";
}

/** @type {(state: State, item: number, slot: Rect, board: CoverBoard, words: Cover) => Shape[]} */
function pieceInTray({ covered, counts, focus, isDead, colour }, item, slot, board, words) {
  const [piece, x] = [Number(board.itemPieces[item]), slot.x + slot.width / 2];
  const own =
    (slot.height > LINE && board.placements.find((it) => it.piece === piece)?.cells) || [];
  const [rows, cols] = [
    own.map((at) => Math.floor(at / board.columns)),
    own.map((at) => at % board.columns),
  ];
  const span = (/** @type {number[]} */ it) => Math.max(...it) - Math.min(...it) + 1;
  const middle = (/** @type {number[]} */ it) => Math.min(...it) + span(it) / 2;
  const cell = Math.min(8, (SKETCH - 4) / span(rows), (slot.width - 6) / span(cols));
  const cells = {
    ...board,
    cell,
    left: x - middle(cols) * cell,
    top: slot.y + SKETCH / 2 + 1 - middle(rows) * cell,
  };
  const isEmpty = counts[item] === 0 && item < words.matrix.primary;
  const fill = covered[item] ? "muted" : isEmpty ? "conflict" : "ink";
  const label = `${words.items[item]}${covered[item] ? "" : ` ${figure(counts[item], words)}`}`;
  /** @type {Colour | undefined} */
  const stroke = item === focus ? (isDead ? "conflict" : colour) : undefined;
  return [
    box(slot.x + 1, slot.y, slot.width - 2, slot.height, { stroke, weight: 2 }, 4),
    ...(covered[item] ? [] : [filled(own, cells, tintOf(piece))]),
    outline(own, cells, { stroke: covered[item] ? "faint" : "ink" }),
    text(x, slot.y + slot.height - LINE / 2, label, { fill, bold: fill === "conflict" }),
  ];
}

/** @type {(room: Rect, board: CoverBoard, words: Cover, isDrawing: boolean) => { cells: Cells, rows: number, pieces: number[], slotOf: (place: number) => Rect }} */
function layOut(room, board, words, isDrawing) {
  const isLine = words.kind === "langford";
  const slot = board.pieces.length > 9 ? WIDE_SLOT : SLOT;
  const wraps = isLine ? Math.ceil((board.columns * slot) / room.width) : 1;
  // While a shape is drawn, one more row and column let it grow.
  const rows = board.rows * wraps + Number(isDrawing);
  const columns = Math.ceil(board.columns / wraps) + Number(isDrawing);
  const all = isDrawing ? [] : piecesOf(board);
  const most = board.placements.length / Math.max(1, all.length);
  const needed =
    Math.max(
      0,
      ...all.map((it) => textWidth(`${words.items[it]} ${figure(Math.ceil(2 * most), words)}`)),
    ) + 8;
  const lines = Math.ceil(all.length / Math.max(1, Math.floor(room.width / needed)));
  const height =
    words.isPacking && lines * (SKETCH + LINE) < 0.34 * room.height ? SKETCH + LINE : LINE;
  const pieces = height > LINE || lines * LINE < 0.3 * room.height ? all : [];
  const under = (pieces.length > 0 ? lines * height + 10 : 2) + (isLine ? GUTTER : 0);
  const gutter = isLine ? 2 : GUTTER;
  const arches = isLine && wraps === 1 ? riseOf(board.pieces.length - 1, 1) : 0;
  const cell = Math.max(
    1,
    Math.min(
      LARGEST_CELL,
      (room.width - gutter - 2) / columns,
      (room.height - gutter - under) / (rows + arches),
    ),
  );
  const spare = room.height - gutter - under - (rows + arches) * cell;
  const top = room.y + gutter + arches * cell + spare / 2;
  const left = room.x + gutter + (room.width - gutter - 2 - columns * cell) / 2;
  const perLine = Math.ceil(pieces.length / lines);
  const width = Math.min(needed + 16, room.width / perLine);
  return {
    cells: { left, top, cell, columns: columns - Number(isDrawing) },
    rows: rows - Number(isDrawing),
    pieces,
    slotOf: (place) => ({
      x: room.x + room.width / 2 + ((place % perLine) - perLine / 2) * width,
      y: top + rows * cell + under - (lines - Math.floor(place / perLine)) * height - 1,
      width,
      height,
    }),
  };
}

/** @type {(cells: Cells, rows: number, words: Cover) => Shape[]} */
function numbering({ left, top, cell, columns }, rows, { kind }) {
  /** @param {number} length */
  const some = (length) =>
    [...Array(length).keys()].filter((it) => it % Math.ceil((length > 9 ? 20 : 14) / cell) === 0);
  const y = kind === "langford" ? top + cell + 12 : top - 11;
  if (kind === "langford" && rows > 1) return [];
  return [
    ...some(columns).map((col) => text(left + (col + 0.5) * cell, y, col + 1, { fill: "muted" })),
    ...(kind === "langford" ? [] : some(rows)).map((row) =>
      text(left - 5, top + (row + 0.5) * cell, row + 1, { fill: "muted", anchor: "end" }),
    ),
  ];
}

/** @type {(state: State, room: Rect, board: CoverBoard, words: Cover, isDrawing: boolean) => View} */
export function puzzleView(state, room, board, words, isDrawing) {
  const { cells, rows, pieces, slotOf } = layOut(room, board, words, isDrawing);
  const { chosen, focus, isDead, newest, undone, colour } = state;
  const [painter, { cell }] = [painterOf(words), cells];
  const [across, down] = [cells.columns, rows].map((it) => it + Number(isDrawing));

  function shapes() {
    const left = optionsByCell(state, board);
    const taken = new Set(chosen.flatMap((it) => board.placements[it].cells));
    const about = focus === null ? [] : board.itemCells[focus];
    const crossed = isDead && about.length === 1 ? about[0] : null;
    /** @type {(options: number[], at: number) => Shape[]} */
    function open(options, at) {
      if (!board.shape[at] || taken.has(at) || at === crossed) return [];
      if (painter.open) return painter.open(options, at, cells, board);
      const label = figure(options.length, words);
      const fits = textWidth(label) + 3 <= cell && cell >= 18;
      const fill = options.length > 0 ? "muted" : "conflict";
      return fits ? [text(...centreOf(at, cells), label, { fill, bold: fill !== "muted" })] : [];
    }
    /** @type {(option: number | null, style: import("../../draw/shapes.js").Style) => Shape[]} */
    const ring = (option, style) =>
      option === null ? [] : [outline(board.placements[option].cells, cells, style)];
    const paper = { ...cells, columns: across };
    return [
      ...(isDrawing
        ? [
            filled([...Array(across * down).keys()], paper, {
              stroke: "faint",
              weight: 0.75,
              dashed: true,
            }),
          ]
        : []),
      ...painter.ground(cells, board),
      filled(about.length > 1 ? about : [], cells, { fill: "highlight", opacity: 0.45 }),
      ...numbering(cells, rows, words),
      ...left.flatMap(open),
      ...chosen.flatMap((option) => painter.chosen(option, cells, board, colour)),
      ...ring(undone, { stroke: "ink", weight: 2, dashed: true }),
      ...ring(newest, { stroke: "path", weight: Math.min(4, cell / 6) }),
      outline(isDead ? about : [], cells, { stroke: "conflict", weight: 3 }),
      ...(crossed === null ? [] : boldCross(...centreOf(crossed, cells), 0.25 * cell)),
      ...pieces.flatMap((item, place) => pieceInTray(state, item, slotOf(place), board, words)),
    ];
  }

  function grid() {
    const left = optionsByCell(state, board);
    /** @type {(row: number, col: number) => number} */
    const cellAt = (row, col) => (col < cells.columns ? row * cells.columns + col : -1);
    const tray = piecesOf(board).map(
      (it) => `${capitalise(words.variableName(it))}: ${describeItem(state, it, words)}`,
    );
    return {
      corner: ["Row", ...(isDrawing ? [] : tray)].join(". "),
      columns: Array.from({ length: across }, (_, col) => `Column ${col + 1}`),
      rows: Array.from({ length: down }, (_, row) => `Row ${row + 1}`),
      texts: Array.from({ length: down }, (_, row) =>
        Array.from({ length: across }, (_, col) =>
          describeCell(state, cellAt(row, col), board, words, left),
        ),
      ),
      spotAt: (/** @type {number} */ row, /** @type {number} */ col) =>
        isDrawing ? { variable: row, value: col } : { variable: cellAt(row, col), value: CELL },
      area: { x: cells.left, y: cells.top, width: across * cell, height: down * cell },
    };
  }
  return { shapes, grid };
}
