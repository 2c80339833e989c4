// One plain sentence for each step of a problem of variables.

import { count, format } from "../text/numbers.js";
import { blameSentence, jumpSentence } from "./blame.js";
import { removalsOf } from "./domains.js";
import { byHandOf, deadEndSentence, moveSentence } from "./moves.js";
import {
  causesOf,
  chooseSentence,
  isUnsolvable,
  nameRemoval,
  openingSentence,
  removalSentence,
} from "./reasons.js";

/** @import { AnyEvent } from "../../pkg/unchoose.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Spot } from "../setup/problem.js" */

/**
 * @typedef {object} OwnWords A problem gives the parts of a shared sentence, or one in its place.
 * @property {string} task The first sentence.
 * @property {string} [allowed] Why a value passes its test.
 * @property {string} [solved] What holds of a solution.
 * @property {(spot: Spot, culprits: number[], lane: Lane) => string} [against] Why a value fails.
 * @property {(spot: Spot, lane: Lane) => string} [undoing] What a backtrack does.
 * @property {(lane: Lane) => string} [outcome] What a finished search has shown.
 * @property {() => string} [whyUnsolvable] Said at the end of a search with no solution.
 * @property {(event: AnyEvent | null, lane: Lane) => string} [sentence] Or "" for the shared one.
 */

/** @typedef {import("./reasons.js").DomainWords & OwnWords} StepWords */

/** @type {(event: AnyEvent | null, lane: Lane, words: StepWords) => string} */
function describe(event, lane, words) {
  if (!event) return openingSentence(lane, words) || words.task;
  if (event.type === "solution") return `${words.solved}: solution ${format(event.number)}.`;
  if (event.type === "expand" || event.type === "cut")
    throw new Error("a problem with a best-first strategy words its steps itself");
  const name = words.variableName(event.variable);
  if (event.type === "wipeout") {
    // The step before named what its choice removed, and only counted what arcs did.
    const last = removalsOf(lane).arcs.length > 0 && causesOf(lane).at(-1);
    return `${name} has no ${words.fill("{value}")} left, so this is a dead end.${last ? ` ${nameRemoval(last, lane, words)}.` : ""}`;
  }
  const value = words.valueName(event.value, event.variable);
  if (event.type === "conflict")
    return `${name} cannot be ${value}: ${words.against?.(event, event.culprits ?? [], lane)}.`;
  if (event.type === "choose")
    return lane.strategy.looksAhead
      ? chooseSentence(lane, event, words)
      : `${name} gets ${value}: ${words.allowed}.`;
  const { cause } = lane.scene;
  const why =
    cause?.type === "exhausted"
      ? `${words.variableName(cause.variable)} ran out of ${words.fill("{values}")}`
      : cause?.type === "solution"
        ? "A solution was just recorded"
        : "that was a dead end";
  const undoing = words.undoing?.(event, lane) ?? `${name} gives up ${value}`;
  return jumpSentence(lane, words) || `${why}, so ${undoing}.`;
}

/** @type {(lane: Lane, words: import("./problem.js").ConstraintWords) => string} "" unless the step is the doing of moves by hand. */
function handSentence(lane, words) {
  const move = byHandOf(lane).moves.at(-1);
  if (!move) return "";
  if (lane.event) return deadEndSentence(lane, words);
  const after = lane.isDone ? ` ${deadEndSentence(lane, words)}` : removalSentence(lane, words);
  return `${moveSentence(move, lane, words)}${after.trimEnd()}`;
}

/** @type {(lane: Lane, words: StepWords) => string} */
export function sentence(lane, words) {
  const { event } = lane;
  const byHand = handSentence(lane, /** @type {import("./problem.js").ConstraintWords} */ (words));
  const text =
    words.start(byHand || words.sentence?.(event, lane) || describe(event, lane, words)) +
    (event?.type === "conflict" ? blameSentence(lane, event.culprits ?? [], words) : "");
  if (!lane.isDone) return text;
  const found = lane.scene.counts.solution;
  if (lane.options.hand)
    return `${text} The search is over: these moves leave ${found > 0 ? count(found, "solution") : "no solution"}.`;
  const closing =
    words.outcome?.(lane) ||
    `The search is over: ${found > 0 ? count(found, "solution") : "there is no solution"}.`;
  const hint = isUnsolvable(lane) && words.whyUnsolvable?.();
  // The hint matters more than the last backtrack, and there is not room for both.
  return hint ? `${closing} ${hint}` : `${text} ${closing}`;
}
