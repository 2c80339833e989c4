// A view as the text after `#`. Released keys and values must keep their meaning.

import { count, quote, readWhole } from "./numbers.js";
import { STRATEGY_NAMES } from "./strategies.js";
import { DEFAULT_VIEW, PANELS, SPEEDS } from "./view.js";

/** @import { Stop, View } from "./view.js" */
/** @import { Limits } from "../../pkg/unchoose.js" */

/** Chromium shows an address of up to 32 kB whole, and passes on much longer ones. */
export const LONGEST_LINK = 32_000;
export const MOST_STOPS = 50;
export const LONGEST_CAPTION = 200;
export const LARGEST_SEED = 2 ** 32 - 1;

/** @typedef {Exclude<keyof View, "stops">} Key */
/** @typedef {(text: string, key: string, limits: Limits) => unknown} Reader */

/** @type {(values: readonly (string | number)[]) => Reader} */
const oneOf = (values) => (text, key) => {
  const value = values.find((candidate) => write(candidate) === text);
  if (value !== undefined) return value;
  throw new RangeError(
    `${key} must be one of ${values.map(write).join(", ")}, not ${quote(text)}.`,
  );
};

/** @type {(highest: number) => Reader} */
const upTo = (highest) => (text, key) => readWhole(text, key, 0, highest);

/** @type {Reader} */
const flag = (...args) => oneOf([0, 1])(...args) === 1;

/**
 * Rows are parted by `_` and their numbers by `.`, which chat programs leave alone.
 * @param {string} text
 * @param {string} key
 * @param {number} highest
 */
const readRows = (text, key, highest) =>
  text
    .split("_")
    .map((row) =>
      row.split(".").map((cell) => readWhole(cell, `each number in ${key}`, 0, highest)),
    );

/** @type {Record<Key, Reader>} */
const READERS = {
  n: (text, _, limits) => readWhole(text, "n, the board size,", 1, limits.largestBoard),
  step: upTo(Number.MAX_SAFE_INTEGER),
  strategy: oneOf(STRATEGY_NAMES),
  versus: oneOf(STRATEGY_NAMES),
  given: (text, key, limits) =>
    readRows(text, key, limits.largestBoard - 1).map((pair) => {
      if (pair.length !== 2) throw new RangeError("given must be row.column pairs, as in 0.1_2.0.");
      return { row: pair[0], col: pair[1] };
    }),
  seed: upTo(LARGEST_SEED),
  costs: (text, key, limits) => readRows(text, key, limits.highestCost),
  pitfall: oneOf(["no-copy", "missing-unchoose", "linear-scan"]),
  panel: oneOf(PANELS),
  listing: oneOf(["template", "java", "typescript", "scheme"]),
  from: oneOf([0, 1]),
  levels: oneOf(["row", "column"]),
  tree: oneOf(["close", "whole"]),
  overlay: oneOf(["pruning", "estimate"]),
  conflicts: oneOf(["auto", "shown", "hidden"]),
  labels: oneOf(["choice", "order", "board"]),
  ahead: oneOf(["shown", "hidden"]),
  speed: oneOf(SPEEDS),
  pause: oneOf(["never", "solution"]),
  theme: oneOf(["system", "light", "dark"]),
  letters: oneOf(["on", "off"]),
  present: flag,
  controls: flag,
  embed: flag,
  tour: flag,
  at: upTo(MOST_STOPS),
};

const KEYS = /** @type {Key[]} */ (Object.keys(READERS));

/**
 * @param {View[Key] | string} value
 * @returns {string}
 */
function write(value) {
  if (Array.isArray(value)) {
    return value.map((row) => (Array.isArray(row) ? row : [row.row, row.col]).join(".")).join("_");
  }
  return value === Infinity ? "max" : String(typeof value === "boolean" ? Number(value) : value);
}

/**
 * Leaves out what has its default, except that a link with any key also says `n`.
 * @param {View} view
 */
export function writeLink(view) {
  const shown = { ...view, costs: view.costs.length === view.n ? view.costs : [] };
  const changed = KEYS.filter((key) => write(shown[key]) !== write(DEFAULT_VIEW[key]));
  if (changed.length + view.stops.length === 0) return "";
  const pairs = [...new Set(/** @type {Key[]} */ (["n", ...changed]))].map((key) => [
    key,
    write(shown[key]),
  ]);
  const stops = view.stops.map(({ link, caption }) => ["stop", `${link}~${caption}`]);
  return String(new URLSearchParams([...pairs, ...stops]));
}

/**
 * Reads what it can. `problems` has a sentence for each thing that it left out.
 * @param {string} link
 * @param {Limits} limits
 * @returns {{ settings: Partial<View>, problems: string[], isSizeRefused: boolean }}
 */
export function readLink(link, limits) {
  /** @type {Record<string, unknown>} */
  const settings = {};
  /** @type {Stop[]} */
  const stops = [];
  const problems = [];
  let isSizeRefused = false;

  let text = link.replace(/^#/, "");
  if (text.length > LONGEST_LINK) {
    problems.push(
      `a link is limited to ${count(LONGEST_LINK, "character")}, and the rest was cut.`,
    );
    text = text.slice(0, Math.max(0, text.lastIndexOf("&", LONGEST_LINK)));
  }
  // Mail and course pages sometimes pass the ampersands on still escaped.
  for (const [key, value] of new URLSearchParams(text.replaceAll("&amp;", "&"))) {
    try {
      const known = KEYS.find((candidate) => candidate === key);
      if (key === "stop") stops.push(readStop(value, stops.length));
      else if (!known) throw new RangeError(`${quote(key)} is not a setting.`);
      else if (key in settings) throw new RangeError(`${key} is there twice; the first counts.`);
      else settings[key] = READERS[known](value, key, limits);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      isSizeRefused ||= key === "n" && !(key in settings);
      problems.push(error.message);
    }
  }
  return { settings: { ...settings, stops }, problems: [...new Set(problems)], isSizeRefused };
}

/**
 * @param {string} text A link, `~` and a caption.
 * @param {number} earlier How many stops came before.
 */
function readStop(text, earlier) {
  const split = text.indexOf("~");
  if (split < 0) throw new RangeError("a stop is cut short: it has no caption.");
  if (earlier >= MOST_STOPS) throw new RangeError(`a link holds at most ${MOST_STOPS} stops.`);
  const caption = text.slice(split + 1);
  if (caption.length > LONGEST_CAPTION) {
    throw new RangeError(`a stop's caption is limited to ${LONGEST_CAPTION} characters.`);
  }
  return { link: text.slice(0, split), caption };
}
