// A crossword, and beside it the words left for each slot.

import { textWidth } from "../../draw/measure.js";
import { box, TEXT_SIZE, text } from "../../draw/shapes.js";
import { domainShapes, fillOf, outlineOf, valueOn } from "./domain.js";
import { bodyOf, footnote, pointedOut } from "./footnote.js";
import { squareOf } from "./slots.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Frame } from "../../setup/problem.js" */
/** @import { Lit } from "./lit.js" */
/** @import { Cell } from "./sum.js" */
/** @import { ModelWords } from "./words.js" */

/** @typedef {{ grid: Rect, side: number, entries: Cell[] }} Crossword An entry has a slot's name and domain. */

const [SMALLEST, LARGEST, LIST_WIDTH, LINE, GAP] = [34, 100, 176, 20, 10];

/** @type {(words: ModelWords, frame: Frame) => Crossword | null} Unless another picture is wanted, or it is too large. */
export function crosswordOf({ picture, slots }, frame) {
  if (picture !== "crossword" || !slots) return null;
  const { x, y, width, height } = bodyOf(frame);
  const [down, across] = [0, 1].map(
    (axis) => Math.max(...slots.map((it) => squareOf(it, it.length - 1)[axis])) + 1,
  );
  const side = Math.min(LARGEST, height / down, (width - LIST_WIDTH - GAP) / across);
  const rise = Math.min(3.5 * LINE, height / slots.length);
  if (side < SMALLEST || rise < LINE) return null;
  const taken = across * side + GAP;
  return {
    side,
    grid: { x: x + 1, y, width: across * side, height: down * side },
    entries: slots.map((_, variable) => ({
      variable,
      x: x + taken,
      y: y + variable * rise,
      width: width - taken,
      height: rise,
    })),
  };
}

/** @type {(state: BoardState, crossword: Crossword, frame: Frame, words: ModelWords, lit: Lit) => Shape[]} */
export function crosswordShapes(state, { grid, side, entries }, frame, words, lit) {
  const slots = words.slots ?? [];
  const starts = [...new Set(slots.map((it) => `${squareOf(it, 0)}`))];
  /** @type {Map<string, { place: number[], variables: number[], letters: Set<string> }>} */
  const squares = new Map();
  for (const [variable, slot] of slots.entries()) {
    const word = words.labels[variable][valueOn(state, variable) ?? -1];
    for (let at = 0; at < slot.length; at++) {
      const place = squareOf(slot, at);
      const square = squares.get(`${place}`) ?? { place, variables: [], letters: new Set() };
      square.variables.push(variable);
      if (word) square.letters.add(word[at]);
      squares.set(`${place}`, square);
    }
  }
  const scopes = pointedOut(lit, words).map((it) => words.model.constraints[it].scope);
  /** @param {number[]} place */
  const corner = ([row, column]) => [grid.x + column * side, grid.y + row * side];
  const titles = slots.map(
    (it, at) =>
      `${starts.indexOf(`${squareOf(it, 0)}`) + 1}${it.isDown ? "↓" : "→"} ${words.names[at]}`,
  );
  const indent = Math.max(...titles.map((it) => textWidth(it, TEXT_SIZE, { bold: true }))) + 6;
  return [
    box(grid.x, grid.y, grid.width, grid.height, { fill: "muted" }),
    ...[...squares].flatMap(([key, { place, variables, letters }]) => {
      const [x, y] = corner(place);
      const fills = variables.map((it) => fillOf(state, it, words));
      const fill = fills.find((it) => it !== "paper") ?? "paper";
      const isLit = variables[1] && scopes.some((own) => variables.every((it) => own.includes(it)));
      const clashes = letters.size > 1;
      const size = Math.max(TEXT_SIZE, side * (clashes ? 0.4 : 0.5));
      return [
        box(x, y, side, side, { fill: isLit ? "paper" : fill, stroke: "muted" }),
        ...(isLit ? [box(x, y, side, side, { fill: lit.colour, opacity: 0.2 })] : []),
        text(x + 8, y + 10, starts.indexOf(key) + 1 || "", { fill: "ink" }),
        text(x + side / 2, y + side / 2 + 5, [...letters].join("/"), {
          fill: clashes ? "conflict" : "ink",
          size,
          bold: true,
        }),
      ];
    }),
    ...entries.flatMap(({ variable, x, y, width, height }) => {
      const { isDown, length } = slots[variable];
      const [left, top] = corner(squareOf(slots[variable], 0));
      const [across, down] = isDown ? [1, length] : [length, 1];
      const outline = outlineOf(state, variable);
      const room =
        height < 2 * LINE
          ? { x: x + indent, y: y + LINE / 2, width: width - indent }
          : { x, y: y + (height + LINE) / 2 - 2, width, height: height - LINE };
      return [
        box(left, top, across * side, down * side, outline.stroke === "muted" ? {} : outline),
        text(x, y + LINE / 2, titles[variable], { fill: "ink", bold: true, anchor: "start" }),
        ...domainShapes(state, variable, { ...room, isFlush: true }, words, false),
      ];
    }),
    footnote(lit, words, frame, grid.y + Math.max(grid.height, entries.length * entries[0].height)),
  ];
}
