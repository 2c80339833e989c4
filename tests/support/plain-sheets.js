// What a worksheet's key must say, by the plain solvers. The puzzle's text is read here too.

import {
  colouringRules,
  constraintEvents,
  modelRules,
  queensRules,
  satRules,
  sudokuRules,
} from "./constraints.js";
import { exactCoverEvents } from "./exact-cover.js";
import { learningEvents } from "./learning.js";
import { referenceEvents } from "./reference.js";
import { subsetSumEvents } from "./subset-sum.js";
import { wordSearchEvents } from "./word-search.js";

const linesOf = (input) => input.trim().split("\n");
const indexOf = (letter) => Number.parseInt(letter, 36) - 10;

const SOLVERS = {
  queens(setup) {
    const { n, given, costs, strategy } = setup;
    if (!["brute-force", "permutations", "branch-and-bound"].includes(strategy))
      return constraintEvents(queensRules(n, given), setup);
    const events = referenceEvents({ n, strategy, ...(costs.length ? { costs } : { given }) });
    return events.map(({ row, col, ...event }) => ({ ...event, variable: row, value: col }));
  },
  colouring(setup) {
    const lists = linesOf(setup.input).map((line) => line.match(/[A-Z]/g).map(indexOf));
    const edges = lists.flatMap(([one, ...others]) => others.map((other) => [one, other]));
    return constraintEvents(colouringRules(lists.length, edges, setup.colours), setup);
  },
  sudoku: (setup) =>
    constraintEvents(sudokuRules(setup.input.match(/\S/g).map((it) => Number(it) || 0)), setup),
  sat(setup) {
    const literal = (text) => (text.startsWith("not") ? -1 : 1) * (indexOf(text.at(-1)) + 1);
    const clauses = linesOf(setup.input).map((line) => line.split(" or ").map(literal));
    const variables = Math.max(...clauses.flat().map(Math.abs));
    return setup.strategy === "cdcl"
      ? learningEvents({ variables, clauses })
      : constraintEvents(satRules(variables, clauses), setup);
  },
  csp(setup) {
    const [declaration, ...lines] = linesOf(setup.input);
    const constraints = lines.map((line) => ({
      scope: line.match(/[A-Z]/g).map(indexOf),
      // The page's values count from 0, and the model's from 1.
      holds: new Function(
        "values",
        `return ${line.replace(" = ", " == ").replace(/[A-Z]/g, (it) => `(values[${indexOf(it)}] + 1)`)}`,
      ),
    }));
    return constraintEvents(
      modelRules(
        declaration.match(/[A-Z]/g).map(() => [0, 1, 2]),
        constraints,
      ),
      setup,
    );
  },
  "subset-sum": ({ input, target, strategy }) =>
    subsetSumEvents(input.split(" ").map(Number), target, strategy),
  "exact-cover"({ input, strategy }) {
    const [items, ...sets] = linesOf(input).map((line) => line.match(/\d+/g));
    const options = sets.map((set) => set.map((item) => items.indexOf(item)));
    return [...exactCoverEvents({ primary: items.length, options }, strategy)];
  },
  "word-search"({ input }) {
    const [grid, words] = input.split("\n\nwords: ");
    return wordSearchEvents(linesOf(grid), words.split(", "), 4);
  },
};

export const PROBLEMS_WITH_SOLVERS = Object.keys(SOLVERS);

/** The steps of a new puzzle's sheet: up to its first solution, or all of a best-first search. */
export function plainSheet(setup) {
  const events = SOLVERS[setup.problem](setup);
  const end = events.findIndex(({ type }) => type === "solution") + 1;
  return setup.strategy === "branch-and-bound" ? events : events.slice(0, end);
}
