// A matrix too large to draw: the items with their counts, and the options that are chosen.

import { fitText, shortNames, textWidth } from "../../draw/measure.js";
import { box, text } from "../../draw/shapes.js";
import { count, format } from "../../text/numbers.js";
import { capitalise } from "../../text/phrases.js";
import { describeItem } from "./state.js";

/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { View } from "./board.js" */
/** @import { State } from "./state.js" */
/** @import { Cover } from "./words.js" */

const [LINE, ROW, WIDEST_NAME] = [20, 24, 150];

/** @type {WeakMap<object, { names: string[], width: number }>} Neither changes with the step. */
const measured = new WeakMap();

/** @param {Cover} words */
function measure({ matrix, items, options }) {
  const known = measured.get(matrix);
  if (known) return known;
  const names = shortNames(items, (it) => textWidth(it) <= WIDEST_NAME);
  const counts = items.map(() => 0);
  for (const option of options) for (const item of option) counts[item]++;
  const figure = textWidth("0", 14, { bold: true }) * String(Math.max(...counts)).length;
  const found = { names, width: Math.max(...names.map((it) => textWidth(it))) + figure + 22 };
  measured.set(matrix, found);
  return found;
}

/** @type {(state: State, width: number, words: Cover) => string} The latest, if not all fit. */
function chosenLine({ chosen }, width, words) {
  const names = chosen.map((value) =>
    words.tint ? words.label({ variable: 0, value, parent: true }) : words.valueName(value),
  );
  const line = (/** @type {number} */ from) =>
    `${format(names.length)} chosen${from < names.length ? ": " : ""}${from > 0 && from < names.length ? "… " : ""}${names.slice(from).join(", ")}`;
  let from = Math.max(0, names.length - 40);
  while (from < names.length && textWidth(line(from), 14, { bold: true }) > width) from++;
  return line(from);
}

/** @type {(state: State, room: Rect, words: Cover) => View} */
export function overview(state, { x, y, width, height }, words) {
  const { covered, counts, focus, live, colour, isDead } = state;
  const { names, width: needed } = measure(words);
  const all = [...names.keys()];
  const columns = Math.max(1, Math.floor(width / needed));
  const most = Math.max(1, Math.floor((height - 3 * LINE - 4) / ROW));
  const rows = Math.max(1, Math.min(most, Math.ceil(all.length / columns)));
  const open = all.filter((item) => !covered[item]);
  // Where all fit, each keeps its place. Otherwise those that are left are listed.
  const listed = all.length <= rows * columns ? all : open;
  const shown = listed.slice(0, rows * columns);
  if (focus !== null && !covered[focus] && !shown.includes(focus)) shown[shown.length - 1] = focus;
  const [across, down] = [width / columns, Math.min(ROW + 8, (height - 3 * LINE - 4) / rows)];
  const area = { x, y: y + 2 * LINE + 2, width, height: rows * down };

  /** @type {(item: number, place: number) => Shape[]} */
  function chip(item, place) {
    const left = x + (place % columns) * across;
    const middle = area.y + (Math.floor(place / columns) + 0.5) * down;
    const isEmpty = counts[item] === 0 && item < words.matrix.primary;
    const stroke = item === focus ? (isDead ? "conflict" : colour) : undefined;
    return [
      box(
        ...[left + 1.5, middle - down / 2 + 1.5, across - 3, down - 3],
        { fill: covered[item] ? undefined : "band", stroke, weight: 2.5 },
        item < words.matrix.primary ? 3 : 10,
      ),
      text(left + 7, middle, fitText(names[item], across - 22), {
        fill: covered[item] ? "muted" : "ink",
        anchor: "start",
      }),
      ...(covered[item]
        ? [box(left + 5, middle, textWidth(names[item]) + 4, 1, { fill: "muted", opacity: 1 })]
        : [
            text(left + across - 7, middle, counts[item], {
              fill: isEmpty ? "conflict" : "ink",
              anchor: "end",
              bold: true,
            }),
          ]),
    ];
  }

  const [items, options] = [open.length, live.filter(Boolean).length];
  const full = `Left: ${format(items)} of ${count(all.length, "item")}, and ${format(options)} of ${count(live.length, "option")}`;
  const brief = `${count(items, "item")}, ${count(options, "option")} left`;
  const more = listed.length - shown.length;
  const rest = more > 0 ? `and ${count(more, "more item")}. ` : "";
  const foot = [
    "The matrix is too large to draw here, so these are its items.",
    "The matrix is too large to draw here.",
    "Too large.",
  ]
    .map((why) => rest + why)
    .find((it) => textWidth(it) < width - 4);
  /** @type {(at: number, line: string, fill: import("../../draw/shapes.js").Colour, bold?: boolean) => Shape} */
  const caption = (at, line, fill, bold = false) =>
    text(x + 2, at, fitText(line, width - 4, 14, { bold }), { fill, anchor: "start", bold });
  return {
    shapes: () => [
      caption(y + LINE / 2, textWidth(full) < width - 4 ? full : brief, "ink"),
      caption(y + 1.5 * LINE, chosenLine(state, width - 4, words), colour, true),
      ...shown.flatMap(chip),
      caption(area.y + area.height + LINE / 2, foot ?? rest, "muted"),
    ],
    grid: () => ({
      corner: `${full}. ${chosenLine(state, Infinity, words)}`,
      columns: Array.from({ length: columns }, (_, col) => `Column ${col + 1}`),
      rows: Array.from({ length: rows }, (_, row) => `Row ${row + 1}`),
      texts: Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, col) => {
          const item = shown[row * columns + col];
          if (item === undefined) return "empty";
          return `${capitalise(words.variableName(item))}: ${describeItem(state, item, words)}`;
        }),
      ),
      spotAt: (row, col) => ({ variable: shown[row * columns + col] ?? -1, value: -1 }),
      area,
    }),
  };
}
