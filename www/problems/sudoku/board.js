// The grid, as the stage asks for it, and editing its givens.

import { setGiven } from "../../../pkg/unchoose.js";
import { boardStateOf, describeVariable } from "../../constraints/board-state.js";
import { isUnsolvable } from "../../constraints/reasons.js";
import { box, text } from "../../draw/shapes.js";
import { button, hint } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { gridShapes, suspectMarks, thumbnail } from "./picture.js";

/** @import { App } from "../../main.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Board } from "../../setup/problem.js" */
/** @import { Store } from "../../player/store.js" */
/** @import { Cells } from "./words.js" */

/** @type {Board<any>["legend"]} */
const LEGEND = {
  given: [
    "given",
    box(1, 1, 16, 16, { fill: "dark-square" }),
    text(9, 9, "5", { fill: "ink", bold: true }),
  ],
  guess: ["chosen", text(9, 9, "5", { fill: "path" })],
  unit: ["unit in conflict", box(1, 3, 16, 12, { fill: "highlight" })],
  pencil: ["digit left", text(9, 9, "2", { fill: "muted" })],
  removed: ["just removed", text(9, 9, "2", { fill: "conflict", bold: true })],
  suspect: ["may be mistyped", ...suspectMarks([0], { left: 0, top: 0, cell: 18 }, 1)],
  choice: ["Nodes show the digit"],
  pair: ["Nodes show cell and digit"],
};

/** @type {(store: Store, lane: Lane, words: Cells) => number[]} */
const suspectsShown = (store, lane, words) =>
  ((store.isEditing || isUnsolvable(lane)) && words.suspects) || [];

/** @type {{ cell: number, isSet: boolean } | null} A 1 was the last key there, so 10 to 16 may follow. */
let tens = null;

/** @type {(app: App, cell: number, digit: number, cause?: "quietly" | "again") => boolean} */
function changeGiven({ store, player }, cell, digit, cause = "quietly") {
  const words = /** @type {Cells} */ (store.words);
  const { cells, side } = words.grid;
  const clash = cells.findIndex(
    (given, at) => at !== cell && digit > 0 && given === digit && words.shared(cell, at).length > 0,
  );
  const alert =
    digit > side
      ? `This grid has the digits 1 to ${side}.`
      : clash >= 0 &&
        `${words.start(words.variableName(cell))} cannot be ${digit}: ${words.against({ variable: cell, value: digit }, [clash], store.lane)}.`;
  if (alert) store.set({ alert });
  if (alert || player.isHeld()) return false;
  const input = setGiven(words.input, Number(store.setup.pick), cell, digit);
  player.show({ input }, cause);
  store.set({ inspected: { lane: store.lane, spot: { variable: cell, value: 0 } } });
  return true;
}

/** @type {(app: App, words: Cells) => import("../../ui/dom.js").Children} */
export function keypad(app, { grid }) {
  const cell = app.store.inspected?.spot.variable;
  if (cell === undefined) return hint("Pick a cell on the grid to change its given.");
  const keys = Array.from({ length: grid.side + 1 }, (_, digit) =>
    button(digit || "Blank", () => changeGiven(app, cell, digit), { class: "small" }),
  );
  return el("div", { class: "row keeps-pick keypad", role: "group", "aria-label": "Given" }, keys);
}

/** @type {(store: Store | null, lane: Lane, words: Cells, width: number) => import("../../draw/shapes.js").Picture} */
function onItsOwn(store, lane, words, width) {
  const { side } = words.grid;
  const frame = { left: 28, top: 28, width, cell: width / side, rows: side };
  return {
    width: width + 32,
    height: width + 32,
    shapes: gridShapes(boardStateOf(store, lane), frame, words),
  };
}

/** @type {Board<Cells>} */
export const BOARD = {
  title: () => "Grid",
  legend: LEGEND,
  form: (_lane, { grid }) => ({ kind: "squares", rows: grid.side }),
  shapes: (store, lane, frame, words) => [
    ...gridShapes(boardStateOf(store, lane), frame, words),
    ...suspectMarks(suspectsShown(store, lane, words), frame, words.grid.side),
  ],

  grid(store, lane, _frame, words) {
    const [state, { side, cells }] = [boardStateOf(store, lane), words.grid];
    const numbers = [...Array(side).keys()];
    const suspects = suspectsShown(store, lane, words);
    /** @param {number} cell */
    const describe = (cell) =>
      `${cells[cell] ? "given " : ""}${describeVariable(state, cell, words)}${suspects.includes(cell) ? ", may be mistyped" : ""}`;
    return {
      corner: "Row",
      columns: numbers.map((col) => `Column ${col + words.first}`),
      rows: numbers.map((row) => `Row ${row + words.first}`),
      texts: numbers.map((row) => numbers.map((col) => describe(row * side + col))),
      spotAt: (row, col) => ({ variable: row * side + col, value: 0 }),
    };
  },

  keys(store, lane) {
    const { strategy, scene } = lane;
    return [
      "given",
      ...(scene.path.length > 0 ? ["guess"] : []),
      ...(strategy.looksAhead ? ["pencil", "removed"] : scene.kind === "conflict" ? ["unit"] : []),
      ...(suspectsShown(store, lane, /** @type {Cells} */ (store.words)).length > 0
        ? ["suspect"]
        : []),
    ];
  },
  picture: (store, lane, words) =>
    onItsOwn(store, lane, words, Math.max(400, 46 * words.grid.side)),
  printed: (lane, words) => onItsOwn(null, lane, words, Math.max(180, 30 * words.grid.side)),
  thumbnail,

  remark(store, words) {
    if (!store.inspected) return "";
    const { lane, spot } = store.inspected;
    const state = `${words.grid.cells[spot.variable] ? "given " : ""}${describeVariable(boardStateOf(store, lane), spot.variable, words)}`;
    const advice =
      store.setup.panel === "input" ? " Type a digit to make it a given, or 0 to clear it." : "";
    return `${words.start(words.variableName(spot.variable))}: ${state}.${advice}`;
  },

  picker({ store }) {
    if (store.setup.panel !== "input") return null;
    return (spot) => {
      tens = null;
      store.set({ inspected: { lane: store.lane, spot } });
    };
  },

  type(app, { variable: cell }, key) {
    const first = tens?.cell === cell && /^[0-6]$/.test(key) ? tens : null;
    const digit = ["Backspace", "Delete", "."].includes(key) ? "0" : key;
    tens = null;
    if (app.store.setup.panel !== "input" || !/^\d$/.test(digit)) return false;
    const isSet = changeGiven(
      app,
      cell,
      Number(digit) + (first ? 10 : 0),
      first?.isSet ? "again" : "quietly",
    );
    const { side } = /** @type {Cells} */ (app.store.words).grid;
    if (side > 9 && digit === "1" && !first) tens = { cell, isSet };
    return true;
  },
};
