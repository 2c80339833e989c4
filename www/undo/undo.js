// The stacks of snapshots that Undo and Redo restore.

import { isSame, partOf, searchesOf } from "../setup/setup.js";
import { tabStorage } from "../storage/tab-storage.js";
import { placeIn, snapshotsFor } from "./snapshots.js";
import { changed, scopeOf, turned } from "./work.js";

/** @import { App } from "../main.js" */
/** @import { Store } from "../player/store.js" */
/** @import { Snapshot } from "./snapshots.js" */

/** @typedef {"undo" | "redo"} Direction */

const MOST_KEPT = 50;

/** @type {(direction: Direction) => Snapshot[]} The latest is last. */
export const stackOf = (direction) => tabStorage.get(`${direction} stack`) ?? [];

/** @type {(direction: Direction, snapshot: Snapshot) => void} */
const push = (direction, snapshot) =>
  tabStorage.set(`${direction} stack`, [...stackOf(direction), snapshot].slice(-MOST_KEPT));

/** @type {(store: Store, snapshot: Snapshot, text: string) => void} Without a text, it is kept quietly. */
export function offerUndo(store, snapshot, text) {
  push("undo", snapshot);
  tabStorage.set("redo stack", []);
  store.set(text ? { notice: { text, action: "undo" } } : {});
}

/** @type {(keys: string[]) => [string, unknown][]} */
const entriesAt = (keys) => keys.map((key) => [key, tabStorage.get(key)]);

/**
 * Takes something out of the tab's storage.
 * @type {(store: Store, keys: string[], subject: string, text: string) => void}
 */
export function clearEntries(store, keys, subject, text) {
  offerUndo(store, { subject, entries: entriesAt(keys) }, text);
  // An earlier refusal would hide the offer.
  store.set({ alert: "" });
  for (const key of keys) tabStorage.set(key, null);
}

/** @type {(app: App, direction: Direction) => void} */
export function revert({ store, player }, direction) {
  const snapshot = stackOf(direction).at(-1);
  if (!snapshot) return store.say(`There is nothing to ${direction}.`);
  const { subject, settings = {}, entries = [], place } = snapshot;
  // What it replaces may belong to another problem or size than the one on the stage.
  const there = changed(store.setup, scopeOf(changed(store.setup, settings)));
  const restored = turned({ ...turned(there), ...settings });
  const replaced = {
    ...partOf(turned(there), Object.keys(settings)),
    ...snapshotsFor(there, restored, settings).at(-1)?.settings,
  };
  const change = partOf(restored, Object.keys(settings));
  const isReplaced = !isSame(searchesOf(store.setup), searchesOf(restored));
  if (isReplaced && place?.step && isSame(place, placeIn({ ...restored, step: place.step })))
    change.step = place.step;
  const left = isSame(scopeOf(store.setup), scopeOf(there))
    ? placeIn(store.currentSetup)
    : undefined;
  if (!player.show(change, "undo")) return;
  tabStorage.set(`${direction} stack`, stackOf(direction).slice(0, -1));
  const opposite = direction === "undo" ? "redo" : "undo";
  push(opposite, {
    subject,
    settings: replaced,
    place: left,
    entries: entriesAt(entries.map(([key]) => key)),
  });
  for (const entry of entries) tabStorage.set(...entry);
  const text = `${direction === "undo" ? "Restored" : "Changed again:"} your ${subject}.`;
  store.set({ notice: { text, action: opposite } });
}
