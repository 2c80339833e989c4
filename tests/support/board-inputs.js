// Inputs that strain a board, besides each problem's examples.

const upTo = (length) => [...Array(length).keys()];
const graph = (title, edges, colours = 3) => ({
  title,
  input: edges.map((ends) => ends.join(" ")).join("\n"),
  colours,
});
const path = (length, name = String) => upTo(length - 1).map((at) => [name(at), name(at + 1)]);
const complete = (length) => upTo(length).flatMap((one) => upTo(one).map((other) => [other, one]));
const grid = (rows, columns) =>
  upTo(rows * columns).flatMap((at) => [
    ...(at % columns < columns - 1 ? [[at, at + 1]] : []),
    ...(at < (rows - 1) * columns ? [[at, at + columns]] : []),
  ]);
const student = (at) => `student_number_${at + 1}`;

export const STRAINING = {
  colouring: [
    graph("a triangle", complete(3)),
    {
      title: "counties",
      input:
        "Northumberland: Cumbria Durham Tyneside\nDurham: Tyneside Cumbria NorthYorkshire\nCumbria: Lancashire NorthYorkshire\nLancashire: NorthYorkshire\nNorthamptonshire:",
      colours: 3,
    },
    graph("names that begin alike", [...path(12, student), [student(11), student(0)]]),
    graph("a path", path(30)),
    graph(
      "a star",
      upTo(14).map((at) => ["hub", `leaf${at}`]),
    ),
    graph("five that all touch", complete(5), 5),
    graph("nine that all touch", complete(9), 12),
    graph("a grid", grid(4, 5)),
    graph("a grid of 60", grid(6, 10)),
    graph(
      "a tree",
      upTo(14).map((at) => [at >> 1, at + 1]),
    ),
    graph("components", [
      ...complete(4),
      ...path(3, (at) => `p${at}`),
      ["x", "y"],
      ["m"],
      ["n"],
      ["o"],
    ]),
    graph(
      "a tangle",
      upTo(18).flatMap((at) => [[at, (at + 1) % 18], ...(at % 2 ? [] : [[at, (at * 5 + 7) % 18]])]),
    ),
  ],
  csp: [
    { title: "two variables", input: "x in -2..2\ny in {-1000000, 0, 10}\nx * 5 = y" },
    {
      title: "long names and values",
      input:
        'MondayMorning, MondayAfternoon, Tuesday in {"Professor Lovelace", Turing, Hopper}\nalldifferent(MondayMorning, MondayAfternoon, Tuesday)\nMondayMorning = Turing -> Tuesday != Hopper',
    },
    {
      title: "256 variables",
      input: `x0..x255 in 1..64\n${grid(16, 16)
        .map(([one, other]) => `x${one} != x${other}`)
        .join("\n")}`,
      strategy: "forward-checking",
    },
    {
      title: "a grid with rows and columns in its names",
      input: `${[1, 2, 3, 4].map((it) => `r${it}c1..r${it}c4 in 1..16`).join("\n")}\nr1c1 + r2c2 = 3\nr1c2 > r1c3`,
    },
    {
      title: "a large grid",
      input: `${[..."ABCDEFGHI"].map((it) => `${it}1..${it}9 in 1..9\nalldifferent(${it}1..${it}9)`).join("\n")}`,
    },
    {
      title: "a table of named values",
      input:
        "Logic, Graphs, Robots, Vision in {Monday, Tuesday, Friday}\nalldifferent(Logic, Graphs, Robots)\nVision != Logic",
      picture: "table",
    },
    {
      title: "a crossword with long words",
      input:
        "Across in {search, prunes, stacks}\nDown in {tree, node, path}\n(Across, Down) in {(stacks, tree)}\nLast in {ear, eel}\n(Down, Last) in {(tree, ear), (node, eel)}",
    },
    {
      title: "a tall sum",
      input: "SO + MANY + MORE + MEN + SEEM + TO + SAY = TESTS",
      strategy: "backtracking",
    },
  ],
  "exact-cover": [
    {
      title: "long names",
      input: "Monday = {Lovelace, Turing}\nTuesday = {Turing, Hopper}\nWednesday = {Hopper}",
    },
    { title: "items that may stay uncovered", input: "a b | x y\na x\nb x\na y\nb" },
    { title: "a small puzzle's matrix", input: "langford: 3", picture: "matrix" },
    { title: "a large puzzle's matrix", input: "queens: 32", picture: "matrix", strategy: "mrv" },
    { title: "queens", input: "queens: 8" },
    { title: "many slots", input: "langford: 32", strategy: "mrv" },
    { title: "a Sudoku", input: `sudoku:\n${".".repeat(80)}1`, strategy: "mrv" },
    { title: "a large shape", input: "dominoes: 32 x 32", strategy: "mrv" },
    { title: "a shape being drawn", input: "pentominoes: 6 x 10", panel: "input", strategy: "mrv" },
  ],
  sat: [
    {
      title: "long names",
      input:
        "(student_ann or student_bob) and (not student_ann or raining or WWWWWW) and (not raining or not student_bob or umbrella_is_at_home or a or b or c)",
    },
    {
      title: "a long clause",
      input: `${upTo(40)
        .map((at) => `x${at}`)
        .join(" or ")}\nnot x0\nnot x1 or x2`,
    },
  ],
  "subset-sum": [
    { title: "large numbers", input: "999999999 123456789 500000000 7 88888", target: 623456796 },
    { title: "a small target", input: "1 50 2 900", target: 3 },
  ],
  sudoku: [
    {
      title: "sixteen",
      input: upTo(16)
        .map((row) =>
          upTo(16)
            .map((col) => ((row + col) % 3 ? ((4 * row + (row >> 2) + col) % 16) + 1 : "."))
            .join(" "),
        )
        .join("\n"),
    },
  ],
  "word-search": [
    {
      title: "a large grid and many words",
      input: `${upTo(15)
        .map((row) =>
          upTo(15)
            .map((col) => "mwaet"[(row * row + col * 3) % 5])
            .join(""),
        )
        .join("\n")}\n\nwords: ${upTo(125)
        .map((at) => [25, 5, 1].map((unit) => "mwaet"[Math.floor(at / unit) % 5]).join(""))
        .join(", ")}`,
    },
    {
      title: "long words",
      input: "inter\nnatio\nlanow\n\nwords: international, internationalisation, in, it",
    },
  ],
  queens: [
    ...[8, 10].map((n) => ({ title: `N = ${n}`, n })),
    { title: "N = 32", n: 32, strategy: "forward-checking" },
    {
      title: "high costs",
      n: 9,
      strategy: "branch-and-bound",
      costs: upTo(9).map((row) => upTo(9).map((col) => 99 - ((row * 37 + col * col * 101) % 97))),
    },
  ],
};
