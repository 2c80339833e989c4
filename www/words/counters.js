// What each counter counts.

/** @import { SearchEvent } from "../../lib/unchoose.js" */
/** @import { Lane } from "../state/lane.js" */

/** @type {Record<SearchEvent["type"], { noun: string, meaning: string }>} */
const COUNTERS = {
  expand: { noun: "expansion", meaning: "A node leaves the frontier to have its children tried." },
  choose: { noun: "choice", meaning: "A queen is placed. Each one adds a node to the tree." },
  conflict: {
    noun: "conflict",
    meaning: "A square is rejected because a queen attacks it.",
  },
  wipeout: {
    noun: "wipeout",
    meaning: "An empty {level} has no free square left, so the board is a dead end.",
  },
  backtrack: { noun: "backtrack", meaning: "A queen is taken off again: the search unchooses." },
  cut: {
    noun: "cut",
    meaning: "A node is dropped because its bound cannot beat the best cost so far.",
  },
  solution: { noun: "solution", meaning: "Every {level} has a queen, and none attacks another." },
};

/** What a strategy's tests look at. */
export const TEST_UNITS = {
  squares: "squares",
  fullBoards: "full boards",
  partialBoards: "partial boards",
};

/**
 * The counters that this lane's strategy can move.
 * @param {Lane} lane
 */
export function countersOf({ strategy, scene }) {
  /** @type {SearchEvent["type"][]} */
  const types = strategy.isBestFirst
    ? ["expand", "choose", "conflict", "cut", "solution"]
    : ["choose", strategy.looksAhead ? "wipeout" : "conflict", "backtrack", "solution"];
  return types.map((type) => ({ type, value: scene.state.counts[type], ...COUNTERS[type] }));
}
