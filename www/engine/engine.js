// Loading the wasm engine, and the parts of it that all problems share.

import init from "../../pkg/unchoose.js";
import { fromBase64 } from "../storage/bytes.js";

export { Engine, Probes, strategiesOf, tidyTree } from "../../pkg/unchoose.js";

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** @param {string} base64 The binary travels gzipped, because base64 compresses badly afterwards. */
export async function loadEngine(base64) {
  const bytes = new Response(fromBase64(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  compiled = await WebAssembly.compileStreaming(new Response(bytes, { headers }));
  await init({ module_or_path: compiled });
}

/** Workers are sent this, so that the binary is in the page only once. */
export const compiledEngine = () => compiled;
