// A node's bound, written as a sum.

/** @import { BoundSum } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Values } from "../../setup/problem.js" */

/** @type {(lane: Lane, queens: Values) => BoundSum} Under branch and bound, which fills its rows in order. */
export const boundOf = ({ engine }, queens) =>
  /** @type {BoundSum} */ (engine.boundSum(Uint32Array.from(queens.filter((col) => col !== null))));

/** @type {(sum: BoundSum, levels: string) => string} "9 for its queens + at least 8 for the empty rows" */
export const inWords = ({ queens, spent, cheapest, ahead }, levels) =>
  [
    queens.length > 0 && `${spent} for its ${queens.length > 1 ? "queens" : "queen"}`,
    cheapest.length > 0 &&
      `at least ${ahead} for the empty ${levels}${cheapest.length > 1 ? "s" : ""}`,
  ]
    .filter(Boolean)
    .join(" + ");

/** @param {BoundSum} sum "9 + 8 = 17" */
export const inFigures = ({ queens, spent, cheapest, ahead, total }) =>
  queens.length > 0 && cheapest.length > 0 ? `${spent} + ${ahead} = ${total}` : String(total);
