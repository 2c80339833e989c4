// The model's picture in a file or on a sheet, where no window binds it and no text stands beside it.

import { boardStateOf } from "../../constraints/board-state.js";
import { textWidth } from "../../draw/measure.js";
import { text } from "../../draw/shapes.js";
import { ownFrame } from "../../draw/signs.js";
import { crosswordOf } from "./crossword.js";
import { rowWidth } from "./domain.js";
import { edgeLabels, LINE, labelledEdges } from "./edge-labels.js";
import { allOfIt, LOOKS, markOf } from "./figure.js";
import { gridCells } from "./grid.js";
import { columnsOf } from "./sum.js";
import { tableOf } from "./table.js";

/** @import { Picture } from "../../draw/shapes.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { ModelWords } from "./words.js" */

/** @type {import("./lit.js").Lit} */
const UNLIT = { constraints: [], colour: "cut" };

const GROWTHS = [1, 1.15, 1.3, 1.5, 1.7, 2.2, 3];

/** A page shrinks a wider picture until it is hard to read, so only whole names are worth that. */
const WIDEST_FOR_TEXTS = 700;

/** Of a mark's explanation. */
const MOST_LINES = 3;

/** @type {(size: [number, number], lane: Lane, words: ModelWords) => [number, number]} It grows until it is all there, with whole names, listed domains and labelled edges. */
export function grown([width, cell], lane, words) {
  /** @type {(by: number, wantsTexts: boolean) => unknown} */
  function fits(by, wantsTexts) {
    const frame = ownFrame(by * width, by * cell);
    if (words.picture !== "graph")
      return (
        crosswordOf(words, frame) ??
        gridCells(words, frame) ??
        tableOf(boardStateOf(null, lane), frame, words, UNLIT)
      );
    const all = !words.model.sum && allOfIt(words, frame, true);
    if (!all) return columnsOf(words, frame);
    const [figure, graph] = all;
    if (graph.look === LOOKS.length - 1 || graph.scale < 1) return false;
    if (!wantsTexts) return true;
    const { domain } = LOOKS[graph.look];
    return (
      words.labels.map(rowWidth).every((row) => row <= domain || row > LOOKS[0].domain) &&
      edgeLabels(figure, graph, []).length === labelledEdges(figure, graph).length
    );
  }
  const by =
    GROWTHS.find((by) => by * width <= WIDEST_FOR_TEXTS && fits(by, true)) ??
    GROWTHS.find((by) => fits(by, false)) ??
    1;
  return [by * width, by * cell];
}

/** @type {(sentence: string, width: number) => string[]} */
function wrapped(sentence, width) {
  /** @type {string[]} */
  const rows = [];
  for (const word of sentence.split(" ")) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && textWidth(longer) <= width) rows[rows.length - 1] = longer;
    else if (rows.push(word) > MOST_LINES) return [...rows.slice(0, -2), `${rows.at(-2)}…`];
  }
  return rows;
}

/** @type {(picture: Picture, words: ModelWords) => Picture} Under it, the constraint that each of its marks stands for. */
export function withMarksExplained({ width, height, shapes }, { statements }) {
  const written = new Set(shapes.map((it) => it.kind === "text" && it.text));
  const rows = statements
    .filter((it) => written.has(markOf(it, true)))
    .flatMap((it) => wrapped(`${markOf(it, true)} ${it.text}`, width - 24));
  return {
    width: Math.max(width, ...rows.map((it) => textWidth(it) + 8)),
    height: height + (rows.length > 0 ? rows.length * LINE + 8 : 0),
    shapes: [
      ...shapes,
      ...rows.map((it, row) =>
        text(4, height + 4 + (row + 0.5) * LINE, it, { fill: "ink", anchor: "start" }),
      ),
    ],
  };
}
