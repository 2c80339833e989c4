// Each step, and each link within one, in a sentence.

import { count, format } from "../../text/numbers.js";
import { capitalise, list } from "../../text/phrases.js";
import { moveOf, movesOf, nodeOf, stepOf } from "./state.js";

/** @import { CoverLinks, CoverStep } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Problem } from "../../setup/problem.js" */
/** @import { Cover } from "./words.js" */

/** More names would not keep to the sentence's lines. */
const MOST_NAMED = 5;

/** @type {(words: Cover) => string} */
export function taskOf({ kind, items, matrix: { primary }, isPacking }) {
  const isOptional = primary < items.length;
  if (kind === "dominoes") return "Cover every cell with dominoes.";
  if (isPacking) return `Cover every cell, using each piece ${isOptional ? "at most " : ""}once.`;
  if (kind === "langford") return "Place each number twice, with that many slots between the two.";
  if (kind === "queens") return "Cover each row and column once, and each diagonal at most once.";
  if (kind === "sudoku") return "Fill each cell once, and each digit of a row, column or box once.";
  return `Choose options so that each item is covered exactly once${isOptional ? ", or at most once if it is round" : ""}.`;
}

/** @type {(names: string[], noun: string) => string} */
const some = (names, noun) =>
  names.length > MOST_NAMED || names.length === 0 ? count(names.length, noun) : list.format(names);

/** @type {(step: CoverStep, words: Cover) => string} The options that clash with its own. */
function others({ options, option }, words) {
  const all = options.filter((it) => it !== option).sort((one, other) => one - other);
  if (all.length === 0) return "";
  return words.board || all.length > MOST_NAMED
    ? count(all.length, "other option")
    : `${words.matrix.isNamed ? "" : all.length > 1 ? "options " : "option "}${list.format(all.map((it) => words.valueName(it)))}`;
}

/** @type {(step: CoverStep, words: Cover) => string} */
const itemsOf = ({ option }, { items, options }) =>
  some(
    options[option].map((it) => items[it]),
    "item",
  );

/** @type {(lane: Lane, step: CoverStep, words: Cover) => string} */
function choosing(lane, step, words) {
  const { choice } = lane.scene.path[lane.scene.path.length - 1];
  const [item, left] = [words.variableName(step.item), nodeOf(lane).counts[step.item]];
  const opening =
    choice > 0
      ? `${item} has another option to try (${choice + 1} of ${left})`
      : lane.options.strategy === "mrv"
        ? `${item} has the fewest options left (${format(left)})`
        : `${item} is the first that is not covered`;
  const clashing = others(step, words);
  const covers = words.board ? "is chosen" : `covers ${itemsOf(step, words)}`;
  return `${opening}. ${capitalise(words.optionName(step.option))} ${words.kind === "langford" ? "are chosen" : covers}${clashing && `, which rules out ${clashing}`}.`;
}

/** @type {(lane: Lane, step: CoverStep, words: Cover) => string} */
function unchoosing({ scene: { cause } }, step, words) {
  const why =
    cause?.type === "exhausted"
      ? `every option for ${words.variableName(cause.variable)} is tried`
      : cause?.type === "solution"
        ? "the solution is recorded"
        : "that was a dead end";
  const clashing = others(step, words);
  const uncovers = words.board ? "" : `uncovers ${itemsOf(step, words)}`;
  const effects = [uncovers, clashing && `brings back ${clashing}`].filter(Boolean).join(", and ");
  return `${why}, so the search unchooses ${words.optionName(step.option)}.${effects && ` That ${effects}.`}`;
}

/** @type {(lane: Lane, words: Cover) => string} */
function describe(lane, words) {
  const [step, { item, chosen }] = [stepOf(lane), nodeOf(lane)];
  if (step) return (step.type === "choose" ? choosing : unchoosing)(lane, step, words);
  if (item !== null)
    return `${words.variableName(item)} has no option left, so nothing can cover it.`;
  const names = chosen.map((it) => words.valueName(it));
  const made = words.board ? "" : ` is ${some(names, "option")}`;
  const all = words.matrix.primary < words.items.length ? "that must be covered " : "";
  return `every item ${all}is covered once: ${made ? "" : "this is "}solution ${format(lane.scene.counts.solution)}${made}.`;
}

/** @type {Problem<Cover>["narration"]["sentence"]} */
export function sentence(lane, words) {
  if (!lane.event) return taskOf(words);
  const found = lane.scene.counts.solution;
  const closing = found > 0 ? count(found, "solution") : "there is no solution";
  return (
    capitalise(describe(lane, words)) + (lane.isDone ? ` The search is over: ${closing}.` : "")
  );
}

/** @type {Problem<Cover>["narration"]["aside"]} */
export function linkSentence(store, words) {
  const move = moveOf(store);
  if (!move) return "";
  const { nodes, counts } = /** @type {CoverLinks} */ (
    store.lane.engine.coverLinks(store.part ?? 0)
  );
  const { item: own, option } = nodes[move.node];
  const [item, name] = [Number(own), words.items[Number(own)]];
  /** @param {number} it A bare number would not read as a name. */
  const nameOf = (it) =>
    words.board || words.matrix.isNamed ? words.valueName(it) : words.optionName(it);
  const neighbours = [...new Set(move.between)].map((at) => {
    const { item, option } = nodes[at];
    if (option !== null) return nameOf(option);
    return item === null ? "the root" : item === own ? "the header" : words.items[item];
  });
  const [both, isOne] = [list.format(neighbours), neighbours.length === 1];
  const past = `Now ${both} ${isOne ? "points to itself" : "point past it"}`;
  const node = option === null ? "" : `${nameOf(option)}'s node`;
  const left = `${name} has ${counts[item] > 0 ? count(counts[item], "option") : "no option"}`;
  const isListed = item < words.matrix.primary;
  const said = {
    unlinkItem: isListed
      ? `Cover ${name}: its header leaves the row. ${past}, but it keeps its own pointers.`
      : `Cover ${name}. It may stay uncovered, so its header was never in the row.`,
    unlinkNode: `Covering ${words.items[move.covering]} takes ${node} out of column ${name}. ${past}, and ${left}.`,
    relinkNode: `In column ${name}, ${node} still points to ${both}, so it finds its place again. Now ${left}.`,
    relinkItem: isListed
      ? `Uncover ${name}: its header still points to ${both}, so it finds its place in the row again.`
      : `Uncover ${name}. Its header has no place in the row.`,
  }[move.line];
  return `${store.part} of ${movesOf(store)}: ${said}`;
}
