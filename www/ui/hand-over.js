// Giving the user a text or a file.

import { el } from "./dom.js";

/** @import { Store } from "../state/store.js" */

/**
 * Where the clipboard is blocked, the notices show the text to copy by hand.
 * @param {Store} store
 * @param {string} name Such as "Link".
 * @param {string} text
 */
export async function copy(store, name, text) {
  try {
    await navigator.clipboard.writeText(text);
    store.say(`${name} copied.`);
  } catch {
    store.set({ uncopied: { text } });
  }
}

/** @type {(name: string, type: string, parts: BlobPart[]) => void} */
export function download(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  el("a", { href, download: name }).click();
  // Safari reads the blob only after it has asked the user.
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
