// For each problem: its editor's panel, field and button, and a random input for it.

const some = (length, make) => Array.from({ length }, make);

export const EDITORS = {
  queens: [
    "Costs and frontier",
    "Costs",
    "Use these costs",
    ({ costs }, n) => costs(n, 10).join("\n"),
  ],
  "subset-sum": [
    "Numbers and target",
    "Numbers",
    "Use these numbers",
    ({ below }) => some(1 + below(9), () => 1 + below(9)).join(" "),
  ],
  colouring: [
    "Graph and colours",
    "Graph",
    "Use this graph",
    ({ pick }) => some(2 + pick([0, 3, 8]), () => `${pick("abc")} ${pick("cdefg")}`).join("\n"),
  ],
  sudoku: [
    "Puzzle",
    "Puzzle",
    "Use this puzzle",
    ({ pick }) => some(16, () => pick("1234..................")).join(""),
  ],
  sat: [
    "Formula",
    "Formula",
    "Use this formula",
    ({ below, pick }) =>
      some(1 + below(12), () =>
        some(1 + below(3), () => pick(["", "!"]) + pick("abcde")).join(" | "),
      ).join("\n"),
  ],
  "word-search": [
    "Letters and words",
    "Letters",
    "Use these letters",
    ({ pick }) => {
      const three = () => some(3, () => some(3, () => pick("ab")).join(""));
      return `${three().join("\n")}\n\n${three().join(" ")} ab`;
    },
  ],
};
