// A sheet to fill in by hand, and its answer key.

import { boardPicture } from "../draw/board.js";
import { sceneModel } from "../draw/board-model.js";
import { blankTree, treeSoFar } from "../draw/tree/printed.js";
import { Lane } from "../state/lane.js";
import { count } from "../state/numbers.js";
import { drawing, table } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { sentenceOf } from "../words/sentence.js";
import { traceCells, traceHeadings } from "../words/trace-row.js";

/** @import { Options } from "../../lib/unchoose.js" */
/** @import { View } from "../state/view.js" */
/** @import { Conventions } from "../words/conventions.js" */

/** What a page holds. The empty table always has them all, so its length gives nothing away. */
export const SHEET_ROWS = 32;

const BOARD_SIDE = 180;

/**
 * @param {Options} options
 * @param {string} label Tells one problem from another.
 * @param {View} view
 * @param {Conventions} words
 * @returns {{ sheet: HTMLElement, key: HTMLElement }}
 */
export function worksheetPages(options, label, view, words) {
  const lane = new Lane(options);
  const { n, given = [] } = options;
  const title = `${lane.strategy.label}, ${count(n, "queen")}${label && `: ${label}`}`;

  /** @type {(rows: string[][], tree: import("../draw/shapes.js").Picture) => HTMLElement[]} */
  function work(rows, tree) {
    const board = boardPicture(
      { ...sceneModel(lane, "none"), frame: undefined },
      Math.max(BOARD_SIDE, options.costs ? 30 * n : 0),
      words,
    );
    return [
      el("div", { class: "pictures" }, drawing(board, "Board"), drawing(tree, "Tree")),
      table("Trace", traceHeadings(words), rows),
    ];
  }

  const blanks = Array.from({ length: SHEET_ROWS }, (_, index) =>
    traceHeadings(words).map((_, col) => (col ? "" : String(index + 1))),
  );
  const task = [
    given.length > 0 &&
      `Keep the boxed queens (${given.map((queen) => words.square(queen)).join("; ")}). `,
    `Trace the search in the table and draw its tree. Stop at the first solution, at the end of the search, or after step ${SHEET_ROWS}. `,
    lane.strategy.looksAhead
      ? "Leave the checks blank. "
      : "Where a square is tested, a check is “free” or “taken”. ",
    words.fill("Write a partial solution as the {choice} of each {level}'s queen."),
  ];
  const sheet = el(
    "section",
    {},
    el("h2", {}, title, el("span", {}, "Name: ________________________")),
    el("p", {}, task),
    work(blanks, blankTree(lane, view, words)),
  );

  while (lane.step < SHEET_ROWS && !lane.isDone && lane.scene.state.counts.solution === 0) {
    lane.go({ step: lane.step + 1 });
  }
  const rows = lane.engine
    .trace(1, lane.step)
    .map((row) => [String(row.event.step), ...traceCells(row, lane.strategy, words)]);
  const ending = `Step ${lane.step}: ${sentenceOf(lane, words)}`;
  const key = el(
    "section",
    {},
    el("h2", {}, `Answer key. ${title}`),
    el("p", {}, ending),
    work(rows, treeSoFar(lane, view, words)),
  );
  lane.dispose();
  return { sheet, key };
}
