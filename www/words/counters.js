// What each counter counts.

/** @import { AnyCounts } from "../../pkg/unchoose.js" */
/** @import { Lane } from "../engine/lane.js" */

/** @type {Record<keyof AnyCounts, string>} */
const NOUNS = {
  expand: "expansion",
  choose: "choice",
  conflict: "conflict",
  wipeout: "dead end",
  backtrack: "backtrack",
  cut: "cut",
  learn: "learned clause",
  solution: "solution",
};

/**
 * The counters that this lane's strategy can move.
 * @param {Lane} lane
 */
export function countersOf(lane) {
  const { strategy, scene, problem } = lane;
  if (problem.narration.counters) return problem.narration.counters(lane);
  /** @type {(keyof AnyCounts)[]} */
  const types = strategy.isBestFirst
    ? ["expand", "choose", "conflict", "cut", "solution"]
    : strategy.learns
      ? ["choose", "conflict", "learn", "backtrack", "solution"]
      : ["choose", strategy.looksAhead ? "wipeout" : "conflict", "backtrack", "solution"];
  return types.map((type) => ({
    type,
    value: scene.counts[type] ?? 0, // Best first, only a solution that beats the best so far is one.
    noun: type === "solution" && strategy.isBestFirst ? "improvement" : NOUNS[type],
  }));
}
