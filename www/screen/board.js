import { paint, prepare } from "../draw/canvas.js";
import { el } from "../ui/dom.js";
import { calmly, progressSince } from "../ui/pace.js";
import { theme } from "../ui/theme.js";
import { BoardTable } from "./board-table.js";

/** @import { Lane } from "../engine/lane.js" */
/** @import { Spot } from "../setup/problem.js" */
/** @import { LaneLayout } from "./lane-layout.js" */

/** @type {{ arriving: Spot[], leaving: Spot[], startedAt: number }} */
const STILL = { arriving: [], leaving: [], startedAt: -Infinity };

/** A problem's board on a canvas, under a table that says the same. */
export class BoardPicture {
  #store;
  #canvas = el("canvas", { "aria-hidden": "true" });
  #updateTable;
  /** @type {{ lane: Lane, layout: LaneLayout, step: number, path: Spot[] } | null} */
  #shown = null;
  #movement = STILL;

  /** @param {import("../main.js").App} app */
  constructor(app) {
    const { store } = app;
    this.#store = store;
    const table = new BoardTable(app);
    this.#updateTable = calmly(store, () => {
      const shown = this.#shown;
      if (shown && store.lanes.includes(shown.lane)) table.update(shown.lane, shown.layout.frame);
    });
    this.#canvas.onclick = ({ offsetX, offsetY }) => {
      const shown = this.#shown;
      const point = { x: offsetX / theme.unit, y: offsetY / theme.unit };
      const spot = shown?.lane.problem.board.spotAt?.(
        point,
        store,
        shown.lane,
        shown.layout.frame,
        store.words,
      );
      if (shown && spot) table.pick(shown.lane, spot);
    };
    this.element = el("div", { class: "board" }, this.#canvas, table.element);
  }

  /** @type {(lane: Lane, layout: LaneLayout) => void} */
  update(lane, layout) {
    const [before, { path }] = [this.#shown, lane.scene];
    if (before?.lane !== lane || before.step !== lane.step) {
      const isOneStep =
        before?.lane === lane && Math.abs(before.step - lane.step) === 1 && !this.#store.isRacing;
      this.#movement = isOneStep
        ? {
            arriving: without(path, before.path),
            leaving: without(before.path, path),
            startedAt: performance.now(),
          }
        : STILL;
    }
    this.#shown = { lane, layout, step: lane.step, path };
    this.#updateTable();
  }

  /** @returns {boolean} Whether something on it is still moving. */
  draw() {
    if (!this.#shown) return false;
    const [{ lane, layout }, store] = [this.#shown, this.#store];
    const progress = store.boardPreview ? 1 : progressSince(this.#movement.startedAt);
    const movement = { ...(progress < 1 ? this.#movement : STILL), progress };
    const context = prepare(this.#canvas, layout.board, devicePixelRatio * theme.unit);
    paint(
      context,
      lane.problem.board.shapes(store, lane, layout.frame, store.words, movement),
      theme.palette,
    );
    return progress < 1;
  }
}

/** @type {(spots: Spot[], others: Spot[]) => Spot[]} */
const without = (spots, others) =>
  spots.filter(
    ({ variable, value }) => !others.some((it) => it.variable === variable && it.value === value),
  );
