// Measures a whole search: in workers where it can, and otherwise in slices on this thread.

import { inSlices, SLICE_MS } from "./slices.js";
import { readySpares, takeWorker, WORKERS_WANTED } from "./workers.js";

/** @import { Options } from "../../lib/unchoose.js" */
/** @import { Engine } from "./engine.js" */

/**
 * Each call has workers of its own, which end with it, so a late answer has nowhere to land.
 * @param {Engine} engine
 * @param {Options} options Those of `engine`.
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} report Gets 1 only when the totals are known.
 */
export function measure(engine, options, signal, report) {
  const parts = engine.parts();
  const unsent = [...parts];
  const unfinished = new Set(parts);
  /** @type {Worker[]} */
  const workers = [];

  /** @param {string} part */
  function finish(part) {
    unfinished.delete(part);
    report(1 - (unfinished.size + 1) / (parts.length + 1));
  }

  function dismissWorkers() {
    if (workers.length > 0) readySpares();
    for (const worker of workers.splice(0)) {
      worker.onmessage = worker.onerror = worker.onmessageerror = null;
      worker.terminate();
    }
  }

  function goOnAlone() {
    dismissWorkers();
    inSlices(() => {
      const [part] = unfinished;
      if (part !== undefined) {
        if (engine.measurePart(part, SLICE_MS)) finish(part);
        return false;
      }
      const isKnown = engine.measure(SLICE_MS);
      if (isKnown) report(1);
      return isKnown;
    }, signal);
  }

  function hire() {
    const worker = takeWorker();
    workers.push(worker);
    // Large batches need few messages; small ones at the end share the work evenly.
    const sendBatch = () => {
      const batch = unsent.splice(0, Math.ceil(unsent.length / (4 * WORKERS_WANTED)));
      if (batch.length > 0) worker.postMessage({ batch });
    };
    worker.onerror = worker.onmessageerror = (/** @type {Event} */ event) => {
      event.preventDefault();
      goOnAlone();
    };
    worker.onmessage = ({ data }) => {
      if (!data) return goOnAlone();
      if (data.endsBatch) sendBatch();
      engine.addMeasured(data.sizes, data.levels);
      for (const part of data.parts) finish(part);
      if (unfinished.size === 0) goOnAlone();
    };
    worker.postMessage({ options });
    sendBatch();
    // A second batch in hand keeps it busy while this thread draws.
    sendBatch();
  }

  signal.addEventListener("abort", dismissWorkers);
  try {
    while (workers.length < WORKERS_WANTED && unsent.length > 0) hire();
  } catch {
    dismissWorkers();
  }
  if (workers.length === 0) goOnAlone();
}
