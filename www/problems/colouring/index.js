// Graph colouring: all that it has and supports.

import { mostColours, readGraph } from "../../../pkg/unchoose.js";
import { constraintProblem } from "../../constraints/problem.js";
import { onLine, tooMany } from "../../state/refusals.js";
import { count, readWhole } from "../../text/numbers.js";
import { quote } from "../../text/phrases.js";
import { hint } from "../../ui/controls.js";
import { BOARD, LEGEND } from "./board.js";
import { EXAMPLES } from "./examples.js";
import { PRINTED_VERTICES } from "./picture.js";
import { PROGRAMS } from "./programs.js";
import { Colours } from "./words.js";

/** @type {(values: (number | null)[], words: Colours) => string} */
const spell = (values, words) =>
  values.map((value, variable) => words.loopValue({ variable, value: value ?? 0 })).join(", ");

/** @param {Colours} words What may be a slip, and yet is a graph. */
function doubt({ graph, names }) {
  const plain = names.map((name) => name.normalize("NFKC").toLowerCase().replace(/\.$/, ""));
  const twin = plain.findIndex((name, vertex) => plain.indexOf(name) < vertex);
  if (twin >= 0)
    return `${quote(names[plain.indexOf(plain[twin])])} and ${quote(names[twin])} are two vertices.`;
  return graph.promisedEdges === null
    ? ""
    : `Its header says ${count(graph.promisedEdges, "edge")}.`;
}

export const colouring = constraintProblem(
  {
    id: "colouring",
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
      const { colours } = readGraph(text);
      return colours === null ? {} : { colours };
    },
    doubt,
    extra: () => hint("Pick two vertices on the picture to join or part them."),
  },
  {
    title: "Colouring",
    words: (setup) => new Colours(setup),
    programs: PROGRAMS,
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
    legend: LEGEND,
    spell,
    outgrowsSheet: ({ names }) => names.length > PRINTED_VERTICES,
    solutionFormats: [["Lists", spell]],
    refusals: {
      loop: onLine(() => "is joined to itself, so no colour would do for it."),
      edge: onLine(
        () => "has more than two names. Put one edge on a line, or a colon after the first vertex.",
      ),
      list: onLine(
        () => "must follow one vertex and one colon. Put a semicolon between two lists.",
      ),
      dimacs: onLine(() => "is no comment, header or edge of a DIMACS file."),
      beyond: onLine(
        ({ most }) => `names a vertex outside 1 to ${most}, which the header declares.`,
      ),
      colours: onLine(({ most }) => `must give from 1 to ${most} colours.`),
      ragged: onLine(
        ({ found, wanted }) => `has ${found} entries, but the matrix has ${wanted} rows.`,
      ),
      asymmetric: onLine(
        ({ row, col }) =>
          `makes the matrix not symmetric: row ${row} has a 1 in column ${col}, but row ${col} has none in column ${row}.`,
      ),
      subgraph: onLine(() => "opens a subgraph. List its edges one by one."),
      vertices: tooMany("vertices"),
      empty: () => "There is no vertex here. Type an edge, such as A B.",
    },
  },
);
