// Values in `sessionStorage`, the one store that belongs to a tab and ends with it. It is small, so
// a long value is packed with gzip.

import { bytesOf, lettersOf } from "./bytes.js";

/** Pages on one host share its storage. */
const PREFIX = "unchoose 1 ";

/** No JSON begins with this. */
const PACKED = "gzip ";

/** A tab stores about this many letters, and trying with more would only block the page. */
const CAPACITY = 5_000_000;

/** In letters. */
const PIECE = 1 << 20;

/** @type {(key: string) => unknown} */
export function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, text: string) => boolean} */
function put(key, text) {
  try {
    sessionStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** @type {(key: string, value: unknown) => number} The room that it takes; `Infinity` if there is none. */
export function write(key, value) {
  if (typeof value === "string" && value.length > CAPACITY) return Infinity;
  const text = JSON.stringify(value);
  return put(key, text) ? text.length : Infinity;
}

/** The longest is first. */
const packedEntries = () =>
  Object.entries(sessionStorage)
    .filter(([name, text]) => name.startsWith(PREFIX) && text.startsWith(PACKED))
    .map(([name, text]) => ({ key: name.slice(PREFIX.length), text }))
    .sort((one, other) => other.text.length - one.text.length);

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** @param {unknown} value A long text would hold up the page if it were written in one piece. */
function* jsonPieces(value) {
  if (typeof value !== "string") {
    yield JSON.stringify(value);
    return;
  }
  yield '"';
  for (let at = 0; at < value.length; at += PIECE)
    yield JSON.stringify(value.slice(at, at + PIECE)).slice(1, -1);
  yield '"';
}

/** @param {unknown} value Gives a letter for each byte. It works in short tasks, so that the page stays free. */
async function packed(value) {
  const { readable, writable } = new CompressionStream("gzip");
  const [bytes, writer] = [new Response(readable).arrayBuffer(), writable.getWriter()];
  for (const piece of jsonPieces(value)) {
    await nextTask();
    await writer.write(new TextEncoder().encode(piece));
  }
  await writer.close();
  return PACKED + lettersOf(new Uint8Array(await bytes));
}

/** @param {string} text */
function unpacked(text) {
  const stream = new Blob([bytesOf(text.slice(PACKED.length))]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * Takes the room of the longest others if it must. It rejects where there is no storage.
 * @param {string} key
 * @param {unknown} value
 * @param {() => boolean} isCurrent A later value may have been written meanwhile.
 * @returns {Promise<string[]>} The keys that are left without a value.
 */
export async function writePacked(key, value, isCurrent) {
  const storage = sessionStorage;
  const text = await packed(value);
  if (!isCurrent() || put(key, text)) return [];
  storage.removeItem(PREFIX + key);
  const others = packedEntries();
  for (const [index, other] of others.entries()) {
    storage.removeItem(PREFIX + other.key);
    if (put(key, text)) return others.slice(0, index + 1).map((it) => it.key);
  }
  for (const other of others) put(other.key, other.text);
  return [key];
}

/** @returns {Promise<[string, unknown][]>} */
export async function readPacked() {
  try {
    return await Promise.all(
      packedEntries().map(async ({ key, text }) => [key, await unpacked(text)]),
    );
  } catch {
    return [];
  }
}
