// The picture in words, for a screen reader or a click.

import { count } from "../../../text/numbers.js";
import { list } from "../../../text/phrases.js";
import { rowsOf } from "./clauses.js";

/** @import { Lane } from "../../../engine/lane.js" */
/** @import { Clauses } from "../words.js" */
/** @import { View } from "./view.js" */

const MOST_TOLD = 12;

/** @type {(literal: number, words: Clauses) => string} */
const spoken = (literal, words) => words.literal(literal).replace("¬", "not ");

/** @type {(view: View, words: Clauses, places: number[]) => string} */
function valuesAt({ trail }, words, places) {
  const told = places.slice(0, MOST_TOLD).map((place) => spoken(trail[place].literal, words));
  return list.format(
    places.length > MOST_TOLD ? [...told, `${places.length - MOST_TOLD} more`] : told,
  );
}

/** @type {(view: View, words: Clauses) => string} */
export function describeTrail(view, words) {
  const places = [...Array(view.standing).keys()];
  const levels = [...new Set(places.map((place) => view.trail[place].level))];
  const told = levels.slice(-MOST_TOLD).map((level) => {
    const own = places.filter((place) => view.trail[place].level === level);
    return `Level ${level}: ${valuesAt(view, words, own)}`;
  });
  return told.join(". ") || "No variable has a value";
}

/** @type {(view: View, words: Clauses) => string} */
export function describeConflict(view, words) {
  const { analysis, cut, marksUip, jumps } = view;
  if (!analysis) return "No conflict is being analysed";
  return [
    `Clause ${analysis.clause + 1} was made false by ${valuesAt(view, words, analysis.cuts[0].sources)}`,
    cut && `The cut crosses the arrows from ${valuesAt(view, words, cut.sources)}`,
    marksUip && `The first unique implication point is ${valuesAt(view, words, [analysis.uip])}`,
    jumps && `The jump goes to level ${analysis.level}`,
  ]
    .filter(Boolean)
    .join(". ");
}

/** @type {(view: View, words: Clauses, lane: Lane) => string} */
export function describeClauses(view, words, lane) {
  const rows = rowsOf(view, lane, words.formula.clauses.length, MOST_TOLD);
  const told = rows.map(({ index, state, literals, isLearned }) => {
    const clause = literals.map(({ literal }) => spoken(literal, words)).join(" or ") || "empty";
    return `${index + 1}${isLearned ? ", learned" : ""}: ${clause}${state === "open" ? "" : `, ${state}`}`;
  });
  const part = rows.length < view.known ? `${rows.length} of ` : "";
  return [part + count(view.known, "clause"), ...told].join(". ");
}

/** @type {(view: View, words: Clauses, variable: number) => string} */
export function describeVariable(view, words, variable) {
  const value = view.trail
    .slice(0, view.standing)
    .find((it) => Math.abs(it.literal) === variable + 1);
  if (!value) return "open";
  const { literal, level, reason, causes } = value;
  const because = causes.length > 0 ? `, because of ${valuesAt(view, words, causes)}` : "";
  const learned = Number(reason) >= words.formula.clauses.length ? "learned " : "";
  const why =
    reason === null ? "by a decision" : `forced by ${learned}clause ${reason + 1}${because}`;
  return `${literal > 0} at level ${level}, ${why}`;
}
