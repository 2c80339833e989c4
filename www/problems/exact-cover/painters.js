// Each puzzle's own picture of the options that are chosen.

import { crownAt, ruling, squareShapes } from "../../draw/boards.js";
import { box, corners, dot, HUES, lines, polygons, text } from "../../draw/shapes.js";

/** @import { CoverBoard } from "../../../pkg/unchoose.js" */
/** @import { Colour, Shape, Style } from "../../draw/shapes.js" */
/** @import { Cover } from "./words.js" */

/** @typedef {{ left: number, top: number, cell: number, columns: number }} Cells Where a board's cells lie. */

/**
 * @typedef {object} Painter
 * @property {(cells: Cells, board: CoverBoard) => Shape[]} ground
 * @property {(option: number, cells: Cells, board: CoverBoard, colour: Colour) => Shape[]} chosen
 * @property {(options: number[], at: number, cells: Cells, board: CoverBoard) => Shape[]} [open] The options left on a cell.
 */

/** @type {(at: number, cells: Cells) => [number, number]} */
export const centreOf = (at, { left, top, cell, columns }) => [
  left + ((at % columns) + 0.5) * cell,
  top + (Math.floor(at / columns) + 0.5) * cell,
];

/** @type {(some: number[], cells: Cells, style: Style) => Shape} */
export function filled(some, cells, style) {
  const { cell } = cells;
  const squares = some.map((at) => centreOf(at, cells));
  return polygons(
    squares.map(([x, y]) => corners(x - cell / 2, y - cell / 2, cell, cell)),
    style,
  );
}

/** @type {(some: number[], cells: Cells, style: Style) => Shape} The border around them. */
export function outline(some, cells, style) {
  const [{ columns, cell }, inside] = [cells, new Set(some)];
  const sides = some.flatMap((at) => {
    const [x, y] = centreOf(at, cells).map((it) => it - cell / 2);
    return [
      inside.has(at - columns) ? [] : [x, y, x + cell, y],
      inside.has(at + columns) ? [] : [x, y + cell, x + cell, y + cell],
      at % columns > 0 && inside.has(at - 1) ? [] : [x, y, x, y + cell],
      (at + 1) % columns > 0 && inside.has(at + 1) ? [] : [x + cell, y, x + cell, y + cell],
    ];
  });
  return lines(
    sides.filter(({ length }) => length > 0),
    style,
  );
}

/** @param {number} piece Past the last hue, they come again, paler. */
export const tintOf = (piece) => ({
  fill: HUES[piece % HUES.length],
  opacity: Math.floor(piece / HUES.length) % 2 ? 0.5 : 1,
});

/** @param {CoverBoard} board */
export const cellsOf = ({ shape }) => [...shape.keys()].filter((at) => shape[at]);

/** @type {(at: number, cells: Cells, name: string | number, fill: Colour, bold?: boolean) => Shape[]} */
function lettered(at, cells, name, fill, bold = true) {
  const size = Math.min(30, cells.cell * Math.min(0.66, 1.15 / String(name).length));
  return size < 5 ? [] : [text(...centreOf(at, cells), name, { fill, size, bold })];
}

/** @type {Painter["ground"]} */
const tray = (cells, board) => [
  filled(cellsOf(board), cells, { fill: "band", stroke: cells.cell < 8 ? undefined : "faint" }),
  outline(cellsOf(board), cells, { stroke: "muted", weight: cells.cell < 12 ? 0.75 : 2 }),
];

/** @type {Painter} */
const PIECES = {
  ground: tray,
  chosen(option, cells, { placements, pieces }) {
    const { piece, cells: own } = placements[option];
    /** @param {number} at The letter goes where the piece is thickest. */
    const touching = (at) =>
      own.filter(
        (it) => Math.hypot(...apart(centreOf(it, cells), centreOf(at, cells))) < 1.5 * cells.cell,
      ).length;
    const middle = own.reduce(
      (best, at) => (touching(at) > touching(best) ? at : best),
      own[own.length >> 1],
    );
    return [
      filled(own, cells, { fill: "paper", stroke: "paper" }),
      filled(own, cells, tintOf(piece)),
      outline(own, cells, { stroke: "ink", weight: cells.cell < 12 ? 0.75 : 2 }),
      ...(cells.cell < 12 ? [] : lettered(middle, cells, pieces[piece], "ink")),
    ];
  },
};

/** @type {(one: number[], other: number[]) => number[]} */
const apart = ([x, y], [otherX, otherY]) => [otherX - x, otherY - y];

/** @type {Painter} A domino covers one square of each colour, which is why some boards have no solution. */
const DOMINOES = {
  ground(cells, board) {
    const { columns } = board;
    const dark = cellsOf(board).filter((at) => (Math.floor(at / columns) + (at % columns)) % 2);
    return [
      filled(cellsOf(board), cells, { fill: "light-square" }),
      filled(dark, cells, { fill: "dark-square" }),
      tray(cells, board)[1],
    ];
  },
  chosen(option, cells, { placements }) {
    const [from, to] = placements[option].cells.map((at) => centreOf(at, cells));
    const [[across, down], half] = [apart(from, to), 0.4 * cells.cell];
    /** @type {Style} */
    const style = {
      fill: across ? "blue" : "orange",
      stroke: "ink",
      weight: cells.cell < 12 ? 0.5 : 2,
    };
    return [
      box(from[0] - half, from[1] - half, across + 2 * half, down + 2 * half, style, half / 2.5),
    ];
  },
};

/** @type {(piece: number, cell: number) => number} How far over the slots the arch of a pair rises. */
export const riseOf = (piece, cell) => 0.3 * cell * (piece + 2);

/** @type {Painter} */
const PAIRS = {
  ground: tray,
  chosen(option, cells, { placements, pieces, columns }) {
    const { piece, cells: own } = placements[option];
    const [[from], [to]] = own.map((at) => centreOf(at, cells));
    const arch = Array.from({ length: 25 }, (_, at) => (Math.PI * at) / 24).flatMap((angle) => [
      (from + to) / 2 - ((to - from) / 2) * Math.cos(angle),
      cells.top - riseOf(piece, cells.cell) * Math.sin(angle),
    ]);
    const weight = cells.cell < 12 ? 0.75 : 2;
    return [
      lines(cells.columns === columns ? [arch] : [], { stroke: "muted", weight }),
      filled(own, cells, tintOf(piece)),
      outline(own, cells, { stroke: "ink", weight }),
      ...own.flatMap((at) => lettered(at, cells, pieces[piece], "ink")),
    ];
  },
};

/** @type {Painter} */
const QUEENS = {
  ground: (cells, { rows }) => squareShapes(rows, cells),
  chosen: (option, cells, { placements }, fill) => [
    polygons(crownAt(...centreOf(placements[option].cells[0], cells), cells.cell), { fill }),
  ],
  open: (options, at, cells) =>
    options.map(() =>
      lines([dot(...centreOf(at, cells))], { stroke: "muted", weight: cells.cell / 5 }),
    ),
};

/** @type {Painter} */
const DIGITS = {
  ground(cells, { rows, boxHeight, givens }) {
    const given = [...givens.keys()].filter((at) => givens[at]);
    return [
      filled(given, cells, { fill: "dark-square", opacity: 0.7 }),
      ...ruling({ ...cells, width: rows * cells.cell }, { side: rows, boxHeight }, "ink"),
      ...given.flatMap((at) => lettered(at, cells, givens[at], "ink")),
    ];
  },
  chosen: (option, cells, { placements: { [option]: placed } }, colour) =>
    lettered(placed.cells[0], cells, placed.piece + 1, colour, false),
  open(options, at, cells, { placements, rows, boxHeight }) {
    const [[x, y], across] = [centreOf(at, cells), rows / boxHeight];
    const room = (cells.cell - 2) / across;
    return options.map((option) => {
      const { piece } = placements[option];
      /** @type {[number, number]} */
      const place = [
        x + ((piece % across) + 0.5 - across / 2) * room,
        y + (Math.floor(piece / across) + 0.5 - boxHeight / 2) * room,
      ];
      return room < 14
        ? lines([dot(...place)], { stroke: "muted", weight: 0.4 * room })
        : text(...place, piece + 1, { fill: "muted", size: Math.min(18, room) });
    });
  },
};

/** @type {Record<string, Painter>} */
const PAINTERS = { dominoes: DOMINOES, langford: PAIRS, queens: QUEENS, sudoku: DIGITS };

/** @param {Cover} words */
export const painterOf = ({ kind }) => PAINTERS[kind] ?? PIECES;
