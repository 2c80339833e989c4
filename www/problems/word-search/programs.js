import { linesWith } from "../../words/listing.js";
import python from "./python.txt";

/** @type {Record<string, import("../../setup/problem.js").Program<import("./words.js").Letters>>} */
export const PROGRAMS = {
  python: {
    label: "Python",
    lines: ({ moves }, { cells, columns, list }) =>
      linesWith(python, {
        letters: cells.join(""),
        columns,
        moves,
        words: list.map((word) => word.toLowerCase()),
      }),
    frame: ({ values, pick }, words) => [
      `walk(node for "${words.spelt(values)}")`,
      pick ? `at = ${pick.value} (${words.cells[pick.value]})` : "",
    ],
  },
};
