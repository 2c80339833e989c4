// The shared strategies, some in the words of a chessboard, and three that only queens has.

import { STRATEGIES as SHARED } from "../../constraints/strategies.js";

/** @param {string} choices */
const unprunedCode = (choices) => `explore(partial):                    @start
  if partial fills every {variable}:    @base
    if a queen attacks another:      @guard
      report a conflict              @conflict
    else:
      record a copy of partial       @solution
    return                           @return
  for each ${choices}:               @loop
    add the {choice} to partial      @choose
    explore(partial)                 @call
    remove it from partial           @backtrack`;

/** @param {string} pick */
const lookAheadCode = (pick) => `explore(partial):                    @start
  if partial fills every {variable}:    @base
    record a copy of partial         @solution
    return                           @return
  if an empty {variable} has no free square: @guard
    return                           @wipeout
  ${pick}
  for each free square of that {variable}: @loop
    add the square to partial        @choose
    explore(partial)                 @call
    remove it from partial           @backtrack`;

/** @type {Record<string, import("../../setup/problem.js").Strategy>} */
const OWN = {
  backtracking: {
    ...SHARED.backtracking,
    pruning: "prunes at each attacked square",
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
    pseudocode: unprunedCode("{choice}"),
  },
  permutations: {
    label: "One per row and column",
    order: "Depth first",
    pruning: "skips only each {choice} in use",
    pseudocode: unprunedCode("{choice} not yet in use"),
  },
  "forward-checking": {
    ...SHARED["forward-checking"],
    pruning: "prunes when any empty {variable} has no free square",
    pseudocode: lookAheadCode("take the first empty {variable}"),
  },
  mrv: {
    ...SHARED.mrv,
    pseudocode: lookAheadCode("take the {variable} with fewest free squares"),
  },
  "branch-and-bound": {
    label: "Branch and bound",
    order: "Best first, by lowest bound",
    pruning: "prunes attacked squares, and nodes that cannot beat the best cost",
    testsChoices: true,
    isBestFirst: true,
    pseudocode: `frontier = [the empty board]         @start
while the frontier is not empty:
  node = take out the lowest bound
  if bound(node) ≥ best: cut it      @cut
  else: expand it                    @expand
    for each child of node:
      if its queen is attacked:
        skip it: a conflict          @conflict
      else if bound(child) ≥ best:
        cut it                       @cut-child
      else if child is complete:
        best = cost(child)           @solution
      else:
        add child to the frontier    @choose`,
  },
};

/** Its own come first, as in the engine. */
export const STRATEGIES = { ...OWN, ...SHARED, ...OWN };
