// A sheet to fill in by hand, and its answer key.

import { treeSoFar } from "../draw/tree/printed.js";
import { strategiesOf } from "../engine/engine.js";
import { Lane } from "../engine/lane.js";
import { problemOf } from "../setup/problem.js";
import { format } from "../text/numbers.js";
import { drawing, table } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { cellsShown, eventName } from "../words/events.js";
import { traceHeadings } from "./trace.js";

/** @import { Row } from "../../pkg/unchoose.js" */
/** @import { Picture } from "../draw/shapes.js" */
/** @import { Options } from "../engine/lane.js" */
/** @import { Instructions, Words } from "../setup/problem.js" */
/** @import { Children } from "../ui/dom.js" */
/** @import { Setup } from "../setup/setup.js" */

/** What a page holds. The empty table is as long for every sheet of a set, so it gives nothing away. */
export const SHEET_ROWS = 32;

/** Many answers are as long as they may be, so a table that has the room goes on a little. */
const SPARE_ROWS = 4;

const MOST_ON_A_LINE = 40;

/**
 * @typedef {object} Sheet
 * @property {Setup} setup
 * @property {Options} options
 * @property {number} [rows] If it has fewer than a page holds.
 * @property {number} [after] The step before it, if it is a stretch of a search.
 * @property {{ set: string, number: number }} [place] In its set.
 */

/** @type {Record<string, string>} The outcomes that Predict has other names for. */
const OUTCOMES = { reject: "conflict", enqueue: "choose" };

/** @type {(lane: Lane, words: Words) => string} What the rows of the table are. */
function rowsRule({ problem, question }, words) {
  const outcomes = (question?.options ?? []).map((guess) => {
    const meaning = words.fill(problem.narration.phrases.guesses[guess] ?? guess);
    return `“${OUTCOMES[guess] ?? eventName(guess, problem)}” (${meaning[0].toLowerCase()}${meaning.slice(1)})`;
  });
  if (outcomes.length === 0) return "";
  return `Write a row for each step, as things stand after it. The outcomes are ${outcomes.join(", ")}.`;
}

/** @type {(lane: Lane, words: Words, sheet: Sheet) => string} */
function goal(lane, words, { after }) {
  if (after !== undefined) {
    const path = lane.scene.path.map((spot) => words.name(spot));
    const reach = lane.engine.stretchReach();
    const start = path.length
      ? `The search's ${path.length > reach ? "latest choices" : "choices so far"} are, in order: ${path.slice(-reach).join("; ")}. It has only just made the last. Carry on`
      : "Trace the search from its start";
    return `${start} until the table is full, past any solution.`;
  }
  const stop = lane.strategy.isBestFirst ? "" : "at the first solution, or ";
  return `Trace the search in the table and draw its tree. Stop ${stop}where the search or the table ends. Rows may be left over.`;
}

/** @type {(lane: Lane, words: Words) => Picture} At step 0, with no domain worked out for the student. */
function barePicture({ problem, options: { heuristics: _, ...options } }, words) {
  const plain = new Lane(problem, { ...options, strategy: strategiesOf(problem.id)[0] });
  const picture = plain.problem.board.printed(plain, words);
  plain.dispose();
  return picture;
}

/** @type {(lane: Lane, words: Words, instructions: Instructions) => { headings: string[], cellsOf: (row: Row) => string[] }} */
function columnsOf(lane, words, { unused = [], added = [] }) {
  const headings = traceHeadings(lane, words);
  // They go before the outcome and the partial solution, or in place of that.
  const at = unused.includes(headings[headings.length - 1]) ? Infinity : -2;
  /** @type {(cells: string[], more: string[]) => string[]} */
  const arranged = (cells, more) => {
    const kept = cells.filter((_, col) => !unused.includes(headings[col]));
    return [...kept.slice(0, at), ...more, ...kept.slice(at)];
  };
  return {
    headings: arranged(
      headings,
      added.map(([heading]) => heading),
    ),
    cellsOf: (row) =>
      arranged(
        [format(row.event.step), ...cellsShown(row, lane, words)],
        added.map(([, cell]) => cell(row)),
      ),
  };
}

/** @type {(sheet: Sheet) => { sheet: HTMLElement, key: HTMLElement }} */
export function worksheetPages(about) {
  const { setup, options, rows = SHEET_ROWS, after, place } = about;
  const problem = problemOf(setup);
  const lane = new Lane(problem, options);
  const words = problem.words(setup, lane);
  const first = (after ?? 0) + 1;
  const last = after === undefined ? lane.engine.sheetEnd(rows) : after + rows;
  /** @param {number} step */
  function goTo(step) {
    while (!lane.go({ step }).arrived);
  }

  goTo(last);
  const trace = lane.trace(first, last);
  goTo(first - 1);
  const board = () => drawing(problem.board.printed(lane, words), "Board");
  const instructions = problem.lessons.sheet(lane, words);
  const { subject, task, rules = [] } = instructions;
  const listing = instructions.listing?.map(
    (line) => `${line}
`,
  );
  const program = listing && el("pre", { style: `--lines: ${listing.length}` }, listing);
  const { headings, cellsOf } = columnsOf(lane, words, instructions);
  const answers = trace.map((row) => {
    goTo(row.event.step);
    return cellsOf(row);
  });
  goTo(first - 1);
  const letters = Math.max(0, ...answers.map((cells) => cells[cells.length - 1].length));

  /** @type {(cell: string, col: number) => Children} Domains may take two small lines. */
  const wrapped = (cell, col) =>
    headings[col] === "Domains"
      ? el("div", { class: cell.length > MOST_ON_A_LINE ? "working long" : "working" }, cell)
      : cell;

  /** @type {(name: string, aside: string, text: HTMLElement[], pictures: Children[], cells: string[][]) => HTMLElement} */
  const page = (name, aside, text, pictures, cells) =>
    el(
      "section",
      { class: "worksheet" },
      el(
        "h2",
        {},
        name && el("b", {}, name),
        `${lane.strategy.label}: ${subject}`,
        el("span", {}, aside),
      ),
      text,
      el("div", { class: "pictures" }, ...pictures),
      table(
        "Trace",
        headings,
        cells.map((row) => row.map(wrapped)),
        { style: `--letters: ${letters}` },
      ),
      place && el("small", {}, `${problem.title}, ${place.set}, sheet ${place.number}`),
    );

  const spare = after === undefined ? Math.min(SPARE_ROWS, SHEET_ROWS - rows) : 0;
  // On a sheet of a set the first row is done, to show how one is written.
  const blanks = Array.from({ length: rows + spare }, (_, index) =>
    place && index === 0
      ? answers[0]
      : headings.map((_, col) => (col ? "" : format(first + index))),
  );
  const items = [...rules, rowsRule(lane, words)].map((rule) => rule && el("li", {}, rule));
  const sheet = page(
    place ? `Sheet ${place.number}` : "",
    "Name: ____________________",
    [el("p", {}, `${task} ${goal(lane, words, about)}`), el("ul", {}, items)],
    program
      ? [board(), program]
      : after === undefined
        ? [
            drawing(barePicture(lane, words), "Board"),
            el("div", { class: "room" }, "Your tree. If it needs more room, use the back."),
          ]
        : [board()],
    blanks,
  );

  // A best-first search ends by cutting nodes, well after its best solution.
  const best = trace.filter(({ event }) => event.type === "solution").at(-1)?.event.step;
  goTo((after === undefined && best) || last);
  const solved = board();
  goTo(last);
  const key = page(
    place ? `Key to sheet ${place.number}` : "Answer key",
    "",
    [el("p", {}, `Step ${format(lane.step)}: ${problem.narration.sentence(lane, words)}`)],
    [solved, after === undefined && drawing(treeSoFar(lane, setup, words), "Tree")],
    answers,
  );
  lane.dispose();
  return { sheet, key };
}
