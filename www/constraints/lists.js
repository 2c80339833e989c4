// Several variables or values in one phrase.

import { shortNames } from "../draw/measure.js";
import { either, list } from "../text/phrases.js";

/** @import { DomainWords } from "./reasons.js" */

/** In a sentence, a longer list of names gives way to their number. */
const MOST_LETTERS = 32;
const MOST_NAMED = 3;

/** In letters: a name that is longer than the first is cut to the second. */
const [LONGEST_WHOLE, SHORT_NAME] = [9, 6];

/** @type {(amount: number, term: string, words: DomainWords) => string} "1 colour", "3 vertices" */
export const some = (amount, term, words) =>
  `${amount} ${words.fill(amount === 1 ? `{${term}}` : `{${term}s}`)}`;

/** @type {(domain: number[], words: DomainWords, variable: number) => string[]} */
export const namesIn = (domain, words, variable) =>
  domain.map((index) => words.valueName(words.valueAt(index), variable));

/** @param {string[]} names Their numbers, if each is the same word and a number. */
function numbersOf(names) {
  const parts = names.map((name) => name.match(/^(\w+) (\d+)$/) ?? []);
  const [[, word] = []] = parts;
  return word && parts.every((it) => it[1] === word)
    ? { word, numbers: parts.map((it) => it[2]) }
    : null;
}

/** @type {(domain: number[], words: DomainWords, variable: number) => string} "red or blue", "column 1 or 3" */
export function anyOf(domain, words, variable) {
  const names = namesIn(domain, words, variable);
  const alike = numbersOf(names);
  return alike
    ? `${alike.word} ${either.format(alike.numbers)}`
    : either.format(words.inShort?.(names) ?? names);
}

/** @type {(variables: number[], words: DomainWords) => string} "WA and Q", "rows 0 and 2" */
export function allOf(variables, words) {
  const names = variables.map((it) => words.variableName(it));
  if (names.length === 1) return names[0];
  const alike = numbersOf(names);
  return alike?.word === words.fill("{variable}")
    ? `${words.fill("{variables}")} ${list.format(alike.numbers)}`
    : list.format(variables.map((it) => words.names[it]));
}

/** @type {(variables: number[], words: DomainWords) => string} As `allOf`, or "12 cells". */
export function briefly(variables, words) {
  const all = allOf(variables, words);
  return variables.length > 1 && all.length > MOST_LETTERS
    ? some(variables.length, "variable", words)
    : all;
}

/** @type {(variables: number[], words: DomainWords) => string} As `allOf`, or the first few "and 9 more". */
export function fewOf(variables, words) {
  const all = allOf(variables, words);
  if (variables.length <= MOST_NAMED + 1 || all.length <= MOST_LETTERS) return all;
  const first = variables.slice(0, MOST_NAMED).map((it) => words.names[it]);
  return list.format([...first, `${variables.length - MOST_NAMED} more`]);
}

/** @type {WeakMap<string[], string[]>} */
const shortened = new WeakMap();

/** @type {(variable: number, words: DomainWords) => string} "Baden…", where a table has the full name too. */
export function shortName(variable, { names }) {
  const isShort = (/** @type {string} */ name) =>
    name.length <= (name.includes("…") ? SHORT_NAME : LONGEST_WHOLE);
  if (!shortened.has(names)) shortened.set(names, shortNames(names, isShort));
  return shortened.get(names)?.[variable] ?? "";
}

/** @type {(variable: number, words: DomainWords) => string} "3" for "row 3", where a set or an arc has many. */
export function bareName(variable, words) {
  const alike = numbersOf([words.names[variable]]);
  return alike?.word === words.fill("{variable}") ? alike.numbers[0] : shortName(variable, words);
}
