// A program's state at the current step, as pairs of a call and its variables.

/** @import { Lane } from "../state/lane.js" */
/** @import { Conventions } from "./conventions.js" */

/**
 * Rows from 1, the newest queen first.
 * @param {number[]} queens
 */
export const schemeList = (queens) =>
  `(${queens
    .map((col) => col + 1)
    .reverse()
    .join(" ")})`;

/**
 * The value of each open loop, oldest first. A choose belongs to the call that made it, so the call
 * for the next level has not begun.
 * @param {Lane} lane
 */
const loopValues = ({ scene: { path, child } }) => (child ? [...path, child.square] : path);

/**
 * @param {import("../state/view.js").View["listing"]} listing
 * @param {Lane} lane
 * @param {Conventions} words
 * @returns {string[][]}
 */
export function frames(listing, lane, words) {
  const { event, n } = lane.scene.state;
  const loops = loopValues(lane);
  const isInLoop = event?.type === "choose" || lane.scene.child;
  const partial = Array(n).fill(null);
  for (const { row, col } of lane.options.given ?? []) partial[row] = col;

  return (isInLoop ? loops : [...loops, null]).map((square, depth) => {
    if (listing !== "template") {
      const bits =
        square && listing === "typescript"
          ? `, d = bit(${depth - square.col + n - 1}), a = bit(${depth + square.col})`
          : "";
      return [`place(${depth})`, square ? `col = ${square.col}${bits}` : ""];
    }
    const call = `explore(${words.vector(partial)})`;
    if (!square) return [call, ""];
    partial[square.row] = square.col;
    return [
      call,
      lane.strategy.picksRows
        ? words.square(square)
        : `${words.choice} = ${square.col + words.from}`,
    ];
  });
}

/**
 * @param {Lane} lane
 * @returns {string[][]}
 */
export function choicePoints(lane) {
  const { n, event } = lane.scene.state;
  return loopValues(lane).map(({ row, col }, index, all) => {
    const untried = Array.from({ length: n - col - 1 }, (_, offset) => col + offset + 2);
    const resumes = event?.type === "backtrack" && index === all.length - 1;
    return [
      `column ${row + 1}: ${resumes ? "resumes after" : "row"} ${col + 1}`,
      `untried (${untried.join(" ")})`,
    ];
  });
}

/** @type {(lane: Lane, words: Conventions) => string[][]} */
export function frontierVariables({ engine, scene }, words) {
  const frontier = engine.frontier(0);
  return [
    ["best", String(frontier?.best?.bound ?? "none yet")],
    ["frontier", `${frontier?.len} waiting`],
    ["on the board", words.vector(scene.state.queens)],
  ];
}
