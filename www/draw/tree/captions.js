// Where the texts over and under the marks stand.

import { clipLine, contains, inkOf, overlap, padded } from "../geometry.js";
import { fitText } from "../measure.js";
import { text } from "../shapes.js";
import { halfHeightOf, halfWidthOf } from "./node.js";
import { LINE, TALL_LEVEL, textsOf } from "./texts.js";

/** @import { Rect } from "../geometry.js" */
/** @import { Text } from "../shapes.js" */
/** @import { Look, Placed } from "./node.js" */

/** From the centre of a cross to the top of its first line. */
export const UNDER_CROSS = 10;

/** The same from the bottom of a node, which may have a ring or a bar. */
export const UNDER_NODE = 6;

/** @type {(look: Look) => number} From a mark's centre to the top of the line over it. */
export const headOf = (look) => halfHeightOf(look) + LINE + 5;

/** @type {(placed: Placed, look: Look) => number} From a mark's centre to the top of its lines. */
const topOfLines = ({ mark }, look) =>
  mark.nodes > 0 ? halfHeightOf(look) + UNDER_NODE : UNDER_CROSS;

/** @type {(placed: Placed, look: Look) => number} The same to their bottom, or 0 with none. */
export const footOf = (placed, look) =>
  placed.mark.parent && placed.texts.under.length > 0
    ? topOfLines(placed, look) + placed.texts.under.length * LINE
    : 0;

/** @type {(placed: Placed, look: Look) => Text} The root has no room over it, and uses its left. */
export function overShape(placed, look) {
  const { mark, x, y, texts } = placed;
  const isNumber = look.label === "board";
  const fill = mark.nodes > 0 || mark.id === look.current ? "ink" : "muted";
  return mark.parent
    ? text(x, y - headOf(look) + LINE / 2 + 2, texts.over, { fill, bold: isNumber })
    : text(x - halfWidthOf(placed, look) - 6, y - 8, texts.over, {
        fill,
        bold: true,
        anchor: "end",
      });
}

/**
 * The lines under marks. One that something would strike gives way.
 * @param {Placed[]} placed
 * @param {Look} look
 * @param {Rect} area
 * @param {{ strokes: number[][], texts: Text[] }} drawn What is there already.
 * @returns {Text[]}
 */
export function underShapes(placed, look, area, drawn) {
  /** @type {(label: Text) => boolean} */
  function isClear(label) {
    const ink = inkOf(label);
    return contains(area, ink) && !drawn.strokes.some((it) => clipLine(it, ink));
  }

  /** @type {(it: Placed, line: string, index: number) => Text} */
  function lineShape(it, line, index) {
    const { mark, x, y } = it;
    const isFailing = mark.id === look.current && /conflict|deadEnd/.test(mark.state);
    const fill = isFailing ? "conflict" : mark.state === "cut" ? "cut" : "muted";
    const bold = isFailing && look.slot > 0 && line.length <= 2;
    return text(x, y + topOfLines(it, look) + (index + 0.5) * LINE, line, { fill, bold });
  }

  /** @type {(it: Placed, line: string) => Text} */
  function beside(it, line) {
    const x = it.x + (it.mark.nodes > 0 ? halfWidthOf(it, look) + 8 : 12);
    const fitted = look.words.hasFreeText ? fitText(line, area.x + area.width - x) : line;
    return { ...lineShape(it, fitted, 0), x, y: it.y - 1, anchor: "start" };
  }

  /** @type {(it: Placed, lines: string[]) => Text[]} */
  const shapesOf = (it, lines) =>
    it.mark.parent
      ? lines.map((line, index) => lineShape(it, line, index))
      : [beside(it, lines.join(", "))].filter((shape) => shape.text);

  /** @type {(shape: Text) => Text} Free text is often too long to be centred near the right edge. */
  function inside(shape) {
    const { x, width } = inkOf(shape);
    const over = look.words.hasFreeText ? x + width + 1 - area.x - area.width : 0;
    return { ...shape, x: shape.x - Math.max(0, over) };
  }

  const current = placed.find(({ mark }) => mark.id === look.current);
  const others = placed
    .flatMap((it) => (it === current ? [] : shapesOf(it, it.texts.under)))
    .filter(isClear);
  if (!current) return others;

  // The mark of this step says all that it can: under itself, or else to its right.
  const taken = [
    ...[...drawn.texts, ...others].map(inkOf),
    ...placed.flatMap((it) => (it === current ? [] : boxOf(it, look))),
  ];
  const isFree = (/** @type {Text} */ label) =>
    isClear(label) && !taken.some((it) => overlap(it, padded(inkOf(label), 3, 0)) > 0);
  const shown = /** @type {const} */ ({ over: Boolean(current.texts.over), under: "all" });
  const [whole, uncut] = [false, look.isBrief].map(
    (isBrief) => textsOf(current.mark, { ...look, most: Infinity, isBrief }, shown).under,
  );
  // It is written as its neighbours are, unless that would leave a line out.
  const lines = uncut.length === whole.length ? uncut : whole;
  const mayHang = look.slot > 0 || look.level >= TALL_LEVEL;
  const usual = shapesOf(current, current.texts.under);
  const own = shapesOf(current, lines).flatMap((shape, index) => {
    if (shape.text === usual[index]?.text && isClear(shape)) return shape;
    const isLast = index === lines.length - 1;
    const places = [
      ...(mayHang ? [shape, inside(shape)] : []),
      ...(isLast ? [beside(current, shape.text)] : []),
    ];
    if (isLast && look.words.hasFreeText && places.at(-1)?.text !== shape.text)
      places.splice(-1, 0, { ...inside(shape), y: shape.y + LINE + UNDER_NODE + 1 });
    const free = places.find(
      (it) => it.text.length >= (usual[index]?.text.length ?? 1) && isFree(it),
    );
    return free ?? usual.slice(index, index + 1).filter(isClear);
  });
  return [...others, ...own];
}

/** @type {(placed: Placed, look: Look) => Rect} */
export function boxOf(placed, look) {
  const isNode = placed.mark.nodes > 0;
  const [across, down] = isNode ? [halfWidthOf(placed, look), halfHeightOf(look)] : [5, 5];
  return { x: placed.x - across, y: placed.y - down, width: 2 * across, height: 2 * down };
}
