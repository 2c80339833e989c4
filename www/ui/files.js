// A file that is picked or dropped.

import { openSavedPage } from "../navigation/saved-page.js";
import { PROBLEMS } from "../setup/problem.js";
import { count } from "../text/numbers.js";
import { el } from "./dom.js";

/** @import { App } from "../main.js" */

/** Above any problem's own limit, in UTF-16 too, and quick to read. */
const LARGEST_MEGABYTES = 8;

/** One more than the engine reads of a trace, so that it can tell that there was more. */
const MOST_TRACE_LETTERS = 100_000_001;

/** @type {(blob: Blob) => Promise<string | null>} Unlike `Blob.text`, this honours a byte order mark. */
export const textOf = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
    reader.readAsText(blob);
  });

/** @type {(app: App, file: File | undefined) => Promise<void>} */
async function openFile(app, file) {
  const { store } = app;
  const { problem, setup } = store;
  const { takeText, takeTrace } = problem.editor;
  if (!file) return;

  /** @type {(blob: Blob, take: (app: App, text: string) => void) => Promise<void>} */
  async function read(blob, take) {
    const text = await textOf(blob);
    if (text === null) store.set({ alert: "That file could not be read." });
    else if (store.problem.id === problem.id) take(app, text);
    else store.say("The file was not opened, since you picked another problem meanwhile.");
  }

  if (/^<!doctype html>/i.test((await textOf(file.slice(0, 64))) ?? ""))
    return read(file, openSavedPage);
  const isWanted = Boolean(takeText) || setup.panel === "check";
  if (PROBLEMS.some(({ editor }) => editor.takeFile?.(app, file, isWanted))) return;
  if (takeTrace && (setup.panel === "check" || !takeText)) {
    // UTF-16 takes two bytes for each letter, and two for its mark.
    const start = file.slice(0, 2 * MOST_TRACE_LETTERS + 2);
    return read(start, (_, text) => takeTrace(app, text.slice(0, MOST_TRACE_LETTERS)));
  }
  if (!takeText)
    return store.set({ alert: `${problem.title} reads no file. Pick the file's problem first.` });
  if (file.size > LARGEST_MEGABYTES * 1e6)
    return store.set({ alert: `A file is limited to ${count(LARGEST_MEGABYTES, "megabyte")}.` });
  return read(file, takeText);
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
