// Long work: in slices on this thread or in workers, with its progress and a way to cancel it.

import workerSource from "inline:worker";
import { compiledEngine } from "./engine.js";

/** Short enough to leave the page its frames. */
export const SLICE_MS = 8;

/** @type {string | undefined} */
let workerUrl;

export class Task {
  label = "";
  /** @type {number | null} How much is done, if that is known. */
  fraction = null;
  startedAt = performance.now();
  #reportedAt = this.startedAt;
  #controller = new AbortController();
  /** Aborts when the task is cancelled, and not when it finishes. */
  signal = this.#controller.signal;
  /** @type {Worker[]} */
  #workers = [];

  /**
   * @param {() => void} onProgress
   * @param {number} [intervalMs] The least time between two calls of that.
   */
  constructor(onProgress, intervalMs = 100) {
    this.onProgress = onProgress;
    this.intervalMs = intervalMs;
  }

  /** @param {{ label?: string, fraction?: number | null }} progress */
  report(progress) {
    Object.assign(this, progress);
    if (performance.now() - this.#reportedAt < this.intervalMs) return;
    this.#reportedAt = performance.now();
    this.onProgress();
  }

  /** @param {() => boolean} work Is called now, and again after each pause until it returns true. */
  inSlices(work) {
    if (!this.signal.aborted && !work()) setTimeout(() => this.inSlices(work));
  }

  /**
   * Starts copies of `worker.js`. They end with the task, so a late answer has nowhere to land.
   * @param {number} count
   * @param {(send: (message: object) => void) => (answer: any) => void} start Sends one its work, and returns what hears it.
   * @param {() => void} withoutWorkers Takes over if one fails, or the page may have none.
   */
  inWorkers(count, start, withoutWorkers) {
    const fail = (/** @type {Event | void} */ event) => {
      event?.preventDefault();
      this.endWorkers();
      withoutWorkers();
    };
    try {
      workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
      while (this.#workers.length < count) {
        const worker = new Worker(workerUrl);
        this.#workers.push(worker);
        worker.onerror = worker.onmessageerror = fail;
        worker.postMessage({ module: compiledEngine() });
        const hear = start((message) => worker.postMessage(message));
        worker.onmessage = ({ data }) => (data === null ? fail() : hear(data));
      }
    } catch {
      fail();
    }
  }

  endWorkers() {
    for (const worker of this.#workers.splice(0)) {
      worker.onmessage = worker.onerror = worker.onmessageerror = null;
      worker.terminate();
    }
  }

  cancel() {
    this.endWorkers();
    this.#controller.abort();
  }
}
