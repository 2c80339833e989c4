// For each problem: its editor's panel, field and button, and a random input for it.

const some = (length, make) => Array.from({ length }, make);

export const EDITORS = {
  queens: ["costs", "Costs", "Use these costs", ({ costs }, n) => costs(n, 10).join("\n")],
  "subset-sum": [
    "input",
    "Numbers",
    "Use these numbers",
    ({ below }) => some(1 + below(9), () => 1 + below(9)).join(" "),
  ],
  colouring: [
    "input",
    "Graph",
    "Use this graph",
    ({ pick }) => some(2 + pick([0, 3, 8]), () => `${pick("abc")} ${pick("cdefg")}`).join("\n"),
  ],
  sudoku: [
    "input",
    "Puzzle",
    "Use this puzzle",
    ({ pick }) => some(16, () => pick("1234..................")).join(""),
  ],
  sat: [
    "input",
    "Formula",
    "Use this formula",
    ({ below, pick }) =>
      some(1 + below(12), () =>
        some(1 + below(3), () => pick(["", "!"]) + pick("abcde")).join(" | "),
      ).join("\n"),
  ],
  csp: [
    "input",
    "Model",
    "Use this model",
    ({ below, pick }) =>
      [
        "a, b, c in -1..2; d, e in {0, 2, 5}",
        ...some(
          below(6),
          () => `${pick("abc")} ${pick(["<", "!=", "+ e >", "* d ="])} ${pick("bcde")}`,
        ),
      ].join("\n"),
  ],
  "word-search": [
    "input",
    "Letters",
    "Use these letters",
    ({ pick }) => {
      const three = () => some(3, () => some(3, () => pick("ab")).join(""));
      return `${three().join("\n")}\n\n${three().join(" ")} ab`;
    },
  ],
  "exact-cover": [
    "input",
    "Options",
    "Use these options",
    ({ below, pick }) =>
      pick([
        some(2 + below(8), (_, at) => `S${at} = {${pick("abc")}, ${pick("def")}}`),
        [
          pick(["dominoes:", "pentominoes: L P U"]),
          ...some(3, () => `#${some(4, () => pick("###.")).join("")}`),
        ],
        [`langford: ${2 + below(4)}`],
      ]).join("\n"),
  ],
  trace: [
    "input",
    "Trace",
    "Check",
    ({ below, pick }) =>
      some(1 + below(12), () =>
        pick(["choose a", "choose b\nunchoose", "conflict c", "choose d\nsolution\nunchoose"]),
      ).join("\n"),
  ],
};

const lines = ({ below, pick }, choice) =>
  some(1 + below(12), () => `${pick(["choose", "choose", "backtrack"])} ${choice()}`).join("\n");

/** A program, and what the editor must say once it has run. */
export const PROGRAMS = {
  good({ below }) {
    const n = 1 + below(3);
    const text = `def bits(path):\n    if len(path) == ${n}:\n        return print(path)\n    for bit in "01":\n        bits(path + bit)\nbits("")`;
    return [text, `${2 ** (n + 1) - 1} calls of bits.`];
  },
  "syntax error": ({ below }) => [`n = ${below(9)}\ndef f(n)\n    return n`, "Line 2: SyntaxError"],
  raising: ({ below }) => [
    `def down(n):\n    return 1 // n + down(n - 1)\ndown(${1 + below(5)})`,
    "Line 2: ZeroDivisionError",
  ],
  // The sum makes no step, so no limit on steps can come before Stop.
  stopped: ({ below }) => [
    `def down(n):\n    return down(n - 1) if n else sum(range(10 ** 9)) + down(9)\ndown(${1 + below(5)})`,
    "You stopped the program.",
  ],
};

/** What a student's program might print, mostly with a mistake. */
export const TRACES = {
  queens: (random) => lines(random, () => `${random.below(3)} ${random.below(4)}`),
  colouring: (random) =>
    lines(random, () => `${random.pick(["WA", "NT", "a", "c"])} ${random.pick(["red", "green"])}`),
  sudoku: (random) =>
    lines(random, () => `${random.below(2)} ${random.below(4)} ${1 + random.below(4)}`),
};
