// Telling a click from a double click.

/** @import { Point } from "../../draw/geometry.js" */

/** @typedef {{ undo: () => void, keep: () => void }} Tentative What a single click did. */

/** A single click acts after the first. A second click within the other still makes a double. */
const [PATIENCE_MS, SLOWEST_DOUBLE_MS] = [260, 500];
const NEARBY = 12;

/**
 * @template Subject
 * @param {(point: Point) => Subject} aim What a click means, read before anything moves.
 * @param {(subject: Subject) => Tentative | undefined} single
 * @param {(point: Point) => void} double
 * @returns {(point: Point) => void}
 */
export function clickHandler(aim, single, double) {
  /** @type {{ point: Point, at: number } | null} */
  let latest = null;
  /** @type {Tentative | undefined} */
  let done;
  let timer = 0;
  /** @param {keyof Tentative} how */
  const settle = (how) => {
    done?.[how]();
    done = undefined;
  };
  return (point) => {
    clearTimeout(timer);
    const [before, at] = [latest, performance.now()];
    const isDouble =
      before &&
      at - before.at < SLOWEST_DOUBLE_MS &&
      Math.hypot(point.x - before.point.x, point.y - before.point.y) < NEARBY;
    latest = { point, at };
    settle(isDouble ? "undo" : "keep");
    if (isDouble) return double(point);
    const subject = aim(point);
    timer = window.setTimeout(() => {
      done = single(subject);
      timer = window.setTimeout(() => settle("keep"), SLOWEST_DOUBLE_MS - PATIENCE_MS);
    }, PATIENCE_MS);
  };
}
