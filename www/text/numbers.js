// Reading and writing whole numbers as people do.

import { quote } from "./phrases.js";

/**
 * Loading the locale's data would hold up the first screen, which has only whole numbers.
 * @param {number | bigint} number
 */
export const format = (number) =>
  Number.isSafeInteger(number)
    ? String(number).replace(/\B(?=(\d{3})+$)/g, ",")
    : number.toLocaleString("en-US");

/** @type {Intl.NumberFormat | undefined} */
let short;

/**
 * Rounded: "75M".
 * @param {number} number
 */
export function compact(number) {
  // The first screen's speeds are round numbers, and need not wait for the locale's data either.
  const [, lead, zeros] = String(number).match(/^(\d{1,2}|100)((?:000){0,2})$/) ?? [];
  if (lead) return lead + ["", "K", "M"][zeros.length / 3];
  short ??= new Intl.NumberFormat("en-US", { notation: "compact" });
  return short.format(number);
}

/**
 * Exact up to four digits, and then "≈75M".
 * @param {number} number
 */
export const briefly = (number) => (number < 1e4 ? format(number) : `≈${compact(number)}`);

/**
 * "1 solution", "2,056 nodes".
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${format(number)} ${noun}${number === 1 ? "" : "s"}`;

/**
 * Reads digits, which may be grouped in threes by commas or spaces.
 * @param {string} text
 * @param {string} name Starts the message.
 * @param {number} lowest
 * @param {number} [highest] Without one, any step that the engine can name.
 * @throws {RangeError} With the accepted range.
 */
export function readWhole(text, name, lowest, highest = Infinity) {
  const plain = text.normalize("NFKC").trim();
  const isWhole = /^(\d+|[1-9]\d{0,2}([, ]\d{3})+)$/.test(plain);
  const number = Number(plain.replace(/[, ]/g, ""));
  if (isWhole && number >= lowest && number <= highest)
    return Math.min(number, Number.MAX_SAFE_INTEGER);
  const end = highest === Infinity ? "up" : `to ${format(highest)}`;
  const range = `a whole number from ${format(lowest)} ${end}`;
  throw new RangeError(`${name} must be ${range}, not ${plain ? quote(plain) : "blank"}.`);
}

/** @param {number} power */
export const powerOfTen = (power) =>
  `10${[...String(power)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}`;

/**
 * Rounded to `digits` significant ones: "856,000", or "1.14×10⁹".
 * @type {(number: number, digits?: number) => string}
 */
export function roughly(number, digits = 3) {
  if (number < 1e9) return format(Math.round(Number(number.toPrecision(digits))));
  const [mantissa, power] = number.toExponential(digits - 1).split("e");
  return `${mantissa}×${powerOfTen(Number(power))}`;
}

/**
 * Exact up to so many digits, and then "≈1.5×10⁴⁸".
 * @param {bigint} number
 */
export function abbreviate(number, digits = 12) {
  return String(number).length <= digits ? format(number) : `≈${roughly(Number(number), 2)}`;
}
