// Workers for measuring. One takes a tenth of a second to start, so a few wait ready.

import workerSource from "inline:worker";
import { compiledEngine } from "./engine.js";

export const WORKERS_WANTED = Math.min(navigator.hardwareConcurrency || 2, 8);

/** Most visits never measure a large board, so not every core gets one in advance. */
const MOST_SPARES = 4;

/** Long enough for the page to have drawn what it was doing. */
const SPARES_DELAY_MS = 500;

/** @type {Set<Worker>} */
const spares = new Set();

/** @type {string | undefined} */
let url;

/** Threads share compiled code, so one warm-up serves the whole visit. */
let isWarm = false;

function start() {
  url ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.onerror = worker.onmessage = (/** @type {Event} */ failure) => {
    failure.preventDefault();
    spares.delete(worker);
  };
  worker.postMessage({ module: compiledEngine() });
  return worker;
}

export function readySpares() {
  setTimeout(() => {
    try {
      while (spares.size < Math.min(WORKERS_WANTED, MOST_SPARES)) spares.add(start());
      const [first] = spares;
      if (!isWarm) first.postMessage({ warmsUp: true });
      isWarm = true;
    } catch {
      // Workers are blocked here, and `takeWorker` will find that too.
    }
  }, SPARES_DELAY_MS);
}

/**
 * A worker that has the engine and no search. The caller ends it.
 * @throws Where workers are blocked.
 */
export function takeWorker() {
  const [spare = start()] = spares;
  spares.delete(spare);
  return spare;
}
