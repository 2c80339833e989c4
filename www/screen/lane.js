// The board and the tree of one search.

import { briefly, format } from "../text/numbers.js";
import { el } from "../ui/dom.js";
import { renderFitting } from "../ui/fit.js";
import { watch } from "../ui/pace.js";
import { theme } from "../ui/theme.js";
import { countersOf } from "../words/counters.js";
import { BoardPicture } from "./board.js";
import { layOutLane } from "./lane-layout.js";
import { TreePicture } from "./tree/index.js";

/** @import { Rect } from "../draw/geometry.js" */
/** @import { Stacking } from "./lane-layout.js" */
/** @import { App } from "../main.js" */
/** @import { Lane } from "../engine/lane.js" */

/** @type {(element: HTMLElement, rect: Rect) => void} */
function place({ style }, { x, y, width, height }) {
  const [left, top, across, down] = [x, y, width, height].map(
    (length) => `${Math.round(length * theme.unit)}px`,
  );
  Object.assign(style, { left, top, width: across, height: down });
}

export class LanePictures {
  #store;
  /** In picture units. */
  #size = { width: 0, height: 0 };
  #hasLayoutChanged = watch();
  #title = el("p", { class: "lane-title" });

  /**
   * @param {App} app
   * @param {Lane} lane Another may take its place. The elements stay, and so does the focus in them.
   */
  constructor(app, lane) {
    this.#store = app.store;
    this.lane = lane;
    this.layout = this.#layOut("");
    this.board = new BoardPicture(app);
    this.tree = new TreePicture(app, this.#setting());
    this.room = el("div", { class: "room" }, this.board.element, this.tree.element);
    this.element = el("div", { class: "lane" }, this.#title, this.room);
  }

  /**
   * @param {boolean} keepsLayout The pictures are to shrink into their room, and not be laid out anew.
   * @returns {number} The scale at which they fit it.
   */
  measure(keepsLayout) {
    const [width, height] = [this.room.clientWidth, this.room.clientHeight].map(
      (length) => length / theme.textScale,
    );
    if (!keepsLayout || this.#size.width === 0) this.#size = { width, height };
    return Math.min(1, width / this.#size.width, height / this.#size.height) || 1;
  }

  #setting() {
    const store = this.#store;
    return { store, lane: this.lane, words: store.words, room: this.layout.room };
  }

  /** @param {Stacking} stacking */
  #layOut(stacking) {
    const [{ frame, strategy, problem }, store] = [this.lane, this.#store];
    const size = {
      width: Math.max(stacking === "abreast" ? 120 : 240, this.#size.width),
      height: Math.max(60, this.#size.height),
    };
    return layOutLane(size, {
      form: problem.board.form(this.lane, store.words),
      rows: frame.variables,
      fillsInOrder: !strategy.picksVariables,
      margin: problem.board.margin?.(store) ?? 0,
      isTapped: store.isChoosingByHand || store.isEditing,
      stacking,
      hidesBoard: store.hidesBoards,
      showsAllLevels: store.setup.tree === "whole",
    });
  }

  /** @param {Stacking} stacking */
  update(stacking) {
    const [{ lane }, store] = [this, this.#store];
    const { width, height } = this.#size;
    const { share, aspect } = lane.problem.board.form(lane, store.words);
    if (
      this.#hasLayoutChanged(
        lane,
        width,
        height,
        theme.unit,
        stacking,
        share,
        aspect,
        store.isChoosingByHand,
        store.isEditing,
        store.hidesBoards,
        store.setup.tree,
        ...store.lanes,
      )
    ) {
      this.layout = this.#layOut(stacking);
      this.board.element.style.visibility = store.hidesBoards ? "hidden" : "";
      place(this.board.element, this.layout.board);
      place(this.tree.element, this.layout.tree);
    }
    this.board.update(lane, this.layout);
    this.tree.update(this.#setting());
    if (store.lanes.length === 1) return;
    const shown = countersOf(lane).filter(({ type }) => type !== "backtrack" && type !== "expand");
    // The solutions matter most.
    shown.unshift({ type: "choose", value: lane.step, noun: "step" }, ...shown.splice(-1));
    const wording = (/** @type {typeof briefly} */ write) => () => [
      el("b", {}, lane.strategy.label),
      shown.map(({ value, noun }) =>
        el("span", {}, ` ${write(value)} ${noun}${value === 1 ? "" : "s"}`),
      ),
    ];
    renderFitting(this.#title, [wording(format), wording(briefly)]);
  }

  draw() {
    return [this.board.draw(), this.tree.draw()].includes(true);
  }
}
