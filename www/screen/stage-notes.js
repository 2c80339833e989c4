// The legend, and what there is to say of a whole tree.

import { legendOf, SAMPLE } from "../draw/legend.js";
import { drawing } from "../ui/controls.js";
import { el, render } from "../ui/dom.js";
import { watch } from "../ui/pace.js";

/** @import { Key } from "../draw/legend.js" */
/** @import { App } from "../main.js" */

/** These say what a node shows, which can differ between two trees. */
const LABELS = ["choice", "pair", "bound"];

/** @type {(legend: ReturnType<typeof legendOf>, keys: Set<Key>, owners?: Record<Key, string>) => HTMLElement[]} */
const entries = (legend, keys, owners = {}) =>
  Object.keys(legend)
    .filter((key) => keys.has(key))
    .map((key) => {
      const [name, ...shapes] = legend[key];
      return el(
        "li",
        { "data-key": key },
        shapes.length > 0 && drawing({ width: SAMPLE, height: SAMPLE, shapes }, ""),
        owners[key] ? `${owners[key]}: ${name[0].toLowerCase()}${name.slice(1)}` : name,
      );
    });

/** @type {(app: App, element: HTMLElement) => (boardKeys: Key[]) => void} */
export function stageNotes({ store, trees }, element) {
  const captions = el("div", { class: "tree-caption" });
  const boardLegend = el("ul", { class: "legend of-board", "aria-label": "Marks on the board" });
  const treeLegend = el("ul", { class: "legend of-tree", "aria-label": "Marks in the tree" });
  element.append(captions, el("div", { class: "legends" }, boardLegend, treeLegend));
  const [hasPictureChanged, haveKeysChanged, hasCaptionChanged] = [watch(), watch(), watch()];
  const hasViewChanged = watch();
  // An entry stays when its mark leaves the view, or the line would change at every step. The end names only what it shows.
  /** @type {Set<Key>[]} */
  const [onBoard, inTree] = [new Set(), new Set()];

  return (boardKeys) => {
    const { setup, lanes } = store;
    const panes = trees.map(({ pane }) => pane);
    const lengths = lanes.map(({ extent }) => extent.steps);
    const isNew = hasPictureChanged(setup, store.isDone, ...panes, ...lengths);
    if (isNew) for (const keys of [onBoard, inTree]) keys.clear();
    // The notes grow to hold all they have, and keep that room, or the pictures would bob.
    const isNewView = hasViewChanged(setup, innerWidth, innerHeight);
    element.style.setProperty("--grown", `${isNewView ? 0 : element.offsetHeight}px`);
    for (const key of boardKeys) onBoard.add(key);
    for (const key of panes.flatMap((pane) => pane.keys())) inTree.add(key);
    const labels = panes.map((pane) => [...pane.keys()].find((key) => LABELS.includes(key)));
    const owned = new Set(labels).size > 1 ? labels : [];
    const owners = Object.fromEntries(owned.map((key, at) => [key, lanes[at].strategy.label]));
    if (haveKeysChanged(store.problem, ...onBoard, "", ...inTree, JSON.stringify(owners))) {
      render(boardLegend, entries(legendOf(store.problem), onBoard));
      render(treeLegend, entries(legendOf(store.problem), inTree, owners));
    }

    const texts = panes.map(({ caption }) => caption);
    if (!hasCaptionChanged(...texts, ...lanes)) return;
    const speaker = (/** @type {number} */ index) =>
      lanes.length > 1 && el("b", {}, `${lanes[index].strategy.label}: `);
    render(
      captions,
      texts.map((text, index) => text && el("p", {}, speaker(index), text)),
    );
  };
}
