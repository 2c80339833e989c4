// Runs a program in a worker of its own. A program can take its worker over, so nothing that comes
// back is trusted: bytes are collected up to a limit, and anything else ends the run.

import { loadParts } from "./parts.js";

/** @typedef {{ input: string, call: string, lines: string }} Texts */
/** @typedef {"done" | "stopped" | "time" | "size" | "failed"} Ending */

/** The recorder stops a program sooner, unless one operation takes that long. */
export const MOST_SECONDS = 45;
export const MOST_BYTES = 200e6;
const MOST_PIECES = 100_000;

/** Most programs are over by then, and need not share a core with the start of the next worker. */
const HEAD_START_MS = 200;

const NO_WORKER =
  "Python could not start. This browser may be too old, or the site may allow no worker. Save python.html, and open the file in a current browser.";

/** @type {ReturnType<typeof loadParts> | undefined} */
let parts;
/** @type {Promise<Worker> | null} Python that has run nothing, so that Run need not wait for its start. */
let spare = null;

/** @returns {Promise<Worker>} It rejects with a sentence. */
async function startWorker() {
  parts ??= loadParts();
  const { workerUrl, module, library } = await parts;
  return new Promise((resolve, reject) => {
    const worker = new Worker(workerUrl);
    worker.onerror =
      worker.onmessageerror =
      worker.onmessage =
        (/** @type {Event} */ event) => {
          event.preventDefault();
          if ("data" in event && event.data === "ready") return resolve(worker);
          worker.terminate();
          reject(new Error(NO_WORKER));
        };
    worker.postMessage({ module, library });
  }).catch(() => Promise.reject(new Error(NO_WORKER)));
}

/** Starts Python, unless that has been done. It runs no program. */
export function warmUp() {
  spare ??= startWorker();
  // Run says what went wrong.
  spare.catch(() => {});
  return spare;
}

/** @param {Uint8Array[]} pieces */
function joined(pieces) {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

/**
 * @param {Texts} texts
 * @param {AbortSignal} signal Stops it.
 * @param {(bytes: number) => void} onProgress Is first called when the program starts.
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer>, ending: Ending } | null>} `null` if it was stopped before its start.
 */
export async function record(texts, signal, onProgress) {
  const worker = await warmUp().catch((error) => {
    spare = null;
    throw error;
  });
  if (signal.aborted) return null;
  spare = null;
  return new Promise((resolve) => {
    /** @type {Uint8Array[]} */
    const pieces = [];
    let size = 0;
    /** @param {Ending} ending */
    function end(ending) {
      clearTimeout(timer);
      signal.onabort = worker.onmessage = worker.onerror = worker.onmessageerror = null;
      worker.terminate();
      resolve({ bytes: joined(pieces), ending });
    }
    const timer = setTimeout(end, 1000 * MOST_SECONDS, "time");
    signal.onabort = () => end("stopped");
    worker.onerror = worker.onmessageerror = (/** @type {Event} */ event) => {
      event.preventDefault();
      end("failed");
    };
    worker.onmessage = ({ data }) => {
      if (!(data instanceof Uint8Array)) return end(data === "done" ? "done" : "failed");
      size += data.buffer.byteLength;
      if (size > MOST_BYTES || pieces.length >= MOST_PIECES) return end("size");
      pieces.push(data);
      onProgress(size);
    };
    worker.postMessage(texts);
    onProgress(0);
    setTimeout(warmUp, HEAD_START_MS);
  });
}
