// Starts Python, and records one program. It answers with pieces of the recording, and with one word
// when it is "ready" or "done", or has "failed".

import lock from "inline:lock";
import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { lockDown } from "./lock-down.js";

const send = self.postMessage.bind(self);

/** @returns {Promise<any>} */
const nextMessage = () =>
  new Promise((resolve) => {
    self.onmessage = ({ data }) => resolve(data);
  });

/** @param {{ module: WebAssembly.Module, library: ArrayBuffer }} parts */
function startPython({ module, library }) {
  return new Promise((resolve, reject) => {
    // Pyodide asks for two files. Its binary is compiled already, so only the library is read.
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      // Pyodide would wait for ever.
      instance.catch(reject);
      return { module, instance: await instance };
    };
    loadPyodide({
      createPyodideModule,
      indexURL: "file:///",
      lockFileContents: JSON.parse(lock),
      jsglobals: {},
      // A set of strings then has one order, so a link's step is the same step everywhere.
      env: { PYTHONHASHSEED: "0" },
      stdout() {},
      stderr() {},
    }).then(resolve, reject);
  });
}

async function work() {
  const python = await startPython(await nextMessage());
  const { record } = python.pyimport("recorder");
  const asked = nextMessage();
  lockDown();
  send("ready");
  const { input, call, lines } = await asked;
  /** @param {import("pyodide/ffi").PyBuffer} bytes */
  function write(bytes) {
    const piece = bytes.toJs();
    send(piece, { transfer: [piece.buffer] });
  }
  const options = { call: call.trim() || undefined, input_text: lines };
  // Where the browser can give Python a stack of its own, that is larger than the worker's.
  if ("promising" in WebAssembly) await record.callPromisingKwargs(input, write, options);
  else record.callKwargs(input, write, options);
}

work().then(
  () => send("done"),
  () => send("failed"),
);
