// A board and a tree for each lane.

import { GUTTER } from "../draw/board.js";
import { levelsOf } from "../draw/tree.js";
import { count } from "../state/numbers.js";
import { byId, el } from "../ui/dom.js";
import { byFrame } from "../ui/pace.js";
import { theme } from "../ui/theme.js";
import { Conventions } from "../words/conventions.js";
import { countersOf } from "../words/counters.js";
import { BoardView } from "./board.js";
import { layOutLane } from "./lane-layout.js";
import { TreeView } from "./tree.js";

/** @import { App } from "../main.js" */
/** @import { Lane } from "../state/lane.js" */
/** @import { Rect } from "./lane-layout.js" */

/** @param {App} app */
export function stage(app) {
  const { store } = app;
  /** @type {LaneView[]} */
  let views = [];
  // Each draws, even once one has asked for another frame.
  const draw = byFrame(() => views.map((view) => view.draw()).includes(true));
  const observer = new ResizeObserver(() => {
    for (const view of views) view.measure();
    update();
  });

  function update() {
    if (
      views.length !== store.lanes.length ||
      views.some((view, index) => view.lane !== store.lanes[index])
    ) {
      views = store.lanes.map(
        (lane, index) => views[index]?.adopt(lane) ?? new LaneView(app, lane),
      );
      const root = byId("stage");
      while (root.children.length > views.length) root.lastChild?.remove();
      observer.disconnect();
      for (const view of views) {
        if (!view.element.isConnected) root.append(view.element);
        observer.observe(view.room);
      }
      for (const view of views) view.measure();
    }
    for (const view of views) view.update();
    draw();
  }
  return update;
}

/** @type {(element: HTMLElement, rect: Rect) => void} */
function place({ style }, { x, y, width, height }) {
  const [left, top, across, down] = [x, y, width, height].map(
    (length) => `${Math.round(length * theme.unit)}px`,
  );
  Object.assign(style, { left, top, width: across, height: down });
}

class LaneView {
  #size = { width: 0, height: 0 };

  /**
   * @param {App} app
   * @param {Lane} lane
   */
  constructor(app, lane) {
    this.store = app.store;
    this.lane = lane;
    this.board = new BoardView(app.store);
    this.tree = new TreeView(app, lane, this.#layOut(), new Conventions(app.store.view));
    this.name = el("b");
    this.counters = el("span");
    this.room = el("div", { class: "room" }, this.board.element, this.tree.element);
    this.element = el(
      "div",
      { class: "lane" },
      el("p", { class: "lane-title" }, this.name, " ", this.counters),
      this.room,
    );
  }

  /**
   * Takes over another search. The elements stay, and so does the focus in them.
   * @param {Lane} lane
   */
  adopt(lane) {
    this.lane = lane;
    return this;
  }

  measure() {
    this.#size = { width: this.room.clientWidth, height: this.room.clientHeight };
  }

  #layOut() {
    const { lane } = this;
    const room = {
      width: Math.max(120, this.#size.width / theme.unit),
      height: Math.max(80, this.#size.height / theme.unit),
    };
    return layOutLane(room, {
      n: lane.options.n,
      levels: levelsOf({ lane }),
      margin: this.store.lanes.some(({ strategy }) => strategy.looksAhead) ? GUTTER : 0,
      isPlacing: this.store.isPlacing,
    });
  }

  update() {
    const { lane, store } = this;
    const layout = this.#layOut();
    place(this.board.element, layout.board);
    place(this.tree.element, layout.tree);
    const words = new Conventions(store.view);
    this.board.update(lane, layout, words);
    this.tree.update(lane, layout, words);
    if (store.lanes.length === 1) return;
    this.name.textContent = lane.strategy.label;
    const shown = countersOf(lane).filter(({ type }) => type !== "backtrack" && type !== "expand");
    this.counters.textContent = [
      count(lane.step, "step"),
      ...shown.map(({ value, noun }) => count(value, noun)),
    ].join(" · ");
  }

  draw() {
    return [this.board.draw(), this.tree.draw()].includes(true);
  }
}
