// Measures a whole search: in workers where it can, and otherwise in slices on this thread.

import { SLICE_MS } from "./task.js";

/** @import { Engine } from "./engine.js" */
/** @import { Options } from "./lane.js" */

const WORKERS_WANTED = Math.min(navigator.hardwareConcurrency || 2, 8);

/** Less work than this is over before a worker has started. */
const WORTH_WORKERS_MS = 120;

/**
 * @param {Engine} engine
 * @param {Options} options Those of `engine`.
 * @param {import("./task.js").Task} task
 * @param {() => void} done Called once the totals are known, or have proved too much work.
 */
export function measure(engine, options, task, done) {
  const parts = engine.parts();
  const unfinished = new Set(parts);

  /** @param {string} part */
  function finish(part) {
    unfinished.delete(part);
    task.report({ fraction: 1 - (unfinished.size + 1) / (parts.length + 1) });
  }

  /** @returns {boolean} Whether it is over. */
  function workOneSlice() {
    if (engine.extent().measuring === "outOfReach") {
      done();
      return true;
    }
    const until = performance.now() + SLICE_MS;
    for (const part of unfinished) {
      if (engine.measurePart(part, until - performance.now())) finish(part);
      if (performance.now() >= until) return false;
    }
    const isKnown = engine.measure(SLICE_MS);
    if (isKnown) done();
    return isKnown;
  }

  function goOnAlone() {
    task.endWorkers();
    task.inSlices(workOneSlice);
  }

  function shareOut() {
    const unsent = [...unfinished];
    /** @type {Parameters<typeof task.inWorkers>[1]} */
    function start(send) {
      // Large batches need few messages; small ones at the end share the work evenly.
      const sendBatch = () => {
        const batch = unsent.splice(0, Math.ceil(unsent.length / (4 * WORKERS_WANTED)));
        if (batch.length > 0) send({ batch });
      };
      send({ options });
      sendBatch();
      // A second batch in hand keeps it busy while this thread draws.
      sendBatch();
      return (answer) => {
        if (answer.isTooMuch) {
          engine.giveUpMeasuring();
          return goOnAlone();
        }
        if (answer.endsBatch) sendBatch();
        engine.addMeasured(answer.sizes);
        for (const part of answer.parts) finish(part);
        if (unfinished.size === 0) goOnAlone();
      };
    }
    task.inWorkers(Math.min(WORKERS_WANTED, Math.ceil(unsent.length / 2)), start, goOnAlone);
  }

  let slices = 0;
  task.inSlices(() => {
    if (workOneSlice()) return true;
    const perPart = (++slices * SLICE_MS) / (parts.length - unfinished.size + 1);
    if (perPart * unfinished.size < WORTH_WORKERS_MS) return false;
    shareOut();
    return true;
  });
}
