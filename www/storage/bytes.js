// Bytes as text, and gzip, which the browser does without holding up the page.

/** @param {Uint8Array} bytes A letter for each. */
export function lettersOf(bytes) {
  let letters = "";
  for (let at = 0; at < bytes.length; at += 8192)
    letters += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  return letters;
}

/** @param {string} letters */
export function bytesOf(letters) {
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** @param {string} text */
export const fromBase64 = (text) => bytesOf(atob(text));

/** @param {ReadableStream} stream */
export const gunzipped = (stream) =>
  new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** A piece this long is packed within a frame. */
const PIECE = 1 << 18;

/** @type {(bytes: Uint8Array<ArrayBuffer>) => Promise<string>} Gzipped, as base64. */
export async function packed(bytes) {
  const { readable, writable } = new CompressionStream("gzip");
  const [whole, writer] = [new Response(readable).arrayBuffer(), writable.getWriter()];
  for (let at = 0; at < bytes.length; at += PIECE) {
    await new Promise((resolve) => setTimeout(resolve));
    await writer.write(bytes.subarray(at, at + PIECE));
  }
  await writer.close();
  return btoa(lettersOf(new Uint8Array(await whole)));
}

/** @param {string} text What `packed` gave. */
export const unpacked = async (text) =>
  new Uint8Array(await gunzipped(new Blob([fromBase64(text)]).stream()));
