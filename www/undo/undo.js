// Taking back whatever replaced something that a person made.

import { keysWith, problemOf } from "../setup/problem.js";
import { partOf } from "../setup/setup.js";
import { tabStorage } from "../storage/tab-storage.js";
import { changed } from "./work.js";

/** @import { App } from "../main.js" */
/** @import { Setup } from "../setup/setup.js" */
/** @import { Store } from "../player/store.js" */

/**
 * @typedef {object} Undo
 * @property {string} subject What was replaced, after "your".
 * @property {Partial<Setup>} change
 * @property {boolean} [isSlight] It needs no notice.
 * @property {[string, unknown][]} [entries] To put back in the tab's storage.
 */

/** @typedef {"undo" | "redo"} Direction */

const MOST_KEPT = 50;

/** @type {(direction: Direction) => Undo[]} The latest is last. */
export const stackOf = (direction) => tabStorage.get(direction) ?? [];

/** @type {(direction: Direction, undo: Undo) => void} */
const push = (direction, undo) =>
  tabStorage.set(direction, [...stackOf(direction), undo].slice(-MOST_KEPT));

/** @type {(store: Store, undo: Undo, text: string) => void} Without a text, it is kept quietly. */
export function offerUndo(store, undo, text) {
  push("undo", undo);
  tabStorage.set("redo", []);
  store.set(text ? { notice: { text, action: "undo" } } : {});
}

/** @type {(keys: string[]) => [string, unknown][]} */
const entriesAt = (keys) => keys.map((key) => [key, tabStorage.get(key)]);

/**
 * Takes something out of the tab's storage.
 * @type {(store: Store, keys: string[], subject: string, text: string) => void}
 */
export function clearEntries(store, keys, subject, text) {
  offerUndo(store, { subject, change: {}, entries: entriesAt(keys) }, text);
  for (const key of keys) tabStorage.set(key, null);
}

/** @type {(app: App, direction: Direction) => void} */
export function revert({ store, player }, direction) {
  const undo = stackOf(direction).at(-1);
  if (!undo) return store.say(`There is nothing to ${direction}.`);
  const { subject, change, entries = [] } = undo;
  // What it will replace may lie on another scope than the one on the stage.
  const problem = problemOf({ problem: change.problem ?? store.setup.problem });
  const scope = change.problem
    ? partOf(change, ["problem", ...keysWith(problem, "separatesWork")])
    : {};
  const replaced = partOf(changed(store.setup, scope), Object.keys(change));
  if (!player.show(change, "undo")) return;
  tabStorage.set(direction, stackOf(direction).slice(0, -1));
  const opposite = direction === "undo" ? "redo" : "undo";
  push(opposite, { subject, change: replaced, entries: entriesAt(entries.map(([key]) => key)) });
  for (const entry of entries) tabStorage.set(...entry);
  const text = `${direction === "undo" ? "Restored" : "Changed again:"} your ${subject}.`;
  store.set({ notice: { text, action: opposite } });
}
