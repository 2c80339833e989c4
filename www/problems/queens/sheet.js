// What a worksheet says of queens.

import { domainsColumn, rulesByHand } from "../../constraints/by-hand.js";
import { count } from "../../text/numbers.js";
import { traceColumns } from "./released.js";
import { optionsIn } from "./setup.js";

/** @import { Instructions, Problem } from "../../setup/problem.js" */

const CHECKS =
  "Where a square is tested, each of its three checks is “free” or “taken”. A diagonal runs like ╲ and an antidiagonal like ╱.";

const UNTESTED =
  "Test nothing until the board is full. Its conflict names the first queen that one in an earlier {variable} attacks.";

/** @type {Record<string, string[]>} */
const RULES = {
  "brute-force": [UNTESTED],
  permutations: ["Pass over each {choice} that has a queen.", UNTESTED],
  "branch-and-bound": [
    "A node's bound is the cost of its queens, plus the cheapest square of each empty {variable}. Take from the frontier the lowest bound; on a tie the deeper node, then the older. Expand it: try each square of its next {variable}.",
    "Cut a new node, or one from the frontier, whose bound is no less than the cheapest solution so far. Only a conflict and a choose name their square.",
  ],
};

/** @type {Instructions["added"]} */
const BOUND = [
  [
    "Bound",
    ({ event }) => String("bound" in event ? event.bound : "cost" in event ? event.cost : ""),
  ],
];

/** @type {Problem<import("./conventions.js").Conventions>["lessons"]["sheet"]} */
export function sheet(lane, words) {
  const { n, given = [] } = optionsIn(lane);
  const { testsChoices, looksAhead, isBestFirst } = lane.strategy;
  const kept = given.map((queen) => words.square(queen)).join("; ");
  const checks = traceColumns(words).flatMap(([name]) => (name.endsWith("check") ? [name] : []));
  const rules = [
    `The usual order of {variables} and {choice}s is from ${words.from} up. A partial solution lists the {choice} of each {variable}'s queen, with _ for a gap.`,
    testsChoices ? CHECKS : "",
    ...(RULES[lane.options.strategy] ?? rulesByHand(lane)),
  ];
  return {
    subject: count(n, "queen"),
    task: `Place the queens so that none attacks another${isBestFirst ? ", at the lowest cost" : ""}.${kept && ` Keep the boxed ones (${kept}).`}`,
    rules: rules.map((rule) => words.fill(rule)),
    unused: testsChoices ? [] : checks,
    added: isBestFirst ? BOUND : looksAhead ? domainsColumn(lane, words) : [],
  };
}
