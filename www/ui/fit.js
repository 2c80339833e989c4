// Text that must be whole in a place of fixed size.

import { render } from "./dom.js";

/**
 * Fills `place` with the first of the wordings that fits its `min-height`, or else with the last.
 * @type {(place: HTMLElement, wordings: (() => import("./dom.js").Children[])[]) => void}
 */
export function renderFitting(place, wordings) {
  const room = Number.parseFloat(getComputedStyle(place).minHeight);
  for (const wording of wordings) {
    render(place, ...wording());
    if (place.offsetHeight <= room + 1) return;
  }
}
