// Variables whose names form a grid, each in its cell.

import { transformed } from "../../draw/geometry.js";
import { textWidth } from "../../draw/measure.js";
import { box, disc, TEXT_SIZE, text } from "../../draw/shapes.js";
import { domainShapes, fillOf, outlineOf, valueOn } from "./domain.js";
import { bodyOf, footnote, MARGIN, pointedOut } from "./footnote.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Frame } from "../../setup/problem.js" */
/** @import { Lit } from "./lit.js" */
/** @import { Cell } from "./sum.js" */
/** @import { ModelWords } from "./words.js" */

/** A cell that is not low has its name too. */
const [SMALLEST, LOW, LARGEST] = [17, 60, 130];

/** @type {(words: ModelWords, frame: Frame) => Cell[] | null} Unless another picture is wanted, or it is too large. */
export function gridCells({ picture, grid, labels }, frame) {
  if (picture !== "grid" || !grid) return null;
  const body = bodyOf(frame);
  const [down, across] = [grid.rows.length, grid.columns.length];
  const room = (body.width - MARGIN) / across;
  const widest = Math.max(26, ...[...new Set(labels.flat())].map((it) => 1.1 * textWidth(it) + 8));
  const height = Math.min(LARGEST, body.height / down, Math.max(room, LOW));
  const width = Math.min(room, Math.max(height, widest, LOW));
  if (height < SMALLEST || width < widest) return null;
  const left = body.x + (body.width + MARGIN - across * width) / 2;
  return grid.places.map(([row, column], variable) => ({
    variable,
    x: left + column * width,
    y: body.y + row * height,
    width,
    height,
  }));
}

/** @type {(state: BoardState, cell: Cell, words: ModelWords, tint: Lit["colour"] | null) => Shape[]} */
function cellShapes(state, { variable, x, y, width, height }, words, tint) {
  const value = valueOn(state, variable);
  const label = value === null ? "" : words.valueLabel(value, variable);
  // With the values 0 and 1, a piece stands there or does not.
  const isPiece = `${[...words.labels[variable]].sort()}` === "0,1";
  const isRejected = state.rejected?.variable === variable;
  const [outline, fill] = [outlineOf(state, variable), fillOf(state, variable, words)];
  const head = height < LOW ? 0 : 16;
  const [middle, level] = [x + width / 2, y + (height + head / 2) / 2];
  const size = Math.max(TEXT_SIZE, Math.min(0.4 * height, (0.8 * width) / textWidth(label, 1.1)));
  const ink = isRejected ? "conflict" : isPiece && label === "0" ? "muted" : "ink";
  const scale = Math.max(1, Math.min(width, height) / 78);
  const room = {
    x: middle / scale,
    y: (y + (height + head) / 2) / scale,
    width: (width - 6) / scale,
    height: (height - head - 6) / scale,
  };
  /** @param {import("../../draw/shapes.js").Style} style */
  const square = (style) => box(x + 1, y + 1, width - 2, height - 2, style, 3);
  return [
    square({ fill: isPiece && fill !== "highlight" ? "paper" : fill, ...outline }),
    ...(tint ? [square({ fill: tint, opacity: 0.2 })] : []),
    ...(isPiece && label === "1" && height > 24
      ? [disc(middle, level, 0.72 * size, { fill, stroke: ink, weight: 2 })]
      : []),
    ...(head ? [text(x + 6, y + 12, words.names[variable], { fill: "ink", anchor: "start" })] : []),
    ...(value !== null
      ? [text(middle, level, label, { fill: ink, size, bold: true })]
      : state.domains || head
        ? transformed(domainShapes(state, variable, room, words, true), scale)
        : []),
  ];
}

/** @type {(state: BoardState, cells: Cell[], frame: Frame, words: ModelWords, lit: Lit) => Shape[]} */
export function gridShapes(state, cells, frame, words, lit) {
  const { rows, columns } = /** @type {import("./pictures.js").Grid} */ (words.grid);
  const [{ width, height }] = cells;
  const [left, top] = [Math.min(...cells.map(({ x }) => x)), bodyOf(frame).y];
  const atWork = pointedOut(lit, words).flatMap((it) => words.model.constraints[it].scope);
  return [
    // It shows where no variable is.
    box(
      left + 1,
      top + 1,
      columns.length * width - 2,
      rows.length * height - 2,
      { fill: "muted" },
      3,
    ),
    ...columns.map((it, at) => text(left + (at + 0.5) * width, top - 9, it, { fill: "muted" })),
    ...rows.map((it, at) => text(left - 10, top + (at + 0.5) * height, it, { fill: "muted" })),
    ...cells.flatMap((cell) =>
      cellShapes(state, cell, words, atWork.includes(cell.variable) ? lit.colour : null),
    ),
    footnote(lit, words, frame, top + rows.length * height),
  ];
}
