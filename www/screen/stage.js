// The lanes, with their titles above and their legend below.

import { sharesStage } from "../setup/setup.js";
import { byId, el } from "../ui/dom.js";
import { byFrame, watch } from "../ui/pace.js";
import { theme } from "../ui/theme.js";
import { LanePictures } from "./lane.js";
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
  /** @type {LanePictures[]} */
  const pictures = [];
  let width = 0;
  store.framers.push(() => trees[0]?.framing);
  const draw = byFrame(() => {
    // Each draws, even once one has asked for another frame.
    const isMoving = pictures.map((it) => it.draw()).includes(true);
    for (const lane of store.lanes.filter(({ engine }) => engine.takeLateness())) {
      lane.retries++;
      store.set();
    }
    return isMoving;
  });

  function measure() {
    width = root.clientWidth / theme.unit;
    for (const picture of pictures) picture.measure();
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
    if (store.inspected && !within(".board, .keeps-pick, #narration button"))
      store.set({ inspected: null });
  });

  function matchLanes() {
    if (pictures.length !== store.lanes.length) {
      for (const picture of pictures.splice(store.lanes.length)) {
        observer.unobserve(picture.room);
        picture.tree.pane.dispose?.();
        picture.element.remove();
      }
      for (const lane of store.lanes.slice(pictures.length)) {
        const picture = new LanePictures(app, lane);
        pictures.push(picture);
        lanes.append(picture.element);
        observer.observe(picture.room);
      }
      trees.splice(0, Infinity, ...pictures.map(({ tree }) => tree));
    }
    for (const [index, lane] of store.lanes.entries()) pictures[index].lane = lane;
  }

  return () => {
    matchLanes();
    const { setup } = store;
    const isStacked = portrait.matches && pictures.length === 1 && !sharesStage(setup);
    if (
      hasLayoutChanged(
        isStacked,
        setup.panel,
        setup.tree,
        setup.present,
        setup.controls,
        pictures.length,
        width,
      )
    ) {
      root.classList.toggle("stacked", isStacked);
      root.classList.toggle("whole", setup.tree === "whole");
      root.classList.toggle(
        "in-rows",
        portrait.matches || root.clientWidth / theme.unit < 2 * NARROWEST_LANE,
      );
      measure();
    }
    for (const lane of pictures) lane.update(isStacked);
    const { board, tree } = pictures[0].layout;
    const beside = pictures.length > 1 ? 0 : tree.x;
    for (const [name, length] of Object.entries({ beside, side: board.width, rise: board.height }))
      root.style.setProperty(`--${name}`, `${Math.round(length * theme.unit)}px`);
    updateBar(width - beside);
    updateNotes(store.lanes.flatMap((lane) => lane.problem.board.keys(store, lane)));
    draw();
  };
}
