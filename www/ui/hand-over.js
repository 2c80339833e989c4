// Giving the user a text or a file.

import { addressOf } from "../setup/site.js";
import { el } from "./dom.js";

/** @import { Store } from "../player/store.js" */

/**
 * Where the clipboard is blocked, the notices show the text to copy by hand.
 * @param {Store} store
 * @param {string} name Such as "Link".
 * @param {string} text
 * @param {string} [warning]
 */
export async function copy(store, name, text, warning = "") {
  try {
    await navigator.clipboard.writeText(text);
    store.set({ alert: "", notice: { text: `${name} copied.${warning}` } });
  } catch {
    store.set({ uncopied: { why: "The clipboard is blocked here. Copy it from this box:", text } });
  }
}

const isFramed = () => window.top !== window;

/** A sandbox may block a download, and tells nobody. Only one that withholds the origin can be known. */
const isSandboxed = () => window.origin === "null" && (isFramed() || location.protocol !== "file:");

/** @type {(store: Store, why: string) => void} */
const offerOwnTab = (store, why) =>
  store.set({
    uncopied: {
      why: `${why} Open this address in a tab of its own:`,
      text: addressOf({ ...store.currentSetup, embed: false }),
    },
  });

/** @param {Store} store */
export function openInFull(store) {
  if (!open(addressOf({ ...store.currentSetup, embed: false })))
    offerOwnTab(store, "This frame may not open a window.");
}

/** @param {Store} store */
export function printSheets(store) {
  let hasBegun = false;
  addEventListener("beforeprint", () => (hasBegun = true), { once: true });
  print();
  if (!hasBegun && (isFramed() || isSandboxed())) offerOwnTab(store, "This frame may not print.");
}

/** @type {(store: Store, name: string, type: string, parts: BlobPart[]) => void} */
export function download(store, name, type, parts) {
  if (isSandboxed()) offerOwnTab(store, "If no file came, this frame blocks downloads.");
  else if (isFramed())
    store.say("If no file came, this frame blocks downloads: press Open in full.");
  const href = URL.createObjectURL(new Blob(parts, { type }));
  el("a", { href, download: name }).click();
  // Safari reads the blob only after it has asked the user.
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
