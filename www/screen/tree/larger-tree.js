// Side by side, the smaller of two trees can be drawn inside the larger.

import { evenSpacing } from "../../draw/tree/spacing.js";
import { Overview } from "./overview.js";

/** @import { Mark } from "../../draw/tree/marks.js" */
/** @import { Lane } from "../../engine/lane.js" */

/** @typedef {{ lane: Lane, nodes: number, own: Map<string, Mark> }} LargerTree */

/**
 * Every node of a measured search, if it is drawn node by node.
 * @param {Lane} lane
 */
function allNodes(lane) {
  const plot = { from: 0, to: 1, width: 20, height: 0, spacing: evenSpacing(0, 0, 0) };
  const { marks } = new Overview(lane, "end", false, plot);
  return marks.length === marks[0]?.nodes ? new Map(marks.map((mark) => [mark.id, mark])) : null;
}

/**
 * `other`, if it searches every node that `lane` does, and more.
 * @type {(lane: Lane, other: Lane | undefined) => LargerTree | null}
 */
export function largerTreeOf(lane, other) {
  if (!other || other.extent.steps === null || lane.correctOptions || other.strategy.learns)
    return null;
  const [own, theirs] = [allNodes(lane), allNodes(other)];
  if (!own || !theirs || own.size >= theirs.size) return null;
  const isNested = [...own.values()].every(
    ({ id, variable }) => theirs.get(id)?.variable === variable,
  );
  return isNested ? { lane: other, nodes: theirs.size, own } : null;
}
