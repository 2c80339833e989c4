// The constraints that a step is about.

import { removalsOf } from "../../constraints/domains.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Spot, Values } from "../../setup/problem.js" */

/** @typedef {{ constraints: number[], colour: "conflict" | "cut" }} Lit They fail, or they remove values. */

/** @type {(lane: Lane, values: Values, spot: Spot) => { constraint: number, why: string }[]} */
export const brokenBy = ({ engine }, values, { variable, value }) =>
  engine.broken(
    Int32Array.from(values, (it) => it ?? -1),
    variable,
    value,
  );

/** @type {(state: BoardState, lane: Lane) => Lit} */
export function litOf({ values, rejected, wipedOut, domains }, lane) {
  if (rejected) {
    const constraints = brokenBy(lane, values, rejected).map(({ constraint }) => constraint);
    return { constraints, colour: "conflict" };
  }
  if (!domains) return { constraints: [], colour: "cut" };
  if (domains.arc) return { constraints: [domains.arc.by], colour: "cut" };
  const { direct, arcs } = removalsOf(lane);
  const shown = [...direct, ...arcs].filter(
    ({ variable, values }) =>
      (wipedOut ?? variable) === variable && domains.removed[variable].includes(values[0]),
  );
  return {
    constraints: [...new Set(shown.map(({ by }) => by))],
    colour: wipedOut === null ? "cut" : "conflict",
  };
}
