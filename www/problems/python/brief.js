// Short forms of a program's texts, for a crowded tree or a narrow panel.

import { clipped } from "../../text/phrases.js";

/** A choice this long keeps its names. A longer reason or answer is left to the card and the sentence. */
const [SHORT, LONGEST_NOTE] = [7, 14];

/** @param {string} text Long decimals end in an ellipsis, and whole numbers have none. */
export const rounded = (text) =>
  text.replace(/(\d\.\d\d)\d{4,}/g, "$1…").replace(/(?<![\w'".])(\d+)\.0(?![\w.])/g, "$1");

/** @param {string} label Without the names, which are the same on many edges. */
const briefChoice = (label) =>
  label
    // Alone, "− 6" would be a negative number.
    .replace(/^[\w.]+ (?=\+ |− \D)/, "")
    .replace(/^without /, "no ")
    .replace(/(^|, )[\w.]+(?: = |(?=\[))/g, "$1");

/** @param {string} value Without quotes around plain words, or spaces after commas. */
export const briefValue = (value) =>
  /^[[({]/.test(value) ? value.replace(/'(\w+)'/g, "$1").replaceAll(", ", ",") : value;

/** @param {string} label A node's arguments and result, closed up. */
export const briefStanding = (label) =>
  label.replace(/→ (T|F)(rue|alse)$/, "→ $1").replace(/ ?([,→]) /g, "$1");

/** @type {(text: string, node: import("../../../pkg/unchoose.js").NodeText, isCross: boolean) => string} */
export function briefOf(text, { label, needsName, standing, answer, bound }, isCross) {
  // Between nodes that show numbers, a bare number would be taken for one of those.
  const keepsName = needsName || text.length <= SHORT + (standing ? 2 : 0);
  if (text === label) return isCross || !keepsName ? briefChoice(text) : text;
  const brief =
    text === answer
      ? briefValue(text)
      : text
          .replace(/ <= /g, " ≤ ")
          .replace(/ >= /g, " ≥ ")
          .replace(/^(\w+) is false$/, "not $1");
  // The reason for a cut is the point of a bound, so it stays at any length.
  return brief.length > LONGEST_NOTE && !(bound && text !== answer) ? "" : brief;
}

/** A string in quotes, or any one letter. */
const PIECE = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|./gs;

/** @param {string} value What opens a collection, its items, and what closes it. */
function partsOf(value) {
  const parts = { open: "", items: [""], close: "" };
  let depth = 0;
  for (const piece of value.match(PIECE) ?? []) {
    if (/^[\])}]/.test(piece)) depth--;
    if (depth <= 0) parts[/[[({]$/.test(parts.open) ? "close" : "open"] += piece;
    else if (depth === 1 && piece === ",") parts.items.push("");
    else parts.items[parts.items.length - 1] += piece;
    if (/^[[({]/.test(piece)) depth++;
  }
  return parts;
}

/** @type {(value: string, letters: number) => string} Its end gives way by whole items, so that the rest is still true. */
export function shortValue(value, letters) {
  if ([...value].length <= letters) return value;
  const { open, items, close } = partsOf(value);
  if (!/^[\])}]$/.test(close) || open.length > letters) {
    const quote = /^(['"]).*\1$/.exec(value)?.[1] ?? "";
    return clipped(value, Math.max(4, letters - quote.length)) + quote;
  }
  const room = letters - `${open}, …${close}`.length;
  let kept = 1;
  while (kept < items.length && items.slice(0, kept + 1).join().length <= room) kept++;
  const shown = kept > 1 ? items.slice(0, kept).join() : shortValue(items[0], room);
  return `${open}${shown}${kept < items.length ? ", …" : ""}${close}`;
}
