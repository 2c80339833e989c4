// The real programs, with the bug of a pitfall put in.

import { linesWith } from "../../../words/listing.js";
import java from "./java.txt";
import python from "./python.txt";
import scheme from "./scheme.txt";
import sharedMarks from "./shared-marks.txt";
import sharedMasks from "./shared-masks.txt";
import typescript from "./typescript.txt";

/** @import { Call, Program } from "../../../setup/problem.js" */
/** @import { Line } from "../../../words/listing.js" */
/** @import { Conventions } from "../conventions.js" */

/** @type {Record<string, string[][]>} The text that each pitfall breaks, and what it becomes. */
const FAULTS = {
  "no-copy": [
    ["solutions.push([...queens]);", "solutions.push(queens); // BUG: no copy"],
    ["solutions.append(queens[:])", "solutions.append(queens) # BUG"],
  ],
  "missing-unchoose": [
    ["cols ^= c; diags ^= d; antis ^= a;", "// BUG: the masks are not undone"],
    ["unmark(row, col)", "# BUG: no unmark(row, col)"],
  ],
};

/** @type {(source: string, comment: string, pitfall: string, n: number) => Line[]} */
function listing(source, comment, pitfall, n) {
  const lines = linesWith(source, { n }).map(({ text: sound, marks }) => {
    const text = (FAULTS[pitfall] ?? []).reduce(
      (line, [right, wrong]) => line.replace(right, wrong),
      sound,
    );
    return { text, marks, isFaulty: text !== sound || marks.includes(pitfall) };
  });
  const warning = { text: `${comment} Pitfall on purpose: ${pitfall}`, marks: [] };
  return lines.some(({ isFaulty }) => isFaulty) ? [warning, ...lines] : lines;
}

/** @type {Program<Conventions>["frame"]} */
const place = ({ depth, pick }) => [`place(row = ${depth})`, pick ? `col = ${pick.value}` : ""];

/** @type {(call: Call, n: number) => string} Those of a small board are in binary. */
function masksOf({ path }, n) {
  /** @type {(bitOf: (row: number, col: number) => number) => string} */
  const mask = (bitOf) =>
    path
      .reduce((all, { variable, value }) => all | (1n << BigInt(bitOf(variable, value))), 0n)
      .toString(n <= 6 ? 2 : 10);
  const masks = [
    mask((_, col) => col),
    mask((row, col) => row - col + n - 1),
    mask((row, col) => row + col),
  ];
  return masks.map((it) => (n <= 6 && it !== "0" ? `0b${it}` : it)).join(", ");
}

/** @type {Record<string, Program<Conventions>>} */
export const PROGRAMS = {
  python: {
    label: "Python",
    lines: ({ pitfall }, { n }) => listing(python, "#", String(pitfall), n),
    frame: place,
  },
  java: {
    label: "Java: scan the queens",
    lines: ({ pitfall }, { n }) => listing(java, "//", String(pitfall), n),
    frame: place,
  },
  typescript: {
    label: "TypeScript: bitmasks",
    lines: ({ pitfall }, { n }) => listing(typescript, "//", String(pitfall), n),
    frame: (call, words) => [
      `place(${call.depth}, ${masksOf(call, words.n)})`,
      place(call, words)[1],
    ],
  },
  scheme: {
    label: "Scheme: amb",
    lineSentences: {
      call: "extend calls itself with a longer list. The old list stays as it was.",
      exhausted: "This amb has no value left, so it hands over to the one before it.",
      return: "The solution is shown, and try-again asks for another.",
      resume: "try-again resumes the newest amb, with the list that it had then.",
    },
    lines: (_setup, { n }) => linesWith(scheme, { n }),
    frame({ depth, pick }, { n }) {
      if (!pick) return [`column ${depth + 1}`, ""];
      const untried = Array.from(
        { length: n - pick.value - 1 },
        (_, offset) => pick.value + offset + 2,
      );
      return [`column ${depth + 1}: row ${pick.value + 1}`, `untried (${untried.join(" ")})`];
    },
  },
};

/** @type {Record<string, Program<Conventions>>} Only what the calls share can be left undone. */
export const NO_UNCHOOSE_PROGRAMS = {
  python: {
    label: "Python: shared marks",
    lines: (_setup, { n }) => listing(sharedMarks, "#", "missing-unchoose", n),
    frame: place,
  },
  typescript: {
    label: "TypeScript: shared masks",
    lines: (_setup, { n }) => listing(sharedMasks, "//", "missing-unchoose", n),
    frame: place,
  },
};
