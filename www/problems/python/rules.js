// The rules by which a call is a solution, in words.

/** @import { Rule } from "../../../pkg/unchoose.js" */

/** @type {Record<Rule["sign"], string>} After "a call that". */
const DEEDS = {
  records: "records an answer",
  counts: "counts an answer",
  prints: "prints",
  keeps: "keeps an answer",
  yields: "yields an answer",
  succeeds: "is the first to return success",
  returnsOne: "adds 1 to the count it returns",
  best: "starts the best result",
  leaves: "has nothing below it",
  none: "",
};

/** @param {Rule} rule After "A solution is". */
export function ruleName({ sign, line }) {
  if (sign === "none") return "not marked";
  const place = sign === "prints" ? "after the test on" : "on";
  return `a call that ${DEEDS[sign]}${line ? ` ${place} line ${line}` : ""}`;
}

/** @type {Partial<Record<Rule["sign"], string>>} */
const VERBS = {
  records: "records",
  prints: "prints",
  keeps: "keeps",
  yields: "yields",
  succeeds: "will return",
};

/** @type {(rule: Rule, text: import("../../../pkg/unchoose.js").NodeText) => string} What one such call does. */
export function deedOf({ sign }, { answer, result }) {
  if (sign === "best") return "will turn out to be the best";
  const shown = answer || (sign === "succeeds" && result);
  if (shown && VERBS[sign]) return `${VERBS[sign]} ${shown}`;
  return answer ? `${DEEDS[sign]}, so ${answer}` : DEEDS[sign];
}
