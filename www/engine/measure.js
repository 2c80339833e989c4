// Measures a whole search: in workers where it can, and otherwise in slices on this thread.

import workerSource from "inline:worker";
import { compiledEngine } from "./engine.js";
import { inSlices, SLICE_MS } from "./slices.js";

/** @import { Engine } from "./engine.js" */
/** @import { Options } from "./lane.js" */

const WORKERS_WANTED = Math.min(navigator.hardwareConcurrency || 2, 8);

/** Less work than this is over before a worker has started. */
const WORTH_WORKERS_MS = 120;

/** @type {string | undefined} */
let workerUrl;

export function startWorker() {
  workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  return new Worker(workerUrl);
}

/**
 * Each call has workers of its own, which end with it, so a late answer has nowhere to land.
 * @param {Engine} engine
 * @param {Options} options Those of `engine`.
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} report Gets 1 only when the totals are known.
 */
export function measure(engine, options, signal, report) {
  const parts = engine.parts();
  /** @type {string[]} */
  let unsent = [];
  const unfinished = new Set(parts);
  /** @type {Worker[]} */
  const workers = [];

  /** @param {string} part */
  function finish(part) {
    unfinished.delete(part);
    report(1 - (unfinished.size + 1) / (parts.length + 1));
  }

  function dismissWorkers() {
    for (const worker of workers.splice(0)) {
      worker.onmessage = worker.onerror = worker.onmessageerror = null;
      worker.terminate();
    }
  }

  /** @returns {boolean} Whether the totals are known. */
  function workOneSlice() {
    const until = performance.now() + SLICE_MS;
    for (const part of unfinished) {
      if (engine.measurePart(part, until - performance.now())) finish(part);
      if (performance.now() >= until) return false;
    }
    const isKnown = engine.measure(SLICE_MS);
    if (isKnown) report(1);
    return isKnown;
  }

  function goOnAlone() {
    dismissWorkers();
    inSlices(workOneSlice, signal);
  }

  function hire() {
    const worker = startWorker();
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
    worker.postMessage({ module: compiledEngine(), options });
    sendBatch();
    // A second batch in hand keeps it busy while this thread draws.
    sendBatch();
  }

  function hireAll() {
    unsent = [...unfinished];
    try {
      while (workers.length < WORKERS_WANTED && unsent.length > 0) hire();
    } catch {
      goOnAlone();
    }
  }

  signal.addEventListener("abort", dismissWorkers);
  let slices = 0;
  inSlices(() => {
    if (workOneSlice()) return true;
    const perPart = (++slices * SLICE_MS) / (parts.length - unfinished.size + 1);
    if (perPart * unfinished.size < WORTH_WORKERS_MS) return false;
    hireAll();
    return true;
  }, signal);
}
