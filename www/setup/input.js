// A problem's text as a setting. One that is too long for a link stays in the tab's storage, and the address
// has only its name.

import { readInput } from "../../pkg/unchoose.js";
import { tabStorage } from "../storage/tab-storage.js";

/** @import { Setting } from "./problem.js" */

/** Encoded. It leaves the rest of a link its room. */
const LONGEST_IN_LINK = 24_000;

const HELD = /^held:\w+$/;

/** @param {string} text FNV-1a, and the length. */
export function digest(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36) + text.length.toString(36);
}

/**
 * Remembers the answer for the latest arguments.
 * @template {unknown[]} Args
 * @template Result
 * @param {(...args: Args) => Result} work
 * @returns {(...args: Args) => Result}
 */
export function remembering(work) {
  /** @type {{ args: Args, result: Result } | null} */
  let latest = null;
  return (...args) => {
    if (!latest?.args.every((it, index) => it === args[index]))
      latest = { args, result: work(...args) };
    return /** @type {{ result: Result }} */ (latest).result;
  };
}

/** @type {(problem: string, input: unknown, pick?: unknown, hasWords?: boolean) => any} The puzzle, with `notes`. */
export const puzzleIn = remembering((problem, input, pick, hasWords) =>
  readInput({ problem, input, pick, ...(hasWords && { words: [] }) }),
);

/** @param {string} text */
export const fitsLink = (text) => String(new URLSearchParams({ text })).length <= LONGEST_IN_LINK;

/** @param {string} text Puts it in the tab's storage, and returns the name that a link has for it. */
export function hold(text) {
  const name = digest(text);
  tabStorage.set(`held ${name}`, text);
  return `held:${name}`;
}

/** @type {(name: string) => string | null} */
export const heldAs = (name) => (HELD.test(name) ? tabStorage.get(name.replace(":", " ")) : null);

const writeLong = remembering((/** @type {string} */ text) => (fitsLink(text) ? text : hold(text)));

/** @type {(initial: string, workName: string) => Setting} */
export const inputSetting = (initial, workName) => ({
  initial,
  workName,
  isSubject: true,
  // A letter takes at most nine characters of a link.
  write: (text) => (9 * text.length < LONGEST_IN_LINK ? text : writeLong(text)),
  read(text) {
    const held = HELD.test(text) ? heldAs(text) : text;
    if (held !== null) return held;
    throw new RangeError("its input was too long for a link. Ask for the offline file.");
  },
});

/**
 * The tab's entries that a link needs, its stops included.
 * @type {(link: string) => [string, string][]}
 */
export const heldFor = (link) =>
  [...link.matchAll(/(?:input|call|lines|trace)(?:=|%3D)held%(?:25)?3A(\w+)/g)].map(([, name]) => [
    `held ${name}`,
    tabStorage.get(`held ${name}`),
  ]);
