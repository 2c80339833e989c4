// Loading the wasm engine, and the parts of it that all problems share.

import { wasmBytes } from "../../lib/wasm-bytes.js";
import init from "../../pkg/unchoose.js";

export { Engine, Probes, strategiesOf, treeMetrics } from "../../pkg/unchoose.js";

/** @type {WebAssembly.Module | undefined} */
let compiled;

export async function loadEngine() {
  compiled = await WebAssembly.compile(wasmBytes());
  await init({ module_or_path: compiled });
}

/** Workers are sent this, so that the binary is in the page only once. */
export const compiledEngine = () => compiled;
