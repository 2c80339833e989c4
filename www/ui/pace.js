// When to redraw.

/** @import { Store } from "../player/store.js" */

/** A test of whether any of its arguments differs from the last call's. */
export function watch() {
  /** @type {unknown[] | null} */
  let before = null;
  return (/** @type {unknown[]} */ ...inputs) => {
    const isSame =
      before?.length === inputs.length && before.every((it, index) => it === inputs[index]);
    before = inputs;
    return !isSame;
  };
}

/** Text that changes faster than this cannot be read, and a large area of it would flash. */
const CALM_MS = 340;

/**
 * An update that runs at once, or a few times a second while the search races.
 * @param {Store} store
 * @param {() => void} update
 */
export function calmly(store, update) {
  let ranAt = -Infinity;
  let timer = 0;
  const run = () => {
    ranAt = performance.now();
    update();
  };
  return () => {
    clearTimeout(timer);
    const wait = store.isRacing ? ranAt + CALM_MS - performance.now() : 0;
    if (wait > 0) timer = window.setTimeout(run, wait);
    else run();
  };
}

/**
 * A request to draw in the next frame. `draw` returns true to get the frame after that too.
 * @param {() => boolean} draw
 */
export function byFrame(draw) {
  let isRequested = false;
  const request = () => {
    if (isRequested) return;
    isRequested = true;
    requestAnimationFrame(() => {
      isRequested = false;
      if (draw()) request();
    });
  };
  return request;
}

const MOVEMENT_MS = 180;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * How far a movement has come, eased, from 0 to 1.
 * @param {number} startedAt
 * @param {number} [milliseconds]
 */
export function progressSince(startedAt, milliseconds = MOVEMENT_MS) {
  if (reducedMotion.matches) return 1;
  return 1 - (1 - Math.min(1, (performance.now() - startedAt) / milliseconds)) ** 3;
}
