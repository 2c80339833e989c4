// The clauses, one to a row. Where they do not all fit, those that matter most to this step.

import { textWidth } from "../../draw/measure.js";
import { box, lines, text } from "../../draw/shapes.js";
import { count, format } from "../../text/numbers.js";
import { letteringOf } from "./lettering.js";
import { clauseStates, withValue } from "./words.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Colour, Shape, Style } from "../../draw/shapes.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Frame, Values } from "../../setup/problem.js" */
/** @import { Clauses } from "./words.js" */

/** @typedef {"guessed" | "forced" | "false" | "open"} Truth Of a literal. The first two are true. */
/** @typedef {{ index: number, state: ReturnType<typeof clauseStates>[number], literals: { literal: number, truth: Truth }[], isLearned?: boolean, isLit?: boolean }} Row */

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
      lines([[x + 3, y + height * 0.46, x + width - 3, y + height * 0.46]], {
        stroke: "conflict",
        weight: 2,
        dashed: true,
      }),
    ];
  return [box(x, y - height / 2, width, height, style, truth === "forced" ? 0 : height / 2)];
}

/** @type {(shown: Row[], board: Pick<BoardState, "colour" | "focus">, frame: Frame, lettering: ReturnType<typeof letteringOf>) => Shape[]} */
export function listShapes(shown, board, { left, top, width, cell }, lettering) {
  const { isRoomy, size, start: indent, gap, room, names, slotOf, lines: most } = lettering;
  const [height, start] = [Math.min(cell - 2, size * 1.6), left + indent];
  /** @type {(some: Row["literals"], rest: number) => { x: number, line: number }[]} Those that fit, if `rest` is kept free at the end. */
  function flow(some, rest) {
    const places = [];
    let [x, line] = [0, 0];
    for (const { literal } of some) {
      const fits = () => x + slotOf(literal) + (line === most - 1 ? rest : 0) <= room;
      if (!fits()) [x, line] = [gap, line + 1];
      if (line >= most || !fits()) break;
      places.push({ x, line });
      x += slotOf(literal) + gap;
    }
    return places;
  }

  return shown.flatMap(({ index, state, literals, isLearned, isLit }, row) => {
    const y = top + (row + 0.5) * cell;
    const isCut = flow(literals, 0).length < literals.length;
    // In a clause that is cut short, the literals that can still help come first.
    const ordered = isCut
      ? [...literals].sort(
          (one, other) => Number(one.truth === "false") - Number(other.truth === "false"),
        )
      : literals;
    const places = flow(ordered, isCut ? textWidth(`+${literals.length}`) + 5 : 0);
    const last = places.at(-1);
    const heightOf = (/** @type {number} */ line) =>
      y + (line - (last?.line ?? 0) / 2) * (height + 2);
    const isNotable = state === "unit" || state === "falsified";
    /** @type {Shape[]} */
    const shapes = [
      box(
        left,
        y - cell / 2 + 0.5,
        width,
        cell - 1,
        state === "unit" || (isLit && isLearned)
          ? { fill: "highlight", opacity: isLit ? 1 : 0.5 }
          : { fill: row % 2 ? "paper" : "band" },
      ),
      text(start - 6, y, index + 1, {
        fill: isLearned ? "cut" : "muted",
        anchor: "end",
        bold: Boolean(isLearned),
      }),
    ];
    if (isLearned) shapes.push(box(left, y - cell / 2 + 0.5, 4, cell - 1, { fill: "cut" }));
    if (state === "falsified" || isLit) {
      const stroke = isLit && isLearned ? "cut" : state === "falsified" ? "conflict" : "ink";
      shapes.push(box(left + 1, y - cell / 2 + 1, width - 2, cell - 2, { stroke, weight: 2.5 }));
    }
    if (isLearned && literals.length === 0)
      shapes.push(text(start, y, "empty", { fill: "ink", anchor: "start" }));
    for (const [at, place] of places.entries()) {
      const { literal, truth } = ordered[at];
      const [x, y, slot] = [start + place.x, heightOf(place.line), slotOf(literal)];
      const isTrue = truth === "guessed" || truth === "forced";
      shapes.push(
        ...chip(truth, x, y, slot, height, board.colour),
        text(x + slot / 2, y, (literal < 0 ? "¬" : "") + names[Math.abs(literal) - 1], {
          fill: isTrue ? "paper" : truth === "false" ? "muted" : "ink",
          size,
          bold: Math.abs(literal) - 1 === board.focus,
        }),
      );
      if (at > 0) shapes.push(text(x - gap / 2, y, "∨", { fill: "muted", size }));
    }
    if (places.length < literals.length) {
      const x = start + (last ? last.x + slotOf(ordered[places.length - 1].literal) + 5 : 0);
      const rest = `+${literals.length - places.length}`;
      shapes.push(text(x, heightOf(last?.line ?? 0), rest, { fill: "muted", anchor: "start" }));
    }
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
}

/** @type {(board: BoardState, lane: Lane, frame: Frame, words: Clauses) => Shape[]} */
export function clauseShapes(board, lane, frame, words) {
  const [{ left, top, width, cell, rows }, total] = [frame, words.formula.clauses.length];
  const shown = rowsOf(board, lane, rows, words);
  const drawn = listShapes(shown, board, frame, letteringOf(words.formula, width, cell));
  const part = `${format(shown.length)} of ${count(total, "clause")}`;
  const headings =
    shown.length < total
      ? [`${part}, nearest to this step`, part, `${shown.length} of ${format(total)}`]
      : total > 0
        ? ["Every clause must be true", "All must be true"]
        : ["No clauses"];
  const heading = headings.find((it) => textWidth(it) <= width - 2) ?? "";
  return [...drawn, text(left + 2, top - 12, heading, { fill: "muted", anchor: "start" })];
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
