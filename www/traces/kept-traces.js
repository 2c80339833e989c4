// Which traces the tab keeps, and where a person stood in them.

import { heldAs, heldFor } from "../setup/input.js";
import { PROBLEMS } from "../setup/problem.js";
import { searchesOf } from "../setup/setup.js";
import { tabStorage } from "../storage/tab-storage.js";
import { checkKey, showsTrace } from "./traces.js";

/** @import { Setup } from "../setup/setup.js" */

/** Each run of a program is a new text. Earlier ones serve Undo and Back, within these limits. */
const [MOST_EARLIER, MOST_EARLIER_LETTERS] = [50, 50_000_000];

/** @param {string} name */
const keyOf = (name) => name.replace(":", " ");

/** @param {string} name */
export const outlastsReload = (name) => tabStorage.outlastsReload(keyOf(name));

/** @type {(problem: string) => string | null} It stays when it is put away, or a link takes its place. */
export const latestTrace = (problem) => tabStorage.get(`latest trace ${problem}`);

/** @param {Setup} setup Its trace becomes the latest of its problem, and the oldest may go. */
export function keepTrace({ problem, trace, stops }) {
  const former = latestTrace(problem);
  if (!trace || trace === former) return;
  tabStorage.set(`latest trace ${problem}`, trace);
  const inUse = [
    ...[former, ...PROBLEMS.map(({ id }) => latestTrace(id))].map((name) => keyOf(name ?? "")),
    ...stops.flatMap(({ link }) => heldFor(link).map(([key]) => key)),
  ];
  /** @type {string[]} The newest is first. */
  const names = [...new Set([trace, ...(tabStorage.get("kept traces") ?? [])])];
  let letters = 0;
  const dropped = names
    .filter((name) => !inUse.includes(keyOf(name)))
    .filter((name, index) => {
      letters += heldAs(name)?.length ?? 0;
      return index >= MOST_EARLIER || letters > MOST_EARLIER_LETTERS;
    });
  for (const name of dropped) tabStorage.set(keyOf(name), null);
  tabStorage.set(
    "kept traces",
    names.filter((name) => !dropped.includes(name)),
  );
}

/** @param {Setup} setup */
const placeOf = (setup) =>
  showsTrace(setup)
    ? { key: `step of trace ${setup.problem}`, search: checkKey(setup) }
    : { key: `step of search ${setup.problem}`, search: JSON.stringify(searchesOf(setup)[0]) };

/**
 * A trace and the page's own search take turns on the stage, and each goes on where it stood.
 * @type {(before: Setup, setup: Setup) => number | undefined}
 */
export function swapSteps(before, setup) {
  if (!showsTrace(before) && !showsTrace(setup)) return undefined;
  const [left, entered] = [placeOf(before), placeOf(setup)];
  if (left.key === entered.key) return undefined;
  tabStorage.set(left.key, { search: left.search, step: before.step });
  const kept = tabStorage.get(entered.key);
  return kept?.search === entered.search ? kept.step : 0;
}
