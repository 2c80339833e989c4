// What a saved page holds: its link, the texts that are too long for that, and its recordings.

import { readLink } from "../setup/link.js";
import { partOf } from "../setup/setup.js";
import { takeRecordings } from "../storage/recordings.js";
import { tabStorage } from "../storage/tab-storage.js";
import { latestTrace } from "../traces/kept-traces.js";
import { offerUndo } from "../undo/undo.js";
import { openLink, ROOM_KEYS } from "./navigation.js";

/** @param {HTMLElement} root A page's `html`. Its texts go in the tab's storage. */
export function takeHeld(root) {
  for (const [key, text] of JSON.parse(root.dataset.held ?? "[]"))
    if (/^held \w+$/.test(key) && typeof text === "string") tabStorage.set(key, text);
}

/**
 * Opens in this page what another was saved on. None of that page's code runs.
 * @type {(app: import("../main.js").App, html: string) => Promise<void>}
 */
export async function openSavedPage(app, html) {
  const { store } = app;
  const root = new DOMParser().parseFromString(html, "text/html").documentElement;
  const { link } = root.dataset;
  if (!link)
    return store.set({ alert: "That file is a web page, and holds no saved trace or puzzle." });
  try {
    takeHeld(root);
    await takeRecordings(root);
  } catch {
    return store.set({ alert: "That saved page is damaged. Ask for it again." });
  }
  const { problem, stated } = readLink(link);
  const former = latestTrace(problem.id);
  const room = ROOM_KEYS.filter((key) => key !== "stops" || !stated.stops?.length);
  store.depart();
  openLink(app, link, partOf(store.setup, room));
  if (former && former !== latestTrace(problem.id))
    offerUndo(store, { subject: "trace", settings: { problem: problem.id, trace: former } }, "");
  if (!store.alert && !store.notice) store.say("The saved page is open.");
}
