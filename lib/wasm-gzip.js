import base64 from "inline:wasm";

export { base64 };

/** The engine's binary. It travels gzipped, because base64 text compresses badly afterwards. */
export function wasmGzip() {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  // `Uint8Array.from` would take ten times as long, all of it before the first screen.
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
