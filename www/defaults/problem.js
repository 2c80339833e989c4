// Makes a whole problem from what it declares. All else has a default.

import { withCheck } from "../panels/check/index.js";
import { withInput } from "../panels/editor/index.js";
import { SHARED_PANELS } from "../panels/index.js";
import { partOf } from "../setup/setup.js";

/** @import { Editor, Lessons, Narration, Problem, SearchRules, Words } from "../setup/problem.js" */

/**
 * @template {Words} W
 * @typedef {object} Parts
 * @property {import("../panels/editor/index.js").Input<W>} [input] Gives it an editor for a text.
 * @property {import("../panels/check/index.js").Assignment} [assignment] Gives it Check your program.
 * @property {Problem<W>["settings"]} [settings] Besides those of its input.
 * @property {Problem<W>["panels"]} [panels] Besides the shared ones, or in their place.
 * @property {Partial<SearchRules>} [search]
 * @property {Partial<Editor>} [editor]
 * @property {Partial<Narration<W>> & Pick<Narration<W>, "sentence">} narration
 * @property {Partial<Lessons<W>>} [lessons]
 * @property {Record<string, OwnParts<W>>} [byStrategy] For one that is too unlike the others to share these.
 */

/**
 * @template {Words} W
 * @typedef {Pick<Problem<W>, "board" | "panels"> & Pick<Parts<W>, "narration" | "lessons">} OwnParts
 */

/**
 * @template {Words} W
 * @typedef {Pick<Problem<W>, "id" | "title" | "group" | "invitation" | "strategies" | "words" | "board"> & Parts<W>} Declaration
 */

/** @type {Omit<SearchRules, "optionsOf">} */
const SEARCH = { withStrategy: () => ({}), variants: [], remark: () => "", refusals: {} };

/** @type {Editor} */
const EDITOR = { controls: () => null, chips: () => [], fixLink: () => [], fallbacks: [] };

/** @type {Omit<Narration<Words>, "sentence">} */
const NARRATION = {
  parts: () => 0,
  aside: () => "",
  option: () => null,
  phrases: {
    guesses: {
      choose: "The next choice is made",
      conflict: "The next choice is a conflict",
      reject: "The candidate has a conflict",
      wipeout: "This is a dead end",
      backtrack: "A choice is undone",
      solution: "A solution is recorded",
    },
    meanings: {
      choose: "A choice is made. Each one adds a node to the tree.",
      conflict: "A choice breaks a rule, so it is not made.",
      backtrack: "A choice is undone: the search unchooses.",
      solution: "The choices make a solution.",
    },
    tested: { squares: "choices", fullBoards: "candidates", partialBoards: "nodes" },
  },
};

/** @type {Lessons<any>} */
const LESSONS = {
  test: () => ({ question: "Why is it a conflict?", reasons: [] }),
  programs: {},
  programsFor: (_setup, all) => all,
  whyUnfit: () => "",
  traceColumns: () => [
    ["Choice", "Choice"],
    ["Outcome", "Outcome"],
    ["Partial solution", "Partial"],
  ],
  traceCells: ({ event, values }, _strategy, words) => [
    "value" in event ? words.loopValue(event) : "",
    event.type,
    words.vector(values),
  ],
  solutionFormats: [["Vectors", (values, words) => words.vector(values)]],
  sheet: ({ strategy }, words) => ({
    subject: words.subject,
    task: words.fill(`${strategy.label} ${strategy.pruning}.`),
  }),
  outgrowsSheet: () => false,
};

/**
 * @template {Words} W
 * @param {Declaration<W>} declaration
 * @returns {Problem<W>}
 */
export function defineProblem({ input, assignment, byStrategy = {}, ...own }) {
  const text = input && withInput(own.id, input);
  const check = assignment && withCheck(assignment);
  const hasOneStrategy = Object.keys(own.strategies).length === 1;
  /** @type {Problem<W>} */
  const problem = {
    ...own,
    settings: { ...text?.settings, ...own.settings, ...check?.settings },
    panels: {
      ...SHARED_PANELS,
      ...(hasOneStrategy && { compare: { ...SHARED_PANELS.compare, listed: undefined } }),
      ...(text && { input: text.panel }),
      ...own.panels,
      ...(check && { check: check.panel }),
    },
    search: { ...SEARCH, optionsOf: optionsFrom(input), ...own.search },
    editor: { ...EDITOR, ...text?.editor, takeTrace: check?.takeTrace, ...own.editor },
    narration: { ...NARRATION, ...own.narration },
    lessons: { ...LESSONS, ...own.lessons },
    under: (strategy) => variants.get(strategy) ?? problem,
  };
  /** @type {Map<string | undefined, Problem<W>>} */
  const variants = new Map();
  for (const [strategy, { board, panels, narration, lessons }] of Object.entries(byStrategy))
    variants.set(strategy, {
      ...problem,
      board: { ...board, legend: { ...problem.board.legend, ...board.legend } },
      panels: { ...problem.panels, ...panels },
      narration: { ...NARRATION, ...narration },
      lessons: { ...problem.lessons, ...lessons },
    });
  return problem;
}

/**
 * The engine gets the problem's name, its text and that text's options.
 * @type {(input?: { options?: object }) => SearchRules["optionsOf"]}
 */
export function optionsFrom(input) {
  const keys = ["problem", ...(input ? ["input", ...Object.keys(input.options ?? {})] : [])];
  return (setup, strategy) => ({ ...partOf(setup, keys), strategy });
}
