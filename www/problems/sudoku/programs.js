import { linesWith } from "../../words/listing.js";
import python from "./python.txt";

/** @type {Record<string, import("../../setup/problem.js").Program<import("./words.js").Cells>>} */
export const PROGRAMS = {
  python: {
    label: "Python",
    lines: (_setup, { grid: { cells, side, boxHeight } }) =>
      linesWith(python, { cells, side, high: boxHeight, wide: side / boxHeight }),
    frame: ({ depth, pick }, { names }) => [
      `fill(i = ${depth})`,
      pick ? `cell = ${pick.variable} at ${names[pick.variable]}, d = ${pick.value}` : "",
    ],
  },
};
