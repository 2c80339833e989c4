// A file that is picked or dropped.

import { count } from "../text/numbers.js";
import { el } from "./dom.js";

/** @import { App } from "../main.js" */

/** Above any problem's own limit, and quick to read. */
const LARGEST_MEGABYTES = 4;

/** One more than the engine reads of a trace, so that it can tell that there was more. */
const MOST_TRACE_BYTES = 100_000_001;

/** @type {(app: App, file: File | undefined) => Promise<void>} */
export async function openFile(app, file) {
  const { store } = app;
  const { takeText, takeTrace, title } = store.problem;
  if (!file) return;
  if (takeTrace && (store.setup.panel === "check" || !takeText)) {
    const trace = await file
      .slice(0, MOST_TRACE_BYTES)
      .text()
      .catch(() => null);
    return trace === null
      ? store.set({ alert: "That file could not be read." })
      : takeTrace(app, trace);
  }
  if (!takeText)
    return store.set({ alert: `${title} reads no file. Pick the file's problem first.` });
  if (file.size > LARGEST_MEGABYTES * 1e6)
    return store.set({ alert: `A file is limited to ${count(LARGEST_MEGABYTES, "megabyte")}.` });
  const text = await file.text().catch(() => null);
  if (text === null) store.set({ alert: "That file could not be read." });
  else if (store.problem.takeText === takeText) takeText(app, text);
}

/** @param {App} app Left to the browser, a dropped file would replace the page. */
export function listenForFiles(app) {
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") openFile(app, event.dataTransfer.files[0]);
    });
  }
}

/** @param {App} app */
export function filePicker(app) {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const picker = /** @type {HTMLInputElement} */ (target);
    openFile(app, picker.files?.[0]);
    picker.value = "";
  };
  return el(
    "label",
    { class: "picker" },
    "Open a file",
    el("input", { type: "file", class: "unseen", onchange }),
  );
}
