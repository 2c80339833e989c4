// What the engine says of each call, and how much of that has happened by now.

import { childId } from "../../draw/tree/marks.js";

/** @import { NodeText } from "../../../pkg/unchoose.js" */
/** @import { Mark } from "../../draw/tree/marks.js" */
/** @import { Lane } from "../../engine/lane.js" */

/** More than one picture of the tree has. */
const MOST_KEPT = 3000;

/** @type {WeakMap<Lane, Map<number | undefined, NodeText>>} */
const texts = new WeakMap();

/** @type {(lane: Lane, value?: number) => NodeText} Of a choice's value, or else of the root. */
export function textOf(lane, value) {
  const known = texts.get(lane) ?? new Map();
  texts.set(lane, known);
  if (known.size >= MOST_KEPT) known.clear();
  if (!known.has(value)) known.set(value, lane.engine.nodeText(value));
  return known.get(value);
}

/** @type {(lane: Lane, value?: number) => NodeText} With room for long arguments. */
export const textForFile = (lane, value) => lane.engine.nodeText(value, true);

/** @type {(mark: Mark, lane: Lane) => NodeText} */
export const textOfMark = ({ parent, value }, lane) => textOf(lane, parent ? value : undefined);

/** @type {(lane: Lane, values: (number | null)[]) => NodeText} Of the call that these choices lead to. */
export const textAt = (lane, values) =>
  textOf(lane, values.filter((value) => value !== null).at(-1));

/** @param {Lane} lane The root is a call, unless it stands above several. */
export const isRootCall = (lane) => textOf(lane).call !== null;

/** @type {(mark: Mark, lane: Lane) => boolean} Whether the search has left it. */
export function isOver({ id, parent, isAtEnd }, { scene: { node, child }, isDone }) {
  if (isAtEnd || (!parent && isDone)) return true;
  if (!child && id.startsWith(node)) return false;
  const latest = child ? childId(node, child.choice) : node;
  return !node.startsWith(id) && id.slice(0, latest.length) <= latest;
}

/**
 * The calls and returns among some steps. The first call is no step, and nor is its return.
 * @type {(lane: Lane, counts: import("../../../pkg/unchoose.js").EventCounts, isEnd: boolean) => { type: keyof typeof counts, value: number, noun: string }[]}
 */
export const countersOf = (lane, { choose, conflict, backtrack, solution }, isEnd) => [
  { type: "choose", value: choose + Number(isRootCall(lane)), noun: "call" },
  {
    type: "backtrack",
    value: backtrack + Number(isEnd && textOf(lane).result !== null),
    noun: "return",
  },
  { type: "conflict", value: conflict, noun: "conflict" },
  { type: "solution", value: solution, noun: "solution" },
];
