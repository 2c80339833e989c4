// A sum of words, in columns as at school, and under it the domains if there is room.

import { textWidth } from "../../draw/measure.js";
import { box, lines, TEXT_SIZE, text } from "../../draw/shapes.js";
import { HEADROOM } from "../../draw/signs.js";
import { domainShapes, fillOf, outlineOf, valueOn } from "./domain.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Frame } from "../../setup/problem.js" */
/** @import { Lit } from "./lit.js" */
/** @import { ModelWords } from "./words.js" */

/** @typedef {Rect & { variable: number, isCarry?: boolean }} Cell */

/**
 * @typedef {object} Columns
 * @property {Cell[]} cells
 * @property {Cell[]} domains
 * @property {Rect[]} bands The units first.
 * @property {number} rule Its height.
 * @property {number} plus Its place across.
 */

/** A cell that is not low holds a letter over its digit. */
const [SMALLEST, LOW, LARGEST] = [24, 37, 72];
const [DOMAIN_WIDTH, DOMAIN_HEIGHT, GAP] = [150, 20, 8];

/** @type {(words: ModelWords, frame: Frame) => Columns | null} Unless it is no sum, or too large. */
export function columnsOf({ model: { sum }, names }, frame) {
  if (!sum) return null;
  const [top, height] = [frame.top - HEADROOM + 3, frame.cell + HEADROOM - 6];
  const carries = sum.columns.map(({ carry }) => carry);
  // A carry stands over the column that it goes into.
  const over = [null, ...carries].reverse();
  while (over[0] === null) over.shift();
  const rows = [over, ...sum.addends, sum.total];
  const across = Math.max(...rows.map(({ length }) => length));

  const abreast = Math.min(3, Math.floor(frame.width / DOMAIN_WIDTH));
  const lines = Math.ceil(names.length / abreast);
  const listed = lines * DOMAIN_HEIGHT + GAP;
  const hasList = height - listed - GAP >= rows.length * LOW;
  const room = height - GAP - (hasList ? listed : 0);
  const rise = Math.min(LARGEST, room / rows.length);
  const pitch = Math.min(Math.max(rise, LOW), (frame.width - 4) / (across + 0.6));
  if (Math.min(pitch, rise) < SMALLEST) return null;

  const right = frame.left + (frame.width + (across + 0.6) * pitch) / 2;
  const first = top + (room - rows.length * rise) / 2;
  const tall = rows.length * rise + GAP;
  const cells = rows.flatMap((row, at) =>
    row.flatMap((variable, index) =>
      variable === null
        ? []
        : {
            variable,
            isCarry: at === 0,
            x: right - (row.length - index) * pitch + 2,
            y: first + at * rise + (at === rows.length - 1 ? GAP : 0) + 2,
            width: pitch - 4,
            height: rise - 4,
          },
    ),
  );
  const width = Math.min(frame.width / abreast, 1.15 * DOMAIN_WIDTH);
  const left = frame.left + (frame.width - abreast * width) / 2;
  return {
    cells,
    domains: (hasList ? names : []).map((_, variable) => ({
      variable,
      x: left + Math.floor(variable / lines) * width,
      y: first + tall + GAP + (variable % lines) * DOMAIN_HEIGHT,
      width,
      height: DOMAIN_HEIGHT,
    })),
    bands: carries.map((_, at) => ({
      x: right - (at + 1) * pitch,
      y: first - 1,
      width: pitch,
      height: tall + 2,
    })),
    rule: first + tall - rise - GAP / 2,
    plus: right - (across + 0.3) * pitch,
  };
}

/** @type {(state: BoardState, cell: Cell, words: ModelWords) => Shape[]} */
function cellShapes(state, { variable, isCarry, x, y, width, height }, words) {
  const [name, value] = [words.names[variable], valueOn(state, variable)];
  const outline = outlineOf(state, variable);
  const isPlain = outline.stroke === "muted";
  const style = { fill: fillOf(state, variable, words), ...outline };
  const middle = x + width / 2;
  const ink = state.rejected?.variable === variable ? "conflict" : "ink";
  const large = Math.max(TEXT_SIZE, Math.min(0.6 * height, 0.75 * width));
  const digit = Math.max(TEXT_SIZE, Math.min(large, 0.9 * (height - 19)));
  return [
    box(x, y, width, height, isPlain ? { ...style, stroke: "faint", dashed: isCarry } : style, 5),
    ...(value === null || height + 4 < LOW
      ? [
          text(middle, y + height / 2, value === null ? name : words.valueLabel(value, variable), {
            fill: isCarry && value === null ? "muted" : ink,
            size: isCarry ? TEXT_SIZE : large,
            bold: !isCarry,
          }),
        ]
      : [
          text(middle, y + 9.5, name, { fill: "ink" }),
          text(middle, y + 8 + height / 2, words.valueLabel(value, variable), {
            fill: ink,
            size: digit,
            bold: true,
          }),
        ]),
  ];
}

/** @type {(state: BoardState, columns: Columns, words: ModelWords, lit: Lit) => Shape[]} */
export function sumShapes(state, { cells, domains, bands, rule, plus }, words, lit) {
  const own = words.model.sum?.columns ?? [];
  const [{ x: last, width: pitch }] = bands;
  const indent = Math.max(...words.names.map((it) => textWidth(it, TEXT_SIZE, { bold: true }))) + 4;
  return [
    ...bands
      .filter((_, at) => lit.constraints.includes(own[at].constraint))
      .map(({ x, y, width, height }) =>
        box(x, y, width, height, { fill: lit.colour, opacity: 0.3 }, 6),
      ),
    lines([[plus - 0.25 * pitch, rule, last + pitch, rule]], { stroke: "ink", weight: 2.5 }),
    text(plus, rule - 4 - cells[0].height / 2, "+", {
      fill: "ink",
      size: Math.max(TEXT_SIZE, pitch / 2),
      bold: true,
    }),
    ...cells.flatMap((cell) => cellShapes(state, cell, words)),
    ...domains.flatMap(({ variable, x, y, width, height }) => {
      const room = { x: x + indent, y: y + height / 2, width: width - indent, isFlush: true };
      return [
        text(room.x - 4, room.y, words.names[variable], { fill: "ink", bold: true, anchor: "end" }),
        ...domainShapes(state, variable, room, words, false),
      ];
    }),
  ];
}
