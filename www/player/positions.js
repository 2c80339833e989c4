// Where a person stood in each search that has left the stage.

import { digest } from "../setup/input.js";
import { searchesOf } from "../setup/setup.js";
import { tabStorage } from "../storage/tab-storage.js";
import { checkKey, showsTrace } from "../traces/traces.js";

/** @import { Setup } from "../setup/setup.js" */

/** @param {Setup} setup */
const keyOf = (setup) =>
  `step of ${setup.problem} ${showsTrace(setup) ? "trace" : `${setup.strategy} ${setup.heuristics}`}`;

/** @param {Setup} setup A step means something only in the same search. */
const nameOf = (setup) =>
  digest(showsTrace(setup) ? checkKey(setup) : JSON.stringify(searchesOf(setup)[0]));

/**
 * Problems, strategies and traces take turns on the stage, and each goes on where it stood.
 * @type {(before: Setup, setup: Setup) => { step: number, part?: number } | undefined}
 */
export function swapSteps(before, setup) {
  if (keyOf(before) === keyOf(setup) || nameOf(before) === nameOf(setup)) return undefined;
  const { step, part } = before;
  tabStorage.set(keyOf(before), { search: nameOf(before), step, part });
  const kept = tabStorage.get(keyOf(setup));
  return kept?.search === nameOf(setup) ? kept : { step: 0 };
}
