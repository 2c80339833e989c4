// A sheet to fill in by hand, and its answer key.

import { blankTree, treeSoFar } from "../draw/tree/printed.js";
import { Lane } from "../engine/lane.js";
import { problemOf } from "../setup/problem.js";
import { drawing, table } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { cellsShown } from "../words/events.js";
import { traceHeadings } from "./trace.js";

/** @import { Options } from "../engine/lane.js" */
/** @import { Setup } from "../setup/setup.js" */
/** @import { Words } from "../setup/problem.js" */

/** What a page holds. The empty table always has them all, so its length gives nothing away. */
export const SHEET_ROWS = 32;

/**
 * @param {Options} options
 * @param {string} label Tells one problem from another.
 * @param {Setup} setup
 * @param {Words} words
 * @returns {{ sheet: HTMLElement, key: HTMLElement }}
 */
export function worksheetPages(options, label, setup, words) {
  const problem = problemOf(setup);
  const lane = new Lane(problem, options);
  const { subject, task } = problem.lessons.sheet(lane, words);
  const title = `${lane.strategy.label}, ${subject}${label && `: ${label}`}`;

  /** @type {(rows: string[][], tree: import("../draw/shapes.js").Picture) => HTMLElement[]} */
  function work(rows, tree) {
    const board = problem.board.printed(lane, words);
    return [
      el("div", { class: "pictures" }, drawing(board, "Board"), drawing(tree, "Tree")),
      table("Trace", traceHeadings(lane, words), rows, {
        style: `--letters: ${Math.max(...rows.map((cells) => cells[cells.length - 1].length))}`,
      }),
    ];
  }

  const blanks = Array.from({ length: SHEET_ROWS }, (_, index) =>
    traceHeadings(lane, words).map((_, col) => (col ? "" : String(index + 1))),
  );
  const sheet = el(
    "section",
    {},
    el("h2", {}, title, el("span", {}, "Name: ________________________")),
    el(
      "p",
      {},
      `Trace the search in the table and draw its tree. Stop at the first solution, at the end of the search, or after step ${SHEET_ROWS}. ${task}`,
    ),
    work(blanks, blankTree(lane, setup, words)),
  );

  while (lane.step < SHEET_ROWS && !lane.isDone && lane.scene.counts.solution === 0) {
    lane.go({ step: lane.step + 1 });
  }
  const rows = lane
    .trace(1, lane.step)
    .map((row) => [String(row.event.step), ...cellsShown(row, lane, words)]);
  const ending = `Step ${lane.step}: ${problem.narration.sentence(lane, words)}`;
  const key = el(
    "section",
    {},
    el("h2", {}, `Answer key. ${title}`),
    el("p", {}, ending),
    work(rows, treeSoFar(lane, setup, words)),
  );
  lane.dispose();
  return { sheet, key };
}
