/** @type {import("../../state/problem.js").Problem["strategies"]} */
export const STRATEGIES = {
  backtracking: {
    label: "Backtracking",
    order: "Depth first",
    pruning: "prunes a sum that must go over or fall short",
    testsChoices: true,
    pseudocode: `explore(partial):                    @start
  if its sum is the target:
    record a copy of partial         @solution
    return
  for take, then leave, the next number:
    if the sum must end short or over:
      reject that choice             @conflict
    else:
      choose: add it to partial      @choose
      explore(partial)
      unchoose: remove it again      @backtrack`,
  },
  "brute-force": {
    label: "Brute force",
    order: "Depth first",
    pruning: "prunes nothing",
    pseudocode: `explore(partial):                    @start
  if every number is decided:
    if its sum misses the target:
      reject the subset              @conflict
    else:
      record a copy of partial       @solution
    return
  for take, then leave, the next number:
    choose: add it to partial        @choose
    explore(partial)
    unchoose: remove it again        @backtrack`,
  },
};
