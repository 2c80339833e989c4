// A row of the decision table, the same on screen, on the worksheet and in a CSV file.

import { capitalise } from "./conventions.js";

/** @import { Line, TraceRow } from "../../pkg/unchoose.js" */
/** @import { StrategyInfo } from "../state/strategies.js" */
/** @import { Conventions } from "./conventions.js" */

/** @type {Line[]} */
const LINES = ["column", "diagonal", "antidiagonal"];

/** @param {Conventions} words */
export function traceHeadings(words) {
  const checks = LINES.map((line) => `${capitalise(words.line(line))} check`);
  return ["Step", "Row", "Column", ...checks, "Outcome", "Partial solution"];
}

/**
 * The cells that follow the step. A check reads `free` or `taken`, and is blank if none was made.
 * @param {TraceRow} row
 * @param {StrategyInfo} strategy
 * @param {Conventions} words
 */
export function traceCells({ event, queens }, strategy, words) {
  const { row = "", col = "" } = /** @type {{ row?: number, col?: number }} */ (
    words.restate(event)
  );
  const isTest = event.type === "conflict" || (event.type === "choose" && strategy.testsSquares);
  const attackers = event.type === "conflict" ? event.attackers : [];
  const checks = LINES.map((line) => {
    if (!isTest) return "";
    return attackers.some((attacker) => attacker.line === line) ? "taken" : "free";
  });
  return [String(row), String(col), ...checks, event.type, words.vector(queens)];
}
