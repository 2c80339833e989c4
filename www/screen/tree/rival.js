// Side by side, the smaller of two trees can be drawn inside the larger.

import { evenShelves } from "../../draw/tree/shelves.js";
import { Surveyor } from "./surveyor.js";

/** @import { Mark } from "../../draw/tree/marks.js" */
/** @import { Lane } from "../../state/lane.js" */

/** @typedef {{ lane: Lane, nodes: number, own: Map<string, Mark> }} Rival */

/**
 * Every node of a measured search, if it is drawn node by node.
 * @param {Lane} lane
 */
function allNodes(lane) {
  const plot = { from: 0, to: 1, width: 20, height: 0, shelves: evenShelves(0, 0, 0) };
  const { marks } = new Surveyor(lane, "end", false, plot);
  return marks.length === marks[0]?.nodes ? new Map(marks.map((mark) => [mark.id, mark])) : null;
}

/**
 * `other`, if it searches every node that `lane` does, and more.
 * @type {(lane: Lane, other: Lane | undefined) => Rival | null}
 */
export function rivalOf(lane, other) {
  if (!other || other.extent.steps === null || lane.options.pitfall) return null;
  const [own, theirs] = [allNodes(lane), allNodes(other)];
  if (!own || !theirs || own.size >= theirs.size) return null;
  const isNested = [...own.values()].every(
    ({ id, variable }) => theirs.get(id)?.variable === variable,
  );
  return isNested ? { lane: other, nodes: theirs.size, own } : null;
}
