// Loading the wasm engine, and the parts of it that all problems share.

import { wasmGzip } from "../../lib/wasm-gzip.js";
import init from "../../pkg/unchoose.js";

export { Engine, Probes, strategiesOf, tidyTree } from "../../pkg/unchoose.js";

/** @type {WebAssembly.Module | undefined} */
let compiled;

export async function loadEngine() {
  const bytes = new Response(wasmGzip()).body?.pipeThrough(new DecompressionStream("gzip"));
  compiled = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  await init({ module_or_path: compiled });
}

/** Workers are sent this, so that the binary is in the page only once. */
export const compiledEngine = () => compiled;
