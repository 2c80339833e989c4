// A listing as lines. In its source, a line that ends in `@mark` causes events of that kind.

/** @import { Lane } from "../state/lane.js" */
/** @import { Words } from "../state/problem.js" */

/** @typedef {{ text: string, mark: string, isFaulty?: boolean }} Line */

/** @type {(source: string) => Line[]} */
export const linesOf = (source) =>
  source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(/ +@/))
    .map(([text, mark = ""]) => ({ text, mark }));

/**
 * The mark of the line that caused the latest event.
 * @param {Lane} lane
 */
export function currentMark({ scene, engine, step }) {
  if (scene.kind !== "cut") return scene.kind ?? "start";
  return engine.glance(scene.node)?.[1].card.step === step ? "cut-child" : "cut";
}

/**
 * The choice of each open loop, oldest first. A choose belongs to the call that made it, so the call
 * for the next level has not begun. A call that has not come to its loop has `null`.
 * @param {Lane} lane
 */
export const loopsOf = ({ scene: { path, child, kind } }) =>
  kind === "choose" ? path : [...path, child];

/**
 * The calls of the pseudocode, each with its variables.
 * @type {(lane: Lane, words: Words) => string[][]}
 */
export function callsOf(lane, words) {
  const partial = [...lane.frame.values];
  return loopsOf(lane).map((pick) => {
    // A long vector loses its start, since its end is what changes.
    const call = `explore(${words.vector(partial).replace(/^\[.{4,}? (?=.{24,30}$)/, "[… ")})`;
    if (pick) partial[pick.variable] = pick.value;
    return [call, pick ? words.loopValue(pick) : ""];
  });
}
