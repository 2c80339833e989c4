// The view: everything that a link holds, and what follows from it.

import { seededCosts } from "./engine.js";
import { STRATEGIES } from "./strategies.js";

/** @import { Options, Square, Strategy } from "../../lib/unchoose.js" */

/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 30, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, Infinity];

export const PANELS = /** @type {const} */ ([
  "code",
  "masks",
  "trace",
  "solutions",
  "pitfalls",
  "compare",
  "costs",
  "predict",
  "place",
  "stops",
  "export",
  "worksheet",
  "settings",
  "counters",
  "keys",
]);

/** @typedef {typeof PANELS[number]} PanelName */

/**
 * @typedef {object} Stop A saved view.
 * @property {string} caption
 * @property {string} link In the address's own format.
 */

/**
 * @typedef {object} View
 * @property {number} n
 * @property {number} step Where it was last sent; `Store.step` is where it is.
 * @property {Strategy} strategy
 * @property {Strategy | ""} versus A second strategy, shown beside the first.
 * @property {Square[]} given
 * @property {number} seed Picks the costs unless `costs` has the board's size.
 * @property {number[][]} costs
 * @property {"" | "no-copy" | "missing-unchoose" | "linear-scan"} pitfall
 * @property {"" | PanelName} panel
 * @property {"template" | "java" | "typescript" | "scheme"} listing
 * @property {0 | 1} from The number of the first row and column.
 * @property {"row" | "column"} levels What one level of the tree fills.
 * @property {"close" | "whole"} tree
 * @property {"" | "pruning" | "estimate"} overlay What the whole tree shows besides, or instead.
 * @property {"auto" | "shown" | "hidden"} conflicts `auto`: all in a textbook tree, else the latest.
 * @property {"choice" | "order" | "board"} labels
 * @property {"shown" | "hidden"} ahead
 * @property {number} speed
 * @property {"never" | "solution"} pause
 * @property {"system" | "light" | "dark"} theme
 * @property {"on" | "off"} letters Whether single characters work as shortcuts.
 * @property {boolean} present
 * @property {boolean} controls Whether the transport shows while presenting.
 * @property {boolean} embed
 * @property {boolean} tour Whether the built-in stops take the place of `stops`.
 * @property {Stop[]} stops
 * @property {number} at The current stop, from 1; 0 for none.
 */

/** @type {View} */
export const DEFAULT_VIEW = {
  n: 4,
  step: 0,
  strategy: "backtracking",
  versus: "",
  given: [],
  seed: 0,
  costs: [],
  pitfall: "",
  panel: "",
  listing: "template",
  from: 0,
  levels: "row",
  tree: "close",
  overlay: "",
  conflicts: "auto",
  labels: "choice",
  ahead: "shown",
  speed: 2,
  pause: "never",
  theme: "system",
  letters: "on",
  present: false,
  controls: false,
  embed: false,
  tour: false,
  stops: [],
  at: 0,
};

/** @param {View} view */
export const costsOf = (view) =>
  view.costs.length === view.n ? view.costs : seededCosts(view.n, view.seed);

/** @param {View} view */
const strategiesOf = (view) => (view.versus ? [view.strategy, view.versus] : [view.strategy]);

/**
 * Whether the problem is the one with costs. It has no given queens.
 * @param {View} view
 */
export const hasCosts = (view) => strategiesOf(view).some((name) => STRATEGIES[name].isBestFirst);

/** @param {View} view */
export const isLeaky = (view) =>
  view.pitfall === "missing-unchoose" && view.strategy === "backtracking";

/**
 * The engine's options for each search on the stage.
 * @param {View} view
 * @returns {Options[]}
 */
export function searchesOf(view) {
  const problem = hasCosts(view) ? { costs: costsOf(view) } : { given: view.given };
  return strategiesOf(view).map((strategy, index) => ({
    n: view.n,
    strategy,
    ...problem,
    ...(index === 0 && isLeaky(view) && { pitfall: "missing-unchoose" }),
  }));
}

/**
 * The real programs follow plain backtracking from an empty board; pseudocode covers the rest.
 * @param {View} view
 * @returns {View["listing"][]}
 */
export function listingsOf(view) {
  if (view.strategy !== "backtracking" || view.given.length > 0) return ["template"];
  return isLeaky(view) ? ["typescript"] : ["template", "java", "typescript", "scheme"];
}

/** @param {View} view */
export const listingOf = (view) =>
  listingsOf(view).includes(view.listing) ? view.listing : listingsOf(view)[0];

/**
 * Whether a panel takes room from the pictures.
 * @param {View} view
 */
export const sharesStage = ({ panel }) => panel !== "" && panel !== "export";

/** @param {View} view */
export const hidesAhead = (view) =>
  view.ahead === "hidden" || view.panel === "predict" || view.panel === "place";

/**
 * @param {View} view
 * @returns {Pick<View, "from" | "levels">}
 */
export function conventionsOf(view) {
  const isScheme = view.panel === "code" && listingOf(view) === "scheme";
  return isScheme ? { from: 1, levels: "column" } : { from: view.from, levels: view.levels };
}

/**
 * The change that opens or closes a panel of reference. Looking something up in the middle of
 * Predict must not show what is ahead.
 * @param {View} view
 * @param {PanelName} panel
 * @returns {Partial<View>}
 */
export const lookUp = (view, panel) => ({
  panel: view.panel === panel ? "" : panel,
  ahead: view.panel === "predict" ? "hidden" : view.ahead,
});
