// Keeps the address and the setup in step, both ways.

import { isEncodedTwice, readLink } from "../setup/link.js";
import { partOf } from "../setup/setup.js";
import { tabStorage } from "../storage/tab-storage.js";
import { openLink, ROOM_KEYS } from "./navigation.js";

/** @import { App } from "../main.js" */

// Safari throws past 100 writes in 30 s. A burst of 30 and then two a second is at most 90.
const BURST = 30;
const INTERVAL_MS = 500;

/** Longer than the gap between two repeats of a held key. */
const QUIET_MS = 100;

/**
 * Opens the link in the address, and returns the listener that keeps it up to date.
 * @param {App} app
 * @param {string} savedLink That of an offline file.
 */
export function followAddress(app, savedLink) {
  const { store } = app;
  let allowance = BURST;
  let writtenAt = -Infinity;
  let timer = 0;
  /** Marks the history's entries that grew from one link. Among them, Back keeps the stops. */
  let visit = 0;
  /** @type {string | undefined} The link of the entry before this one, if that is known. */
  let previous;
  /** Back changes the address a moment before `hashchange`. A write between would be over that entry. */
  let known = location.hash;
  let [wasSeeking, isGoingBack] = [false, false];

  const allowanceNow = () =>
    Math.min(BURST, allowance + (performance.now() - writtenAt) / INTERVAL_MS);

  /** @type {(method: "pushState" | "replaceState", link: string, base?: string) => void} */
  function put(method, link, base = location.href.split("#")[0]) {
    if (link === location.hash.slice(1) && history.state?.visit === visit) return;
    allowance = allowanceNow() - 1;
    writtenAt = performance.now();
    try {
      history[method]({ visit, previous }, "", base + (link && `#${link}`));
      known = location.hash;
    } catch {
      // A sandboxed frame has no address to keep.
    }
  }

  function write() {
    clearTimeout(timer);
    if (isGoingBack || location.hash !== known) return;
    const { link, departure, setup } = store;
    store.departure = null;
    if (isFramed) tabStorage.set(frameKey, link);
    // In a frame, the history is that of the page around it.
    if (departure === null || setup.embed) return put("replaceState", link);
    put("replaceState", departure);
    if (link !== departure) previous = departure;
    put("pushState", link);
  }

  /** A far seek has its entry from the start. Given up, it would leave that the same as the one before. */
  function leaveUnusedEntry() {
    if (isFramed || store.departure !== null) return;
    if (store.link !== previous || previous === location.hash.slice(1)) return;
    isGoingBack = true;
    history.back();
  }

  /** @param {HashChangeEvent} event */
  function arrive({ oldURL, newURL }) {
    const [left, link] = [oldURL, newURL].map((url) => new URL(url).hash.slice(1));
    known = new URL(newURL).hash;
    const isOwnDoing = isGoingBack && link === previous;
    isGoingBack = false;
    previous = history.state ? history.state.previous : left;
    if (!isOwnDoing) return open(link);
    visit = history.state?.visit ?? visit;
    write();
  }

  /** @param {string} link */
  function open(link) {
    clearTimeout(timer);
    const isReturn = history.state?.visit === visit;
    visit = history.state?.visit ?? Date.now();
    store.departure = null;
    // Where links point is a choice about this copy, and outlasts any one link.
    const { site } = { ...store.setup, ...readLink(link).stated };
    openLink(app, link, isReturn ? partOf(store.setup, ROOM_KEYS) : { site });
  }

  // A clicker's start button is F5, and the reload reads the address before any unload event.
  addEventListener("keydown", ({ key }) => key === "F5" && write(), true);
  addEventListener("popstate", () => clearTimeout(timer));
  addEventListener("hashchange", arrive);
  // Some course sites turn the # into a ?. Any other query is the host's own.
  const search = location.search.slice(1);
  const query =
    Object.keys(readLink(search).stated).length > 1 || isEncodedTwice(search) ? search : "";
  if (query && !location.hash) put("replaceState", query, location.pathname);
  const first = location.hash || query || (history.state ? "" : savedLink);
  // When the page around a frame is reloaded, the frame starts from its first link again.
  const [isFramed, frameKey] = [window.top !== window, `frame ${first}`];
  open((isFramed && tabStorage.get(frameKey)) || first);

  return () => {
    clearTimeout(timer);
    if (wasSeeking && !store.job && !store.isScrubbing) leaveUnusedEntry();
    wasSeeking = Boolean(store.job);
    const isMoving = store.isPlaying || store.isScrubbing || allowanceNow() < 2;
    const untilNext = writtenAt + INTERVAL_MS * Math.max(1, 2 - allowance) - performance.now();
    const isUrgent = allowanceNow() > BURST / 3 || store.departure !== null;
    const wait = isMoving ? untilNext : isUrgent ? 0 : QUIET_MS;
    if (wait <= 0) write();
    else timer = window.setTimeout(write, wait);
  };
}
