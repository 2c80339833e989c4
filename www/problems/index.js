// The registry. The first is meant where none is named.

import { colouring } from "./colouring/index.js";
import { csp } from "./csp/index.js";
import { exactCover } from "./exact-cover/index.js";
import { python } from "./python/index.js";
import { queens } from "./queens/index.js";
import { sat } from "./sat/index.js";
import { subsetSum } from "./subset-sum/index.js";
import { sudoku } from "./sudoku/index.js";
import { trace } from "./trace/index.js";
import { wordSearch } from "./word-search/index.js";

export const REGISTRY = [
  queens,
  subsetSum,
  colouring,
  sudoku,
  sat,
  wordSearch,
  exactCover,
  csp,
  python,
  trace,
];

export { BUILT_IN } from "./lectures/index.js";
