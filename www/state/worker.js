// Measures the parts of one search. The first message sets it up; each later one is a part's id.

import init, { Engine } from "../../pkg/unchoose.js";

/** @type {Promise<Engine> | undefined} */
let ready;

/** @param {MessageEvent} message */
self.onmessage = async ({ data }) => {
  try {
    if (!ready) {
      ready = init({ module_or_path: data.module }).then(() => new Engine(data.options));
      return;
    }
    const engine = await ready;
    engine.measurePart(data, Infinity);
    const sizes = engine.takeSizes();
    self.postMessage({ part: data, sizes }, { transfer: [sizes.buffer] });
  } catch {
    self.postMessage(null);
  }
};
