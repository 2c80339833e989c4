/** Short enough to leave the page its frames. */
export const SLICE_MS = 8;

/**
 * Calls `work` now and then once a task, until it returns true or `signal` aborts.
 * @param {() => boolean} work
 * @param {AbortSignal} signal
 */
export function inSlices(work, signal) {
  if (!signal.aborted && !work()) setTimeout(inSlices, 0, work, signal);
}
