// Checks a long trace in a worker, with its progress in the store.

import { runLab } from "../../lib/lab.js";
import { compiledEngine } from "../engine/engine.js";
import { stop } from "../engine/jobs.js";
import { startWorker } from "../engine/measure.js";
import { heldAs } from "../setup/input.js";
import { checkKey, checkOf, checkOptions, keepCheck, showsTrace } from "./traces.js";

/** @import { Job } from "../engine/jobs.js" */
/** @import { Store } from "../player/store.js" */

/** @type {{ key: string, task: Job } | null} One that was cancelled stays here, so that it does not start again unasked. */
let begun = null;

/**
 * Starts the check that the setup on the stage needs, if there is one.
 * @type {(store: Store, isAsked: boolean, done: () => void) => void}
 */
export function checkIfDue(store, isAsked, done) {
  const { setup } = store;
  const key = showsTrace(setup) && !checkOf(setup) ? checkKey(setup) : null;
  if (key !== null && key === begun?.key && (!isAsked || store.task === begun.task)) return;
  if (begun && store.task === begun.task) stop(store, "task");
  begun = null;
  if (key === null) return;

  /** @type {Job} */
  const task = {
    label: "Reading the trace",
    fraction: 0,
    startedAt: performance.now(),
    afterwards: [],
    controller: new AbortController(),
  };
  begun = { key, task };
  stop(store, "task");
  store.set({ task });
  const [trace, options] = [heldAs(String(setup.trace)) ?? "", checkOptions(setup)];
  /** @param {ReturnType<typeof runLab>} result */
  function finish(result) {
    if (task.controller.signal.aborted) return;
    stop(store, "task");
    keepCheck(setup, result);
    done();
  }
  // Where a frame allows no worker, the page has to wait.
  const alone = () => void setTimeout(() => finish(runLab(trace, options)));
  try {
    const worker = startWorker();
    task.controller.signal.addEventListener("abort", () => worker.terminate());
    worker.onerror = alone;
    worker.onmessage = ({ data }) => {
      if (typeof data !== "number") return data ? finish(data) : alone();
      Object.assign(
        task,
        data < 1 ? { fraction: data } : { label: "Judging the trace", fraction: null },
      );
      store.set();
    };
    worker.postMessage({ module: compiledEngine(), trace, options });
  } catch {
    alone();
  }
}
