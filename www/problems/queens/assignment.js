// What a student's program prints, and the traces of three that have a bug.

/** @import { Assignment } from "../../panels/check/index.js" */

/** @type {(n: number, bug: "antidiagonal" | "undo" | "loop") => () => string} */
const traceOf = (n, bug) => () => {
  /** @type {string[]} */
  const lines = [];
  const taken = new Set();
  /** @param {number} row */
  function place(row) {
    if (row === n) return void lines.push("Solution found");
    for (let col = 0; col < n - Number(bug === "loop"); col++) {
      const own = [`column ${col}`, `diagonal ${row - col}`, `antidiagonal ${row + col}`].slice(
        0,
        bug === "antidiagonal" ? 2 : 3,
      );
      if (own.some((line) => taken.has(line))) continue;
      for (const line of own) taken.add(line);
      lines.push(`Placing queen at (${row}, ${col})`);
      place(row + 1);
      lines.push(`Removing queen from (${row}, ${col})`);
      for (const line of own.slice(0, bug === "undo" ? 2 : 3)) taken.delete(line);
    }
  }
  place(0);
  return lines.join("\n");
};

const PLAIN = { from: 0, levels: "row", given: [] };

/** @type {Assignment} */
export const ASSIGNMENT = {
  variables: ["row", "col"],
  examples: [
    { title: "Too many solutions", n: 4, print: traceOf(4, "antidiagonal"), ...PLAIN },
    { title: "No solution", n: 4, print: traceOf(4, "undo"), ...PLAIN },
    { title: "It gives up too soon", n: 5, print: traceOf(5, "loop"), ...PLAIN },
  ],
};
