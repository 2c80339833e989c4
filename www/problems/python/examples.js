// The gallery's programs, as the build gathers them from `gallery/`.

import gallery from "../../../pkg/gallery.json";
import { fromBase64 } from "../../storage/bytes.js";

/** @typedef {typeof gallery.examples[number]} Example */

/** The first is what the editor starts with. It is in no group. */
export const EXAMPLES = gallery.examples;

/** @param {Partial<import("../../setup/setup.js").Setup>} setup Whatever its call. */
export const exampleIn = ({ input }) => EXAMPLES.find((it) => it.input === input);

/** @param {Example} example */
export const textsOfExample = ({ input, call }) => ({ input, call, lines: "" });

/** @type {Map<Example, Uint8Array<ArrayBuffer>>} The engine knows a recording by its array. */
const decoded = new Map();

/** @param {Example} example */
export function recordingOf(example) {
  const bytes = decoded.get(example) ?? fromBase64(example.recorded);
  decoded.set(example, bytes);
  return bytes;
}
