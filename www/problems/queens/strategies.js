// The words for each strategy.

import { STRATEGIES as SHARED } from "../../constraints/strategies.js";

/** @typedef {import("../../setup/problem.js").Strategy & { choose: string }} Strategy With its sentence for a choose; see `sentence.js`. */

/** @param {string} choices */
const unprunedCode = (choices) => `explore(partial):                    @start
  if partial fills every {level}:    @base
    if a queen attacks another:      @guard
      reject the board               @conflict
    else:
      record a copy of partial       @solution
    return                           @return
  for each ${choices}:               @loop
    add the {choice} to partial      @choose
    explore(partial)                 @call
    remove it from partial           @backtrack`;

/** @param {string} pick */
const lookAheadCode = (pick) => `explore(partial):                    @start
  if partial fills every {level}:    @base
    record a copy of partial         @solution
    return                           @return
  if an empty {level} has no free square: @guard
    return                           @wipeout
  ${pick}
  for each free square of that {level}: @loop
    add the square to partial        @choose
    explore(partial)                 @call
    remove it from partial           @backtrack`;

/** @type {Record<string, Strategy>} */
export const STRATEGIES = {
  backtracking: {
    label: "Backtracking",
    order: "Depth first",
    pruning: "prunes at each attacked square",
    choose: "{square} is safe, so a queen goes there.",
    testsChoices: true,
    pseudocode: `explore(partial):                    @start
  if partial is at full depth:       @base
    record a copy of partial         @solution
    return                           @return
  for each choice at this depth:     @loop
    if the choice is valid:          @conflict
      choose: add it to partial      @choose
      explore(partial)               @call
      unchoose: remove it again      @backtrack`,
  },
  "brute-force": {
    label: "Brute force",
    order: "Depth first",
    pruning: "prunes nothing",
    choose: "A queen goes on {square}, untested.",
    pseudocode: unprunedCode("{choice}"),
  },
  permutations: {
    label: "Permutations",
    order: "Depth first",
    pruning: "skips only each {choice} in use",
    choose: "A queen goes on {square}, untested but in a {choice} of her own.",
    pseudocode: unprunedCode("{choice} not yet in use"),
  },
  "forward-checking": {
    label: "Forward checking",
    order: "Depth first",
    pruning: "prunes when any empty {level} has no free square",
    choose: "{square} is still free, so a queen goes there.",
    looksAhead: true,
    pseudocode: lookAheadCode("take the first empty {level}"),
  },
  mrv: {
    label: "Fewest first (MRV)",
    order: "Depth first, the tightest {level} next",
    pruning: "prunes as forward checking does",
    choose: "No {level} has fewer free squares than {own level}, so a queen goes on {square}.",
    looksAhead: true,
    pseudocode: lookAheadCode("take the {level} with fewest free squares"),
  },
  "branch-and-bound": {
    label: "Branch and bound",
    order: "Best first, by lowest bound",
    pruning: "prunes attacked squares, and nodes that cannot beat the best cost",
    choose: "{square} is safe, so that node joins the frontier with bound {bound}.",
    testsChoices: true,
    isBestFirst: true,
    pseudocode: `frontier = [the empty board]         @start
while the frontier is not empty:
  node = take out the lowest bound
  if bound(node) ≥ best: cut it      @cut
  else: expand it                    @expand
    for each child of node:
      if its queen is attacked:
        reject it                    @conflict
      else if bound(child) ≥ best:
        cut it                       @cut-child
      else if child is complete:
        best = cost(child)           @solution
      else:
        add child to the frontier    @choose`,
  },
  "arc-consistency": { ...SHARED["arc-consistency"], choose: "" },
  backjumping: { ...SHARED.backjumping, choose: "{square} is safe, so a queen goes there." },
};
