// Why a choice came next, what it removed, and where a backjump goes.

import { list } from "../text/phrases.js";
import { arcsShown, inferenceOf, removalsOf } from "./domains.js";

/** @import { Removed } from "../../pkg/unchoose.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Spot, Words } from "../setup/problem.js" */
/** @import { Store } from "../player/store.js" */

/**
 * @typedef {object} OwnWords `fill` knows `{variable}`, `{value}` and their plurals.
 * @property {(sentence: string) => string} start Gives it a capital, unless it starts with a name from a file.
 * @property {(variable: number) => string} variableName
 * @property {(value: number) => string} valueName
 * @property {(index: number) => number} valueAt The value that a domain knows by this number.
 * @property {(removal: Removed, values: (number | null)[]) => string} [cause] If `by` is no variable.
 */

/** @typedef {Words & OwnWords} DomainWords */

/** @type {(domain: number[], words: DomainWords) => string[]} */
export const namesIn = (domain, words) =>
  domain.map((index) => words.valueName(words.valueAt(index)));

/** @type {(amount: number, term: string, words: DomainWords) => string} "1 colour", "3 vertices" */
const some = (amount, term, words) =>
  `${amount} ${words.fill(amount === 1 ? `{${term}}` : `{${term}s}`)}`;

/** @type {(removals: Removed[]) => number} */
const sizeOf = (removals) => removals.reduce((sum, { values }) => sum + values.length, 0);

/**
 * The sentence for a choose under look-ahead.
 * @type {(lane: Lane, spot: Spot, words: DomainWords) => string}
 */
export function chooseSentence(lane, { variable, value }, words) {
  const selection = inferenceOf(lane)?.selection;
  const [name, given] = [words.variableName(variable), words.valueName(value)];
  const usesMrv = lane.options.strategy === "mrv" || lane.options.heuristics?.includes("mrv");
  const why = {
    order: `${name} is next`,
    mrv: `${name} has the fewest ${words.fill("{values}")} left (${selection?.valuesLeft})`,
    degree: `${usesMrv ? "of the tightest, " : ""}${name} has the most open neighbours (${selection?.openNeighbours})`,
  }[selection?.pickedBy ?? "order"];
  const isLeast = selection?.constraint && selection.constraint[0] < selection.constraint[1];
  return `${words.start(why)} and gets ${given}${isLeast ? ", the least constraining that is left to try" : ""}.${removalSentence(lane, words)}`;
}

/** @type {(lane: Lane, words: DomainWords) => string} It starts with a space, unless it is empty. */
export function removalSentence(lane, words) {
  const { direct, arcs } = removalsOf(lane);
  const revised =
    arcs.length > 0
      ? ` Arcs remove ${direct.length > 0 ? `${sizeOf(arcs)} more` : some(sizeOf(arcs), "value", words)}.`
      : "";
  if (direct.length === 0) return revised;
  const isOneValue =
    direct.every(({ values }) => values[0] === direct[0].values[0]) &&
    sizeOf(direct) === direct.length;
  const what = isOneValue
    ? namesIn(direct[0].values, words)[0]
    : some(sizeOf(direct), "value", words);
  const names = [...new Set(direct.map(({ variable }) => words.variableName(variable)))];
  const from =
    names.join("").length <= 20 ? list.format(names) : some(names.length, "variable", words);
  return ` That removes ${what} from ${from}.${revised}`;
}

/** @type {(removal: Removed, lane: Lane, words: DomainWords) => string} "NT loses red: WA has red" */
export function nameRemoval(removal, { scene }, words) {
  const [lost, by] = [namesIn(removal.values, words), scene.values[removal.by]];
  const cause =
    words.cause?.(removal, scene.values) ??
    (by === null
      ? `nothing left to ${words.variableName(removal.by)} goes with ${lost.length > 1 ? "them" : "it"}`
      : `${words.variableName(removal.by)} has ${words.valueName(by)}`);
  return words.start(
    `${words.variableName(removal.variable)} loses ${list.format(lost)}: ${cause}`,
  );
}

/** @type {(store: Store, words: DomainWords) => string} */
export function arcSentence(store, words) {
  const [shown, { arcs }] = [arcsShown(store), removalsOf(store.lane)];
  return shown
    ? `Revision ${shown} of ${arcs.length}. ${nameRemoval(arcs[shown - 1], store.lane, words)}.`
    : "";
}

/** @type {(lane: Lane, words: DomainWords) => string} "" unless this step is part of a backjump. */
export function jumpSentence({ scene: { jump, child } }, words) {
  if (!jump || !child) return "";
  const [stuck, own] = [jump.exhausted, child.variable].map((it) => words.variableName(it));
  if (jump.hasLanded)
    return `The jump lands on the latest choice to blame for ${stuck}: ${own} gives up ${words.valueName(child.value)}.`;
  const goal = jump.culprit
    ? `back to ${words.variableName(jump.culprit.variable)}`
    : "to the end: no choice is to blame";
  return words.start(
    `${stuck} ran out of ${words.fill("{values}")}, and ${own} had no part in that. The search jumps over ${own}, ${goal}.`,
  );
}

/** @param {Lane} lane Its search has shown that. A student's trace shows nothing. */
export const isUnsolvable = ({ isDone, scene, checked }) =>
  isDone && !checked && scene.counts.solution === 0;
