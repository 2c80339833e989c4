// Values that a person gives or strikes out by hand. A setup holds them by name, such as "A = 1" and
// "B != 2", so that they outlast an edit of the text.

import { problemOf } from "../setup/problem.js";
import { count } from "../text/numbers.js";
import { list, quote } from "../text/phrases.js";
import { showsTrace } from "../traces/traces.js";

/** @import { ByHand, Move } from "../../pkg/unchoose.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Problem, Setting } from "../setup/problem.js" */
/** @import { Setup } from "../setup/setup.js" */
/** @import { ConstraintWords } from "./problem.js" */

const MOVE = /^(.+?)\s*(!=|≠|=)\s*([^=]+)$/s;

/** @type {Setting} */
export const HAND = {
  initial: [],
  workName: "moves by hand",
  read: (text, key) =>
    text
      .split(",")
      .filter(Boolean)
      .map((item) => {
        const [, name, sign, value] =
          item
            .trim()
            .replace(/%2[5C]/g, decodeURIComponent)
            .match(MOVE) ?? [];
        if (sign) return `${name} ${sign === "=" ? "=" : "!="} ${value}`;
        throw new RangeError(`each of ${key} must be such as A=1 or A!=1, not ${quote(item)}.`);
      }),
  write: (/** @type {string[]} */ moves) =>
    moves.map((it) => it.replace(/[%,]/g, encodeURIComponent)).join(","),
};

/** @param {Setup} setup */
export const handIn = (setup) => /** @type {string[]} */ (setup.hand ?? []);

/** @type {(move: Move, words: ConstraintWords) => string} As a setup holds it. */
export const textOf = ({ variable, value, isStruck }, words) =>
  `${words.names[variable]} ${isStruck ? "!=" : "="} ${words.valueNamesOf(variable)[value]}`;

/** @param {string} text */
export const pretty = (text) => text.replace(" != ", " ≠ ");

/** @type {(setup: Setup) => string[]} For each move, why it is set aside, or "". */
export function misfitsIn(setup) {
  if (handIn(setup).length === 0) return [];
  /** @type {ConstraintWords} */
  const words = problemOf(setup).words(setup);
  const given = new Set();
  return handIn(setup).map((text) => {
    const [, name, sign, value] = text.match(MOVE) ?? [];
    const variable = words.names.indexOf(name);
    if (showsTrace(setup)) return "a trace is checked against the whole problem";
    if (variable < 0) return `there is no ${words.fill("{variable}")} ${name}`;
    if (!words.valueNamesOf(variable).includes(value))
      return `${name} has no ${words.fill("{value}")} ${value}`;
    if (given.has(name)) return `${name} has a ${words.fill("{value}")} already`;
    if (sign === "=") given.add(name);
    return "";
  });
}

/** @type {(setup: Setup) => { hand?: string[] }} The option for a lane. */
export function handFor(setup) {
  const misfits = misfitsIn(setup);
  const hand = handIn(setup).filter((_, index) => !misfits[index]);
  return hand.length > 0 ? { hand } : {};
}

/** @type {Problem["search"]["remark"]} */
export function remarkOnHand(setup) {
  const misfits = misfitsIn(setup);
  const [first, { length }] = [misfits.findIndex(Boolean), misfits.filter(Boolean)];
  if (length === 0) return "";
  const others =
    length > 1 ? ` So ${length > 2 ? "are" : "is"} ${count(length - 1, "other move")}.` : "";
  return `Your move ${pretty(handIn(setup)[first])} is set aside: ${misfits[first]}.${others}`;
}

/** @type {Problem["editor"]["chips"]} */
export function handChips(setup) {
  const [{ length }, aside] = [handIn(setup), misfitsIn(setup).filter(Boolean).length];
  if (length === 0) return [];
  return [[`${length} by hand${aside > 0 ? `, ${aside} set aside` : ""}`, { hand: [] }]];
}

/** @type {ByHand} */
const NONE = { moves: [], before: [], deadEnd: null };

/** @type {WeakMap<Lane, ByHand>} */
const known = new WeakMap();

/** @param {Lane} lane What came of its moves. */
export function byHandOf(lane) {
  const byHand = known.get(lane) ?? (lane.options.hand ? lane.engine.byHand() : null) ?? NONE;
  known.set(lane, byHand);
  return byHand;
}

/** @type {(move: Move, lane: Lane) => boolean} It may instead insist on a value that had gone. */
export const assigns = ({ variable, isStruck }, lane) =>
  !isStruck && lane.frame.values[variable] !== null;

/** @type {(lane: Lane, words: ConstraintWords) => string} "" unless the moves lead to one. */
export function deadEndSentence(lane, words) {
  const { deadEnd } = byHandOf(lane);
  if (deadEnd === null) return "";
  return words.start(
    `${words.variableName(deadEnd)} has no ${words.fill("{value}")} left, so this is a dead end made by hand.`,
  );
}

/** @type {(move: Move, lane: Lane, words: ConstraintWords) => string} */
export function moveSentence(move, lane, words) {
  const [name, value] = [
    words.variableName(move.variable),
    words.valueNamesOf(move.variable)[move.value],
  ];
  if (move.isStruck) return `By hand, ${name} loses ${value}.`;
  return assigns(move, lane)
    ? `By hand, ${name} gets ${value}.`
    : `By hand, ${name} must be ${value}, which is ruled out already.`;
}

/** @type {(moves: Move[], words: ConstraintWords) => string} "WA = green and V ≠ red" */
export const listOf = (moves, words) => list.format(moves.map((it) => pretty(textOf(it, words))));
