// The lanes, with their titles above and their legend below.

import { sharesStage } from "../state/view.js";
import { byId, el } from "../ui/dom.js";
import { byFrame, watch } from "../ui/pace.js";
import { theme } from "../ui/theme.js";
import { LaneView } from "./lane.js";
import { stageBar } from "./stage-bar.js";
import { stageNotes } from "./stage-notes.js";

/** Narrower than this each, two lanes stand one over the other. */
const NARROWEST_LANE = 345;

const portrait = matchMedia("(orientation: portrait)");

/** @param {import("../main.js").App} app */
export function stage(app) {
  const { store, trees } = app;
  const root = byId("stage");
  const [bar, lanes, notes] = ["stage-bar", "lanes", "stage-notes"].map((name) =>
    el("div", { class: name }),
  );
  root.append(bar, lanes, notes);
  const [updateBar, updateNotes] = [stageBar(app, bar), stageNotes(app, notes)];
  const hasLayoutChanged = watch();
  /** @type {LaneView[]} */
  const views = [];
  let width = 0;
  // Each draws, even once one has asked for another frame.
  const draw = byFrame(() => views.map((view) => view.draw()).includes(true));

  function measure() {
    width = root.clientWidth / theme.unit;
    for (const view of views) view.measure();
  }
  const observer = new ResizeObserver(() => {
    measure();
    // Laying out here could resize what is being observed.
    requestAnimationFrame(() => store.set());
  });

  // A press anywhere else ends a preview.
  addEventListener("pointerdown", ({ target }) => {
    const within = (/** @type {string} */ selector) =>
      target instanceof Element && target.closest(selector);
    if (!within(".card, .tree canvas, #narration button"))
      for (const tree of trees) tree.closeCard();
    if (store.inspected && !within(".board-table, #narration button"))
      store.set({ inspected: null });
  });

  function matchLanes() {
    if (views.length !== store.lanes.length) {
      for (const view of views.splice(store.lanes.length)) {
        observer.unobserve(view.room);
        view.tree.pane.dispose?.();
        view.element.remove();
      }
      for (const lane of store.lanes.slice(views.length)) {
        const view = new LaneView(app, lane);
        views.push(view);
        lanes.append(view.element);
        observer.observe(view.room);
      }
      trees.splice(0, Infinity, ...views.map(({ tree }) => tree));
    }
    for (const [index, lane] of store.lanes.entries()) views[index].lane = lane;
  }

  return () => {
    matchLanes();
    const { view } = store;
    const isStacked = portrait.matches && views.length === 1 && !sharesStage(view);
    if (
      hasLayoutChanged(
        isStacked,
        view.panel,
        view.tree,
        view.present,
        view.controls,
        views.length,
        width,
      )
    ) {
      root.classList.toggle("stacked", isStacked);
      root.classList.toggle("whole", view.tree === "whole");
      root.classList.toggle(
        "in-rows",
        portrait.matches || root.clientWidth / theme.unit < 2 * NARROWEST_LANE,
      );
      measure();
    }
    for (const lane of views) lane.update(isStacked);
    const { board, tree } = views[0].layout;
    const beside = views.length > 1 ? 0 : tree.x;
    for (const [name, length] of Object.entries({ beside, side: board.width }))
      root.style.setProperty(`--${name}`, `${Math.round(length * theme.unit)}px`);
    updateBar(width - beside);
    updateNotes(views.flatMap((lane) => lane.board.keys()));
    draw();
  };
}
