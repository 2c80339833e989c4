// Whom backjumping blames, in sentences. Each says only what the engine's conflict sets hold.

import { perStep } from "../engine/lane.js";
import { fewOf } from "./lists.js";

/** @import { ConflictSet } from "../../pkg/unchoose.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { DomainWords } from "./reasons.js" */

/** By depth, or `null` if the search does not jump. */
export const conflictSetsOf = perStep(({ engine }) => engine.conflictSets());

/** @param {ConflictSet} set Then it holds every earlier variable, and none of them is at fault. */
export const hasSolved = ({ attempts }) => attempts.some(({ outcome }) => outcome === "solved");

/** @type {(lane: Lane, culprits: number[], words: DomainWords) => string} It follows a conflict's sentence. */
export function blameSentence(lane, culprits, words) {
  const blamed = conflictSetsOf(lane)?.at(-1)?.attempts.at(-1)?.blamed;
  if (!blamed) return "";
  const chosen = culprits.filter((it) => lane.frame.variables.includes(it));
  if (blamed.length === 0)
    return ` ${culprits.length > 0 ? "A given is enough for that, so no" : "No"} choice is blamed.`;
  return ` The blame goes to ${blamed.length < chosen.length ? "the earliest, " : ""}${fewOf(blamed, words)}.`;
}

/** @type {(lane: Lane, words: DomainWords) => string} For a backtrack. "" unless it follows the blame for a failure. */
export function jumpSentence(lane, words) {
  const { jump, child, cause } = lane.scene;
  const set = conflictSetsOf(lane)?.at(-1);
  if (!set || !child || cause?.type === "solution" || hasSolved(set)) return "";
  const [stuck, own] = [set.variable, child.variable].map((it) => words.variableName(it));
  const [all, rest] = [set.blamed, set.blamed.slice(0, -1)];
  const ranOut = `${stuck} ran out of ${words.fill("{values}")} and blames`;
  const givesUp = `gives up ${words.valueName(child.value, child.variable)}`;
  if (jump?.hasLanded)
    return `The jump lands on ${own}, the latest that ${stuck} blames. It ${givesUp}${rest.length > 0 ? ` and inherits the rest: ${fewOf(rest, words)}` : ""}.`;
  if (jump?.culprit)
    return `${ranOut} only ${fewOf(all, words)}, so the search jumps over ${own} and back to ${words.variableName(jump.culprit.variable)}.`;
  if (jump)
    return `${ranOut} no choice, so nothing can help. The search jumps over ${own} to the end.`;
  return rest.length > 0
    ? `${ranOut} ${fewOf(all, words)}. The latest, ${own}, ${givesUp} and inherits the rest.`
    : `${ranOut} only ${own}, which ${givesUp}.`;
}
