// The values of a link's keys, as text and back.

import { readWhole } from "../text/numbers.js";
import { quote } from "../text/phrases.js";

/** @typedef {import("./problem.js").Setting["read"]} Reader */

/** @type {(value: unknown) => string} */
export function writeValue(value) {
  if (Array.isArray(value)) return value.join("-");
  return value === Infinity ? "max" : String(typeof value === "boolean" ? Number(value) : value);
}

/** @type {(values: readonly (string | number)[]) => Reader} */
export const oneOf = (values) => (text, key) => {
  const value = values.find((candidate) => writeValue(candidate) === text.toLowerCase());
  if (value !== undefined) return value;
  const allowed = values.map(writeValue).join(", ");
  throw new RangeError(`${key} must be one of ${allowed}, not ${quote(text)}.`);
};

/** @type {(highest?: number) => Reader} */
export const upTo = (highest) => (text, key) => readWhole(text, key, 0, highest);

/** @type {Reader} */
export const flag = (...args) => oneOf([0, 1])(...args) === 1;

/** @type {Reader} */
export function decimal(text, key) {
  const number = Number(text);
  if (text !== "" && number >= 0 && number < Infinity) return number;
  throw new RangeError(`${key} must be a number such as 2.5, not ${quote(text)}.`);
}

/** @type {Reader} */
export function range(text, key) {
  const ends = text.split("-").map((end) => readWhole(end, `each end of ${key}`, 0));
  if (ends.length === 2 && ends[0] < ends[1]) return ends;
  throw new RangeError(`${key} must be two rising steps such as 100-200, not ${quote(text)}.`);
}

/** @type {Reader} How far across and down from a node, and then each choice on the way to it. */
export function placeInTree(text, key) {
  if (/^-?\d{1,4}(\.\d+)?_\d{1,6}(_\d{1,5})*$/.test(text)) return text;
  throw new RangeError(`${key} must be a place in the tree such as 2.5_0_3_1, not ${quote(text)}.`);
}

/** @type {Reader} */
export function webAddress(text) {
  const address = text.trim().split("#")[0];
  if (/^(https?:\/\/\S+)?$/i.test(address)) return address;
  throw new RangeError(`The hosted copy's address must start with https://, not ${quote(text)}.`);
}
