// Typed constraints: all that it has and supports.

import { constraintProblem } from "../../constraints/problem.js";
import { oneOf } from "../../setup/values.js";
import { clipped } from "../../text/phrases.js";
import { BOARD } from "./board.js";
import { extra, litInText } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { PICTURES } from "./pictures.js";
import { PROGRAMS } from "./programs.js";
import { LONGEST_PRINTED, ModelWords } from "./words.js";

/** @type {(values: (number | null)[], words: ModelWords) => number[]} A solution that was found has its values as they were typed. */
const placesOf = (values, words) =>
  values.map((value, variable) => words.placeOf(String(value), variable));

export const csp = constraintProblem({
  id: "csp",
  title: "Your constraints",
  group: "Your own",
  invitation: ["problem", "Type variables and constraints"],
  hasHand: true,
  input: {
    noun: "model",
    title: "Variables and constraints",
    use: "Use this model",
    formats:
      "Declare variables as in A, B in 1..4 or C in {red, green}. Then write a constraint on each line, with + - * // % abs min max, = != < <= > >=, and, or, not, ->, alldifferent(A, B, C) or (A, B) in {(1, 2), (2, 3)}. Symbols from a slide work too, and so does a sum of words alone.",
    examples: EXAMPLES,
    lit: litInText,
    extra,
  },
  settings: { picture: { initial: "", read: oneOf(Object.keys(PICTURES)) } },
  words: (setup) => new ModelWords(setup),
  board: BOARD,
  editor: { opening: () => ({ panel: "input" }) },
  lessons: {
    programs: PROGRAMS,
    spell: (values, words) => words.spell(values),
    caption(values, words) {
      const places = placesOf(values, words);
      return words.sumWith(places) || clipped(words.spell(places), 120);
    },
    outgrowsSheet: ({ printed }) => printed.some(({ length }) => length > LONGEST_PRINTED),
    solutionFormats: [["Lists", (values, words) => words.spell(placesOf(values, words))]],
  },
});
