import { linesWith } from "../../words/listing.js";
import python from "./python.txt";

/** @type {Record<string, import("../../setup/problem.js").Program<import("./words.js").Clauses>>} */
export const PROGRAMS = {
  python: {
    label: "Python",
    lines: (_setup, { formula: { clauses, names } }) =>
      linesWith(python, { clauses, variables: names.length }),
    frame: ({ depth, pick }, words) => {
      const literal = pick?.value ? depth + 1 : -depth - 1;
      return [
        `assign(v = ${depth + 1})`,
        pick ? `lit = ${literal} (${words.literal(literal)})` : "",
      ];
    },
  },
};
