// The titles of the pictures, and the controls that the trees of all lanes share.

import { boardTitle } from "../setup/problem.js";
import { button, icon, iconButton, idleIf } from "../ui/controls.js";
import { el, render } from "../ui/dom.js";
import { menu, menuItem } from "../ui/menu.js";
import { watch } from "../ui/pace.js";
import { whyNot } from "../words/tree.js";
import { EstimatePane } from "./tree/estimate-pane.js";
import { ZOOM } from "./tree/index.js";

/** @import { App } from "../main.js" */
/** @import { Pane } from "./tree/pane.js" */

/** With less room over the tree than the first, its tools go into a menu; than the second, its title goes. */
const [ROOM_FOR_TOOLS, ROOM_FOR_TITLE] = [660, 335];

/** @type {(app: App, element: HTMLElement) => (room: number) => void} */
export function stageBar(app, element) {
  const { store, player, trees } = app;
  const hasChanged = watch();
  /** @param {(pane: Pane) => void} change */
  const moveAll = (change) => () => {
    const framing = () => JSON.stringify(trees.map(({ pane }) => [pane.framing, pane.isMoved]));
    const before = framing();
    for (const tree of trees) tree.move(change);
    if (framing() === before) store.say("The tree is zoomed as far as it goes that way.");
  };

  /** @param {"pruning" | "estimate"} overlay */
  function toggleOf(overlay) {
    const reasons = store.lanes.map((lane) => whyNot(overlay, lane));
    const isOn = store.setup.overlay === overlay;
    const reason = !isOn && reasons.every(Boolean) ? reasons[0] : "";
    const press = () =>
      reason ? store.set({ alert: reason }) : player.show({ overlay: isOn ? "" : overlay });
    return {
      press,
      attributes: {
        "aria-pressed": String(isOn),
        ...idleIf(Boolean(reason)),
        title: reason || undefined,
      },
    };
  }

  return (room) => {
    const { setup, lanes } = store;
    const isEstimating = trees.some(({ pane }) => pane instanceof EstimatePane);
    const isMoved = trees.some(({ pane }) => pane.isMoved);
    const known = lanes.map(({ extent, measuring }) => [extent.steps, Boolean(measuring)]).join();
    if (
      !hasChanged(
        setup,
        store.menu,
        room,
        isEstimating,
        isMoved,
        known,
        Boolean(store.boardPreview),
      )
    )
      return;

    /** @type {[string, ReturnType<typeof toggleOf> | { press: () => void, attributes: object }][]} */
    const extras = setup.tree === "whole" ? [["Pruning", toggleOf("pruning")]] : [];
    const isOnlyEstimate =
      isEstimating &&
      lanes.every(({ extent }) => extent.steps === null) &&
      setup.overlay !== "estimate";
    if (setup.tree === "whole" && !isOnlyEstimate) extras.push(["Estimate", toggleOf("estimate")]);
    const probeAgain = () => {
      for (const tree of trees) tree.probeAgain();
    };
    if (isEstimating) extras.push(["Probe again", { press: probeAgain, attributes: {} }]);
    const zooms = trees.every(({ pane }) => pane instanceof EstimatePane)
      ? []
      : [
          iconButton(
            "minus",
            "Zoom the tree out",
            moveAll((pane) => pane.zoom(1 / ZOOM)),
          ),
          iconButton(
            "plus",
            "Zoom the tree in",
            moveAll((pane) => pane.zoom(ZOOM)),
          ),
          iconButton(
            "fit",
            "Fit the tree",
            moveAll((pane) => pane.reset()),
            idleIf(!isMoved),
          ),
        ];
    const isSeldomUsed = store.isShort && extras.length === 0 && !setup.present;
    const tools =
      room >= ROOM_FOR_TOOLS && !isSeldomUsed
        ? [
            ...extras.map(([label, { press, attributes }]) =>
              button(label, press, { class: "small", ...attributes }),
            ),
            el("span", { class: "tools backstage" }, zooms),
          ]
        : menu(
            store,
            "Tree tools",
            () => [
              extras.map(([label, { press, attributes }]) =>
                menuItem(store, label, press, { ...attributes }),
              ),
              el("span", { class: "tools" }, zooms),
            ],
            icon("more"),
          );

    /** @type {(tree: "close" | "whole", label: string) => HTMLElement} */
    const segment = (tree, label) =>
      button(label, () => player.show({ tree }), {
        class: "small",
        "aria-pressed": String(setup.tree === tree),
      });
    const title = boardTitle(store.problem, store.words);
    const preview = store.boardPreview ? (store.preview ? ": preview" : ": probe") : "";
    const titleControl = store.problem.board.titleControl?.(app, store.words);
    render(
      element,
      titleControl
        ? el(
            "div",
            { class: "board-title" },
            el("h2", { class: "unseen" }, title + preview),
            titleControl,
            preview,
          )
        : el("h2", { class: "board-title", hidden: lanes.length > 1 }, title + preview),
      el(
        "h2",
        { class: room < ROOM_FOR_TITLE ? "unseen" : "tree-title" },
        lanes.length > 1 ? "State space trees" : (store.words.treeTitle ?? "State space tree"),
      ),
      el(
        "div",
        { class: "tree-tools" },
        tools,
        el(
          "div",
          { class: "segments", role: "group", "aria-label": "View of the tree" },
          segment("close", "Close up"),
          segment("whole", "Whole tree"),
        ),
      ),
    );
  };
}
