// Queens' traces were released in rows and columns, and people keep them. This is the only file of
// the page that reads such events: for the decision table, CSV and JSON Lines.

import { capitalise } from "../../text/phrases.js";

/** @import { Event, Line, Row, SomeEvent } from "../../../pkg/unchoose.js" */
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
    restate(event, words)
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

/**
 * An event in the course's conventions. `queens` stays indexed by level.
 * @type {(some: SomeEvent, words: Conventions) => SomeEvent}
 */
export function restate(some, words) {
  const event = /** @type {Event} */ (some);
  return {
    ...event,
    ...("col" in event && words.numbered(event)),
    ...(event.type === "wipeout" && {
      row: undefined,
      [words.isTransposed ? "col" : "row"]: event.row + words.from,
    }),
    ...("queens" in event && {
      queens: event.queens.map((col) => (col === null ? null : col + words.from)),
    }),
    ...("attackers" in event && {
      attackers: event.attackers.map((it) => ({
        ...it,
        ...words.numbered(it),
        line: words.line(it.line),
      })),
    }),
  };
}
