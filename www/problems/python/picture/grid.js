// A grid: of any values, with the path of a walk over it, or as a chessboard or a Sudoku.

import { crownAt, ruling, squareShapes } from "../../../draw/boards.js";
import { clamp } from "../../../draw/geometry.js";
import { fitText, textWidth } from "../../../draw/measure.js";
import { box, lines, polygons, TEXT_SIZE, text } from "../../../draw/shapes.js";
import { boldCross } from "../../../draw/signs.js";
import { format } from "../../../text/numbers.js";
import { cellShapes, JUST_CHANGED, TAKEN_BACK, textOf } from "./cell.js";
import { LINE } from "./row.js";

/** @import { DataCell, DataPart } from "../../../../pkg/unchoose.js" */
/** @import { Colour, Shape } from "../../../draw/shapes.js" */

/** @typedef {{ left: number, top: number, cell: number, wide: number }} Squares `wide` is a square's width. */

const MOST_LINES = 32;
const BOLD = { bold: true };

/** A square that is lower holds no text, and the table has it. */
const LOWEST_WRITTEN = 15;

/** @type {(square: number[], squares: Squares) => number[]} */
const centreOf = ([row, col], { left, top, cell, wide }) => [
  left + (col + 0.5) * wide,
  top + (row + 0.5) * cell,
];

/** @type {(square: { row: number, col: number }, squares: Squares, inset?: number) => import("../../../draw/geometry.js").Rect} */
const rectOf = ({ row, col }, { left, top, cell, wide }, inset = 0) => ({
  x: left + col * wide + inset,
  y: top + row * cell + inset,
  width: wide - 2 * inset,
  height: cell - 2 * inset,
});

/** @type {(square: { row: number, col: number }, squares: Squares, style: import("../../../draw/shapes.js").Style, inset?: number) => Shape} */
function cover(square, squares, style, inset) {
  const { x, y, width, height } = rectOf(square, squares, inset);
  return box(x, y, width, height, style);
}

/** @param {DataCell} cell Its outline must lie over those of its neighbours. */
const isMarked = ({ isNew, was }) => isNew || typeof was === "string";

/** @type {(part: DataPart) => number[]} The rows and columns that it keeps room for. */
const linesOf = ({ rows, columns, room }) =>
  [rows, columns].map((it, axis) => Math.max(1, it.length, Math.min(room[axis], MOST_LINES)));

/** @type {(part: DataPart, squares: Squares) => Shape[]} Those that a grid is still to grow by. */
function openRows(part, squares) {
  const [[down, across], filled] = [linesOf(part), part.rows.length];
  return Array.from({ length: (down - filled) * across }, (_, at) =>
    cover({ row: filled + Math.floor(at / across), col: at % across }, squares, {
      stroke: "faint",
      opacity: 0.6,
    }),
  );
}

/** @type {(part: DataPart, squares: Squares, size: number, colour: Colour) => Shape[]} */
function valueShapes(part, squares, size, colour) {
  const { trail, leftSquare, rejectedSquare, rows, columns } = part;
  const isWalked = trail.length > 0 || Boolean(leftSquare);
  const stepped = new Set(trail.map(String));
  const cells = [...part.cells].sort(
    (one, other) => Number(isMarked(one)) - Number(isMarked(other)),
  );
  // The path is a line, so a square on it is only tinted.
  const isOnTrail = (/** @type {DataCell} */ it) =>
    stepped.has(`${it.row},${it.col}`) && it.state !== "wall";
  const drawn = cells.flatMap((it) => {
    const cell =
      isWalked && it.state === "chosen" ? { ...it, state: /** @type {const} */ ("plain") } : it;
    return cellShapes(cell, rectOf(it, squares), {
      label: isWalked && it.state === "blank" && !it.was ? "" : textOf(it),
      size,
      colour,
    });
  });
  const pointed = part.pointers.filter(({ index }) => index >= 0 && index < rows.length);
  const { left, top, cell, wide } = squares;
  if (!isWalked)
    return [
      ...openRows(part, squares),
      ...drawn,
      ...pointed.map(({ index }) =>
        box(left, top + index * cell, columns.length * wide, cell, { stroke: "cut", weight: 2.5 }),
      ),
    ];

  /** @param {number[]} square One that is off the grid is drawn on its edge. */
  const within = ([row, col]) => [
    clamp(row, -0.5, rows.length - 0.5),
    clamp(col, -0.5, columns.length - 0.5),
  ];
  /** @param {number[]} square */
  function crossOn(square) {
    const [x, y] = centreOf(within(square), squares);
    return boldCross(x, y, String(within(square)) === String(square) ? cell / 5 : 4);
  }
  const points = trail.map((it) => centreOf(within(it), squares));
  /** @type {(square: number[], style: import("../../../draw/shapes.js").Style) => Shape[]} */
  function ring(square, style) {
    const [row, col] = within(square);
    if (row === square[0] && col === square[1]) return [cover({ row, col }, squares, style, 1.5)];
    return style.dashed ? [] : crossOn(square);
  }
  const tinted = cells.filter((it) => isOnTrail(it) || it.state === "chosen");
  // A knight's path crosses itself and the numbers, so it is thin.
  const jumps = trail.some(
    ([row, col], at) => at > 0 && Math.hypot(row - trail[at - 1][0], col - trail[at - 1][1]) > 2,
  );
  const here = trail.at(-1);
  return [
    ...tinted.map((it) => cover(it, squares, { fill: colour, opacity: 0.2 })),
    ...drawn.filter(({ kind }) => kind !== "text"),
    lines(points.length > 1 ? [points.flat()] : [], {
      stroke: colour,
      weight: jumps ? 1.25 : Math.max(2, cell / 12),
    }),
    ...(leftSquare ? ring(leftSquare, TAKEN_BACK) : []),
    ...(here ? ring(here, { stroke: colour, weight: Math.max(2.5, squares.cell / 12) }) : []),
    ...drawn.flatMap((it) => (it.kind === "text" ? { ...it, halo: true } : [])),
    ...(rejectedSquare ? crossOn(rejectedSquare) : []),
  ];
}

/** @type {(part: DataPart, squares: Squares, size: number, colour: Colour) => Shape[]} */
function queenShapes({ cells, rows, attacks }, squares, _size, colour) {
  const { cell } = squares;
  const pieces = cells.flatMap((it) => {
    const [x, y] = centreOf([it.row, it.col], squares);
    if (it.state === "rejected") return boldCross(x, y, cell * 0.2);
    if (it.was) return polygons(crownAt(x, y, cell), TAKEN_BACK);
    if (it.state !== "chosen") return [];
    const crown = crownAt(x, y, cell);
    return [polygons(crown, { stroke: "paper", weight: 3 }), polygons(crown, { fill: colour })];
  });
  const rays = attacks.map((it) =>
    [it.slice(0, 2), it.slice(2)].flatMap((end) => centreOf(end, squares)),
  );
  return [
    ...squareShapes(rows.length, squares),
    ...cells.filter(({ isNew }) => isNew).map((it) => cover(it, squares, JUST_CHANGED, 1)),
    lines(rays, { stroke: "conflict", weight: Math.max(2, cell / 22) }),
    ...pieces,
  ];
}

/** @type {(part: DataPart, squares: Squares, size: number, colour: Colour) => Shape[]} */
function sudokuShapes({ cells, rows, attacks, boxHeight }, squares, size, colour) {
  const [side, { cell }] = [rows.length, squares];
  const digits = cells.flatMap((it) => {
    const [x, y] = centreOf([it.row, it.col], squares);
    const isOut = it.state === "rejected" || Boolean(it.was);
    const fill = isOut ? "conflict" : it.state === "given" || it.isNew ? "ink" : colour;
    const arm = cell * 0.32;
    return [
      ...(size && (it.was || it.text)
        ? [text(x, y, it.was || it.text, { fill, size, bold: it.state === "given" })]
        : []),
      ...(isOut
        ? [lines([[x - arm, y + arm, x + arm, y - arm]], { stroke: fill, weight: 1.5 })]
        : []),
    ];
  });
  const clashing = attacks.flatMap(([row, col, farRow, farCol]) => [
    { row, col },
    { row: farRow, col: farCol },
  ]);
  const givens = cells.filter(({ state }) => state === "given");
  return [
    ...givens.map((it) => cover(it, squares, { fill: "dark-square", opacity: 0.7 })),
    ...ruling({ ...squares, width: side * cell }, { side, boxHeight }, "ink"),
    ...cells
      .filter(isMarked)
      .map((it) => cover(it, squares, it.isNew ? JUST_CHANGED : TAKEN_BACK, 1)),
    ...clashing.map((it) => cover(it, squares, { stroke: "conflict", weight: 3 })),
    ...digits,
  ];
}

/**
 * @param {DataPart} part
 * @param {{ width: number, unit: number, height: number }} room A square is at most half as high again as `unit`.
 * @returns {import("./cell.js").Block}
 */
export function gridBlock(part, { width, unit, height }) {
  const { rows, columns, pointers, form } = part;
  const [down, across] = linesOf(part);
  const isPartial = part.size[0] > rows.length || part.size[1] > columns.length;
  const pointed = pointers.map(({ name }) => name).join(", ");
  const headings = rows.map((it, row) => {
    const names = pointers.filter(({ index }) => index === row).map(({ name }) => name);
    return names.length ? `${names.join(", ")} → ${it}` : it;
  });
  const longest = [String(down - 1), ...rows].map((it) =>
    textWidth(pointed ? `${pointed} → ${it}` : it, TEXT_SIZE, BOLD),
  );
  const gutter = Math.min(width / 2.5, Math.max(...longest) + 6);
  const free = {
    across: (width - gutter - 5) / across,
    down: (height - LINE * (isPartial ? 2 : 1) - 5) / down,
  };
  const cell = Math.max(1, Math.min(unit * 1.5, free.across, free.down));
  const widest = Math.max(...[part.longest, "8"].map((it) => textWidth(it, TEXT_SIZE, BOLD)));
  const wide = form === "grid" ? clamp(widest + 6, cell, free.across) : cell;
  const fitting = Math.min(cell * 0.6, ((wide - 4) / widest) * TEXT_SIZE, 36);
  const size = cell < LOWEST_WRITTEN ? 0 : Math.max(TEXT_SIZE, Math.floor(fitting));
  const drawSquares =
    form === "queens" ? queenShapes : form === "sudoku" ? sudokuShapes : valueShapes;

  return {
    isCut: free.down < Math.min(unit, free.across),
    height: LINE + down * cell + 5 + (isPartial ? LINE : 0),
    draw(edge, y, colour) {
      const squares = { left: edge + gutter, top: y + LINE, cell, wide };
      // On a crowded grid only some lines are numbered.
      const widestHeading = Math.max(...columns.map((it) => Math.min(textWidth(it), 22)));
      const strides = [Math.ceil(15 / cell), Math.ceil((widestHeading + 3) / wide)];
      /** @type {Shape[]} */
      const shapes = drawSquares(part, squares, size, colour);
      for (const [row, heading] of headings.entries()) {
        const bold = heading !== rows[row] && strides[0] === 1;
        const label = fitText(bold ? heading : rows[row], gutter - 5, TEXT_SIZE, { bold });
        if (row % strides[0] === 0)
          shapes.push(
            text(squares.left - 6, centreOf([row, 0], squares)[1], label, {
              fill: bold ? "cut" : "muted",
              anchor: "end",
              bold,
            }),
          );
      }
      for (const [col, heading] of columns.entries())
        if (col % strides[1] === 0)
          shapes.push(
            text(centreOf([0, col], squares)[0], y + 8, fitText(heading, strides[1] * wide - 2), {
              fill: "muted",
            }),
          );
      if (!isPartial) return shapes;
      const note = `… ${rows.length} × ${columns.length} of ${part.size.map(format).join(" × ")}`;
      const foot = squares.top + down * cell + 5 + LINE / 2;
      return [
        ...shapes,
        text(edge, foot, fitText(note, width), { fill: "muted", anchor: "start" }),
      ];
    },
  };
}
