// What a person made, kept for as long as the tab is open. A reload leaves it there.

import { get, set } from "idb-keyval";

/** @type {Map<string, unknown>} Also serves where a frame or a browser allows no storage. */
const held = new Map();

/** Pages on one host share its storage. */
const PREFIX = "unchoose 1 ";

const OVERFLOW = "overflow";

/** A tab stores about this many letters, and trying with more would only block the page. */
const LONGEST_STORED = 5_000_000;

/** @type {(key: string, value: unknown) => Promise<void>} The latest thing that was too large goes to a database. */
async function overflow(key, value) {
  try {
    sessionStorage.setItem(PREFIX + OVERFLOW, JSON.stringify(key));
    await set(PREFIX + OVERFLOW, { key, value });
  } catch {
    // It then lasts until the page is left.
  }
}

export const drawer = {
  /** @type {(key: string) => any} */
  get(key) {
    try {
      if (!held.has(key)) held.set(key, JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null"));
    } catch {
      // It is then as if nothing had been kept.
    }
    return held.get(key) ?? null;
  },

  /** @type {(key: string, value: unknown) => void} */
  set(key, value) {
    held.set(key, value);
    if (typeof value === "string" && value.length > LONGEST_STORED)
      return void overflow(key, value);
    try {
      sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      overflow(key, value);
    }
  },

  /** Before the first `get`. */
  async recover() {
    const key = this.get(OVERFLOW);
    const entry = key && (await get(PREFIX + OVERFLOW).catch(() => null));
    if (entry?.key === key && entry) held.set(key, entry.value);
  },
};
