// The text of a graph after one edge has changed.

import { readGraph } from "../../../pkg/unchoose.js";

/** @import { Colours } from "./words.js" */

/**
 * A line more or less keeps a person's own text, if that reads as the graph that is meant.
 * @type {(words: Colours, ends: number[], edges: number[][]) => string}
 */
export function rewritten({ input, names, edges: before }, ends, edges) {
  const pair = ends.map((end) => names[end]);
  const isPair = (/** @type {string} */ line) =>
    String(
      line
        .trim()
        .split(/[\s,]+/)
        .sort(),
    ) === String([...pair].sort());
  const edited =
    edges.length > before.length
      ? `${input.trimEnd()}\n${pair.join(" ")}`
      : input
          .split("\n")
          .filter((line) => !isPair(line))
          .join("\n");
  try {
    const graph = readGraph(edited);
    const isMeant =
      graph.neighbours.flat().length === 2 * edges.length &&
      graph.neighbours[ends[0]]?.includes(ends[1]) === edges.length > before.length;
    if (isMeant && String(graph.names) === String(names)) return edited;
  } catch {
    // Its format takes no such line.
  }
  // The vertices come first, so that they keep their order. Quotes keep any name whole.
  const quoted = names.map((name) => `"${name.replaceAll('"', "")}"`);
  return `graph {\n${quoted.join(" ")}\n${edges.map(([one, other]) => `${quoted[one]} -- ${quoted[other]}`).join("\n")}\n}`;
}
