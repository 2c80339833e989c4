// Graph colouring: all that it has and supports.

import { mostColours } from "../../../pkg/unchoose.js";
import { constraintProblem } from "../../constraints/problem.js";
import { count, readWhole } from "../../text/numbers.js";
import { button, hint, row } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { editAsModel, offerModel } from "./as-model.js";
import { BOARD } from "./board.js";
import { EXAMPLES } from "./examples.js";
import { findFewest } from "./fewest.js";
import { PRINTED_VERTICES } from "./picture.js";
import { PROGRAMS } from "./programs.js";
import { Colours, graphOf, LONGEST_LISTED } from "./words.js";

/** @type {(values: (number | null)[], words: Colours) => string} */
const spell = (values, words) =>
  values.map((value, variable) => words.loopValue({ variable, value: value ?? 0 })).join(", ");

/** @param {Colours} words */
const doubt = ({ graph: { colours }, valueLabels: { length } }) =>
  colours === null || colours === length
    ? ""
    : `The text says ${count(colours, "colour")}, but the search uses the ${length} of the field below.`;

export const colouring = constraintProblem({
  id: "colouring",
  title: "Colouring",
  hasHand: true,
  group: "Classic problems",
  input: {
    noun: "graph",
    title: "Graph and colours",
    use: "Use this graph",
    formats:
      "One edge to a line, as in A B; or lists, as in A: B C; or a matrix, a DIMACS file or a DOT file. Vertices are coloured in the order they first appear.",
    examples: EXAMPLES,
    options: {
      colours: {
        label: "Colours",
        initial: EXAMPLES[0].colours,
        read: (text) => readWhole(text, "The number of colours", 1, mostColours()),
        isSubject: true,
      },
    },
    stated(text) {
      const { colours } = graphOf(text);
      return colours === null ? {} : { colours };
    },
    doubt,
    elsewhere: offerModel,
    extra: (app) =>
      el(
        "div",
        { class: "column" },
        row(
          button("Find the fewest colours", () => findFewest(app), { class: "small" }),
          editAsModel(app),
        ),
        hint("Pick two vertices on the picture to join or part them."),
      ),
  },
  words: (setup) => new Colours(setup),
  assignment: {
    variables: ["vertex", "colour"],
    examples: [
      {
        title: "Two neighbours alike",
        input: EXAMPLES[0].input,
        colours: 3,
        print: () => "choose WA red\nchoose NT green\nchoose SA red",
      },
      {
        title: "It gives up too soon",
        input: EXAMPLES[0].input,
        colours: 3,
        print: () => "choose WA red\nchoose NT green\nchoose WA green\nchoose NT red",
      },
    ],
  },
  board: BOARD,
  lessons: {
    programs: PROGRAMS,
    spell,
    outgrowsSheet: ({ names }) =>
      names.length > PRINTED_VERTICES || names.join(", ").length > 2 * LONGEST_LISTED,
    solutionFormats: [["Lists", spell]],
  },
});
