// Telling a click from a double click.

/** @import { Point } from "../../draw/geometry.js" */

/** A single click acts after the first. A second click within the other still makes a double. */
const [PATIENCE_MS, SLOWEST_DOUBLE_MS] = [260, 500];
const NEARBY = 12;

/**
 * @template Subject
 * @param {(point: Point) => Subject} aim What a click means, read before anything moves.
 * @param {(subject: Subject) => (() => void) | undefined} single Returns how to undo it.
 * @param {(point: Point) => void} double
 * @returns {(point: Point) => void}
 */
export function clickHandler(aim, single, double) {
  /** @type {{ point: Point, at: number, undo?: () => void } | null} */
  let latest = null;
  let timer = 0;
  return (point) => {
    clearTimeout(timer);
    const [before, at] = [latest, performance.now()];
    if (
      before &&
      at - before.at < SLOWEST_DOUBLE_MS &&
      Math.hypot(point.x - before.point.x, point.y - before.point.y) < NEARBY
    ) {
      before.undo?.();
      latest = { point, at };
      return double(point);
    }
    const [click, subject] = [{ point, at }, aim(point)];
    latest = click;
    timer = window.setTimeout(() => Object.assign(click, { undo: single(subject) }), PATIENCE_MS);
  };
}
