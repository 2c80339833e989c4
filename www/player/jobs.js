// The two tasks that the store shows. The `job` moves the search. The `task` makes a file or sheets, or
// checks a trace, and goes on whatever the search does.

import { Task } from "../engine/task.js";

/** @import { Store } from "./store.js" */

/** @typedef {"job" | "task"} Slot */

/**
 * @typedef {object} Move
 * @property {number} [step] Where it is heading, for the address.
 * @property {(() => void)[]} afterwards What was asked for meanwhile.
 */

/** @typedef {Task & Move} Job */

/** @type {(store: Store, slot: Slot) => void} */
export function stop(store, slot) {
  store[slot]?.cancel();
  store.set({ [slot]: null });
}

/** @type {(store: Store, slot: Slot) => Job} Takes the place of any that is there. */
export function begin(store, slot) {
  stop(store, slot);
  const job = Object.assign(new Task(() => store.set()), { afterwards: [] });
  store.set({ [slot]: job });
  return job;
}

/** @type {(store: Store, slot: Slot, work: (job: Job) => boolean) => void} Until `work` returns true or is refused. */
export function run(store, slot, work) {
  const job = begin(store, slot);
  job.inSlices(() => {
    let isFinished = true;
    const isAccepted = store.guard(() => {
      isFinished = work(job);
    });
    if (!isFinished) return false;
    if (store[slot] === job) store.set({ [slot]: null });
    if (isAccepted) for (const action of job.afterwards) action();
    return true;
  });
}

/** @type {(store: Store, work: (task: Task) => boolean) => void} */
export function runTask(store, work) {
  if (store.task)
    store.set({ alert: `${store.task.label} comes first. Wait for it, or cancel it.` });
  else run(store, "task", work);
}
