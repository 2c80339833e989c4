// The kinds of mark that a picture of the tree has, for its legend.

import { hasCross } from "./family.js";
import { faultyId } from "./marks.js";
import { isPathSolved } from "./node.js";

/** @import { Setup } from "../../setup/setup.js" */
/** @import { Key } from "../legend.js" */
/** @import { Look, Placed } from "./node.js" */

/** @param {Pick<Look, "lane" | "words">} look Before and after a program's calls, not even the root is on one. */
export const hasPath = ({ lane, words }) =>
  lane.scene.node !== "" || !(words.isRootUncounted || words.hasRootReturned?.());

/** @type {(placed: Placed[], look: Look, setup: Setup) => Key[]} */
export function keysOf(placed, look, setup) {
  const { label, lane, words } = look;
  /** @type {Set<Key>} */
  const keys = new Set([...(words.treeKeys ?? []), look.numbersBoards ? "numbered" : label]);
  if (hasPath(look) && !isPathSolved(look)) keys.add(words.tint ? "pathOutline" : "path");
  if (lane.scene.jump) keys.add("jump");
  if (placed.some(({ mark }) => mark.id === faultyId(lane))) keys.add("mistake");
  if (setup.labels.startsWith("board") && label !== "board") keys.add("noBoards");
  for (const { mark } of placed) {
    const { id, state } = mark;
    if (mark.solutions > 0) keys.add(words.tint ? "solvedOutline" : "solved");
    if (hasCross(mark, look)) keys.add("deadEnd");
    else if (state === "deadEnd") keys.add(lane.strategy.looksAhead ? "wipedOut" : "failed");
    if (state === "conflict") keys.add(id === look.current ? "latest" : "conflict");
    if (state === "untried" || state === "waiting" || state === "cut") keys.add(state);
    if (state === "explored" && !lane.scene.node.startsWith(id))
      keys.add(lane.strategy.isBestFirst ? "expanded" : "undone");
  }
  return [...keys];
}
