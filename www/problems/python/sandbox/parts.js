// Python as `python.html` holds it: in pieces after the page's script, so that the first screen does not wait.

import { fromBase64, gunzipped } from "../../../storage/bytes.js";
import { byId } from "../../../ui/dom.js";

/** @typedef {{ workerUrl: string, module: WebAssembly.Module, library: ArrayBuffer }} Parts */

export const hasPython = () => byId("python-editor") !== null;

/** @param {string} [name] */
const piecesOf = (name) => [
  ...document.querySelectorAll(name ? `[data-late=${name}]` : "[data-late]"),
];

const pieceCount = () => Number(byId("python-editor").dataset.pieces);

let unpacked = 0;

/** From 0 to 1. Each piece has to arrive, and then be unpacked. */
export const shareLoaded = () => (piecesOf().length + unpacked) / (2 * pieceCount());

/** @param {string} name It takes a piece at a time, so that the page stays free. */
function unpack(name) {
  const pieces = piecesOf(name);
  return gunzipped(
    new ReadableStream({
      async pull(controller) {
        await new Promise((resolve) => setTimeout(resolve));
        const piece = pieces.shift();
        if (!piece) return controller.close();
        controller.enqueue(fromBase64(piece.textContent ?? ""));
        unpacked++;
      },
    }),
  );
}

/** @returns {Promise<Parts>} It rejects with a sentence. */
export async function loadParts() {
  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const [worker, wasm, library] = await Promise.all(
    ["worker", "wasm", "library"].map(unpack),
  ).catch(() => {
    throw new Error("This copy of python.html is cut short or damaged. Load or save it again.");
  });
  const module = await WebAssembly.compile(wasm).catch(() => {
    throw new Error("This browser is too old for Python. Use a current Chrome, Firefox or Safari.");
  });
  const workerUrl = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  return { workerUrl, module, library };
}
