/** @type {import("../../setup/problem.js").Problem["strategies"]} */
export const STRATEGIES = {
  backtracking: {
    label: "Backtracking",
    order: "Depth first",
    pruning: "prunes a sum that must go over or fall short",
    testsChoices: true,
    pseudocode: `explore(partial):                    @start
  if its sum is the target:          @base
    record a copy of partial         @solution
    return                           @return
  for take, then leave, the next number: @loop
    if the sum must end short or over: @test
      skip it: a conflict            @conflict
    else:
      choose: add it to partial      @choose
      explore(partial)               @call
      unchoose: remove it again      @backtrack`,
  },
  "brute-force": {
    label: "Brute force",
    order: "Depth first",
    pruning: "prunes nothing",
    pseudocode: `explore(partial):                    @start
  if every number is decided:        @base
    if its sum misses the target:    @guard
      report a conflict              @conflict
    else:
      record a copy of partial       @solution
    return                           @return
  for take, then leave, the next number: @loop
    choose: add it to partial        @choose
    explore(partial)                 @call
    unchoose: remove it again        @backtrack`,
  },
};
