// The page as one file that opens as it was saved.

import { heldFor } from "../setup/input.js";
import { download } from "../ui/hand-over.js";

/** Taken before anything is drawn, so that the page can save itself without a request. */
export const source = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @type {(store: import("../player/store.js").Store, link?: string, name?: string) => void} */
export function saveOffline(store, link = store.link, name = "unchoose") {
  Object.assign(source.dataset, { link, held: JSON.stringify(heldFor(link)) });
  // With this mark the command would feel free to replace the file.
  source.removeAttribute("data-written");
  download(store, `${name}.html`, "text/html", [`<!doctype html>\n${source.outerHTML}`]);
}
