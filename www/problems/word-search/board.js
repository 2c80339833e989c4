// The letters, as the stage asks for them.

import { boardStateOf } from "../../constraints/board-state.js";
import { box, disc } from "../../draw/shapes.js";
import { onItsOwn } from "../../draw/signs.js";
import { capitalise } from "../../text/phrases.js";
import { tallyOf } from "./found.js";
import { lettersIn, thumbnail, wordShapes } from "./picture.js";

/** @import { Lane } from "../../engine/lane.js" */
/** @import { Board, Frame, Values } from "../../setup/problem.js" */
/** @import { Store } from "../../player/store.js" */
/** @import { Letters } from "./words.js" */

/** @type {Board<any>["legend"]} */
const LEGEND = {
  dead: ["conflict", box(2, 2, 14, 14, { stroke: "conflict", weight: 2, dashed: true })],
  word: [
    "end of a word",
    disc(9, 9, 5, { stroke: "muted" }),
    disc(9, 9, 8, { stroke: "solution", weight: 1.5 }),
  ],
  choice: ["Nodes show the letter"],
};

/** @type {(store: Store | null, lane: Lane, frame: Frame, words: Letters) => import("../../draw/shapes.js").Shape[]} */
function shapes(store, lane, frame, words) {
  const state = boardStateOf(store, lane);
  return wordShapes(
    state,
    lane.engine.triePath(state.node),
    tallyOf(store, lane, words),
    frame,
    words,
  );
}

/** @type {(values: Values, cell: number) => string} */
const onPath = (values, cell) =>
  values.includes(cell) ? `letter ${values.indexOf(cell) + 1} of the path` : "not on the path";

/** @type {Board<Letters>} What is picked here is a cell. */
export const BOARD = {
  title: () => "Letters and words",
  legend: LEGEND,
  form: () => ({ kind: "free", rows: 1 }),
  shapes,

  spotAt({ x, y }, _store, _lane, frame, words) {
    const { left, top, cell } = lettersIn(frame, words);
    const [row, col] = [Math.floor((y - top) / cell), Math.floor((x - left) / cell)];
    const isInside = row >= 0 && row < words.rows && col >= 0 && col < words.columns;
    return isInside ? { variable: row * words.columns + col, value: 0 } : null;
  },

  grid(store, lane, _frame, { rows, columns, cells }) {
    const { values, rejected } = boardStateOf(store, lane);
    /** @param {number} cell */
    const describe = (cell) =>
      [
        cells[cell],
        values.includes(cell) && onPath(values, cell),
        rejected?.value === cell && "conflict",
      ]
        .filter(Boolean)
        .join(", ");
    return {
      corner: "Row",
      columns: Array.from({ length: columns }, (_, col) => `Column ${col + 1}`),
      rows: Array.from({ length: rows }, (_, row) => `Row ${row + 1}`),
      texts: Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, col) => describe(row * columns + col)),
      ),
      spotAt: (row, col) => ({ variable: row * columns + col, value: 0 }),
    };
  },

  keys: (_store, { scene }) => [...(scene.kind === "conflict" ? ["dead"] : []), "word"],
  picture: (store, lane, words) =>
    onItsOwn(Math.max(520, 44 * words.columns), Math.max(380, 32 * words.rows), (frame) =>
      shapes(store, lane, frame, words),
    ),
  // The sheet's task lists the words.
  printed: ({ scene }, words) =>
    onItsOwn(200, (200 * words.rows) / Math.max(words.rows, words.columns), (frame) =>
      thumbnail(scene.values, frame, "path", words),
    ),
  thumbnail,

  remark({ inspected }, words) {
    if (!inspected) return "";
    const cell = inspected.spot.variable;
    return `${capitalise(words.name({ variable: 0, value: cell }))} is ${onPath(inspected.lane.scene.values, cell)}.`;
  },
};
