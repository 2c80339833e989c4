import deflated from "inline:wasm";
import { inflateSync } from "fflate";

/** The engine's binary. It travels deflated, because base64 text compresses badly afterwards. */
export function wasmBytes() {
  return inflateSync(Uint8Array.from(atob(deflated), (letter) => letter.charCodeAt(0)));
}
