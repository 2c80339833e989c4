// The keys that work anywhere on the page. `panels/keys.js` lists them.

import { pageDown, pageUp } from "../navigation/clicker.js";
import { goToStop } from "../navigation/navigation.js";
import { closing, lookUp, speedsFor } from "../setup/setup.js";
import { focusPanel, isPointerFocus, restFocus } from "../ui/focus.js";
import { keyOf, latinKey } from "../ui/keyboard.js";
import { closeMenu } from "../ui/menu.js";
import { revert } from "../undo/undo.js";
import { blankScreen } from "./blank.js";
import { ZOOM } from "./tree/index.js";

const TYPED_IN = "input:not([type=checkbox]), textarea, [contenteditable]";
const PRESSED_BY_SPACE = "button, summary, input";

/** @type {(event: Event, selector: string) => boolean} */
const isOn = ({ target }, selector) => target instanceof Element && target.matches(selector);

/** @param {import("../main.js").App} app */
export function listenForKeys(app) {
  const { store, player, trees } = app;
  const blank = blankScreen(app);

  /** @param {number} by */
  function changeSpeed(by) {
    const speeds = speedsFor(store.end, store.setup.speed);
    const speed = speeds[speeds.indexOf(store.setup.speed) + by];
    if (speed) player.show({ speed });
    else store.say(`This is the ${by > 0 ? "highest" : "lowest"} speed.`);
  }

  /** @param {(pane: import("./tree/pane.js").Pane) => void} change */
  function zoom(change) {
    for (const tree of trees) tree.move(change);
  }

  function showCurrent() {
    store.set({ inspected: null });
    for (const tree of trees) tree.goHome();
  }

  function backOut() {
    const { present } = store.setup;
    if (store.isBusy) {
      store.set({ menu: "" });
      player.cancel();
    } else if (store.menu) closeMenu(store);
    else if (store.alert) store.set({ alert: "" });
    else if (trees.filter((tree) => tree.closeCard()).length > 0) store.set();
    else if (store.isGivingReason) store.set({ isGivingReason: false });
    else if (store.inspected) store.set({ inspected: null });
    else if (trees.some(({ pane }) => pane.isAway)) showCurrent();
    else if (present) player.show({ present: false });
    else if (document.activeElement?.closest("#panel")) player.show(closing(store.setup));
    else store.set({ notice: null });
  }

  /** @param {() => void} move A slip of the hand must not cost a long seek. */
  const patiently = (move) => () => player.whenFree(move);

  /** @type {Record<string, () => void>} */
  const always = { PageDown: () => pageDown(app), PageUp: () => pageUp(app), Escape: backOut };

  /** @type {Record<string, () => void>} */
  const outsideFields = {
    ArrowRight: () => player.step(),
    ArrowLeft: () => player.back(),
    Home: patiently(() => player.restart()),
    End: patiently(() => player.toEnd()),
    " ": () => player.togglePlay(),
  };

  /** @type {Record<string, () => void>} */
  const letters = {
    n: patiently(() => player.nextSolution()),
    p: patiently(() => player.previousSolution()),
    s: patiently(() => player.skipSubtree()),
    c: showCurrent,
    "+": () => zoom((pane) => pane.zoom(ZOOM)),
    "=": () => zoom((pane) => pane.zoom(ZOOM)),
    "-": () => zoom((pane) => pane.zoom(1 / ZOOM)),
    0: () => zoom((pane) => pane.reset()),
    w: () => player.show({ tree: store.setup.tree === "whole" ? "close" : "whole" }),
    f: () => player.show({ present: !store.setup.present }),
    ".": blank,
    b: blank,
    ">": () => changeSpeed(1),
    "<": () => changeSpeed(-1),
    "]": () => goToStop(app, store.setup.at + 1),
    "[": () => goToStop(app, store.setup.at - 1),
    "?": () => {
      player.show(lookUp(store.setup, "keys"));
      focusPanel();
    },
  };

  /** @param {KeyboardEvent} event */
  function undoingOf({ key = "", code, ctrlKey, metaKey, altKey, shiftKey }) {
    const letter = (ctrlKey || metaKey) && !altKey && latinKey(key, code, shiftKey);
    if (letter !== "z" && letter !== "y") return undefined;
    return () => revert(app, letter === "z" && !shiftKey ? "undo" : "redo");
  }

  /** @param {KeyboardEvent} event */
  function actionOf(event) {
    const key = keyOf(event);
    if (event.defaultPrevented) return undefined;
    if (key in always) return always[key];
    if (isOn(event, TYPED_IN)) return undefined;
    // A control that was clicked keeps the focus, and should not keep the keys.
    const isOwn = isOn(event, "select") || (key === " " && isOn(event, PRESSED_BY_SPACE));
    if (isOwn && !isPointerFocus()) return undefined;
    return outsideFields[key] ?? (store.setup.letters === "on" ? letters[key] : undefined);
  }

  addEventListener("keydown", (event) => {
    const action = actionOf(event) || (!isOn(event, TYPED_IN) && undoingOf(event));
    if (!action) return;
    event.preventDefault();
    if (!(event.repeat && (event.key === " " || action === blank))) action();
  });
  addEventListener("keyup", (event) => {
    // Older Firefox presses a button when Space comes up, whatever happened on the way down.
    if (event.key === " " && actionOf(event)) event.preventDefault();
    // An open list takes Escape on its way down.
    if (event.key === "Escape" && isOn(event, ":is(header, footer) :is(select, input)"))
      restFocus();
  });
}
