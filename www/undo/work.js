// A person's work, kept for each problem and size apart from where they are looking.

import { keysWith, problemOf } from "../setup/problem.js";
import { initialSetup, isSame, partOf } from "../setup/setup.js";
import { tabStorage } from "../storage/tab-storage.js";

/** @import { Setup } from "../setup/setup.js" */

/** @param {Setup} setup Says whose work this setup shows. */
export const scopeOf = (setup) =>
  partOf(setup, ["problem", ...keysWith(problemOf(setup), "separatesWork")]);

/** @param {Setup} setup */
const workKey = (setup) => `made ${JSON.stringify(scopeOf(setup))}`;

/** @param {Setup} setup The keys that stay behind with a problem when another is picked. */
const ownKeys = (setup) => ["strategy", "versus", ...Object.keys(problemOf(setup).settings)];

/**
 * A setup with its work as the screen shows it, or back. Work is stored and copied in that form, so
 * that no later change of a convention alters it.
 * @type {(setup: Setup) => Setup}
 */
export function turned(setup) {
  const turns = Object.entries(problemOf(setup).settings).flatMap(([key, { turn }]) =>
    turn ? [[key, turn(setup[key], setup)]] : [],
  );
  return { ...setup, ...Object.fromEntries(turns) };
}

/**
 * The setup after a change, with the work that is kept for its problem and its size.
 * @type {(before: Setup, change: Partial<Setup>) => Setup}
 */
export function changed(before, change) {
  const setup = turned(withKeptWork(turned(before), change));
  return { ...setup, over: setup.panel === before.panel ? setup.over : "", ...change };
}

/** @type {(before: Setup, change: Partial<Setup>) => Setup} Both setups are `turned`. */
function withKeptWork(before, change) {
  let setup = { ...before, ...change };
  const problem = problemOf(setup);
  const initial = initialSetup(problem);
  if (setup.problem !== before.problem) {
    const shared = Object.keys(initial).filter((key) => !ownKeys(initial).includes(key));
    const panel = setup.panel in problem.panels ? setup.panel : "";
    const listing = setup.listing in problem.lessons.programs ? setup.listing : initial.listing;
    setup = {
      ...initial,
      ...partOf(setup, shared),
      panel,
      listing,
      ...tabStorage.get(problem.id),
      ...change,
    };
  }
  if (workKey(setup) === workKey(before)) return setup;
  const blank = partOf(initial, keysWith(problem, "workName"));
  return { ...setup, ...blank, ...tabStorage.get(workKey(setup)), ...change };
}

/**
 * @typedef {object} Piece Settings that are made together, such as numbers and their target.
 * @property {string} name
 * @property {string[]} keys
 * @property {Partial<Setup>} blank Their initial values.
 * @property {Partial<Setup>} kept What the tab's storage has.
 * @property {boolean} isAsked A person has just changed it.
 * @property {boolean} isKept The setup's values take the place of the kept ones.
 */

/**
 * A link without some piece leaves the kept one alone, and what a built-in lecture shows is nobody's work.
 * @param {Setup} setup One that is `turned`.
 * @param {Partial<Setup>} asked What a person changed, as against a link.
 * @returns {Piece[]}
 */
export function piecesOf(setup, asked) {
  const problem = problemOf(setup);
  const initial = initialSetup(problem);
  const all = { ...initial, ...tabStorage.get(workKey(setup)) };
  const workKeys = keysWith(problem, "workName");
  const nameOf = (/** @type {string} */ key) => String(problem.settings[key].workName);
  return [...new Set(workKeys.map(nameOf))].map((name) => {
    const keys = workKeys.filter((key) => nameOf(key) === name);
    const [blank, kept, shown] = [initial, all, setup].map((it) => partOf(it, keys));
    const isAsked = keys.some((key) => key in asked);
    const isKept = isAsked || (!setup.tour && !isSame(shown, blank));
    return { name, keys, blank, kept, isAsked, isKept };
  });
}

/** @type {(setup: Setup, asked: Partial<Setup>) => void} */
export function keepWork(setup, asked) {
  const shown = turned(setup);
  const keys = piecesOf(shown, asked).flatMap(({ keys, isKept }) => (isKept ? keys : []));
  if (setup.tour && keys.length === 0) {
    // A lecture leaves the person's strategy and input alone, but Settings holds from then on.
    const book = partOf(setup, keysWith(problemOf(setup), "isConvention"));
    return tabStorage.set(setup.problem, { ...tabStorage.get(setup.problem), ...book });
  }
  tabStorage.set(workKey(setup), { ...tabStorage.get(workKey(setup)), ...partOf(shown, keys) });
  tabStorage.set(setup.problem, partOf(shown, ownKeys(setup)));
}
