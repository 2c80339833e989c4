import { linesWith } from "../../words/listing.js";
import python from "./python.txt";

/** @type {Record<string, import("../../setup/problem.js").Program<import("./words.js").Sums>>} */
export const PROGRAMS = {
  python: {
    label: "Python",
    lines: (_setup, { numbers, target }) => linesWith(python, { numbers: [...numbers], target }),
    frame: ({ depth, values, pick }, words) => [
      `decide(i = ${depth}, total = ${words.taken(values).reduce((sum, it) => sum + it, 0)})`,
      pick ? `take = ${pick.value}` : "",
    ],
  },
};
