// Checks a long trace in a worker, with its progress in the store.

import { runLab } from "../../lib/lab.js";
import { heldAs } from "../setup/input.js";
import { checkKey, checkOf, checkOptions, keepCheck, showsTrace } from "../traces/traces.js";
import { begin, stop } from "./jobs.js";

/** @import { Job } from "./jobs.js" */
/** @import { Store } from "./store.js" */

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

  const task = begin(store, "task");
  task.report({ label: "Reading the trace", fraction: 0 });
  begun = { key, task };
  const [trace, options] = [heldAs(String(setup.trace)) ?? "", checkOptions(setup)];

  /** @param {number | ReturnType<typeof runLab>} answer How much is read, or the result. */
  function hear(answer) {
    if (task.signal.aborted) return;
    if (typeof answer === "number") {
      task.report(
        answer < 1 ? { fraction: answer } : { label: "Judging the trace", fraction: null },
      );
      // No later report would show this.
      if (answer >= 1) store.set();
      return;
    }
    stop(store, "task");
    keepCheck(setup, answer);
    done();
  }
  /** @param {(message: object) => void} send */
  function start(send) {
    send({ trace, options });
    return hear;
  }
  // Where a frame allows no worker, the page has to wait.
  task.inWorkers(1, start, () => setTimeout(() => hear(runLab(trace, options))));
}
