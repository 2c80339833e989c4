// The text of a trace or a puzzle.

import { createReadStream, existsSync } from "node:fs";
import { errorIn } from "./print.js";

/** @type {typeof import("../build/decode.js")} */
const { legacyHookDecode } = await import(String(new URL("../dist/decode.js", import.meta.url)));

/** Just past the engine's limits, so that it can tell that there was more. */
const [MOST_LINES, MOST_LETTERS] = [1_000_001, 100_000_001];

/** UTF-16 takes two for each letter, and two for its mark. */
const MOST_BYTES = 2 * MOST_LETTERS + 2;

/** @param {string | Buffer} text */
function newlinesIn(text) {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** @param {string} file `-` is standard input. A program that is stuck prints for ever, so this stops by itself. */
export async function readText(file) {
  /** @type {Buffer[]} */
  const pieces = [];
  const text = () => legacyHookDecode(Buffer.concat(pieces)).slice(0, MOST_LETTERS);
  let [bytes, lines] = [0, 0];
  for await (const piece of file === "-" ? process.stdin : createReadStream(file)) {
    pieces.push(piece);
    bytes += piece.length;
    lines += newlinesIn(piece);
    // A byte of another letter may look like a newline, so only the text can confirm the count.
    if (lines >= MOST_LINES) lines = newlinesIn(text());
    if (lines >= MOST_LINES || bytes >= MOST_BYTES) break;
  }
  return text();
}

/** @param {string} input */
function looksLikePath(input) {
  const name = input.replace(/^[a-z]:(?=[\\/])/i, "");
  const hasPuzzleSigns = /[\n,;:=|{}[\]]|\s(--|->|\/\/|#)/.test(name);
  // A grid on one line has digits, and dots or x for blanks. The largest is too long for a name.
  const isGrid = !/[^\P{L}x]/iu.test(name) || /^[^\\/]{256}/.test(name);
  const hasFolderOrEnding = /[\\/]|\.[a-z][a-z\d]*$/i.test(name);
  const isOneWord = /^[\p{L}\p{N}_.]+$/u.test(name);
  return !hasPuzzleSigns && !isGrid && (hasFolderOrEnding || isOneWord);
}

/**
 * @param {string} input A file, or the puzzle itself.
 * @returns {Promise<{ text: string, file?: string }>}
 */
export async function readPuzzle(input) {
  if (!existsSync(input) && !looksLikePath(input)) return { text: input };
  try {
    return { text: await readText(input), file: input };
  } catch (error) {
    throw errorIn(`--input ${input}`, error);
  }
}
