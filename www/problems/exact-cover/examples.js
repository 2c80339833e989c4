const HOLED = ["########", "###..###"];

/** From one to follow link by link to one of ten million steps. The first is the default. */
export const EXAMPLES = [
  {
    title: "A small matrix",
    input: "A = {p, q}\nB = {r, s, t}\nC = {p, s, u}\nD = {p, r}\nE = {q, t}\nF = {s, u}",
  },
  { title: "Dominoes, two corners cut", input: "dominoes:\n.###\n####\n####\n###." },
  { title: "Four pentominoes", input: "pentominoes: F T V X\n.####\n#####\n#####\n#####\n#...." },
  { title: "Pentominoes, 3 × 20", input: "pentominoes: 3 x 20" },
  { title: "Pentominoes, 6 × 10", input: "pentominoes: 6 x 10" },
  {
    title: "Pentominoes, with a hole",
    input: ["pentominoes:", ...[0, 0, 0, 1, 1, 0, 0, 0].map((it) => HOLED[it])].join("\n"),
  },
  { title: "Langford pairs for 3", input: "langford: 3" },
  { title: "Langford pairs for 7", input: "langford: 7" },
];
