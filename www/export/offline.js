// The page as one file that opens as it was saved.

import { heldFor } from "../setup/input.js";
import { packRecordings } from "../storage/recordings.js";
import { download } from "../ui/hand-over.js";

/** Taken before anything is drawn, so that the page can save itself without a request. */
export const source = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @type {(store: import("../player/store.js").Store, link?: string, name?: string) => Promise<void>} */
export async function saveOffline(store, link = store.link, name = "unchoose") {
  const recordings = JSON.stringify(await packRecordings(link));
  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // These stand after the script, and so had not arrived when it started.
  if (!source.querySelector("[data-late]"))
    for (const late of document.querySelectorAll("[data-late]"))
      source.querySelector("body")?.append(late.cloneNode(true));
  Object.assign(source.dataset, { link, held: JSON.stringify(heldFor(link)), recordings });
  // With this mark the command would feel free to replace the file.
  source.removeAttribute("data-written");
  download(store, `${name}.html`, "text/html", [`<!doctype html>\n${source.outerHTML}`]);
}
