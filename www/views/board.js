import { boardShapes } from "../draw/board.js";
import { attacksShown, boardModel } from "../draw/board-model.js";
import { paint, prepare } from "../draw/canvas.js";
import { el } from "../ui/dom.js";
import { calmly, progressSince } from "../ui/pace.js";
import { theme } from "../ui/theme.js";
import { BoardTable } from "./board-table.js";

/** @import { Queen } from "../draw/board-model.js" */
/** @import { Key } from "../draw/legend.js" */
/** @import { Lane } from "../state/lane.js" */
/** @import { Conventions } from "../words/conventions.js" */
/** @import { LaneLayout } from "./lane-layout.js" */

/** The board on a canvas, under a table that says the same. */
export class BoardView {
  #store;
  #canvas = el("canvas", { "aria-hidden": "true" });
  #updateTable;
  /** @type {{ lane: Lane, layout: LaneLayout, words: Conventions, step: number, queens: Queen[] } | null} */
  #shown = null;
  /** @type {{ arriving: Queen[], leaving: Queen[], startedAt: number }} */
  #movement = { arriving: [], leaving: [], startedAt: -Infinity };

  /** @param {import("../main.js").App} app */
  constructor(app) {
    const { store } = app;
    this.#store = store;
    const table = new BoardTable(app);
    this.#updateTable = calmly(store, () => {
      const shown = this.#shown;
      if (shown && store.lanes.includes(shown.lane))
        table.update(shown.lane, shown.layout.squares, shown.words);
    });
    this.element = el("div", { class: "board" }, this.#canvas, table.element);
  }

  /** @type {(lane: Lane, layout: LaneLayout, words: Conventions) => void} */
  update(lane, layout, words) {
    const before = this.#shown;
    const queens = lane.scene.path.map(
      (square) => /** @type {Queen} */ ({ ...square, kind: "placed" }),
    );
    if (before?.lane !== lane || before.step !== lane.step) {
      const isOneStep =
        before?.lane === lane && Math.abs(before.step - lane.step) === 1 && !this.#store.isRacing;
      this.#movement = isOneStep
        ? {
            arriving: without(queens, before.queens),
            leaving: without(before.queens, queens),
            startedAt: performance.now(),
          }
        : { arriving: [], leaving: [], startedAt: -Infinity };
    }
    this.#shown = { lane, layout, words, step: lane.step, queens };
    // A large table is slow to lay out, so a new board's waits while quick measuring needs the cores.
    const canWait = lane.step === 0 && lane.measuring?.isShown === false && !this.#store.onSquare;
    if (!canWait) this.#updateTable();
  }

  /** @returns {Key[]} The kinds of mark on it. */
  keys() {
    if (!this.#shown) return [];
    const { lane } = this.#shown;
    const { scene, options, strategy } = lane;
    const hasDots =
      !options.costs && (strategy.looksAhead || attacksShown(this.#store, lane) !== "none");
    /** @type {[Key, unknown][]} */
    const keys = [
      ["queen", scene.path.length],
      ["given", options.given?.length],
      ["ghost", scene.ghosts.length],
      ["attacked", hasDots && scene.state.queens.some((col) => col !== null)],
      ["rejected", scene.rejected.length > (scene.state.event?.type === "conflict" ? 1 : 0)],
      ["tried", scene.tried.length],
    ];
    return keys.flatMap(([key, isThere]) => (isThere ? [key] : []));
  }

  /** @returns {boolean} Whether a queen is still moving. */
  draw() {
    if (!this.#shown) return false;
    const { lane, layout, words } = this.#shown;
    const { arriving, leaving, startedAt } = this.#movement;
    const model = boardModel(this.#store, lane);
    const progress = this.#store.boardPreview ? 1 : progressSince(startedAt);
    if (progress < 1) {
      const present = model.queens.map((queen) =>
        without([queen], arriving).length ? queen : { ...queen, away: 1 - progress },
      );
      model.queens = [...present, ...leaving.map((queen) => ({ ...queen, away: progress }))];
    }
    const context = prepare(this.#canvas, layout.board, devicePixelRatio * theme.unit);
    paint(context, boardShapes(model, layout.squares, words), theme.palette);
    return progress < 1;
  }
}

/** @type {(queens: Queen[], others: Queen[]) => Queen[]} */
const without = (queens, others) =>
  queens.filter((queen) => !others.some(({ row, col }) => row === queen.row && col === queen.col));
