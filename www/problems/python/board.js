// The picture of a program's data.

const EMPTY = { width: 1, height: 1, shapes: [] };

/** @type {import("../../setup/problem.js").Board<import("./words.js").Calls>} */
export const BOARD = {
  form: () => ({ kind: "free", rows: 1 }),
  shapes: () => [],
  grid: () => ({
    corner: "Variable",
    columns: ["Value"],
    rows: ["None"],
    texts: [[""]],
    spotAt: () => ({ variable: 0, value: 0 }),
  }),
  keys: () => [],
  picture: () => EMPTY,
  printed: () => EMPTY,
  thumbnail: () => [],
  remark: () => "",
};
