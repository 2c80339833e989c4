// A program's state at the current step, as pairs of a call and its variables.

import { loopsOf } from "../../words/listing.js";
import { sceneOf, squareOf } from "./setup.js";

/** @import { Lane } from "../../state/lane.js" */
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
 * The calls of the Java or the TypeScript listing.
 * @type {(lane: Lane, showsBits: boolean) => string[][]}
 */
export const placeCalls = (lane, showsBits) =>
  loopsOf(lane).map((pick, depth) => {
    if (!pick) return [`place(${depth})`, ""];
    const [col, n] = [pick.choice, lane.frame.choices];
    const bits = showsBits ? `, d = bit(${depth - col + n - 1}), a = bit(${depth + col})` : "";
    return [`place(${depth})`, `col = ${col}${bits}`];
  });

/**
 * @param {Lane} lane
 * @returns {string[][]}
 */
export function choicePoints(lane) {
  const { n, event } = sceneOf(lane).state;
  return loopsOf(lane)
    .flatMap((pick) => (pick ? squareOf(pick) : []))
    .map(({ row, col }, index, all) => {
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
    ["on the board", words.vector(scene.values)],
  ];
}
