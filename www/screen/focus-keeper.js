// When a change takes away the control that has the keyboard's focus, another gets it.

import { isPointerFocus } from "../ui/focus.js";

/** @param {Element | null} element */
const isShown = (element) => Boolean(element?.getClientRects().length);

export function focusKeeper() {
  /** @type {Element | null} */
  let focused = null;
  let wasInPanel = false;
  addEventListener("focusin", () => {
    focused = document.activeElement;
    wasInPanel = Boolean(focused?.closest("#panel"));
  });

  return () => {
    if (!focused || isPointerFocus() || isShown(focused)) return;
    focused = null;
    [...(wasInPanel ? ["#panel-title"] : []), ".control.right", "#caption-bar button"]
      .map((selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector)))
      .find(isShown)
      ?.focus({ preventScroll: true });
  };
}
