// The lanes, with their titles above and their legend below.

import { sharesStage, shownPanel } from "../setup/setup.js";
import { byId, el } from "../ui/dom.js";
import { byFrame, watch } from "../ui/pace.js";
import { theme } from "../ui/theme.js";
import { LanePictures } from "./lane.js";
import { heightBoardFirst } from "./lane-layout.js";
import { stageBar } from "./stage-bar.js";
import { stageNotes } from "./stage-notes.js";

/** Narrower than this each, two lanes stand one over the other. */
const NARROWEST_LANE = 345;

const portrait = matchMedia("(orientation: portrait)");
const narrow = matchMedia("(max-width: 42rem)");
const low = matchMedia("(max-height: 32rem)");

/** @type {(store: import("../player/store.js").Store) => import("./lane-layout.js").Stacking} */
function stackingOf({ setup, lanes, problem, words }) {
  // In the usual layouts, a phone's grid would be too small to read.
  const { kind, hasLevels, aspect, isTall } = problem.board.form(lanes[0], words);
  const isGrid = kind === "squares" && !hasLevels;
  if (lanes.length > 1) {
    // In the whole tree, the trees are what is compared.
    if (!isGrid || setup.tree === "whole") return "";
    if (portrait.matches) return narrow.matches ? "abreast" : "";
    return low.matches && setup.panel === "" ? "low" : "";
  }
  if (!portrait.matches)
    return (isGrid || isTall) && low.matches && setup.panel !== "export" ? "low-barred" : "";
  if (sharesStage(setup)) return "";
  return narrow.matches && (isGrid || aspect) ? "board-first" : "tree-first";
}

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

  const hasWindowChanged = watch();
  function measure() {
    const { setup, lanes } = store;
    width = root.clientWidth / theme.textScale;
    const isSameWindow = !hasWindowChanged(innerWidth, innerHeight, root.className, lanes.length);
    // What is exported is the picture as it was set up, before the panel took some of its room.
    const keepsLayout = shownPanel(setup) === "export" && isSameWindow;
    theme.shrinkage = Math.min(...pictures.map((picture) => picture.measure(keepsLayout)));
  }
  const observer = new ResizeObserver(() => {
    measure();
    // Laying out here could resize what is being observed.
    requestAnimationFrame(() => store.set());
  });

  // A click anywhere else ends a preview. Ending it at the press would move what is being pressed.
  /** @type {unknown} */
  let left = null;
  addEventListener("pointerdown", ({ target }) => {
    const within = (/** @type {string} */ selector) =>
      target instanceof Element && target.closest(selector);
    if (!within(".card, .tree canvas, #narration button"))
      for (const tree of trees) tree.closeCard();
    left = within(".board, .keeps-pick, #narration button") ? null : store.inspected;
  });
  // A checkbox and a list act after their click, and morphing them before that would undo it.
  addEventListener("click", () =>
    setTimeout(() => left && left === store.inspected && store.set({ inspected: null })),
  );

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
    const stacking = stackingOf(store);
    const form = store.problem.board.form(store.lane, store.words);
    if (
      hasLayoutChanged(
        stacking,
        form.rows,
        form.aspect,
        setup.panel,
        setup.tree,
        setup.present,
        setup.controls,
        pictures.length,
        width,
      )
    ) {
      root.classList.toggle("stacked", stacking === "tree-first");
      root.classList.toggle("board-first", stacking === "board-first");
      root.parentElement?.setAttribute("data-stacking", stacking);
      const needed = heightBoardFirst(root.clientWidth / theme.textScale, form);
      root.style.setProperty("--needed", `${Math.ceil(needed * theme.textScale)}px`);
      root.classList.toggle("whole", setup.tree === "whole");
      root.classList.toggle(
        "in-rows",
        !stacking &&
          (portrait.matches ||
            (setup.panel === "export" ? innerWidth : root.clientWidth) / theme.textScale <
              2 * NARROWEST_LANE),
      );
      measure();
    }
    for (const lane of pictures) lane.update(stacking);
    const { board, tree } = pictures[0].layout;
    const beside = pictures.length > 1 ? 0 : tree.x;
    for (const [name, length] of Object.entries({ beside, side: board.width, rise: board.height }))
      root.style.setProperty(`--${name}`, `${Math.round(length * theme.unit)}px`);
    updateBar(width - beside * theme.shrinkage);
    const boards = store.hidesBoards ? [] : store.lanes;
    updateNotes(boards.flatMap((lane) => lane.problem.board.keys(store, lane)));
    draw();
  };
}
