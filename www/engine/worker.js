// It is first sent the engine. Then it gets the options of a search and batches of parts to measure,
// or a trace to check.

import { runLab } from "../../lib/lab.js";
import init from "../../pkg/unchoose.js";
import { startEngine } from "./start-engine.js";

/** @import { Engine } from "../../pkg/unchoose.js" */

/** A long batch reports this often, for the progress bar. Each report takes a core from the work. */
const REPORT_MS = 100;

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {Engine | undefined} */
let engine;

/** @type {(engine: Engine, batch: string[]) => void} */
function measureBatch(engine, batch) {
  const parts = [];
  let reportedAt = performance.now();
  for (const part of batch) {
    if (!engine.measurePart(part, Infinity)) return self.postMessage({ isTooMuch: true });
    parts.push(part);
    const endsBatch = part === batch.at(-1);
    if (!endsBatch && performance.now() - reportedAt < REPORT_MS) continue;
    const sizes = engine.takeMeasured();
    const transfer = [sizes.buffer];
    self.postMessage({ parts: parts.splice(0), sizes, endsBatch }, { transfer });
    reportedAt = performance.now();
  }
}

/** @param {MessageEvent} message */
self.onmessage = async ({ data }) => {
  try {
    loading ??= init({ module_or_path: data.module });
    await loading;
    if (data.trace) {
      const result = runLab(data.trace, data.options, (fraction) => self.postMessage(fraction));
      return self.postMessage(result, { transfer: [result.steps.buffer] });
    }
    if (data.options) engine = startEngine(data.options);
    if (engine && data.batch) measureBatch(engine, data.batch);
  } catch {
    self.postMessage(null);
  }
};
