// What a board of variables shows at one moment, before it is drawn.

import { askedOf, currentLineStep } from "../words/line-steps.js";
import { domainsOf } from "./domains.js";
import { namesIn } from "./lists.js";

/** @import { Lane } from "../engine/lane.js" */
/** @import { Spot, Values } from "../setup/problem.js" */
/** @import { Store } from "../player/store.js" */

/**
 * @typedef {object} BoardState
 * @property {string} node Its id in the tree.
 * @property {Values} values
 * @property {Spot[]} path
 * @property {number | null} focus The variable that the step is about.
 * @property {Spot | null} rejected
 * @property {number[]} culprits
 * @property {number | null} wipedOut
 * @property {import("./domains.js").Domains | null} domains
 * @property {boolean} makesRoom For domains, on this board or on the one beside it.
 * @property {Spot | null} asked By Predict, or about a student's mistake.
 * @property {"?" | "!"} sign
 * @property {number | null} inspected
 * @property {"path" | "solution" | "muted"} colour
 */

/** @type {(store: Store | null, lane: Lane) => BoardState} Without a store, the search alone. */
export function boardStateOf(store, lane) {
  const preview = store?.boardPreview?.lane === lane ? store.boardPreview : null;
  const { values, path } = preview?.details ?? lane.scene;
  const isBetweenSteps = store?.lane === lane && Boolean(currentLineStep(store));
  const event = preview || isBetweenSteps ? null : lane.event;
  const rejected = preview ? preview.details.rejected : event?.type === "conflict" ? event : null;
  const fault = preview ? null : lane.fault;
  const domains = domainsOf(store, lane);
  const about = event && "variable" in event ? event.variable : (rejected ?? path.at(-1))?.variable;
  return {
    node: preview ? preview.id.slice(0, path.length) : lane.scene.node,
    values,
    path,
    focus: fault?.spot.variable ?? domains?.arc?.variable ?? about ?? null,
    rejected,
    culprits:
      typeof fault?.culprit === "number"
        ? [fault.culprit]
        : (event?.type === "conflict" && event.culprits) || [],
    wipedOut: event?.type === "wipeout" ? event.variable : null,
    domains,
    makesRoom: (store?.lanes ?? [lane]).some(({ strategy }) => strategy.looksAhead),
    asked: fault?.spot ?? (store?.lane === lane && !preview ? askedOf(store) : null),
    sign: fault ? "!" : "?",
    inspected: store?.inspected?.lane === lane ? store.inspected.spot.variable : null,
    colour: preview ? "muted" : event?.type === "solution" ? "solution" : "path",
  };
}

/**
 * One variable in words, for a screen reader or a click.
 * @type {(state: BoardState, variable: number, words: import("./reasons.js").DomainWords) => string}
 */
export function describeVariable({ values, rejected, culprits, domains }, variable, words) {
  const value = values[variable];
  if (value !== null)
    return `${words.valueName(value, variable)}${culprits.includes(variable) ? ", in conflict" : ""}`;
  if (rejected?.variable === variable)
    return `${words.valueName(rejected.value, variable)} is a conflict`;
  return domains
    ? `open, with ${namesIn(domains.left[variable], words, variable).join(" or ") || "nothing"} left`
    : "open";
}
