// How wide a text is in the page's font, and how to shorten one that is too wide.

import { FONT, TEXT_SIZE } from "./shapes.js";

/** @typedef {{ bold?: boolean }} Face */

/** Width is in proportion to size, so each text is measured once, at this size. */
const MEASURED_AT = 100;
const MOST_KEPT = 20_000;

/** Where there is no canvas to ask, a letter is this share of its size: a wide font's average. */
const [PLAIN_LETTER, BOLD_LETTER] = [0.62, 0.7];

/** @param {boolean} bold */
function ruler(bold) {
  const context = globalThis.document?.createElement("canvas").getContext?.("2d");
  if (context) context.font = `${bold ? 700 : 400} ${MEASURED_AT}px ${FONT}`;
  /** @type {Map<string, number>} */
  const known = new Map();
  return (/** @type {string} */ text) => {
    let width = known.get(text);
    if (width !== undefined) return width;
    width = context
      ? context.measureText(text).width / MEASURED_AT
      : [...text].length * (bold ? BOLD_LETTER : PLAIN_LETTER);
    if (known.size >= MOST_KEPT) known.clear();
    known.set(text, width);
    return width;
  };
}

const [plainWidth, boldWidth] = [ruler(false), ruler(true)];

/** @type {(text: string, size?: number, face?: Face) => number} */
export const textWidth = (text, size = TEXT_SIZE, face) =>
  size * (face?.bold ? boldWidth : plainWidth)(text);

/** @param {string} text An accent stays with its letter. */
const lettersOf = (text) => text.match(/.\p{M}*/gsu) ?? [];

/**
 * The longest "head…tail" that fits, with `kept` letters in its tail, or null.
 * @type {(letters: string[], kept: number, fits: (text: string) => boolean) => string | null}
 */
function cut(letters, kept, fits) {
  const tail = letters.slice(letters.length - kept).join("");
  const withHead = (/** @type {number} */ length) =>
    `${letters.slice(0, length).join("").trimEnd()}…${tail}`;
  if (kept >= letters.length || !fits(withHead(0))) return null;
  let [fitting, tooLong] = [0, letters.length - kept];
  while (tooLong - fitting > 1) {
    const middle = (fitting + tooLong) >> 1;
    if (fits(withHead(middle))) fitting = middle;
    else tooLong = middle;
  }
  return withHead(fitting);
}

/**
 * The text itself if it fits, else its start and an ellipsis, else nothing.
 * @type {(text: string, width: number, size?: number, face?: Face) => string}
 */
export function fitText(text, width, size, face) {
  const fits = (/** @type {string} */ it) => textWidth(it, size, face) <= width;
  return fits(text) ? text : (cut(lettersOf(text), 0, fits) ?? "");
}

/**
 * The longest form of each name that fits. Names that begin alike keep their ends, as "stud…12"
 * does. Where that fails too, they are numbered from 1 by their place in the list, as "No#3" is,
 * even if that does not fit: different names never get the same form.
 * @type {(names: string[], fits: (text: string) => boolean) => string[]}
 */
export function shortNames(names, fits) {
  const taken = new Set(names.filter((name) => fits(name)));
  /** @type {Map<string | null, string[]>} */
  const alike = new Map();
  for (const name of new Set(names)) {
    if (taken.has(name)) continue;
    const start = cut(lettersOf(name), 0, fits);
    alike.set(start, [...(alike.get(start) ?? []), name]);
  }

  /** @param {string[]} group */
  function byEnds(group) {
    for (let kept = 0; ; kept++) {
      const forms = group.map((name) => cut(lettersOf(name), kept, fits) ?? "");
      if (forms.includes("")) return null;
      const isNew = forms.every((form) => form !== "…" && !taken.has(form));
      if (isNew && new Set(forms).size === group.length) return forms;
    }
  }

  /** @param {string} name */
  function numbered(name) {
    const ending = (/** @type {string} */ form) =>
      `${form.slice(0, -1)}#${names.indexOf(name) + 1}`;
    let form = ending(cut(lettersOf(name), 0, (it) => fits(ending(it))) ?? "…");
    while (taken.has(form)) form += "'";
    return form;
  }

  /** @type {Map<string, string>} */
  const short = new Map();
  for (const group of alike.values()) {
    const forms = byEnds(group) ?? group.map(numbered);
    for (const [index, form] of forms.entries()) {
      short.set(group[index], form);
      taken.add(form);
    }
  }
  return names.map((name) => short.get(name) ?? name);
}
