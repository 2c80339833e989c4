// A setup: everything that a link holds, and what follows from it.

import { strategiesOf } from "../engine/engine.js";
import { PROBLEMS, problemOf } from "./problem.js";

/** @import { Problem } from "./problem.js" */

/** In steps a second. */
const SPEEDS = [1, 2, 8, 100, 1e4, 1e6, Infinity];

export const LARGEST_SET = 2 ** 32 - 1;

/** A link may hold more than the page offers. */
export const LINK_SPEEDS = [...SPEEDS, 0.5, 4, 30, 1e3, 1e5, 1e7, 1e8].sort((a, b) => a - b);

/** Above this, nobody could follow the lines or arcs within a step. */
export const FASTEST_WALKED_SPEED = 8;

/**
 * The speeds to offer, from the slowest. One that ends the search within a second is no different from flat out.
 * @type {(steps: number, current: number) => number[]}
 */
export function speedsFor(steps, current) {
  const suits = (/** @type {number} */ speed) =>
    speed <= FASTEST_WALKED_SPEED || speed < steps || speed === Infinity;
  return LINK_SPEEDS.filter(
    (speed) => speed === current || (SPEEDS.includes(speed) && suits(speed)),
  );
}

/**
 * @typedef {object} Stop A saved setup.
 * @property {string} caption
 * @property {string} link In the address's own format.
 */

/**
 * @typedef {object} Framing How far the pictures are zoomed.
 * @property {number} zoom Of the tree.
 * @property {number} pan Where the whole tree's left edge is, from 0 to 1.
 * @property {string} view Where a person has moved the close up: see `placeInTree`.
 * @property {boolean} measured The whole tree of a long search is measured, and not estimated.
 * @property {number[]} window The first and last step of the timeline, unless it shows all.
 */

/**
 * @typedef {object} SharedSetup
 * @property {string} problem
 * @property {number} step Where it was last sent; `Store.step` is where it is.
 * @property {number} part The same for `Store.part`.
 * @property {string} strategy
 * @property {string} versus A second strategy, shown beside the first, or "".
 * @property {string} panel
 * @property {string} over One of `COVERS` that is shown in its place, or "". The panel still acts on the stage.
 * @property {string} listing
 * @property {"step" | "line"} by What Step moves by while the code is open.
 * @property {"close" | "whole"} tree
 * @property {"" | "pruning" | "estimate"} overlay What the whole tree shows besides, or instead.
 * @property {"auto" | "shown" | "hidden"} conflicts `auto`: all in a textbook tree, else the latest.
 * @property {"choice" | "order" | "board" | "board-order"} labels
 * @property {"shown" | "hidden"} ahead
 * @property {number} speed
 * @property {"never" | "solution"} pause
 * @property {"system" | "light" | "dark"} theme
 * @property {"on" | "off"} letters Whether single characters work as shortcuts.
 * @property {boolean} present
 * @property {boolean} controls Whether the transport shows while presenting.
 * @property {boolean} embed
 * @property {string} site The address of a hosted copy, for links to point to.
 * @property {number} sheets The number of a class set of worksheets; 0 for none.
 * @property {"new" | "search"} source What its sheets are: new puzzles, or stretches of the search.
 * @property {"step" | "play" | "jump" | "next" | "choose" | "unchoose"} clicker What Page Down does in a stop.
 * @property {number} until The step at which it leaves that stop; 0 if the stop does not say.
 * @property {number} tour The built-in lecture that takes the place of `stops`, if any.
 * @property {Stop[]} stops
 * @property {number} at The current stop, from 1; 0 for none.
 */

/** @typedef {SharedSetup & Framing & Record<string, unknown>} Setup With its problem's own keys. */

/** @type {Framing} */
export const UNZOOMED = { zoom: 1, pan: 0, view: "", measured: false, window: [] };

/** @type {(problem?: Problem) => Setup} */
export const initialSetup = (problem = PROBLEMS[0]) => ({
  problem: problem.id,
  step: 0,
  part: 0,
  strategy: strategiesOf(problem.id)[0],
  versus: "",
  panel: "",
  over: "",
  listing: "template",
  by: "step",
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
  site: "",
  sheets: 0,
  source: "new",
  clicker: "step",
  until: 0,
  tour: 0,
  stops: [],
  at: 0,
  ...UNZOOMED,
  ...Object.fromEntries(Object.entries(problem.settings).map(([key, it]) => [key, it.initial])),
});

/** @type {(setup: Partial<Setup>, keys: readonly string[]) => Partial<Setup>} */
export const partOf = (setup, keys) => Object.fromEntries(keys.map((key) => [key, setup[key]]));

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(problem: Problem) => [string, string][]} Each with its label. */
export const strategyOptions = ({ id, strategies }) =>
  strategiesOf(id).map((name) => [name, strategies[name].label]);

/**
 * The engine's options for each search on the stage.
 * @param {Setup} setup
 */
export const searchesOf = (setup) =>
  [setup.strategy, setup.versus]
    .filter(Boolean)
    .map((strategy, index) => problemOf(setup).search.optionsOf(setup, strategy, index === 0));

/**
 * Whether a panel takes room from the pictures.
 * @param {Setup} setup
 */
export const sharesStage = ({ panel }) => panel !== "" && panel !== "export";

/** These panels serve the lecturer, and have nothing for a class. */
export const TOOLS = ["input", "export", "worksheet", "settings", "keys", "stops"];

/** These keep what is on the stage, so opening one must not change it. */
export const COVERS = ["export", "stops"];

/** @type {(setup: Setup) => string} */
export const shownPanel = ({ panel, over, present, controls }) =>
  over && (controls || !present) ? over : panel;

/** @type {(setup: Setup, panel: string) => Partial<Setup>} The change that opens a panel. */
export const opening = (setup, panel) =>
  COVERS.includes(panel) && setup.panel && !TOOLS.includes(setup.panel)
    ? { over: panel }
    : { panel, over: "" };

/** @type {(setup: Setup) => Partial<Setup>} The change that closes the panel in view. */
export const closing = (setup) =>
  shownPanel(setup) === setup.panel ? { panel: "", over: "" } : { over: "" };

/** @type {(setup: Setup) => boolean} Step goes through the lines of the code. */
export const isByLine = (setup) =>
  setup.by === "line" &&
  setup.panel === "code" &&
  !problemOf(setup).strategies[setup.strategy].learns;

/** @param {Setup} setup The open panel lets a person make the choices. */
export const isByHand = (setup) => Boolean(problemOf(setup).panels[setup.panel]?.isByHand);

/**
 * The player tells each lane's engine, which then withholds every figure about steps to come.
 * @param {Setup} setup
 */
export const hidesAhead = (setup) =>
  setup.ahead === "hidden" || setup.panel === "predict" || isByHand(setup);

/**
 * The change that opens or closes a panel of reference. Looking something up in the middle of
 * Predict must not show what is ahead.
 * @type {(setup: Setup, panel: string) => Partial<Setup>}
 */
export const lookUp = (setup, panel) => ({
  panel: setup.panel === panel ? "" : panel,
  ahead: setup.panel === "predict" ? "hidden" : setup.ahead,
});
