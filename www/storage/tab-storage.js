// What a person made, kept for as long as the tab is open. A reload leaves it there.

import { read, readPacked, write, writePacked } from "./session.js";

/** @type {Map<string, unknown>} Also serves where a frame or a browser allows no storage. */
const held = new Map();

/** @type {Set<string>} The keys that a reload would lose. */
const unstored = new Set();

/** A longer value is packed, to leave room for others. */
const LONGEST_PLAIN = 20_000;

/** Packing takes time. In turn, each finds the room that those before it have made. */
let packing = Promise.resolve();

/** @type {(key: string, value: unknown) => Promise<void>} */
async function pack(key, value) {
  const isCurrent = () => held.get(key) === value;
  if (!isCurrent()) return;
  const lost = await writePacked(key, value, isCurrent).catch(() => null);
  if (lost?.length === 0) return;
  for (const it of lost ?? [key]) unstored.add(it);
  tabStorage.onUnstored(lost !== null);
}

/** @type {(one: unknown, other: unknown) => boolean} A long text is not copied to compare it. */
const isEqual = (one, other) =>
  [one, other].some((it) => typeof it === "string")
    ? one === other
    : JSON.stringify(one) === JSON.stringify(other);

export const tabStorage = {
  /** @type {(key: string) => any} */
  get(key) {
    if (!held.has(key)) held.set(key, read(key));
    return held.get(key) ?? null;
  },

  /** @type {(key: string, value: unknown) => void} */
  set(key, value) {
    if (held.has(key) && isEqual(held.get(key), value)) return;
    held.set(key, value);
    unstored.delete(key);
    if (write(key, value) > LONGEST_PLAIN) packing = packing.then(() => pack(key, value));
  },

  /** @param {string} key */
  outlastsReload: (key) => !unstored.has(key),

  /** @type {(isFull: boolean) => void} Called when the tab's storage is full, or there is none. */
  onUnstored() {},

  /** Before the first `get`. It never fails. */
  async recover() {
    for (const [key, value] of await readPacked()) held.set(key, value);
  },
};
