// The clauses, one to a row. Where they do not all fit, those that matter most to this step.

import { clamp } from "../../draw/geometry.js";
import { box, lines, text } from "../../draw/shapes.js";
import { clauseStates, withValue } from "./words.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Colour, Shape, Style } from "../../draw/shapes.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Frame, Values } from "../../setup/problem.js" */
/** @import { Clauses } from "./words.js" */

/** @typedef {"guessed" | "forced" | "false" | "open"} Truth Of a literal. The first two are true. */
/** @typedef {{ index: number, state: ReturnType<typeof clauseStates>[number], literals: { literal: number, truth: Truth }[] }} Row */

const TAGS = /** @type {const} */ ({ satisfied: "solution", unit: "ink", falsified: "conflict" });
const URGENCY = { falsified: 0, unit: 2, open: 4, satisfied: 6 };

/** @type {(board: BoardState, lane: Lane, rows: number, words: Clauses) => Row[]} */
export function rowsOf(board, lane, rows, { formula: { clauses } }) {
  const values = board.rejected ? withValue(board.values, board.rejected) : board.values;
  const forced = lane.engine.inference(board.node)?.forced ?? [];
  const states = clauseStates(lane, values);
  const focus = (board.focus ?? -1) + 1;
  const urgencies = clauses.map((clause, index) => {
    const isTouched = clause.some((literal) => Math.abs(literal) === focus);
    return isTouched ? Math.min(3, URGENCY[states[index]]) : URGENCY[states[index]] + 1;
  });
  /** @type {(literal: number) => Truth} */
  const truthOf = (literal) => {
    const variable = Math.abs(literal) - 1;
    if (values[variable] === null) return "open";
    if (Boolean(values[variable]) !== literal > 0) return "false";
    return forced.includes(variable) ? "forced" : "guessed";
  };
  return [...clauses.keys()]
    .sort((one, other) => urgencies[one] - urgencies[other])
    .slice(0, rows)
    .sort((one, other) => one - other)
    .map((index) => ({
      index,
      state: states[index],
      literals: clauses[index].map((literal) => ({ literal, truth: truthOf(literal) })),
    }));
}

/** @type {(truth: Truth, x: number, y: number, width: number, height: number, colour: Colour) => Shape[]} */
export function chip(truth, x, y, width, height, colour) {
  /** @type {Style} */
  const style =
    truth === "open"
      ? { fill: "paper", stroke: "muted" }
      : { fill: truth === "forced" ? "ink" : colour };
  if (truth === "false")
    return [
      lines([[x + 3, y + height * 0.38, x + width - 3, y + height * 0.38]], {
        stroke: "conflict",
        weight: 2,
        dashed: true,
      }),
    ];
  return [box(x, y - height / 2, width, height, style, truth === "forced" ? 0 : height / 2)];
}

/** @type {(board: BoardState, lane: Lane, frame: Frame, words: Clauses) => Shape[]} */
export function clauseShapes(board, lane, { left, top, width, cell, rows }, words) {
  const shown = rowsOf(board, lane, rows, words);
  const total = words.formula.clauses.length;
  const isRoomy = width >= 300;
  const size = isRoomy ? clamp(cell * 0.42, 14, 22) : 14;
  const height = Math.min(cell - 2, size * 1.6);
  const slot = words.letters() * size * 0.6 + (isRoomy ? 6 : -2);
  const [start, gap] = [left + 10 + 8.5 * String(total).length, isRoomy ? size * 1.1 : 3];
  const room = Math.max(
    1,
    Math.floor((left + width - start - (isRoomy ? 72 : 10) + gap) / (slot + gap)),
  );

  const drawn = shown.flatMap(({ index, state, literals }, row) => {
    const y = top + (row + 0.5) * cell;
    // In a clause that is cut short, the literals that can still help come first.
    const kept =
      literals.length <= room
        ? literals
        : [...literals]
            .sort((one, other) => Number(one.truth === "false") - Number(other.truth === "false"))
            .slice(0, Math.max(1, room - 1));
    const isNotable = state === "unit" || state === "falsified";
    /** @type {Shape[]} */
    const shapes = [
      box(
        left,
        y - cell / 2,
        width,
        cell,
        state === "unit"
          ? { fill: "highlight", opacity: 0.7 }
          : { fill: row % 2 ? "paper" : "band" },
      ),
      text(start - 6, y, index + 1, { fill: "muted", anchor: "end" }),
    ];
    if (state === "falsified")
      shapes.push(
        box(left + 1, y - cell / 2 + 1, width - 2, cell - 2, { stroke: "conflict", weight: 2.5 }),
      );
    for (const [place, { literal, truth }] of kept.entries()) {
      const x = start + place * (slot + gap);
      const isTrue = truth === "guessed" || truth === "forced";
      shapes.push(
        ...chip(truth, x, y, slot, height, board.colour),
        text(x + slot / 2, y, words.literal(literal), {
          fill: isTrue ? "paper" : truth === "false" ? "muted" : "ink",
          size,
          bold: Math.abs(literal) - 1 === board.focus,
        }),
      );
      if (place > 0 && isRoomy) shapes.push(text(x - gap / 2, y, "∨", { fill: "muted", size }));
    }
    if (kept.length < literals.length)
      shapes.push(
        text(start + kept.length * (slot + gap), y, `+${literals.length - kept.length}`, {
          fill: "muted",
          anchor: "start",
        }),
      );
    if (isRoomy && state !== "open")
      shapes.push(
        text(left + width - 6, y, state === "satisfied" ? "true" : state, {
          fill: TAGS[state],
          anchor: "end",
          bold: isNotable,
        }),
      );
    return shapes;
  });
  const heading =
    shown.length < total
      ? `${shown.length} of ${total} clauses${isRoomy ? ", nearest to this step" : ""}`
      : total > 0
        ? "Every clause must be true"
        : "No clauses";
  return [
    ...drawn,
    text(left + 2, top - 12, isRoomy || shown.length < total ? heading : "Clauses", {
      fill: "muted",
      anchor: "start",
    }),
  ];
}

/**
 * A square for each variable, filled if it is true.
 * @type {(values: Values, frame: Frame, colour: Colour) => Shape[]}
 */
export function thumbnail(values, { left, top, width }, colour) {
  const across = Math.ceil(Math.sqrt(values.length));
  const side = width / across;
  return values.flatMap((value, at) => {
    const [x, y] = [left + (at % across) * side, top + Math.floor(at / across) * side];
    const square = box(x, y, side - 1, side - 1, {
      fill: value ? colour : "paper",
      stroke: colour,
    });
    return side < 16
      ? square
      : [
          square,
          text(x + side / 2, y + side / 2, value ? "T" : "F", { fill: value ? "paper" : "ink" }),
        ];
  });
}
