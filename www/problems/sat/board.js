// The clauses, as the stage asks for them.

import { boardStateOf } from "../../constraints/board-state.js";
import { onItsOwn } from "../../draw/signs.js";
import { widthFor } from "./lettering.js";
import { chip, clauseShapes, rowsOf, thumbnail } from "./picture.js";
import { clauseStates } from "./words.js";

/** @import { Lane } from "../../engine/lane.js" */
/** @import { Board } from "../../setup/problem.js" */
/** @import { Truth } from "./picture.js" */
/** @import { Clauses } from "./words.js" */

export const [PRINTED_CLAUSES, PRINTED_LITERALS] = [12, 10];

/** @type {Record<Truth, string>} */
const TRUTHS = { guessed: "true by a guess", forced: "forced true", false: "false", open: "open" };

/** @type {Board<any>["legend"]} */
const LEGEND = {
  ...Object.fromEntries(
    Object.entries(TRUTHS).map(([truth, name]) => [
      truth,
      [name, ...chip(/** @type {Truth} */ (truth), 1, 9, 16, 11, "path")],
    ]),
  ),
  choice: ["Nodes show the literal made true"],
  pair: ["Nodes show the literal made true"],
};

/** @type {(store: import("../../player/store.js").Store | null, lane: Lane, words: Clauses, most: number) => import("../../draw/shapes.js").Picture} */
function pictureOf(store, lane, words, most) {
  const { clauses } = words.formula;
  const rows = Math.min(most, clauses.length);
  const width = widthFor(words.formula, PRINTED_LITERALS);
  const state = boardStateOf(store, lane);
  return onItsOwn(width, 26, (frame) => clauseShapes(state, lane, frame, words), rows);
}

/** @type {Board<Clauses>} */
export const BOARD = {
  title: () => "Clauses",
  legend: LEGEND,
  form: (_lane, { formula }) => ({ kind: "list", rows: formula.clauses.length }),
  shapes: (store, lane, frame, words) =>
    clauseShapes(boardStateOf(store, lane), lane, frame, words),

  grid(store, lane, frame, words) {
    const rows = rowsOf(boardStateOf(store, lane), lane, frame.rows, words);
    /** @param {(typeof rows)[number]} row */
    const describe = ({ state, literals }) =>
      `${state}: ${literals.map(({ literal, truth }) => `${words.literal(literal).replace("¬", "not ")} is ${TRUTHS[truth]}`).join("; ")}`;
    return {
      corner: "Clause",
      columns: ["Literals"],
      rows: rows.map(({ index }) => `Clause ${index + 1}`),
      texts: rows.map((row) => [describe(row)]),
      // What is picked here is a clause.
      spotAt: (row) => ({ variable: rows[row].index, value: 0 }),
    };
  },

  keys: (_store, { scene }) => (scene.path.length > 0 ? Object.keys(TRUTHS) : ["open"]),
  picture: (store, lane, words) => pictureOf(store, lane, words, 40),
  printed: (lane, words) => pictureOf(null, lane, words, PRINTED_CLAUSES),
  thumbnail,

  remark({ inspected }, words) {
    if (!inspected) return "";
    const { lane, spot } = inspected;
    const clause = words.formula.clauses[spot.variable].map((it) => words.literal(it)).join(" ∨ ");
    return `Clause ${spot.variable + 1} is ${clauseStates(lane, lane.scene.values)[spot.variable]}: ${clause || "it is empty"}.`;
  },
};
