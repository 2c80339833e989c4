import { limits } from "../state/engine.js";
import { writeLink } from "../state/link.js";
import { goToStop } from "../state/navigation.js";
import { count, readWhole } from "../state/numbers.js";
import { STRATEGIES, STRATEGY_OPTIONS } from "../state/strategies.js";
import { isLeaky, lookUp } from "../state/view.js";
import { button, icon, iconButton, idleIf, select } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { copy, download } from "../ui/hand-over.js";
import { closeMenusOnLeaving, menu, menuItem } from "../ui/menu.js";
import { watch } from "../ui/pace.js";
import { PANEL_TITLES } from "../words/titles.js";

/** @import { Strategy } from "../../lib/unchoose.js" */
/** @import { App } from "../main.js" */
/** @import { PanelName, View } from "../state/view.js" */

/**
 * @param {App} app
 * @param {string} source The page's own text.
 */
export function header(app, source) {
  const { store, player } = app;
  closeMenusOnLeaving(store);

  /** @param {PanelName[]} names */
  const panelItems = (names) =>
    names.map((panel) => menuItem(store, PANEL_TITLES[panel], () => player.show({ panel })));

  /** @param {Partial<View>} [change] */
  const address = (change) =>
    `${location.href.split("#")[0]}#${writeLink({ ...store.currentView, ...change })}`;

  const embedCode = () =>
    el("iframe", { src: address({ embed: true }), title: "Unchoose", width: "100%", height: 640 })
      .outerHTML;

  const learn = () => [
    menuItem(store, "Take the tour", () => goToStop(app, 1, true)),
    el("hr"),
    panelItems(["code", "masks", "trace", "solutions", "pitfalls"]),
    el("hr"),
    panelItems(["compare", "costs"]),
    el("hr"),
    panelItems(["predict", "place"]),
    el("hr"),
    menuItem(store, PANEL_TITLES.keys, () => player.show(lookUp(store.view, "keys"))),
  ];
  const share = () => [
    menuItem(store, "Copy link", () => copy(store, "Link", address())),
    menuItem(store, "Copy embed code", () => copy(store, "Embed code", embedCode())),
    menuItem(store, "Save offline file", () => download("unchoose.html", "text/html", [source])),
    el("hr"),
    panelItems(["stops", "export", "worksheet"]),
  ];

  const hasChanged = watch();
  return () => {
    const { view } = store;
    if (!hasChanged(view, store.menu, store.alert)) return;
    render(
      byId("header"),
      el("span", { class: "brand" }, "Unchoose"),
      sizeField(app),
      select("Strategy", STRATEGY_OPTIONS, view.strategy, (strategy) =>
        pickStrategy(app, strategy),
      ),
      el("span", { class: "chips" }, chips(app)),
      el(
        "nav",
        { "aria-label": "Tools" },
        menu(store, "Learn", learn),
        menu(store, "Share", share),
        button("Settings", () => player.show(lookUp(view, "settings"))),
        button("Present", () => player.show({ present: true }), { id: "present" }),
      ),
    );
  };
}

/** @type {(app: App, strategy: Strategy) => void} */
function pickStrategy({ store, player }, strategy) {
  const panel = store.view.panel || (STRATEGIES[strategy].isBestFirst ? "costs" : "");
  // A refused change must redraw the list too.
  if (!player.show({ strategy, pitfall: "", panel })) store.set({ view: { ...store.view } });
}

/**
 * A text field, since a number field swallows "abc" before we can say what is wrong with it.
 * @param {App} app
 */
function sizeField({ store, player }) {
  const { n } = store.view;
  const largest = limits().largestBoard;

  /** @param {string} text */
  function resize(text) {
    store.guard(() => {
      const size = readWhole(text, "Board size", 1, largest);
      player.show(size === store.view.n ? {} : { n: size, given: [] });
    });
    /** @type {HTMLInputElement} */ (byId("size")).value = String(store.view.n);
  }

  /** @param {number} by */
  const nudge = (by) => resize(String(Math.min(Math.max(store.view.n + by, 1), largest)));

  return el(
    "span",
    { class: "size" },
    el("label", { for: "size" }, "Board size"),
    iconButton("minus", "Smaller", () => nudge(-1), idleIf(n === 1)),
    el("input", {
      id: "size",
      type: "text",
      role: "spinbutton",
      inputmode: "numeric",
      autocomplete: "off",
      value: n,
      "aria-valuenow": n,
      "aria-valuemin": 1,
      "aria-valuemax": largest,
      onchange: ({ target }) => resize(/** @type {HTMLInputElement} */ (target).value),
      onkeydown: (event) => {
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
        event.preventDefault();
        nudge(event.key === "ArrowUp" ? 1 : -1);
      },
    }),
    iconButton("plus", "Larger", () => nudge(1), idleIf(n === largest)),
  );
}

/**
 * What makes this search differ from the plain one, each with a way to undo it.
 * @param {App} app
 */
function chips({ store, player }) {
  const { view } = store;
  const given = store.lane.options.given?.length ?? 0;
  /** @type {(text: string, undo: Partial<View>) => HTMLElement} */
  const chip = (text, undo) =>
    button([text, icon("close")], () => player.show(undo), {
      class: "chip",
      "aria-label": `Remove: ${text}`,
    });
  return [
    // While placing, a chip would move the board under the finger, and the panel has this button.
    given > 0 && view.panel !== "place" && chip(count(given, "given queen"), { given: [] }),
    isLeaky(view) && chip("Bug: no unchoose", { pitfall: "" }),
    view.versus && chip("Side by side", { versus: "" }),
    view.ahead === "hidden" && chip("Ahead hidden", { ahead: "shown" }),
  ];
}
