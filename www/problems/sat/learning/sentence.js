// One plain sentence for each step, and for each part of an analysis.

import { count, format } from "../../../text/numbers.js";
import { capitalise } from "../../../text/phrases.js";
import { orderRemark } from "../order.js";
import { implicationsOf, literalsOf, partShown, viewOf } from "./view.js";

/** @import { Analysis, Implications } from "../../../../pkg/unchoose.js" */
/** @import { Lane } from "../../../engine/lane.js" */
/** @import { Clauses } from "../words.js" */

/** @type {(lane: Lane, words: Clauses, index: number | null) => string} */
function named(lane, words, index) {
  const learned = Number(index) >= words.formula.clauses.length ? "learned " : "";
  return learned + words.clause(Number(index), literalsOf(lane, Number(index)));
}

/** @type {(analysis: Analysis, from: number) => string} */
function jumpOf({ level }, from) {
  const over = from - level > 2 ? `levels ${level + 1} to ${from - 1}` : `level ${level + 1}`;
  return `jumps ${from - level > 1 ? `over ${over}` : "back"} to level ${level}`;
}

/** @type {(graph: Implications, lane: Lane, words: Clauses) => string} */
function chooseSentence({ trail, standing, known }, lane, words) {
  const { literal, level, reason } = trail[standing - 1];
  const name = words.names[Math.abs(literal) - 1];
  if (reason !== null) {
    const left = trail[standing - 1].causes.length > 0 ? "one literal left" : "only one literal";
    return `${capitalise(named(lane, words, reason))} has ${left}, so ${name} is forced to be ${literal > 0}.`;
  }
  const isActive = lane.options.heuristics && known > words.formula.clauses.length;
  const which = isActive ? "the most active open variable" : "the first open variable";
  const order = isActive ? "" : orderRemark(words.names, Math.abs(literal) - 1, lane.scene.values);
  return `No clause is unit, so the search decides that ${which}, ${name}, is true. That begins level ${level}.${order}`;
}

/** @type {(lane: Lane, words: Clauses) => string} */
export function sentence(lane, words) {
  const [{ kind, counts }, graph] = [lane.scene, implicationsOf(lane)];
  const { trail, standing, analysis, clause } = graph;
  if (!kind)
    return lane.isDone ? `${words.task} The search is over: there is no solution.` : words.task;
  if (kind === "solution")
    return `${capitalise(words.solved)}. The search stops at its first solution, with ${count(counts.learn ?? 0, "clause")} learned.`;
  if (!analysis) return chooseSentence(graph, lane, words);
  const { level } = trail[trail.length - 1];
  if (kind === "conflict")
    return `Every literal of ${named(lane, words, clause)} is false: a conflict at level ${level}${level > 0 ? "" : ", which has no decision"}.`;
  if (level === 0)
    return "No decision is to blame, so the search learns the empty clause. The search is over: there is no solution.";
  if (kind === "learn")
    return `The search learns ${words.clause(Number(clause), literalsOf(lane, Number(clause)))}, and ${jumpOf(analysis, level)}, the lowest at which that clause is unit.`;
  const undone = `The jump to level ${analysis.level} takes back ${words.literal(trail[standing].literal)}`;
  return lane.scene.jump?.hasLanded
    ? `${undone}, and lands. Now ${named(lane, words, clause)} is unit.`
    : `${undone}, a ${trail[standing].reason === null ? "decision" : "forced value"} of level ${format(trail[standing].level)}.`;
}

/** @type {(store: import("../../../player/store.js").Store, words: Clauses) => string} */
export function analysisSentence(store, words) {
  if (partShown(store) === 0) return "";
  const { trail, analysis, cut, marksUip, lit } = viewOf(store, store.lane);
  if (!analysis || !cut) return "";
  const { level } = trail[trail.length - 1];
  const at = (/** @type {number} */ place) => words.literal(trail[place].literal);
  if (marksUip) {
    const decision = at(trail.findIndex((it) => it.level === level));
    const uip = at(analysis.uip);
    return uip === decision
      ? `No forced value lies on every path from the decision ${decision} to the conflict. So ${uip} itself is the first unique implication point (UIP).`
      : `Every path from the decision ${decision} to the conflict goes through ${uip}. As the nearest such value to the conflict, it is the first unique implication point (UIP).`;
  }
  const left =
    cut.current > 1
      ? `${cut.current} literals of level ${level}, so the cut moves on`
      : `only one literal of level ${level}`;
  const [reason, resolvent] = [named(store.lane, words, lit), words.written(cut.clause)];
  return cut.pivot === trail.length
    ? `The cut starts at the conflict, with ${reason}. It has ${left}.`
    : `The latest, ${at(cut.pivot)}, was forced by ${reason}. Resolving ${resolvent ? `gives ${resolvent}. It has` : "leaves"} ${left}.`;
}
