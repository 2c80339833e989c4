// Putting a setup on the stage.

import { Lane } from "../engine/lane.js";
import { keysWith, problemOf } from "../setup/problem.js";
import { isSame, partOf, searchesOf } from "../setup/setup.js";
import { asRead, checkKey, checkOf, puzzleOf } from "../traces/traces.js";

/** @import { Setup } from "../setup/setup.js" */
/** @import { Store } from "./store.js" */

/**
 * The lanes that a setup needs. Those on the stage are reused if their search is the same.
 * @type {(store: Store, setup: Setup) => Lane[] | null} `null` if the engine refuses it.
 */
export function lanesFor(store, setup) {
  const old = store.lanes;
  /** @type {Lane[]} */
  const lanes = [];
  const isAccepted = store.guard(() => {
    const checked = checkOf(setup);
    // A trace that was read at another size waits until the person goes to that size.
    const trace = checked?.report.details.refusal || checked?.report.readAs?.n ? null : checked;
    const shown = asRead(setup, trace);
    const searches = searchesOf(shown);
    if (trace) searches[0] = { ...puzzleOf(shown), trace: checkKey(setup) };
    const isQuiet = trace && !trace.report.shapes.some(({ meaning }) => meaning === "conflict");
    if (isQuiet && setup.versus === "backtracking") searches[1] = { ...puzzleOf(shown), isQuiet };
    for (const [index, options] of searches.entries()) {
      const isKept = isSame(options, old[index]?.options);
      lanes.push(
        isKept ? old[index] : new Lane(problemOf(setup), options, index === 0 ? trace : null),
      );
    }
  }, setup);
  if (isAccepted) return lanes;
  for (const lane of lanes) if (!old.includes(lane)) lane.dispose();
  return null;
}

/**
 * Whether a change belongs in the browser's history.
 * @type {(before: Setup, after: Setup) => boolean}
 */
export function isNewSearch(before, after) {
  const keys = [
    "problem",
    "strategy",
    "versus",
    "heuristics",
    "hand",
    ...keysWith(problemOf(after), "isSubject"),
  ];
  return !isSame(partOf(before, keys), partOf(after, keys));
}
