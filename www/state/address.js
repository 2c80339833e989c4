// Keeps the address and the view in step, both ways.

import { openLink } from "./navigation.js";

/** @import { App } from "../main.js" */

// Safari throws past 100 writes in 30 s. A burst of 30 and then two a second is at most 90.
const BURST = 30;
const INTERVAL_MS = 500;

/** Longer than the gap between two repeats of a held key. */
const QUIET_MS = 100;

/** @param {App} app */
export function followAddress(app) {
  const { store } = app;
  let allowance = BURST;
  let writtenAt = -Infinity;
  let timer = 0;

  const allowanceNow = () =>
    Math.min(BURST, allowance + (performance.now() - writtenAt) / INTERVAL_MS);

  function write() {
    clearTimeout(timer);
    const { link } = store;
    if (link === location.hash.slice(1)) return;
    allowance = allowanceNow() - 1;
    writtenAt = performance.now();
    try {
      history.replaceState(null, "", location.href.split("#")[0] + (link && `#${link}`));
    } catch {
      // A sandboxed frame has no address to keep.
    }
  }

  store.subscribe(() => {
    clearTimeout(timer);
    const isMoving = store.isPlaying || store.isScrubbing || allowanceNow() < 1;
    const untilNext = writtenAt + INTERVAL_MS - performance.now();
    const wait = isMoving ? untilNext : allowanceNow() > BURST / 3 ? 0 : QUIET_MS;
    if (wait <= 0) write();
    else timer = window.setTimeout(write, wait);
  });
  // A clicker's start button is F5, and the reload reads the address before any unload event.
  addEventListener("keydown", ({ key }) => key === "F5" && write(), true);
  addEventListener("hashchange", ({ newURL }) => openLink(app, new URL(newURL).hash));
  openLink(app, location.hash);
}
