// Keeps what a person made apart from where they are looking.

import { keysWith, problemOf } from "../setup/problem.js";
import { initialSetup, isSame, partOf } from "../setup/setup.js";
import { tabStorage } from "../storage/tab-storage.js";

/** @import { Setup } from "../setup/setup.js" */
/** @import { Undo } from "./undo.js" */

/** @param {Setup} setup Names the place in the tab's storage for what was made under this setup. */
const scopeOf = (setup) =>
  partOf(setup, ["problem", ...keysWith(problemOf(setup), "separatesWork")]);

/** @param {Setup} setup */
const workKey = (setup) => `made ${JSON.stringify(scopeOf(setup))}`;

/** @param {Setup} setup The keys that stay behind with a problem when another is picked. */
const ownKeys = (setup) => ["strategy", "versus", ...Object.keys(problemOf(setup).settings)];

/**
 * The setup after a change, with whatever was made before for its problem and its size.
 * @type {(before: Setup, change: Partial<Setup>) => Setup}
 */
export function changed(before, change) {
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
  const unmade = partOf(initial, keysWith(problem, "workName"));
  return { ...setup, ...unmade, ...tabStorage.get(workKey(setup)), ...change };
}

/** @type {(old: unknown, next: unknown) => boolean} Adding to a list loses nothing. */
function isLost(old, next) {
  if (!Array.isArray(old) || !Array.isArray(next) || next.length <= old.length)
    return !isSame(old, next);
  return old.some((item) => !next.some((it) => isSame(it, item)));
}

/**
 * How to get back what a person made during a built-in lecture, once a stop has taken its place.
 * @type {(before: Setup, setup: Setup) => Undo | null}
 */
function undoOfDetour(before, setup) {
  if (workKey(before) !== workKey(setup)) return null;
  const [problem, kept] = [problemOf(before), tabStorage.get(workKey(before)) ?? {}];
  const keys = keysWith(problem, "workName");
  const lost = keys.filter(
    (key) =>
      isSame(before[key], kept[key]) &&
      !isSame(before[key], problem.settings[key].initial) &&
      !isSame(before[key], setup[key]),
  );
  if (lost.length === 0) return null;
  const subject = [...new Set(lost.map((key) => problem.settings[key].workName))].join(" and ");
  return { subject, change: { ...scopeOf(before), ...partOf(before, keys) } };
}

/**
 * Puts what a new setup holds in the tab's storage. A link without something leaves the tab's alone.
 * @param {Setup | null} before
 * @param {Setup} setup
 * @param {Partial<Setup>} asked What a person changed, as against a link.
 * @returns {Undo | null} How to get back what it replaced.
 */
export function keep(before, setup, asked) {
  const problem = problemOf(setup);
  // What a built-in lecture puts on the stage is nobody's work.
  if (setup.tour && !keysWith(problem, "workName").some((key) => key in asked))
    return before?.tour ? undoOfDetour(before, setup) : null;
  const kept = { ...tabStorage.get(workKey(setup)) };
  const staged =
    before && (!before.tour || setup.tour) && workKey(before) === workKey(setup) ? before : {};
  /** @type {Partial<Setup>} */
  const lost = {};
  const names = new Set();
  for (const key of keysWith(problem, "workName")) {
    const { initial, workName } = problem.settings[key];
    const isMade = (/** @type {unknown} */ value) => value !== undefined && !isSame(value, initial);
    const isWritten = isMade(setup[key]) || key in asked;
    const old = [partOf(staged, [key])[key], isWritten ? kept[key] : undefined].find(isMade);
    if (old !== undefined && isLost(old, setup[key])) {
      lost[key] = old;
      names.add(workName);
    }
    if (isWritten) kept[key] = setup[key];
  }
  // An edit of the first example replaces nobody's work, and should be as easy to take back.
  const edited = keysWith(problem, "workName").filter(
    (key) =>
      key in asked &&
      typeof partOf(staged, [key])[key] === "string" &&
      !isSame(before?.[key], setup[key]),
  );
  const isSlight = names.size === 0 && edited.length > 0;
  for (const key of edited) names.add(problem.settings[key].workName);
  tabStorage.set(workKey(setup), kept);
  tabStorage.set(problem.id, partOf(setup, ownKeys(setup)));
  // Things made together, such as numbers and their target, come back together.
  const together = keysWith(problem, "workName").filter(
    (key) => key in staged && names.has(problem.settings[key].workName),
  );
  const change = names.size > 0 ? { ...scopeOf(setup), ...partOf(staged, together), ...lost } : {};
  if (
    before &&
    !isSame(before.stops, setup.stops) &&
    ("stops" in asked || isLost(before.stops, setup.stops))
  ) {
    change.stops = before.stops;
    names.add("stops");
  }
  return names.size > 0 ? { subject: [...names].join(" and "), change, isSlight } : null;
}
