// The path on the letters, the trie beside them, and the words under both.

import { clamp } from "../../draw/geometry.js";
import { box, disc, lines, TEXT_SIZE, text } from "../../draw/shapes.js";
import { HEADROOM, questionMark } from "../../draw/signs.js";
import { trieShapes } from "./trie.js";
import { lineHeight, linesFor, listShapes } from "./word-list.js";

/** @import { TrieStop } from "../../../pkg/unchoose.js" */
/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Colour, Shape } from "../../draw/shapes.js" */
/** @import { Frame, Values } from "../../setup/problem.js" */
/** @import { Tally } from "./found.js" */
/** @import { Letters } from "./words.js" */

/** The trie and the list give way until a cell is as large as the second, which holds text of full size. */
const [LARGEST_CELL, READABLE_CELL, GAP] = [120, 19.5, 10];

/** @type {(frame: Frame, words: Letters) => { left: number, top: number, cell: number, trie: Rect, list: Rect, size: number }} */
export function lettersIn({ left, top: below, width, cell: tall }, { rows, columns, distinct }) {
  const [top, height] = [below - HEADROOM, tall + HEADROOM];
  const size = height > 300 && linesFor(distinct, width, 18) <= 3 ? 18 : TEXT_SIZE;
  const whole = linesFor(distinct, width, size) * lineHeight(size);
  const spare = Math.min(
    Math.max(0.3 * height, 2 * lineHeight(size), whole <= height / 2 ? whole : 0),
    height - GAP - rows * READABLE_CELL,
  );
  const foot =
    lineHeight(size) *
    clamp(Math.floor(spare / lineHeight(size)), 1, linesFor(distinct, width, size));
  const upper = height - foot - GAP / 2;
  const across = clamp(columns * READABLE_CELL, 0.54 * width, width);
  const cell = Math.min(LARGEST_CELL, across / columns, upper / rows);
  const side = columns * cell + GAP;
  return {
    left,
    top: top + (upper - rows * cell) / 2,
    cell,
    trie: { x: left + side, y: top, width: width - side, height: upper },
    list: { x: left, y: top + height - foot, width, height: foot },
    size,
  };
}

/** @type {(values: Values, area: { left: number, top: number, cell: number }, colour: Colour, words: Letters) => Shape[]} */
function pathShapes(values, { left, top, cell }, colour, { cells, rows, columns }) {
  const centreOf = (/** @type {number} */ at) => [
    left + ((at % columns) + 0.5) * cell,
    top + (Math.floor(at / columns) + 0.5) * cell,
  ];
  const path = values.filter((at) => at !== null);
  return [
    box(left, top, columns * cell, rows * cell, { fill: "light-square", stroke: "faint" }),
    lines(path.length > 1 ? [path.flatMap(centreOf)] : [], { stroke: colour, weight: cell * 0.22 }),
    ...path.map((at) =>
      disc(centreOf(at)[0], centreOf(at)[1], cell * (cell < 26 ? 0.48 : 0.4), { fill: colour }),
    ),
    ...(cell < 9 ? [] : cells).map((letter, at) =>
      text(centreOf(at)[0], centreOf(at)[1] - cell * 0.03, letter, {
        fill: path.includes(at) ? "paper" : "ink",
        size: clamp(TEXT_SIZE, cell * 0.52, cell * 0.72),
        bold: path.includes(at),
      }),
    ),
  ];
}

/** @type {(state: BoardState, stops: TrieStop[], tally: Tally, frame: Frame, words: Letters) => Shape[]} */
export function wordShapes(state, stops, tally, frame, words) {
  const area = lettersIn(frame, words);
  const { left, top, cell } = area;
  const cornerOf = (/** @type {number} */ at) => [
    left + (at % words.columns) * cell,
    top + Math.floor(at / words.columns) * cell,
  ];
  const shapes = pathShapes(state.values, area, state.colour, words);
  for (const [at, stroke] of /** @type {const} */ ([
    [state.rejected?.value, "conflict"],
    [state.inspected, "ink"],
  ])) {
    if (typeof at === "number")
      shapes.push(
        box(cornerOf(at)[0] + 1, cornerOf(at)[1] + 1, cell - 2, cell - 2, {
          stroke,
          weight: 3,
          dashed: stroke === "conflict",
        }),
      );
  }
  if (state.asked) {
    const [x, y] = cornerOf(state.asked.value);
    // In a small cell the sign would hide the letter.
    shapes.push(
      box(x + 1, y + 1, cell - 2, cell - 2, { stroke: "ink", weight: 2.5 }),
      ...(cell < 56 ? [] : questionMark(x + cell - 11, y + 11)),
    );
  }
  return [
    ...shapes,
    ...trieShapes(state, stops, area.trie, words),
    ...listShapes(tally, words.distinct, area.list, area.size),
  ];
}

/** @type {(values: Values, frame: Frame, colour: Colour, words: Letters) => Shape[]} */
export const thumbnail = (values, { left, top, width }, colour, words) =>
  pathShapes(
    values,
    { left, top, cell: width / Math.max(words.rows, words.columns) },
    colour,
    words,
  );
