// What a saved page holds: its link, and the texts that are too long for that.

import { drawer } from "./drawer.js";
import { latestTrace } from "./kept-traces.js";
import { readLink } from "./link.js";
import { openLink, ROOM_KEYS } from "./navigation.js";
import { partOf } from "./setup.js";
import { offerUndo } from "./undo.js";

/** @param {HTMLElement} root A page's `html`. Its texts go in the drawer. */
export function takeHeld(root) {
  for (const [key, text] of JSON.parse(root.dataset.held ?? "[]"))
    if (/^held \w+$/.test(key) && typeof text === "string") drawer.set(key, text);
}

/**
 * Opens in this page what another was saved on. None of that page's code runs.
 * @type {(app: import("../main.js").App, html: string) => void}
 */
export function openSavedPage(app, html) {
  const { store } = app;
  const root = new DOMParser().parseFromString(html, "text/html").documentElement;
  const { link } = root.dataset;
  if (!link)
    return store.set({ alert: "That file is a web page, and holds no saved trace or puzzle." });
  try {
    takeHeld(root);
  } catch {
    return store.set({ alert: "That saved page is damaged. Ask for it again." });
  }
  const { problem, stated } = readLink(link);
  const former = latestTrace(problem.id);
  const room = ROOM_KEYS.filter((key) => key !== "stops" || !stated.stops?.length);
  store.depart();
  openLink(app, link, partOf(store.setup, room));
  if (former && former !== latestTrace(problem.id))
    offerUndo(store, { subject: "trace", change: { problem: problem.id, trace: former } }, "");
  if (!store.alert && !store.notice) store.say("The saved page is open.");
}
