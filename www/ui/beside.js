// Putting a card or a message next to what it is about.

import { clamp, overlap } from "../draw/geometry.js";

/** @import { Rect } from "../draw/geometry.js" */

const GAP = 8;

/**
 * Moves a fixed element to a side of `subject`, inside the window. It covers its subject only if
 * nothing else fits, and as little as it can of `keptClear`.
 * @type {(element: HTMLElement, subject: Rect, keptClear: Rect[], top?: number) => void} It stays under `top`.
 */
export function placeBeside(element, subject, keptClear, top = 0) {
  // Near the right edge it would wrap, and measure narrower than it is.
  element.style.left = "0";
  const { width, height } = element.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const [left, right] = [subject.x - width - GAP, subject.x + subject.width + GAP];
  const [above, below] = [subject.y - height - GAP, subject.y + subject.height + GAP];
  const [centre, middle] = [(left + right) / 2, (above + below) / 2];
  const corners = [
    [right, middle],
    [left, middle],
    [right, above + subject.height],
    [left, above + subject.height],
    [centre, below],
    [centre, above],
    [clientWidth, below],
    [clientWidth, above],
  ];
  const places = corners.map(([x, y]) => {
    const rect = {
      x: clamp(x, GAP / 2, clientWidth - width - GAP / 2),
      y: clamp(y, Math.max(0, top) + GAP / 2, clientHeight - height - GAP / 2),
      width,
      height,
    };
    const harm = keptClear.reduce(
      (sum, it) => sum + overlap(rect, it),
      1000 * overlap(rect, subject),
    );
    return { ...rect, harm };
  });
  const { x, y } = places.reduce((best, place) => (place.harm < best.harm ? place : best));
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
}

/** @type {(selector: string) => DOMRect[]} */
export const rectsOf = (selector) =>
  [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
