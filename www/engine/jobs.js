// Long work, in slices, with its progress in the store.

import { inSlices } from "./slices.js";

/** @import { Store } from "../player/store.js" */

/**
 * @typedef {object} Job Long work that the user can cancel.
 * @property {string} label
 * @property {number | null} fraction
 * @property {number} startedAt
 * @property {number} [step] Where it is heading, for the address.
 * @property {(() => void)[]} afterwards What was asked for meanwhile.
 * @property {AbortController} controller
 */

const PROGRESS_MS = 100;

/**
 * Runs `work` until it returns true. A `job` moves the search; a `task` makes a file or sheets, and
 * goes on whatever the search does.
 * @param {Store} store
 * @param {"job" | "task"} slot
 * @param {(job: Job) => boolean} work Keeps the job's label and fraction up to date.
 */
export function run(store, slot, work) {
  /** @type {Job} */
  const job = {
    label: "",
    fraction: null,
    startedAt: performance.now(),
    afterwards: [],
    controller: new AbortController(),
  };
  let shownAt = -Infinity;
  inSlices(() => {
    let isFinished = true;
    const isAccepted = store.guard(() => {
      isFinished = work(job);
    });
    if (isFinished || performance.now() - shownAt > PROGRESS_MS) {
      shownAt = performance.now();
      store.set({ [slot]: isFinished ? null : job });
    }
    if (isFinished && isAccepted) for (const action of job.afterwards) action();
    return isFinished;
  }, job.controller.signal);
}

/** @type {(store: Store, work: (job: Job) => boolean) => void} */
export function runTask(store, work) {
  if (store.task)
    store.set({ alert: `${store.task.label} comes first. Wait for it, or cancel it.` });
  else run(store, "task", work);
}

/** @type {(store: Store, slot: "job" | "task") => void} */
export function stop(store, slot) {
  store[slot]?.controller.abort();
  store.set({ [slot]: null });
}
