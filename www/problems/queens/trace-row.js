// A row of the decision table, the same on screen, on the worksheet and in a CSV file.

import { capitalise } from "../../text/phrases.js";

/** @import { Event, Line, Row } from "../../../pkg/unchoose.js" */
/** @import { Strategy } from "../../setup/problem.js" */
/** @import { Conventions } from "./conventions.js" */

/** @type {Line[]} */
const LINES = ["column", "diagonal", "antidiagonal"];

/** @type {(words: Conventions) => [string, string][]} */
export function traceColumns(words) {
  const checks = LINES.map((line) => capitalise(words.line(line))).map(
    (name) =>
      /** @type {[string, string]} */ ([
        `${name} check`,
        `${name.slice(0, name === "Column" ? 3 : 4)}?`,
      ]),
  );
  return [
    ["Row", "Row"],
    ["Column", "Col"],
    ...checks,
    ["Outcome", "Outcome"],
    ["Partial solution", "Partial"],
  ];
}

/**
 * The cells that follow the step. A check reads `free` or `taken`, and is blank if none was made.
 * @param {Row} row
 * @param {Strategy} strategy
 * @param {Conventions} words
 */
export function traceCells({ event: some, values }, strategy, words) {
  const event = /** @type {Event} */ (some);
  const { row = "", col = "" } = /** @type {{ row?: number, col?: number }} */ (
    words.restate(event)
  );
  const isTest = event.type === "conflict" || (event.type === "choose" && strategy.testsChoices);
  const attackers = event.type === "conflict" ? event.attackers : [];
  const checks = LINES.map((line) => {
    if (!isTest) return "";
    return attackers.some((attacker) => attacker.line === line) ? "taken" : "free";
  });
  return [
    String(row),
    String(col),
    ...checks,
    "jumped" in event && event.jumped ? "backjump" : event.type,
    words.vector(values),
  ];
}
