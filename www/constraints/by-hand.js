// All that a student needs to know to follow a strategy on paper.

import { inferenceOf, removalsOf } from "./domains.js";
import { bareName } from "./lists.js";

/** @import { Lane } from "../engine/lane.js" */
/** @import { DomainWords } from "./reasons.js" */

/** A cell of the table holds two short lines. */
const MOST_LETTERS = 84;

/** @param {string[]} uses The strategy and its heuristics. */
function orderRule(uses) {
  const [mrv, degree, lcv] = ["mrv", "degree", "lcv"].map((name) => uses.includes(name));
  const [fewest, most] = ["the fewest {values} left", "the most open neighbours"];
  const pick = mrv && degree ? `${fewest}, and of those ${most}` : mrv ? fewest : most;
  return [
    (mrv || degree) && `Next is the open {variable} with ${pick}.`,
    lcv && "Try first the {value} that takes the fewest {values} from other open {variables}.",
    (mrv || degree || lcv) && "On a tie, keep to the usual order.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(lane: Lane) => string[]} They go through `Words.fill`. */
export function rulesByHand({ options: { strategy, heuristics = [] }, strategy: { looksAhead } }) {
  if (strategy === "backjumping")
    return [
      "Blame a conflict on its culprits; if any one of them is enough, on the earliest. Anything given is earlier than every choice.",
      "When a {variable} has nothing more to try, undo choices up to and including the latest that is blamed, whose {variable} takes over the other blame. Write “backjump” for each one that is undone without blame.",
    ];
  if (!looksAhead) return [];
  return [
    "Keep track of the {values} that each open {variable} has left, those that break no rule, and try no others. Under Domains, write what is left of each one that a choice shrinks.",
    strategy === "arc-consistency"
      ? "At the start and after each choice, also remove each {value} that goes with nothing that a neighbour has left, until there is none. At a dead end, name any {variable} that runs empty."
      : "If a choice leaves a {variable} with none, the next step is a dead end: name the first such {variable}.",
    orderRule([strategy, ...heuristics]),
  ];
}

/** @type {(lane: Lane, words: DomainWords) => string} "D {G B}, E {B}" */
function shrunken(lane, words) {
  const [{ event }, domains] = [lane, inferenceOf(lane)?.domains ?? []];
  /** @param {number} variable */
  const written = (variable) =>
    `${bareName(variable, words)}\u00a0{${domains[variable].map((it) => words.valueLabel(words.valueAt(it), variable)).join("\u00a0")}}`;
  if (event?.type === "wipeout") return written(event.variable);
  if (event?.type !== "choose") return "";
  const { direct, arcs } = removalsOf(lane);
  const changed = [...new Set([...direct, ...arcs].map(({ variable }) => variable))];
  const last = arcs.at(-1)?.variable;
  if (last !== undefined && domains[last].length === 0)
    return `${written(last)}, or any that runs empty first`;
  const all = changed.sort((one, other) => one - other).map(written);
  const kept = all.filter((_, index) => all.slice(0, index + 1).join(", ").length <= MOST_LETTERS);
  if (kept.length < all.length) kept.push(`${all.length - kept.length} more`);
  return kept.join(", ") || "no change";
}

/**
 * A search that looks ahead has no conflicts to write down, and has its domains instead.
 * @type {(lane: Lane, words: DomainWords) => import("../setup/problem.js").Instructions["added"]}
 */
export const domainsColumn = (lane, words) => [["Domains", () => shrunken(lane, words)]];
