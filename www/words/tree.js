// The tree in words.

import { abbreviate, count, format, roughly } from "../text/numbers.js";
import { capitalise } from "../text/phrases.js";

/** @import { Estimate, NodeState } from "../../pkg/unchoose.js" */
/** @import { Mark } from "../draw/tree/marks.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Words } from "../setup/problem.js" */

/** @type {Partial<Record<NodeState, string>>} */
const STATES = {
  untried: "not tried yet",
  conflict: "conflict",
  solution: "solution",
  deadEnd: "dead end",
  cut: "cut",
  waiting: "in the frontier",
};

/**
 * "Row 2, column 0: conflict"
 * @type {(mark: Mark, words: Words) => string}
 */
export function nameMark({ parent, variable, value, state, bound }, words) {
  const name = parent ? capitalise(words.name({ variable, value })) : "Root";
  const facts = [STATES[state], bound !== null && `bound ${bound}`].filter(Boolean);
  return facts.length > 0 ? `${name}: ${facts.join(", ")}` : name;
}

/** @type {(nodes: number, words: Words, hasRoot?: boolean) => string} */
export const countNodes = (nodes, { nodeNoun = "node", isRootUncounted }, hasRoot) =>
  count(nodes - Number(Boolean(hasRoot && isRootUncounted)), nodeNoun);

/** @type {(levels: number[], words: Words) => string} */
export function levelsSentence(levels, { nodeNoun = "node", isRootUncounted }) {
  const figures = levels.slice(isRootUncounted ? 1 : 0).map(format);
  return `${capitalise(nodeNoun)}s per level, ${isRootUncounted ? "below" : "from"} the root: ${figures.join("; ")}.`;
}

/**
 * With as many digits as keep it from reading 100%.
 * @param {number} share
 */
function percent(share) {
  const written = [0, 1, 2].map((digits) => (100 * share).toFixed(digits));
  const short = written.find(
    (text, digits) => Number(text) < (digits < 2 ? 100 - 10 ** -digits : 100),
  );
  return short ? `${short}%` : "over 99.99%";
}

/** @type {(lane: Lane, nodes: number, isFinal: boolean, words: Words) => string} */
export function pruningSentence(
  { engine, extent, correctOptions, strategy },
  nodes,
  isFinal,
  words,
) {
  const why = extent.isHidden ? "What is ahead is hidden." : "The search is too long to finish.";
  if (strategy.hasNoFullTree || strategy.whyNoPruning)
    return `${countNodes(nodes, words, true)} ${isFinal ? "in all." : `so far. ${why}`}`;
  const full = BigInt(engine.unprunedNodes());
  // Where domains differ in size, another order of the variables can make a larger tree.
  if (BigInt(nodes) > full && !correctOptions)
    return `${format(nodes)} nodes${isFinal ? "" : " so far"}: more than the ${abbreviate(full)} of the full tree in the usual order.`;
  const both = `${format(nodes)} of ${abbreviate(full)} node${full === 1n ? "" : "s"}`;
  if (!isFinal) return `${both} of the full tree so far. ${why}`;
  if (correctOptions) return `${both} of the full tree are searched, with the bug.`;
  if (BigInt(nodes) === full) return `${both} are searched: the full tree, with nothing pruned.`;
  return `${both} are searched: pruning removed ${percent(1 - nodes / Number(full))} of the full tree.`;
}

/** @type {(nodes: number, other: Lane, ofOther: number) => string} */
export const largerTreeSentence = (nodes, other, ofOther) =>
  `${format(nodes)} of the ${count(ofOther, "node")} that ${other.strategy.label.toLowerCase()} searches: ${percent(1 - nodes / ofOther)} left out.`;

/** @type {(reading: Estimate & { probes: number }) => string} */
export function estimateSentence({ nodes, error, probes }) {
  if (probes === 1)
    return `Estimate from 1 random probe: about ${roughly(nodes)} nodes, with no error known yet.`;
  const doubt = (100 * error) / nodes;
  return `Estimate from ${count(probes, "random probe")}: about ${roughly(nodes)} nodes, ± ${doubt.toFixed(doubt < 10 ? 1 : 0)}% (one standard error).`;
}

/** A sum of smaller figures is written in full, so that a class can check it. */
const EXACT = 1e9;

/** @param {number} nodes */
const figure = (nodes) => (nodes < EXACT ? format(nodes) : roughly(nodes));

/** @param {number[]} terms A long list keeps its start and its end. */
const elided = (terms) =>
  terms.flatMap((it, at) =>
    terms.length <= 8 || at < 4 || at === terms.length - 1 ? figure(it) : at === 4 ? "…" : [],
  );

/** @type {(number: number, probe: import("../../pkg/unchoose.js").Probe, depth: number) => string} As far as it has gone down. */
export function probeSentence(number, { branching, nodes }, depth) {
  const name = `Probe ${format(number)}`;
  if (depth === 0) return `${name} starts at the root.`;
  const factors = branching.slice(0, depth);
  const levels = [1];
  for (const factor of factors) levels.push(factor * levels[levels.length - 1]);
  const total =
    depth === branching.length ? ` ${nodes < EXACT ? "=" : "≈"} ${figure(nodes)} nodes.` : " + …";
  return `${name} multiplies the choices that it had, ${elided(factors).join(" × ")}, and adds up the levels: ${elided(levels).join(" + ")}${total}`;
}

/**
 * What to say while the board shows a node that the search is not at.
 * @type {(preview: import("../player/store.js").Preview, words: Words) => string}
 */
export function previewSentence({ lane, details: { path, rejected } }, words) {
  const newest = path.at(-1);
  let subject = newest ? `the node that ${words.action(newest)}` : "the root";
  if (rejected) subject = `the conflict on ${words.name(rejected)}`;
  return `The board is a preview of ${subject}. The search is still at step ${format(lane.step)}.`;
}

/** @type {Record<string, string>} By the kind of the engine's refusal. */
const UNESTIMABLE = {
  hidden: "An estimate would give away what is ahead.",
  history: "This tree depends on the steps taken before, so probes cannot estimate it.",
};

/**
 * Whether its tree can be drawn whole: all of it or all so far, and now or in a moment.
 * @param {Lane} lane
 */
export const isDrawable = ({ extent, measuring }) =>
  extent.isHidden || extent.isMeasured || (extent.measuring === "quick" && Boolean(measuring));

/** @param {Lane} lane */
export const hasFullTree = ({ strategy }) => !strategy.hasNoFullTree && !strategy.whyNoPruning;

/**
 * Why an overlay of the whole tree cannot be shown, or "" if it can.
 * @type {(overlay: "pruning" | "estimate", lane: Lane) => string}
 */
export function whyNot(overlay, lane) {
  if (overlay === "estimate") return UNESTIMABLE[lane.extent.unestimable ?? ""] ?? "";
  if (lane.strategy.whyNoPruning) return lane.strategy.whyNoPruning;
  if (lane.strategy.hasNoFullTree)
    return "The choices that this program left out are not known, so there is no full tree to show.";
  return isDrawable(lane)
    ? ""
    : "What pruning saved is known only for a search that has been measured.";
}
