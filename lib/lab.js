// Runs a trace through the engine, for the module, the page and its worker.

import { Lab } from "../pkg/unchoose.js";

/** The engine holds one piece at a time, so its memory does not grow with the text. */
const PIECE = 1 << 20;

/** @param {string} text Old Macs ended a line with a carriage return alone. */
export const withNewlines = (text) => (text.includes("\n") ? text : text.replaceAll("\r", "\n"));

/**
 * @param {string} trace
 * @param {Record<string, unknown>} options Those of `checkTrace`.
 * @param {(fraction: number) => void} [onProgress]
 */
export function runLab(trace, { from, levels, strategy, all, read, ...puzzle }, onProgress) {
  const [lab, text] = [new Lab(puzzle, { from, levels, strategy, all, read }), withNewlines(trace)];
  try {
    for (let at = 0; at < text.length && lab.feed(text.slice(at, at + PIECE)); at += PIECE)
      onProgress?.(at / text.length);
    onProgress?.(1);
    return { report: lab.report(), steps: lab.steps() };
  } finally {
    lab.free();
  }
}
