// Makes a whole board from one function that draws variables.

import { box, lines, text } from "../draw/shapes.js";
import { onItsOwn } from "../draw/signs.js";
import { capitalise } from "../text/phrases.js";
import { boardStateOf, describeVariable } from "./board-state.js";

/** @import { Shape } from "../draw/shapes.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Board, Frame } from "../setup/problem.js" */
/** @import { BoardState } from "./board-state.js" */

/** @type {[string, ...Shape[]]} For a legend: a value that is struck from its domain. */
export const JUST_REMOVED = [
  "just removed",
  box(2, 2, 14, 14, { stroke: "conflict" }, 3),
  lines([[3, 15, 15, 3]], { stroke: "conflict", weight: 2 }),
];

/**
 * @template {import("./problem.js").ConstraintWords} W
 * @param {(state: BoardState, frame: Frame, words: W, lane: Lane) => Shape[]} draw The frame is `width` by `cell`.
 * @param {(size: [number, number], lane: Lane, words: W) => [number, number]} [onPaper] Changes the width and height that it has in a file or on a sheet.
 * @returns {Board<W>}
 */
export const variablesBoard = (draw, onPaper = (size) => size) => ({
  form: () => ({ kind: "free", rows: 1 }),
  shapes: (store, lane, frame, words) => draw(boardStateOf(store, lane), frame, words, lane),
  picture: (store, lane, words) =>
    onItsOwn(...onPaper([460, 400], lane, words), (frame) =>
      draw(boardStateOf(store, lane), frame, words, lane),
    ),
  printed: (lane, words) =>
    onItsOwn(...onPaper([300, 260], lane, words), (frame) =>
      draw(boardStateOf(null, lane), frame, words, lane),
    ),
  thumbnail: (values, frame, colour, words) => [
    text(frame.left + frame.width / 2, frame.top + frame.width / 2, words.vector(values), {
      fill: colour,
    }),
  ],
  keys: () => [],

  grid(store, lane, _frame, words) {
    const state = boardStateOf(store, lane);
    const [variable, value] = ["{variable}", "{value}"].map((term) => capitalise(words.fill(term)));
    return {
      corner: variable,
      columns: [value],
      rows: words.names.map((name) => `${variable} ${name}`),
      texts: words.names.map((_, index) => [describeVariable(state, index, words)]),
      spotAt: (index) => ({ variable: index, value: 0 }),
    };
  },

  remark(store, words) {
    if (!store.inspected) return "";
    const { lane, spot } = store.inspected;
    return `${words.names[spot.variable]}: ${describeVariable(boardStateOf(store, lane), spot.variable, words)}.`;
  },
});
