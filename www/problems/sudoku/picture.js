// The grid: givens in ink on a tint, guesses in colour, and pencil marks under look-ahead.

import { arrow } from "../../draw/arrow.js";
import { ruling } from "../../draw/boards.js";
import { box, dot, lines, TEXT_SIZE, text } from "../../draw/shapes.js";
import { questionMark } from "../../draw/signs.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Colour, Shape, Style } from "../../draw/shapes.js" */
/** @import { Frame, Values } from "../../setup/problem.js" */
/** @import { Cells } from "./words.js" */

/** A pencil mark with less room than this is a dot. */
const SMALLEST_MARK = 10;

/** @type {(state: BoardState, frame: Frame, words: Cells) => Shape[]} */
export function gridShapes(state, frame, words) {
  const { values, rejected, culprits, domains, focus, wipedOut, asked, inspected } = state;
  const [{ left, top, cell }, { side, cells, boxHeight }] = [frame, words.grid];
  const centreOf = (/** @type {number} */ at) => ({
    x: left + ((at % side) + 0.5) * cell,
    y: top + (Math.floor(at / side) + 0.5) * cell,
  });
  /** @type {(area: number[], style: Style) => Shape} */
  const cover = ([row, col, rows, cols], style) =>
    box(left + col * cell, top + row * cell, cols * cell, rows * cell, style);
  /** @type {(at: number | null | undefined, style: Style) => Shape[]} */
  const mark = (at, style) =>
    typeof at === "number" ? [cover([Math.floor(at / side), at % side, 1, 1], style)] : [];
  const size = Math.min(40, cell * (side > 9 ? 0.6 : 0.66));
  const across = side / boxHeight;

  /** @param {number} at */
  function pencilMarks(at) {
    const removed = domains?.removed[at] ?? [];
    const { x, y } = centreOf(at);
    const room = (cell - 2) / across;
    const shown = [...(domains?.left[at] ?? []), ...removed];
    // A last digit has the cell to itself, so it need not be a dot.
    if (room < SMALLEST_MARK && shown.length === 1 && removed.length === 0 && cell >= 16)
      return [text(x, y, shown[0] + 1, { fill: "muted", size: Math.min(TEXT_SIZE, 0.8 * size) })];
    return shown.flatMap((index) => {
      const [markX, markY] = [
        x + ((index % across) + 0.5 - across / 2) * room,
        y + (Math.floor(index / across) + 0.5 - boxHeight / 2) * room,
      ];
      const fill = removed.includes(index) ? "conflict" : "muted";
      if (room < SMALLEST_MARK)
        return lines([dot(markX, markY)], { stroke: fill, weight: room * 0.55 });
      const height = Math.min(20, room * (side > 9 ? 0.8 : 1));
      const strike = [
        markX - height / 2.5,
        markY + height / 2.5,
        markX + height / 2.5,
        markY - height / 2.5,
      ];
      return [
        text(markX, markY, index + 1, { fill, size: height, bold: fill === "conflict" }),
        ...(fill === "conflict" ? [lines([strike], { stroke: fill, weight: 1.25 })] : []),
      ];
    });
  }

  const units = rejected
    ? new Set(culprits.map((it) => words.shared(rejected.variable, it)[0]))
    : [];
  const digits = values.flatMap((digit, at) => {
    const { x, y } = centreOf(at);
    if (asked?.variable === at)
      return questionMark(x, y, Math.max(11, size * 0.6), `${asked.value}${state.sign}`);
    if (rejected?.variable === at)
      return [
        text(x, y, rejected.value, { fill: "conflict", size, bold: true }),
        lines([[x - cell * 0.34, y + cell * 0.34, x + cell * 0.34, y - cell * 0.34]], {
          stroke: "conflict",
          weight: 1.5,
        }),
      ];
    if (digit === null) return pencilMarks(at);
    return text(x, y, digit, {
      fill: cells[at] ? "ink" : state.colour,
      size,
      bold: cells[at] > 0,
    });
  });
  const numbers = Array.from({ length: side }, (_, line) => line).filter(
    (line) => line % Math.ceil((side > 9 ? 20 : 14) / cell) === 0,
  );
  return [
    ...cells.flatMap((given, at) => (given ? mark(at, { fill: "dark-square", opacity: 0.7 }) : [])),
    ...[...units].map((unit) =>
      cover(words.unitsOf(rejected?.variable ?? 0)[unit], { fill: "highlight", opacity: 0.6 }),
    ),
    ...mark(domains?.arc?.by, { fill: "highlight" }),
    ...ruling(frame, words.grid, "ink"),
    ...numbers.flatMap((line) => [
      text(left + (line + 0.5) * cell, top - 12, line + words.first, { fill: "muted" }),
      text(left - 6, top + (line + 0.5) * cell, line + words.first, {
        fill: "muted",
        anchor: "end",
      }),
    ]),
    ...digits,
    ...mark(state.colour === "solution" ? null : focus, { stroke: state.colour, weight: 3 }),
    ...[...culprits, rejected?.variable].flatMap((at) =>
      mark(at, { stroke: "conflict", weight: 3 }),
    ),
    ...mark(wipedOut, { stroke: "conflict", weight: 4 }),
    ...mark(inspected, { stroke: "ink", weight: 4 }),
    ...(domains?.arc
      ? arrow(
          centreOf(domains.arc.variable),
          centreOf(domains.arc.by),
          { x: cell / 2, y: -cell / 2 },
          cell * 0.42,
          "cut",
        )
      : []),
  ];
}

/** @type {(cells: number[], frame: Pick<Frame, "left" | "top" | "cell">, side: number) => Shape[]} A ring around each. */
export const suspectMarks = (cells, { left, top, cell }, side) =>
  cells.map((at) => {
    const [x, y] = [left + (at % side) * cell, top + Math.floor(at / side) * cell];
    return box(x + 2, y + 2, cell - 4, cell - 4, { stroke: "cut", weight: 2.5 }, cell / 2 - 2);
  });

/** @type {(values: Values, frame: Frame, colour: Colour, words: Cells) => Shape[]} */
export function thumbnail(values, frame, colour, words) {
  const { side, cells } = words.grid;
  const cell = frame.width / side;
  const digits = values.map((digit, at) =>
    text(
      frame.left + ((at % side) + 0.5) * cell,
      frame.top + (Math.floor(at / side) + 0.5) * cell,
      digit ?? "",
      {
        fill: cells[at] ? "ink" : colour,
        size: cell * (side > 9 ? 0.7 : 0.85),
      },
    ),
  );
  return [...ruling(frame, words.grid, colour), ...digits];
}
