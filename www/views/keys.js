// The keys that work anywhere on the page. `panels/keys.js` lists them.

import { goToStop } from "../state/navigation.js";
import { lookUp, SPEEDS } from "../state/view.js";
import { isPointerFocus } from "../ui/focus.js";
import { closeMenu } from "../ui/menu.js";

const FIELDS = "input:not([type=checkbox]), textarea, select";
const PRESSED_BY_SPACE = "button, summary, input";

/** @param {import("../main.js").App} app */
export function listenForKeys(app) {
  const { store, player, trees } = app;

  /** @param {number} by */
  const changeSpeed = (by) =>
    player.show({ speed: SPEEDS[SPEEDS.indexOf(store.view.speed) + by] ?? store.view.speed });

  function showCurrent() {
    store.set({ inspected: null });
    for (const tree of trees) tree.goHome();
  }

  function backOut() {
    const { panel, present } = store.view;
    if (store.menu) closeMenu(store);
    else if (store.alert) store.set({ alert: "" });
    else if (trees.filter((tree) => tree.closeCard()).length > 0) store.set();
    else if (store.inspected) store.set({ inspected: null });
    else if (store.job) player.cancel();
    else if (trees.some(({ pane }) => pane.isAway)) showCurrent();
    else if (present) player.show({ present: false });
    else if (panel && document.activeElement?.closest("#panel")) player.show({ panel: "" });
  }

  /** @type {Record<string, () => void>} */
  const always = { PageDown: () => player.step(), PageUp: () => player.back(), Escape: backOut };

  /** @type {Record<string, () => void>} */
  const outsideFields = {
    ArrowRight: () => player.step(),
    ArrowLeft: () => player.back(),
    Home: () => player.restart(),
    End: () => player.toEnd(),
    " ": () => player.togglePlay(),
  };

  /** @type {Record<string, () => void>} */
  const letters = {
    n: () => player.nextSolution(),
    p: () => player.previousSolution(),
    s: () => player.skipSubtree(),
    c: showCurrent,
    w: () => player.show({ tree: store.view.tree === "whole" ? "close" : "whole" }),
    f: () => player.show({ present: !store.view.present }),
    ">": () => changeSpeed(1),
    "<": () => changeSpeed(-1),
    "]": () => goToStop(app, store.view.at + 1),
    "[": () => goToStop(app, store.view.at - 1),
    "?": () => player.show(lookUp(store.view, "keys")),
  };

  /** @param {KeyboardEvent} event */
  function actionOf({ key, target, ctrlKey, altKey, metaKey, defaultPrevented }) {
    // Many keyboards type a bracket with AltGr, which Windows reports as Ctrl and Alt, or with Option.
    const isBracket = altKey && (key === "[" || key === "]");
    if (defaultPrevented || metaKey || ((ctrlKey || altKey) && !isBracket)) return undefined;
    if (key in always) return always[key];
    const isOn = (/** @type {string} */ selector) =>
      target instanceof Element && target.matches(selector);
    if (isOn(FIELDS) || (key === " " && isOn(PRESSED_BY_SPACE) && !isPointerFocus()))
      return undefined;
    return outsideFields[key] ?? (store.view.letters === "on" ? letters[key] : undefined);
  }

  addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    if (!(event.repeat && event.key === " ")) action();
  });
  // Older Firefox presses a button when Space comes up, whatever happened on the way down.
  addEventListener(
    "keyup",
    (event) => event.key === " " && actionOf(event) && event.preventDefault(),
  );
}
