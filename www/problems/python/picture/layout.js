// The parts of the picture one under another, as large as fits, and the answers in what is left.

import { fitText, textWidth } from "../../../draw/measure.js";
import { TEXT_SIZE, text } from "../../../draw/shapes.js";
import { count, format } from "../../../text/numbers.js";
import { graphBlock } from "./graph.js";
import { gridBlock } from "./grid.js";
import { LINE, rowBlock } from "./row.js";

/** @import { DataPart, DataPicture } from "../../../../pkg/unchoose.js" */
/** @import { Rect } from "../../../draw/geometry.js" */
/** @import { Colour, Shape } from "../../../draw/shapes.js" */
/** @import { Block } from "./cell.js" */

const SMALLEST = 24;
/** The heights of a box that are tried. */
const UNITS = [56, 48, 40, 34, 28, SMALLEST];
const GAP = 8;
/** A long answer takes up to so many lines, and the later ones start so much further in. */
const [MOST_LINES, HANG] = [4, 6];

/** @param {DataPart} part */
export const isGrid = ({ form }) => form === "grid" || form === "queens" || form === "sudoku";

/** @type {(part: DataPart, room: { width: number, unit: number, height: number }) => Block} */
const blockOf = (part, room) =>
  (part.form === "graph" ? graphBlock : isGrid(part) ? gridBlock : rowBlock)(part, room);

/** @param {DataPart} part An argument's box names it. */
const captionHeight = ({ form }) => (form === "values" ? 0 : LINE + 2);

/** @type {(part: DataPart, width: number, most: number) => number} Smaller, if that keeps a row on one line. */
function unitFor(part, width, most) {
  const units = UNITS.filter((it) => it <= most);
  const isFlat = (/** @type {number} */ unit) =>
    blockOf(part, { width, unit, height: Infinity }).lines === 1;
  const wrapped = isGrid(part) ? units[0] : units.find((it) => it <= 0.72 * most);
  return (part.form !== "pairs" && units.find(isFlat)) || wrapped || SMALLEST;
}

/** @type {(parts: DataPart[], width: number, height: number) => Block[]} Those that have room. */
function blocksOf([main, ...others], width, height) {
  const largest = unitFor(main, width, UNITS[0]);
  for (let kept = others.length; kept >= 0; kept--)
    for (const unit of UNITS.filter((it) => it <= largest)) {
      let left = height;
      const blocks = others.slice(0, kept).map((part) => {
        const most = part.form === "values" || isGrid(part) ? 0.55 * unit : Math.min(unit, 40);
        const block = blockOf(part, {
          width,
          unit: unitFor(part, width, most),
          height: height / 2,
        });
        left -= block.height + GAP + captionHeight(part);
        return block;
      });
      const first = blockOf(main, { width, unit, height: left });
      if (!first.isCut) return [first, ...blocks];
    }
  return [blockOf(main, { width, unit: SMALLEST, height })];
}

/** @type {(answer: string, fits: (line: string) => boolean) => string[]} Without quotes around plain words, and broken between items. */
function linesOf(answer, fits) {
  const [first, ...words] = answer.replace(/(?<=[[({ ])'(\p{L}+)'(?=[\])},:])/gu, "$1").split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === MOST_LINES || fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** @type {(picture: DataPicture, room: Rect, isNew: boolean) => Shape[]} The latest that fit. */
function answerShapes({ answers, answersSoFar }, { x, y, width, height }, isNew) {
  const size = width > 300 ? 18 : TEXT_SIZE + 1;
  const pitch = size + 5;
  const room = Math.floor((height - LINE) / pitch);
  if (answers.length === 0 || room < 1) return [];
  /** @param {string} line */
  const fits = (line) => textWidth(line, size, { bold: true }) <= width - HANG;
  const areShort = answers.every(fits);
  const shown = answers.map((it) => (areShort ? [it] : linesOf(it, fits)));
  while (shown.length > 1 && shown.flat().length > room) shown.shift();
  // What has no line of its own ends the last.
  if (shown[0].length > room) shown[0].push(shown[0].splice(room - 1).join(" "));
  const headings =
    shown.length < answersSoFar
      ? [" answers", ""].map((noun) => `Latest ${shown.length} of ${format(answersSoFar)}${noun}`)
      : [" so far", ""].map((end) => count(answersSoFar, "answer") + end);
  const heading = headings.find((it) => textWidth(it) <= width) ?? fitText(headings[1], width);
  const rows = shown.flatMap((lines, index) =>
    lines.map((line, at) => ({
      line,
      hang: at > 0 ? HANG : 0,
      bold: isNew && index === shown.length - 1,
    })),
  );
  return [
    text(x, y + LINE / 2, heading, { fill: "muted", anchor: "start" }),
    ...rows.map(({ line, hang, bold }, index) => {
      const label = fitText(line || "(an empty line)", width - hang, size, { bold });
      return text(x + hang, y + LINE + (index + 0.5) * pitch, label, {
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
