// What a person made, kept for as long as the tab is open. A reload leaves it there.

/** @type {Map<string, unknown>} Also serves where a frame or a browser allows no storage. */
const held = new Map();

/** Pages on one host share its storage. */
const PREFIX = "unchoose 1 ";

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
    try {
      sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      // It then lasts until the page is left.
    }
  },
};
