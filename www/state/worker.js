// Measures the parts of one search. It is sent the engine, then the options, then batches of parts.

import init, { Engine } from "../../pkg/unchoose.js";

/** A long batch reports this often, for the progress bar. Each report takes a core from the work. */
const REPORT_MS = 100;

/** A browser optimises wasm only once it has run for a while. This is about enough. */
const WARM_UP = { n: 11, rounds: 120 };

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {Engine | undefined} */
let engine;

/** @type {(engine: Engine, batch: string[]) => void} */
function measureBatch(engine, batch) {
  const parts = [];
  let reportedAt = performance.now();
  for (const part of batch) {
    engine.measurePart(part, Infinity);
    parts.push(part);
    const endsBatch = part === batch.at(-1);
    if (!endsBatch && performance.now() - reportedAt < REPORT_MS) continue;
    const [sizes, levels] = [engine.takeSizes(), engine.takeLevels()];
    const transfer = [sizes.buffer, levels.buffer];
    self.postMessage({ parts: parts.splice(0), sizes, levels, endsBatch }, { transfer });
    reportedAt = performance.now();
  }
}

function warmUp() {
  for (let round = 0; round < WARM_UP.rounds; round++) {
    const practice = new Engine({ n: WARM_UP.n });
    for (const part of practice.parts()) practice.measurePart(part, Infinity);
    practice.free();
  }
}

/** @param {MessageEvent} message */
self.onmessage = async ({ data }) => {
  try {
    loading ??= init({ module_or_path: data.module });
    await loading;
    if (data.warmsUp) warmUp();
    if (data.options) engine = new Engine(data.options);
    if (engine && data.batch) measureBatch(engine, data.batch);
  } catch {
    self.postMessage(null);
  }
};
