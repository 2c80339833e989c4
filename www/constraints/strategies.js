// The words for the strategies and heuristics that all problems with constraints share.

import { oneOf } from "../setup/values.js";

/** @import { Problem, Setting, Strategy } from "../setup/problem.js" */
/** @import { Setup } from "../setup/setup.js" */

const SOLVED = `explore(partial):                    @start
  if no {variable} is open:          @base
    record a copy of partial         @solution`;

/** @type {(narrow: string, pick: string) => string} */
const lookAheadCode = (narrow, pick) => `${SOLVED}
    return                           @return${narrow}
  if an open {variable} has no {value} left: @guard
    return                           @wipeout
  pick ${pick}
  for each {value} that it has left: @loop
    choose, and narrow the domains   @choose
    explore(partial)                 @call
    unchoose, and restore them       @backtrack`;

/** @type {Record<string, Strategy>} */
export const STRATEGIES = {
  backtracking: {
    label: "Backtracking",
    order: "Depth first",
    pruning: "prunes each {value} that breaks a rule",
    testsChoices: true,
    pseudocode: `${SOLVED}
    return                           @return
  for each {value} of the next {variable}: @loop
    if it breaks no rule:            @conflict
      choose: add it to partial      @choose
      explore(partial)               @call
      unchoose: remove it again      @backtrack`,
  },
  "forward-checking": {
    label: "Forward checking",
    order: "Depth first",
    pruning: "prunes when any open {variable} has no {value} left",
    looksAhead: true,
    pseudocode: lookAheadCode("", "the next open {variable}"),
  },
  mrv: {
    label: "Fewest first (MRV)",
    order: "Depth first, the tightest {variable} next",
    pruning: "prunes as forward checking does",
    looksAhead: true,
    picksVariables: true,
    pseudocode: lookAheadCode("", "the {variable} with the fewest left"),
  },
  "arc-consistency": {
    label: "Arc consistency",
    order: "Depth first",
    pruning: "first removes each {value} that a neighbour cannot go with",
    looksAhead: true,
    pseudocode: lookAheadCode(
      "\n  while a {value} has no support:\n    remove it from its domain",
      "the next open {variable}",
    ),
  },
  backjumping: {
    label: "Backjumping",
    order: "Depth first",
    pruning: "also skips the choices that are not blamed for a failure",
    testsChoices: true,
    pseudocode: `${SOLVED}
    return every {variable}          @return
  blame = nothing
  for each {value} of the next {variable}: @loop
    if it breaks a rule:             @test
      add its cause to blame         @conflict
    else:
      choose: add it to partial      @choose
      below = explore(partial)       @call
      unchoose: remove it again      @backtrack
      if this {variable} is not in below: @blame
        return below                 @jump
      add the rest of below to blame @gather
  return blame`,
  },
};

/** @type {Record<string, string>} */
export const HEURISTICS = {
  mrv: "The {variable} with the fewest {values} left first (MRV)",
  degree: "The {variable} with the most open neighbours first (degree)",
  lcv: "The {value} that removes the fewest first (LCV)",
};

/** @type {(allowed: string[]) => Record<string, Setting>} */
export const settingsFor = (allowed) => ({
  heuristics: {
    initial: [],
    read(text, key) {
      const names = text
        .split(",")
        .filter(Boolean)
        .map((name) => oneOf(allowed)(name.trim(), `each of ${key}`));
      return allowed.filter((name) => names.includes(name));
    },
    write: (names) => names.join(","),
  },
  arcs: { initial: "all", read: oneOf(["all", "each"]), splitsSteps: true },
});

/** @param {Setup} setup */
export const heuristicsIn = (setup) => /** @type {string[]} */ (setup.heuristics);

/**
 * The option for one lane. Only a strategy that looks ahead takes it.
 * @type {(setup: Setup, strategy: string) => { heuristics?: string[] }}
 */
export function heuristicsFor(setup, strategy) {
  const heuristics = heuristicsIn(setup).filter((name) => name !== strategy);
  return STRATEGIES[strategy]?.looksAhead && heuristics.length > 0 ? { heuristics } : {};
}

/** @type {Problem["search"]["remark"]} */
export const remarkOnHeuristics = (setup) =>
  heuristicsIn(setup).length > 0 &&
  ![setup.strategy, setup.versus].some((it) => STRATEGIES[it]?.looksAhead)
    ? "The heuristics need domains, so they apply only to a strategy that looks ahead."
    : "";

/** @type {Problem["editor"]["chips"]} */
export const heuristicChips = (setup) =>
  heuristicsIn(setup).length > 0 && setup.panel !== "domains"
    ? [
        [
          `${heuristicsIn(setup).join(" + ")}${remarkOnHeuristics(setup) && " set aside"}`,
          { heuristics: [] },
        ],
      ]
    : [];

/** @type {Problem["search"]["variants"]} */
export const VARIANTS = [
  ["MRV + degree", { strategy: "mrv", heuristics: ["degree"] }],
  ["MRV + degree + LCV", { strategy: "mrv", heuristics: ["degree", "lcv"] }],
  ["Arc consistency + MRV", { strategy: "arc-consistency", heuristics: ["mrv"] }],
];
