// How colouring names things.

import { Variables } from "../../constraints/variables.js";
import { layOut } from "../../draw/graph/layout.js";
import { HUES } from "../../draw/shapes.js";
import { puzzleIn } from "../../setup/input.js";
import { count } from "../../text/numbers.js";
import { clipped, list } from "../../text/phrases.js";
import { australia } from "./australia.js";
import { PRINTED_VERTICES } from "./picture.js";

/** @import { Graph, Note } from "../../../pkg/unchoose.js" */
/** @import { ConstraintWords } from "../../constraints/problem.js" */
/** @import { Layout } from "../../draw/graph/layout.js" */

const TERMS = { variable: "vertex", variables: "vertices", value: "colour", values: "colours" };

/** A line of a worksheet. The edges are listed if they fit one, and the vertices get two. */
export const LONGEST_LISTED = 110;

/** More answers than this would not fit Predict. */
const MOST_REASONS = 8;

/** @type {(input: string) => Graph & { notes: Note[] }} */
export const graphOf = (input) => puzzleIn("colouring", input);

/** @type {{ input: string, layout: Layout } | null} */
let latest = null;

/** @type {(input: string, layout: Layout) => void} An edit on the picture leaves the vertices in place. */
export function keepLayout(input, layout) {
  latest = { input, layout };
}

/** @implements {ConstraintWords} */
export class Colours extends Variables {
  slug = "colouring";
  allowed = "no neighbour has it";
  solved = "every vertex has a colour that no neighbour has";

  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor(setup) {
    const [input, colours] = [String(setup.input), Number(setup.colours)];
    const graph = graphOf(input);
    const labels = Array.from({ length: colours }, (_, value) =>
      colours > HUES.length ? String(value + 1) : HUES[value][0].toUpperCase(),
    );
    super(graph.names, labels, TERMS);
    this.input = input;
    this.graph = graph;
    this.notes = graph.notes;
    this.edges = graph.neighbours.flatMap((others, vertex) =>
      others.filter((it) => it > vertex).map((it) => [vertex, it]),
    );
    const vertices = `${graph.names.length} ${graph.names.length === 1 ? TERMS.variable : TERMS.variables}`;
    this.subject = `${vertices}, ${count(this.edges.length, "edge")}, ${count(colours, "colour")}`;
    this.task = `Use ${count(colours, "colour")} so that no two neighbours have the same.`;
  }

  notation(isForExam = false) {
    const colours = this.valueLabels.map((_, value) => this.valueName(value));
    const vertices = this.names.slice(0, PRINTED_VERTICES).join(", ");
    const edges = this.edges.map((ends) => ends.map((it) => this.names[it]).join("–")).join(", ");
    return [
      edges && edges.length <= LONGEST_LISTED ? `The edges are ${edges}.` : "",
      `The usual order is ${clipped(vertices, 2 * LONGEST_LISTED)}; and ${colours.join(", ")}.${isForExam ? "" : " A partial solution lists the colours in that order, with _ for a gap."}`,
    ];
  }

  /** @returns {Layout} */
  get layout() {
    if (latest?.input !== this.input)
      keepLayout(this.input, australia(this.graph) ?? layOut(this.graph.neighbours));
    return /** @type {{ layout: Layout }} */ (latest).layout;
  }

  /** @param {number} vertex A bare number could be a colour or a count. */
  variableName(vertex) {
    return /^\d+$/.test(this.names[vertex]) ? `vertex ${this.names[vertex]}` : this.names[vertex];
  }

  /** @param {number} value */
  valueName(value) {
    return this.valueLabels.length > HUES.length ? `colour ${value + 1}` : HUES[value];
  }

  /** @type {NonNullable<ConstraintWords["tint"]>} */
  tint({ value }) {
    return this.valueLabels.length > HUES.length ? "paper" : HUES[value];
  }

  /** @type {NonNullable<ConstraintWords["against"]>} */
  against(_spot, culprits) {
    const names = culprits.slice(0, 3).map((it) => this.names[it]);
    const more = culprits.length > 3 ? [`${culprits.length - 3} more`] : [];
    return `its ${culprits.length > 1 ? "neighbours" : "neighbour"} ${list.format([...names, ...more])} ${culprits.length > 1 ? "have" : "has"} it`;
  }

  /** @type {ConstraintWords["reasons"]} */
  reasons({ variable }, culprits, values) {
    const coloured = this.graph.neighbours[variable].filter((it) => values[it] !== null);
    return (coloured.length > MOST_REASONS ? [] : coloured).map((it) => ({
      label: this.names[it],
      guess: this.names[it],
      isRight: culprits.includes(it),
    }));
  }
}
