// A listing as lines. In its source, a line ends in `@mark` for each event or line step that it carries.

/** @import { Program, Words } from "../setup/problem.js" */
/** @import { Setup } from "../setup/setup.js" */

import { problemOf } from "../setup/problem.js";
import { list } from "../text/phrases.js";

/** @typedef {{ text: string, marks: string[], isFaulty?: boolean, isWhole?: boolean }} Line One that is whole wraps where it is too long. */

/** @type {(source: string) => Line[]} */
export const linesOf = (source) =>
  source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(/ +@/))
    .map(([text, ...marks]) => ({ text, marks }));

/**
 * A listing with the input in place of each `{name}`.
 * @type {(source: string, data: Record<string, unknown>) => Line[]}
 */
export const linesWith = (source, data) =>
  linesOf(source).map((line) => ({
    ...line,
    text: line.text.replace(/\{(\w+)\}/g, (_, name) => JSON.stringify(data[name])),
  }));

/** @type {Program<Words>} */
const PSEUDOCODE = {
  label: "Pseudocode",
  lines: (setup, words) =>
    linesOf(words.fill(problemOf(setup).strategies[setup.strategy].pseudocode)),
  // A long vector loses its start, since its end is what changes.
  frame: ({ values, pick }, words) => [
    `explore(${words.vector(values).replace(/^\[.{4,}? (?=.{24,30}$)/, "[… ")})`,
    pick ? words.loopValue(pick) : "",
  ],
};

/**
 * Those that follow this setup's search: the real programs do plain backtracking.
 * @type {(setup: Setup) => Record<string, Program<any>>}
 */
export function programsOf(setup) {
  const { programs, programsFor } = problemOf(setup).lessons;
  const all = { template: PSEUDOCODE, ...(setup.strategy === "backtracking" && programs) };
  return programsFor(setup, all);
}

/** @param {Setup} setup Why some of the problem's programs are not on offer, if so. */
export function whyMissing(setup) {
  const { lessons, strategies } = problemOf(setup);
  const names = Object.values(lessons.programs).map(({ label }) => label);
  if (setup.strategy === "backtracking" || names.length === 0) return lessons.whyUnfit(setup);
  return `For ${list.format(names)}, pick the strategy ${strategies.backtracking.label}.`;
}

/** @param {Setup} setup */
export function listingOf(setup) {
  const names = Object.keys(programsOf(setup));
  return names.find((name) => name === setup.listing) ?? names[0];
}
