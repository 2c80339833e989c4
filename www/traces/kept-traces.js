// Which traces the tab keeps.

import { heldAs, heldFor } from "../setup/input.js";
import { PROBLEMS } from "../setup/problem.js";
import { tabStorage } from "../storage/tab-storage.js";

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
