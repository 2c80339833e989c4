// Short forms of a program's texts, for a crowded tree.

/** A text this long is short enough for a node. A reason that is longer is left off a cross. */
const [SHORT, LONGEST_REASON] = [7, 13];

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
  // Beside the bounds and their cuts, there is no room for a long answer.
  if (text === answer) return bound && text.length > LONGEST_REASON ? "" : briefValue(text);
  const fact = text
    .replace(/ <= /g, " ≤ ")
    .replace(/ >= /g, " ≥ ")
    .replace(/^(\w+) is false$/, "not $1");
  return isCross && fact.length > LONGEST_REASON ? "" : fact;
}
