/** @type {(label: string, order: string, pick: string) => import("../../setup/problem.js").Strategy} */
const algorithmX = (label, order, pick) => ({
  label,
  order,
  pruning: "removes the options that clash with a chosen one",
  looksAhead: true,
  whyNoPruning: "Exact cover never lists an option that clashes, so it has no full tree to show.",
  pseudocode: `explore(partial):                    @start
  if every item is covered:          @base
    record a copy of partial         @solution
    return                           @return
  pick ${pick}
  if it has no option left:          @guard
    return: a dead end               @wipeout
  for each option that it has left:  @loop
    choose: cover the option's items @choose
    explore(partial)                 @call
    unchoose: uncover them in reverse @backtrack`,
});

/** @type {import("../../setup/problem.js").Problem["strategies"]} */
export const STRATEGIES = {
  mrv: algorithmX(
    "Fewest first (MRV)",
    "Depth first, the item with the fewest options next",
    "the item with the fewest options",
  ),
  backtracking: algorithmX(
    "Backtracking",
    "Depth first, the items as written",
    "the first item not covered",
  ),
};
