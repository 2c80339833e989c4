import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const lines = (name) =>
  read(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const published = JSON.parse(read("published.json"));
export const computed = JSON.parse(read("computed.json"));
export const fourQueens = lines("four-queens.jsonl");
export const fourQueensBranchAndBound = lines("four-queens-branch-and-bound.jsonl");

export const DEFAULT_COSTS = [
  [8, 7, 2, 3],
  [7, 8, 1, 3],
  [7, 9, 6, 6],
  [9, 2, 6, 8],
];

export const DEPTH_FIRST = [
  "backtracking",
  "brute-force",
  "permutations",
  "forward-checking",
  "mrv",
];

/** The fixtures leave out a count that is 0. */
export function withZeros(counts) {
  return {
    choose: 0,
    conflict: 0,
    backtrack: 0,
    solution: 0,
    wipeout: 0,
    expand: 0,
    cut: 0,
    ...counts,
  };
}
