// The options that state a puzzle, for `check` and `run`.

import { errorIn, warn } from "./print.js";
import { readPuzzle } from "./read.js";

/** @type {typeof import("../lib/unchoose.js")} */
const { readInput, Search } = await import(String(new URL("../dist/unchoose.js", import.meta.url)));

const TEXT = /** @type {const} */ ({ type: "string" });

/** For `parseArgs`. */
export const PUZZLE_FLAGS = {
  ...{ n: TEXT, problem: TEXT, input: TEXT, colours: TEXT, pick: TEXT },
  ...{ from: TEXT, levels: TEXT, strategy: TEXT, all: /** @type {const} */ ({ type: "boolean" }) },
};

/** @param {Record<string, unknown>} values The options for the engine, and where the puzzle's text is from. */
export async function puzzleIn(values) {
  const options = Object.fromEntries(Object.entries(values).filter(([key]) => key in PUZZLE_FLAGS));
  for (const key of ["n", "colours", "pick", "from"].filter((it) => it in options)) {
    if (!/^\d+$/.test(String(options[key])))
      throw new Error(`--${key} must be a whole number, not "${options[key]}"`);
    options[key] = Number(options[key]);
  }
  const puzzle = options.input === undefined ? undefined : await readPuzzle(String(options.input));
  if (puzzle) options.input = puzzle.text;
  return { options, puzzle };
}

/** @typedef {Awaited<ReturnType<typeof puzzleIn>>} Stated */

/** @param {Record<string, unknown>} options */
export function requireName(options) {
  if (!("n" in options || "problem" in options))
    throw new Error("name the puzzle, as with --n 8; --help has more");
}

/** @param {{ file?: string }} puzzle */
const sourceOf = ({ file }) => (file ? `--input ${file}` : "--input");

/** @param {Stated} stated Throws if the puzzle is at fault, so that no program is blamed for it. */
export function checkPuzzle({
  options: { from, levels, strategy, all, read, ...options },
  puzzle,
}) {
  if (options.problem === "trace") return;
  try {
    new Search(/** @type {any} */ (options)).free();
  } catch (error) {
    throw puzzle ? errorIn(sourceOf(puzzle), error) : error;
  }
}

/** @param {Stated} stated Says what was passed over in its puzzle, if it has one. */
export function printNotes(stated) {
  const { options, puzzle } = stated;
  if (!puzzle) return;
  checkPuzzle(stated);
  for (const { lines, excerpt, what } of readInput(/** @type {any} */ (options)).notes) {
    // Whoever marks a comment knows that it is passed over.
    if (what.endsWith("as a comment.")) continue;
    const all = lines.length > 1 ? ` (${lines.length} lines in all.)` : "";
    warn(`${sourceOf(puzzle)}, line ${lines[0]}: “${excerpt}” ${what}${all}`);
  }
}
