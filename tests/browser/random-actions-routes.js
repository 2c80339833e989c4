// The places that a walk must come to. Chance alone would miss some, and others with each new button.
// At each link, it repeats an action until its goal has been seen. Then it acts at random.

import { PAGE_URL, PYTHON_PAGE_URL } from "../../build/programs.js";

const typing = (problem) => [`problem=${problem}`, { editor: "make" }];

export const ROUTES = {
  classic: {
    url: PAGE_URL,
    places: [
      ["n=5", { editor: "make" }],
      ...["subset-sum", "colouring", "sudoku", "word-search", "sat"].map(typing),
      ["tour=1&at=2&present=1", { presented: "step" }],
      ["n=6", {}],
    ],
  },
  own: {
    url: PAGE_URL,
    places: [
      typing("csp"),
      ["problem=csp&strategy=arc-consistency&arcs=each", { Arc: "step", hand: "hand" }],
      typing("exact-cover"),
      ["problem=exact-cover", { drawn: "draw" }],
      ["problem=exact-cover&picture=matrix&links=each", { Link: "step" }],
      ["problem=sat&strategy=cdcl&analysis=each", { Analysis: "step" }],
      typing("trace"),
      ["problem=python&example=subsets&panel=code&by=line", { Line: "step" }],
      ["problem=python&panel=input", { editor: "program", gallery: "gallery" }],
    ],
  },
  python: {
    url: PYTHON_PAGE_URL,
    places: ["syntax error", "stopped", "raising", "good"].map((kind) => [
      "problem=python&panel=input",
      { [kind]: `run ${kind}` },
    ]),
  },
};
