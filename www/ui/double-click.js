// The second half of a double click must not press what the first half has put under the pointer.

import { isSecondClick } from "./controls.js";

/** Further than this, in pixels, a quick second tap is meant for something else. */
const SLIP = 12;

export function guardDoubleClicks() {
  /** @type {{ control: Element, name: string, x: number, y: number } | null} */
  let first = null;

  /** @param {MouseEvent} event */
  function hear(event) {
    const { target, clientX: x, clientY: y } = event;
    const control = target instanceof Element ? target.closest("button, a") : null;
    const name = control?.getAttribute("aria-label") ?? control?.textContent ?? "";
    if (!isSecondClick(event)) {
      first = control && { control, name, x, y };
      return;
    }
    if (!first || control === first.control || name === first.name) return;
    if (Math.hypot(x - first.x, y - first.y) > SLIP) return;
    event.stopPropagation();
    event.preventDefault();
  }
  addEventListener("click", hear, true);
}
