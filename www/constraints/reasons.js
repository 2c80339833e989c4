// Why a choice came next, and what it removed.

import { list } from "../text/phrases.js";
import { arcsShown, inferenceOf, removalsOf } from "./domains.js";
import { anyOf, briefly, namesIn, some } from "./lists.js";

/** @import { Removed } from "../../pkg/unchoose.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Spot, Words } from "../setup/problem.js" */
/** @import { Store } from "../player/store.js" */

/**
 * @typedef {object} OwnWords `fill` knows `{variable}`, `{value}` and their plurals.
 * @property {(sentence: string) => string} start Gives it a capital, unless it starts with a name from a file.
 * @property {(variable: number) => string} variableName
 * @property {string[]} names Of the variables, as short as a table needs them.
 * @property {(value: number, variable: number) => string} valueName
 * @property {(value: number, variable: number) => string} valueLabel A short one.
 * @property {(variable: number) => string[]} labelsOf All its short ones, by value.
 * @property {string[]} verbs Between a variable and its value: "is", and "be".
 * @property {(index: number) => number} valueAt The value that a domain knows by this number.
 * @property {(removal: Removed, values: (number | null)[]) => string} [cause] If `by` is no variable.
 * @property {(values: string[]) => string[]} [inShort] With "1 to 10" for a run of them.
 * @property {(constraint: number) => string} [constraintName] Then its name, such as "A < B".
 */

/** @typedef {Words & OwnWords} DomainWords */

/** A sentence tells how many values each variable loses, up to this many variables. */
const MOST_TOLD_APART = 3;

/** @type {(removals: Removed[]) => number} */
export const sizeOf = (removals) => removals.reduce((sum, { values }) => sum + values.length, 0);

/**
 * The sentence for a choose under look-ahead.
 * @type {(lane: Lane, spot: Spot, words: DomainWords) => string}
 */
export function chooseSentence(lane, { variable, value }, words) {
  const selection = inferenceOf(lane)?.selection;
  const [name, given] = [words.variableName(variable), words.valueName(value, variable)];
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
  const lost = new Set(direct.flatMap(({ variable, values }) => namesIn(values, words, variable)));
  const losers = [...new Set(direct.map(({ variable }) => variable))];
  if (lost.size === 1 || losers.length > MOST_TOLD_APART) {
    const what = lost.size === 1 ? [...lost][0] : `${some(sizeOf(direct), "value", words)} in all`;
    return ` That removes ${what} from ${briefly(losers, words)}.${revised}`;
  }
  const each = losers.map((variable, index) => {
    const amount = sizeOf(direct.filter((it) => it.variable === variable));
    return `${index === 0 ? some(amount, "value", words) : amount} from ${words.variableName(variable)}`;
  });
  return ` That removes ${list.format(each)}.${revised}`;
}

/** @type {(lane: Lane, words: DomainWords) => string} At step 0. "" unless something is removed there. */
export function openingSentence(lane, words) {
  const { direct, arcs } = removalsOf(lane);
  const all = [...direct, ...arcs];
  if (all.length === 0) return "";
  const method =
    lane.options.strategy === "arc-consistency" ? "Arc consistency" : "Forward checking";
  const losers = [...new Set(all.map(({ variable }) => variable))].sort(
    (one, other) => one - other,
  );
  const amount = some(sizeOf(all), "value", words) + (losers.length > 1 ? " in all" : "");
  return `${method} runs before the first choice, and removes ${amount} from ${briefly(losers, words)}.`;
}

/** @type {(removal: Removed, lane: Lane, words: DomainWords) => string} "SA must be blue, so V cannot be" */
export function nameRemoval(removal, { scene }, words) {
  const { variable, values, by, supports } = removal;
  const [is, be] = words.verbs;
  const [loses, lost] = [
    `${words.variableName(variable)} cannot ${be}`,
    anyOf(values, words, variable),
  ];
  if (!supports)
    return words.start(
      `${loses} ${lost}: ${words.cause?.(removal, scene.values) ?? "that would break a rule"}`,
    );
  const has = `${scene.values[by] === null ? `must ${be}` : is} ${anyOf(supports, words, by)}`;
  const isSame = be === "be" && String(supports) === String(values);
  return words.start(`${words.variableName(by)} ${has}, so ${loses}${isSame ? "" : ` ${lost}`}`);
}

/** @type {(lane: Lane) => Removed[]} At a dead end, the removals that emptied the domain, and those that led to them. */
export function causesOf(lane) {
  const { event } = lane;
  if (event?.type !== "wipeout") return [];
  const { direct, arcs } = removalsOf(lane);
  const involved = new Set([event.variable]);
  /** @type {Removed[]} */
  const causes = [];
  for (const removal of [...direct, ...arcs].reverse()) {
    if (!involved.has(removal.variable)) continue;
    causes.unshift(removal);
    if (removal.supports) involved.add(removal.by);
  }
  return causes;
}

/** @type {(store: Store, words: DomainWords) => string} */
export function arcSentence(store, words) {
  const [shown, { arcs }] = [arcsShown(store), removalsOf(store.lane)];
  return shown
    ? `Removal ${shown} of ${arcs.length}. ${nameRemoval(arcs[shown - 1], store.lane, words)}.`
    : "";
}

/** @param {Lane} lane Its search has shown that. A student's trace shows nothing, nor do moves by hand. */
export const isUnsolvable = ({ isDone, scene, checked, options }) =>
  isDone && !checked && !options.hand && scene.counts.solution === 0;
