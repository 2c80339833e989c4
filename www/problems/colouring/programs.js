import { linesWith } from "../../words/listing.js";
import python from "./python.txt";

/** @type {Record<string, import("../../setup/problem.js").Program<import("./words.js").Colours>>} */
export const PROGRAMS = {
  python: {
    label: "Python",
    lines: (_setup, { graph, valueLabels }) =>
      linesWith(python, { ...graph, colours: valueLabels.length }),
    frame: ({ depth, pick }, words) => [
      `paint(v = ${depth})`,
      pick ? `c = ${pick.value} (${words.name(pick)})` : "",
    ],
  },
};
