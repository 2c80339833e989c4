// A matrix with no room for its links, as rows of 0 and 1.

import { textWidth } from "../../draw/measure.js";
import { box, text } from "../../draw/shapes.js";
import { gridOf } from "./matrix.js";

/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Shape, Style } from "../../draw/shapes.js" */
/** @import { View } from "./board.js" */
/** @import { State } from "./state.js" */
/** @import { Cover } from "./words.js" */

/** A header has an item's name, and its count under that. */
const HEADER = 40;
const [LOWEST_ROW, HIGHEST_ROW] = [17, 30];
const [NARROWEST_COLUMN, EASY_COLUMN] = [20, 56];

/** @type {(names: string[]) => number} */
const widest = (names) => Math.max(0, ...names.map((it) => textWidth(it, 14, { bold: true })));

/** @type {(state: State, room: Rect, words: Cover) => View | null} Null if it does not fit. */
export function bitsView(state, room, words) {
  const { items, options } = words;
  const row = Math.min(HIGHEST_ROW, (room.height - HEADER - 2) / options.length);
  if (row < LOWEST_ROW) return null;
  const labels = options.map((_, option) => words.valueName(option));
  const [names, needed] = [widest(labels) + 12, Math.max(NARROWEST_COLUMN, widest(items) + 7)];
  const column = Math.min(Math.max(needed, EASY_COLUMN), (room.width - names - 2) / items.length);
  if (column < needed) return null;
  const [width, height] = [names + column * items.length, HEADER + row * options.length];
  const [x, y] = [room.x + (room.width - width) / 2, room.y + (room.height - height) / 2];
  const { covered, counts, live, chosen, undone, focus, isDead, colour } = state;
  /** @param {number} item */
  const xOf = (item) => x + names + (item + 0.5) * column;

  /** @type {(name: string, item: number) => Shape[]} */
  function header(name, item) {
    const [isPrimary, left] = [item < words.matrix.primary, xOf(item) - column / 2 + 1];
    const isEmpty = isPrimary && counts[item] === 0;
    /** @type {Style} */
    const style = covered[item] ? { stroke: "muted", dashed: true } : { fill: "band" };
    /** @type {Style} */
    const mark = { stroke: isDead ? "conflict" : colour, weight: 2 };
    return [
      box(left, y, column - 2, HEADER - 2, style, isPrimary ? 3 : 10),
      ...(item === focus ? [box(left, y, column - 2, height, mark, 3)] : []),
      text(xOf(item), y + 11, name, { fill: covered[item] ? "muted" : "ink", bold: true }),
      text(xOf(item), y + 28, covered[item] ? "" : counts[item], {
        fill: isEmpty ? "conflict" : "ink",
      }),
    ];
  }

  /** @type {(own: number[], option: number) => Shape[]} */
  function line(own, option) {
    const [middle, isChosen] = [y + HEADER + (option + 0.5) * row, chosen.includes(option)];
    const ink = isChosen ? colour : live[option] ? "ink" : "muted";
    const bold = isChosen || live[option];
    /** @param {Style} style */
    const stripe = (style) => box(x, middle - row / 2 + 0.5, width, row - 1, style, 4);
    return [
      ...(isChosen ? [stripe({ fill: colour, opacity: 0.16 })] : []),
      ...(option === undone ? [stripe({ stroke: "muted", dashed: true })] : []),
      text(x + 4, middle, labels[option], { fill: ink, bold, anchor: "start" }),
      ...items.map((_, item) =>
        own.includes(item)
          ? text(xOf(item), middle, 1, { fill: ink, bold })
          : text(xOf(item), middle, 0, { fill: "faint" }),
      ),
      ...(bold ? [] : [box(x + 2, middle, width - 4, 1, { fill: "faint" })]),
    ];
  }

  const area = {
    x: x + names,
    y: y + HEADER - row,
    width: width - names,
    height: height - HEADER + row,
  };
  return {
    shapes: () => [...options.flatMap(line), ...items.flatMap(header)],
    grid: () => gridOf(state, area, words),
  };
}
