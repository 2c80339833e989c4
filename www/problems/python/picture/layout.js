// The parts of the picture one under another, as large as fits, and the answers in what is left.

import { fitText } from "../../../draw/measure.js";
import { TEXT_SIZE, text } from "../../../draw/shapes.js";
import { count, format } from "../../../text/numbers.js";
import { gridBlock } from "./grid.js";
import { LINE, rowBlock } from "./row.js";

/** @import { DataPart, DataPicture } from "../../../../pkg/unchoose.js" */
/** @import { Rect } from "../../../draw/geometry.js" */
/** @import { Colour, Shape } from "../../../draw/shapes.js" */

/** The heights of a box that are tried. */
const UNITS = [56, 48, 40, 34, 28, 24];
const GAP = 8;

/** A row is drawn smaller, so long as that is what keeps it on this many lines. */
const FEW_LINES = 1.9;

/** @param {DataPart} part */
export const isGrid = ({ form }) => form === "grid" || form === "queens" || form === "sudoku";

/** @type {(part: DataPart, room: { width: number, unit: number, height: number }) => ReturnType<typeof rowBlock>} */
const blockOf = (part, room) => (isGrid(part) ? gridBlock : rowBlock)(part, room);

/** @param {DataPart} part An argument's box names it. */
const captionHeight = ({ form }) => (form === "values" ? 0 : LINE + 2);

/** @type {(parts: DataPart[], width: number, height: number) => ReturnType<typeof rowBlock>[]} Those that have room. */
function blocksOf([main, ...others], width, height) {
  /** @type {(unit: number, beside: DataPart[]) => ReturnType<typeof rowBlock>[]} */
  function at(unit, beside) {
    const small = (/** @type {DataPart} */ it) =>
      Math.max(24, unit * (it.form === "values" || isGrid(it) ? 0.55 : 0.7));
    const blocks = beside.map((it) =>
      blockOf(it, { width, unit: small(it), height: height / 2.5 }),
    );
    const taken = blocks.reduce(
      (sum, it, index) => sum + it.height + GAP + captionHeight(beside[index]),
      0,
    );
    return [blockOf(main, { width, unit, height: height - taken }), ...blocks];
  }
  const isFlat = (/** @type {number} */ unit) =>
    main.form !== "row" ||
    blockOf({ ...main, isIndexed: false, pointers: [] }, { width, unit, height }).height <
      FEW_LINES * unit;
  const largest = UNITS.slice(0, -1).find(isFlat) ?? 40;
  for (let kept = others.length; kept >= 0; kept--)
    for (const unit of UNITS.filter((it) => it <= largest)) {
      const blocks = at(unit, others.slice(0, kept));
      if (!blocks[0].isCut) return blocks;
    }
  return at(Math.min(...UNITS), []);
}

/** @type {(picture: DataPicture, room: Rect, isNew: boolean) => Shape[]} The latest that fit. */
function answerShapes({ answers, answersSoFar }, { x, y, width, height }, isNew) {
  const size = width > 300 ? 18 : TEXT_SIZE + 1;
  const pitch = size + 5;
  const room = Math.floor((height - LINE) / pitch);
  if (answers.length === 0 || room < 1) return [];
  const shown = answers.slice(-room);
  const heading =
    shown.length < answersSoFar
      ? `Latest ${shown.length} of ${format(answersSoFar)} answers`
      : `${count(answersSoFar, "answer")} so far`;
  return [
    text(x, y + LINE / 2, fitText(heading, width), { fill: "muted", anchor: "start" }),
    ...shown.map((answer, index) => {
      const bold = isNew && index === shown.length - 1;
      const label = fitText(answer || "(an empty line)", width, size, { bold });
      return text(x, y + LINE + (index + 0.5) * pitch, label, {
        fill: bold ? "solution" : "ink",
        anchor: "start",
        size,
        bold,
      });
    }),
  ];
}

/** @type {(picture: DataPicture, room: Rect, isSolved: boolean) => { shapes: Shape[], height: number }} `height` is without the answers. */
export function pictureShapes(picture, room, isSolved) {
  const [{ parts }, { x, width, height }] = [picture, room];
  /** @type {[Shape[], Colour]} */
  const [shapes, colour] = [[], isSolved ? "solution" : "path"];
  let y = room.y;
  for (const [index, block] of (parts.length ? blocksOf(parts, width, height) : []).entries()) {
    const part = parts[index];
    if (index > 0 && captionHeight(part)) {
      shapes.push(
        text(x, y + LINE / 2, fitText(part.name, width, TEXT_SIZE, { bold: true }), {
          fill: "ink",
          anchor: "start",
          bold: true,
        }),
      );
      y += captionHeight(part);
    }
    shapes.push(...block.draw(x, y, colour));
    y += block.height + GAP;
  }
  const used = y - room.y;
  shapes.push(...answerShapes(picture, { x, y, width, height: height - used }, isSolved));
  return { shapes, height: used };
}
