// The built-in lectures. They cross problems, and know them only by their links.

import { ALGORITHMS } from "./algorithms.js";
import { CONSTRAINTS } from "./constraints.js";
import { RECURSION } from "./recursion.js";
import { SOLVERS } from "./solvers.js";

export const BUILT_IN = Object.entries({
  Recursion: RECURSION,
  Algorithms: ALGORITHMS,
  Constraints: CONSTRAINTS,
  "Dancing links and clause learning": SOLVERS,
}).map(([title, stops]) => ({ title, stops: stops.map(([link, caption]) => ({ link, caption })) }));
