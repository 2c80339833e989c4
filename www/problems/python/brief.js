// Short forms of a program's texts, for a crowded tree.

/** A choice this long keeps its names. A longer reason or answer is left to the card and the sentence. */
const [SHORT, LONGEST_NOTE] = [7, 14];

/** @param {string} text Long decimals end in an ellipsis, and whole numbers have none. */
export const rounded = (text) =>
  text.replace(/(\d\.\d\d)\d{4,}/g, "$1…").replace(/(?<![\w'".])(\d+)\.0(?![\w.])/g, "$1");

/** @param {string} label Without the names, which are the same on many edges. */
const briefChoice = (label) =>
  label
    .replace(/^[\w.]+ (?=[+−] )/, "")
    .replace(/^without /, "no ")
    .replace(/(^|, )[\w.]+(?: = |(?=\[))/g, "$1");

/** @param {string} value Without quotes around plain words, or spaces after commas. */
export const briefValue = (value) =>
  /^[[({]/.test(value) ? value.replace(/'(\w+)'/g, "$1").replaceAll(", ", ",") : value;

/** @type {(text: string, node: import("../../../pkg/unchoose.js").NodeText, isCross: boolean) => string} */
export function briefOf(text, { label, answer, bound }, isCross) {
  if (text === label) return isCross || text.length > SHORT ? briefChoice(text) : text;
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
