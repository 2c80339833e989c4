// How a program's calls are named.

import { reportOf } from "./recording.js";

/** @import { Problem, Spot, Values, Words } from "../../setup/problem.js" */

/** @type {Problem["strategies"]} */
export const STRATEGIES = {
  program: {
    label: "Your program",
    order: "Depth first",
    pruning: "prunes what the program prunes",
    pseudocode: `explore(partial):                    @start
  if it is a solution:               @base
    record it                        @solution
  for each choice:                   @loop
    if the program rejects it:       @test
      go on to the next              @conflict
    choose                           @choose
    explore(partial)                 @call
    unchoose                         @backtrack`,
  },
};

/** @implements {Words} */
export class Calls {
  from = 0;
  slug = "python";

  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor(setup) {
    this.report = reportOf(setup);
    this.subject = this.report?.function ?? "a program";
  }

  /** @param {string} text */
  fill = (text) => text;
  /** @param {Spot} spot */
  name = ({ value }) => `call ${value + 1}`;
  /** @param {Spot} spot */
  action = (spot) => `makes ${this.name(spot)}`;
  loopValue = this.name;
  /** @param {Values} values */
  vector = (values) => `[${values.filter((value) => value !== null).join(" ")}]`;
  /** @type {Words["label"]} */
  label = ({ label }) => String(label ?? "");
  letters = () => 3;
  /** @param {number} variable */
  levelLabel = (variable) => String(variable + 1);
  /** @type {Words["restate"]} */
  restate = (event) => event;
}

/** @type {Problem<Calls>["narration"]["sentence"]} */
export function sentence({ scene, step }, { report, subject }) {
  if (!report) return "Nothing runs until you press Run.";
  if (report.nodes === 0) return "There is no tree of calls.";
  if (step === 0) return `These are the calls of ${subject}.`;
  return `${subject} is at depth ${scene.path.length}.`;
}
