// Measures the parts of one search. It is sent the engine, then the options, then each part's id.

import init, { Engine } from "../../pkg/unchoose.js";

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {Engine | undefined} */
let engine;

/** @param {MessageEvent} message */
self.onmessage = async ({ data }) => {
  try {
    loading ??= init({ module_or_path: data.module });
    await loading;
    if (data.options) engine = new Engine(data.options);
    if (!engine || typeof data !== "string") return;
    engine.measurePart(data, Infinity);
    const sizes = engine.takeSizes();
    self.postMessage({ part: data, sizes }, { transfer: [sizes.buffer] });
  } catch {
    self.postMessage(null);
  }
};
