// Queens' own keys of a setup, and the searches that follow from them.

import { boardLimits, seededCosts } from "../../../pkg/unchoose.js";
import {
  HEURISTICS,
  heuristicsFor,
  remarkOnHeuristics,
  settingsFor,
} from "../../constraints/strategies.js";
import { perStep } from "../../engine/lane.js";
import { oneOf, upTo } from "../../setup/values.js";
import { count, readWhole } from "../../text/numbers.js";
import { NO_UNCHOOSE_PROGRAMS } from "./listings/index.js";
import { STRATEGIES } from "./strategies.js";

/** @import { Options, Square } from "../../../lib/unchoose.js" */
/** @import { Line } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Problem, Spot } from "../../setup/problem.js" */
/** @import { Setup } from "../../setup/setup.js" */

/**
 * @typedef {object} OwnSetup
 * @property {number} n
 * @property {Square[]} given
 * @property {number} seed Picks the costs unless there are `costs`.
 * @property {number} set Picks the problems of a set of worksheets; 0 for none.
 * @property {number[][]} costs
 * @property {"" | "no-copy" | "missing-unchoose" | "linear-scan"} pitfall
 * @property {0 | 1} from The number of the first row and column.
 * @property {"row" | "column"} levels What one level of the tree fills.
 */

export const LARGEST_SEED = 2 ** 32 - 1;

/** @param {Setup} setup */
export const own = (setup) => /** @type {Setup & OwnSetup} */ (setup);

/** @param {Lane} lane */
export const optionsIn = (lane) => /** @type {Options} */ (/** @type {unknown} */ (lane.options));

export const boardFactsOf = perStep(({ engine }) => engine.boardFacts());

/** @param {Lane} lane The first empty row, and the first empty column, that have no safe square. */
export function blockedLines(lane) {
  const [queens, { free }] = [lane.scene.values, boardFactsOf(lane)];
  const open = queens.flatMap((col, row) => (col === null ? [row] : []));
  return {
    row: open.find((it) => free[it] === 0),
    col: [...queens.keys()].find(
      (it) => !queens.includes(it) && !open.some((other) => (free[other] >>> it) & 1),
    ),
  };
}

/** Those of the latest step, if it is a conflict. On a full board, only the queens above count. */
export const attackersOf = perStep(({ engine, event }) =>
  event?.type === "conflict"
    ? engine
        .attackers(squareOf(event))
        .filter(({ row, removed }) => removed || event.culprits?.includes(row))
    : [],
);

/**
 * The queens that leave no room on a square. One with no line stands in its level.
 * @type {(lane: Lane, square: Square) => (Square & { line: Line | null })[]}
 */
export const blockersOf = (lane, square) =>
  lane.engine.blockers(square).map(({ queen, line }) => ({ ...queen, line }));

/** @type {(spot: Spot) => Square} */
export const squareOf = ({ variable, value }) => ({ row: variable, col: value });

/** @type {(square: Square) => Spot} */
export const spotOf = ({ row, col }) => ({ variable: row, value: col });

/**
 * Rows are parted by `_` and their numbers by `.`, which chat programs leave alone.
 * @type {(text: string, key: string, highest: number) => number[][]}
 */
const readRows = (text, key, highest) =>
  text
    .split("_")
    .map((row) =>
      row.split(".").map((cell) => readWhole(cell, `each number in ${key}`, 0, highest)),
    );

/** @param {number[][]} rows */
const writeRows = (rows) => rows.map((row) => row.join(".")).join("_");

/** @type {Problem["settings"]} */
export const SETTINGS = {
  n: {
    initial: 4,
    read: (text) => readWhole(text, "n, the board size,", 1, boardLimits().largestBoard),
    isSubject: true,
    separatesWork: true,
  },
  given: {
    initial: [],
    read: (text, key) =>
      readRows(text, key, boardLimits().largestBoard - 1).map((pair) => {
        if (pair.length !== 2)
          throw new RangeError("given must be row.column pairs, as in 0.1_2.0.");
        return { row: pair[0], col: pair[1] };
      }),
    write: (/** @type {Square[]} */ given) => writeRows(given.map(({ row, col }) => [row, col])),
    workName: "given queens",
    turn: (/** @type {Square[]} */ given, { levels }) =>
      levels === "row" ? given : given.map(({ row, col }) => ({ row: col, col: row })),
  },
  seed: { initial: 0, read: upTo(LARGEST_SEED) },
  set: { initial: 0, read: upTo(LARGEST_SEED) },
  costs: {
    initial: [],
    read: (text, key) => readRows(text, key, boardLimits().highestCost),
    write: writeRows,
    workName: "costs",
    turn: (/** @type {number[][]} */ costs, { levels }) =>
      levels === "row" ? costs : costs.map((_, col) => costs.map((row) => row[col])),
  },
  pitfall: { initial: "", read: oneOf(["no-copy", "missing-unchoose", "linear-scan"]) },
  ...settingsFor(Object.keys(HEURISTICS)),
  from: {
    initial: 0,
    read: oneOf([0, 1]),
    isConvention: true,
    choice: [
      "Count from",
      [
        [0, "0"],
        [1, "1"],
      ],
    ],
  },
  levels: {
    initial: "row",
    read: oneOf(["row", "column"]),
    isConvention: true,
    choice: [
      "One level per",
      [
        ["row", "Row"],
        ["column", "Column"],
      ],
    ],
  },
};

/** @param {Setup} setup */
export function costsOf(setup) {
  const { n, costs, seed } = own(setup);
  return costs.length > 0 ? costs : seededCosts(n, seed);
}

/**
 * Whether the problem is the one with costs. It has no given queens.
 * @param {Setup} setup
 */
export const hasCosts = ({ strategy, versus }) =>
  [strategy, versus].some((name) => STRATEGIES[name]?.isBestFirst);

/** @param {Setup} setup */
export const lacksUnchoose = ({ pitfall, strategy }) =>
  pitfall === "missing-unchoose" && strategy === "backtracking";

/** @type {Problem["search"]["optionsOf"]} */
export const optionsOf = (setup, strategy, isFirst) => ({
  n: setup.n,
  strategy,
  ...(hasCosts(setup) ? { costs: costsOf(setup) } : { given: setup.given }),
  ...heuristicsFor(setup, strategy),
  ...(isFirst && lacksUnchoose(setup) && { pitfall: "missing-unchoose" }),
});

/** @type {Problem["editor"]["fixLink"]} */
export function fixLink(setup) {
  const { n, costs, given } = own(setup);
  /** @type {ReturnType<Problem["editor"]["fixLink"]>} */
  const changes = [];
  if (costs.length > 0 && [costs, ...costs].some(({ length }) => length !== n))
    changes.push([{ costs: [] }, `costs must have ${n} rows of ${n} numbers.`]);
  if (given.some(({ row, col }) => Math.max(row, col) >= n))
    changes.push([
      { given: [] },
      `a given queen is off the board: rows and columns run from 0 to ${n - 1}.`,
    ]);
  else if (given.length > n * n)
    changes.push([{ given: [] }, "given has more queens than squares."]);
  return changes;
}

/** @type {Problem["search"]["remark"]} */
export function remark(setup) {
  const { given, pitfall, strategy } = own(setup);
  if (given.length > 0 && hasCosts(setup))
    return `Branch and bound starts from an empty board. It sets aside your ${count(given.length, "given queen")}, and any other strategy brings ${given.length > 1 ? "them" : "her"} back.`;
  return pitfall && strategy !== "backtracking"
    ? "A pitfall applies to plain backtracking only."
    : remarkOnHeuristics(setup);
}

/** @type {Problem["lessons"]["programsFor"]} The real programs start from an empty board. */
export function programsFor(setup, all) {
  if (own(setup).given.length > 0) return { template: all.template };
  const { python, typescript } = all;
  if (setup.pitfall === "no-copy" && python) return { python, typescript };
  return lacksUnchoose(setup) ? NO_UNCHOOSE_PROGRAMS : all;
}

/** @type {Problem["lessons"]["whyUnfit"]} */
export function whyUnfit(setup) {
  const { given, pitfall } = own(setup);
  if (given.length > 0)
    return `The programs start from an empty board. Remove the given ${given.length > 1 ? "queens" : "queen"} to see them.`;
  return pitfall === "no-copy" || lacksUnchoose(setup)
    ? "The other languages come back when the bug is removed."
    : "";
}
