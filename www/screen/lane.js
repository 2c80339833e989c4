// The board and the tree of one search.

import { count } from "../text/numbers.js";
import { el } from "../ui/dom.js";
import { watch } from "../ui/pace.js";
import { theme } from "../ui/theme.js";
import { countersOf } from "../words/counters.js";
import { BoardPicture } from "./board.js";
import { layOutLane } from "./lane-layout.js";
import { TreePicture } from "./tree/index.js";

/** @import { Rect } from "../draw/geometry.js" */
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
  #size = { width: 0, height: 0 };
  #hasLayoutChanged = watch();
  #name = el("b");
  #counters = el("span");

  /**
   * @param {App} app
   * @param {Lane} lane Another may take its place. The elements stay, and so does the focus in them.
   */
  constructor(app, lane) {
    this.#store = app.store;
    this.lane = lane;
    this.layout = this.#layOut(false);
    this.board = new BoardPicture(app);
    this.tree = new TreePicture(app, this.#setting());
    this.room = el("div", { class: "room" }, this.board.element, this.tree.element);
    const title = el("p", { class: "lane-title" }, this.#name, " ", this.#counters);
    this.element = el("div", { class: "lane" }, title, this.room);
  }

  measure() {
    this.#size = { width: this.room.clientWidth, height: this.room.clientHeight };
  }

  #setting() {
    const store = this.#store;
    return { store, lane: this.lane, words: store.words, room: this.layout.room };
  }

  /** @param {boolean} isStacked */
  #layOut(isStacked) {
    const [{ frame, strategy, problem }, store] = [this.lane, this.#store];
    const size = {
      width: Math.max(240, this.#size.width / theme.unit),
      height: Math.max(80, this.#size.height / theme.unit),
    };
    return layOutLane(size, {
      form: problem.board.form(this.lane, store.words),
      rows: frame.variables,
      fillsInOrder: !strategy.picksVariables,
      margin: problem.board.margin?.(store) ?? 0,
      isTapped: store.isChoosingByHand || store.isEditing,
      isStacked,
      showsAllLevels: store.setup.tree === "whole",
    });
  }

  /** @param {boolean} isStacked */
  update(isStacked) {
    const [{ lane }, store] = [this, this.#store];
    const { width, height } = this.#size;
    if (
      this.#hasLayoutChanged(
        lane,
        width,
        height,
        theme.unit,
        isStacked,
        store.isChoosingByHand,
        store.isEditing,
        store.setup.tree,
        ...store.lanes,
      )
    ) {
      this.layout = this.#layOut(isStacked);
      place(this.board.element, this.layout.board);
      place(this.tree.element, this.layout.tree);
    }
    this.board.update(lane, this.layout);
    this.tree.update(this.#setting());
    if (store.lanes.length === 1) return;
    this.#name.textContent = lane.strategy.label;
    const shown = countersOf(lane).filter(({ type }) => type !== "backtrack" && type !== "expand");
    // The end of the line may be cut off, and the solutions matter most.
    shown.unshift(...shown.splice(-1));
    this.#counters.textContent = [
      count(lane.step, "step"),
      ...shown.map(({ value, noun }) => count(value, noun)),
    ].join(" · ");
  }

  draw() {
    return [this.board.draw(), this.tree.draw()].includes(true);
  }
}
