// The model's picture, as the stage asks for it.

import { JUST_REMOVED, variablesBoard } from "../../constraints/board.js";
import { boardStateOf, describeVariable } from "../../constraints/board-state.js";
import { contains } from "../../draw/geometry.js";
import { vertexAt } from "../../draw/graph/arrangement.js";
import { box, lines, text } from "../../draw/shapes.js";
import { clipped } from "../../text/phrases.js";
import { select } from "../../ui/controls.js";
import { crosswordOf, crosswordShapes } from "./crossword.js";
import { arrange } from "./figure.js";
import { MARGIN } from "./footnote.js";
import { graphShapes } from "./graph.js";
import { gridCells, gridShapes } from "./grid.js";
import { litOf } from "./lit.js";
import { grown, withMarksExplained } from "./paper.js";
import { MOST_IN_CLEAR_GRAPH, PICTURES } from "./pictures.js";
import { columnsOf, sumShapes } from "./sum.js";
import { tableOf, tableShapes } from "./table.js";
import { inRanges } from "./words.js";

/** @import { Board } from "../../setup/problem.js" */
/** @import { ModelWords } from "./words.js" */

/** Of a variable's constraints, in words. */
const MOST_TOLD = 6;

/** @type {Record<string, { share: number, aspect: number }>} The pictures that need more width than usual. */
const ROOMS = { table: { share: 0.6, aspect: 0.9 }, crossword: { share: 0.56, aspect: 0.5 } };

/** @type {(frame: import("../../setup/problem.js").Frame, words: ModelWords) => typeof frame} In place of another picture, the graph leaves a line to say so. */
const graphFrame = (frame, { picture }) =>
  picture === "graph" ? frame : { ...frame, cell: frame.cell - MARGIN };

/** @type {Board<any>["legend"]} */
const LEGEND = {
  broken: ["broken", lines([[2, 9, 16, 9]], { stroke: "conflict", weight: 4 })],
  narrows: ["removes a value", lines([[2, 9, 16, 9]], { stroke: "cut", weight: 4 })],
  open: ["may go here", box(1, 3, 16, 12, { stroke: "muted", dashed: true }, 3)],
  removed: JUST_REMOVED,
  choice: ["Nodes show the value"],
  pair: ["Nodes show variable and value"],
};

/** @type {(isOnPaper: boolean) => Board<ModelWords>} */
const boardFor = (isOnPaper) =>
  variablesBoard((state, frame, words, lane) => {
    const [columns, lit] = [columnsOf(words, frame), litOf(state, lane)];
    if (columns) return sumShapes(state, columns, words, lit);
    const crossword = crosswordOf(words, frame);
    if (crossword) return crosswordShapes(state, crossword, frame, words, lit);
    const cells = gridCells(words, frame);
    if (cells) return gridShapes(state, cells, frame, words, lit);
    const table = tableOf(state, frame, words, lit);
    if (table) return tableShapes(state, table, frame, words, lit);
    const graph = graphShapes(state, graphFrame(frame, words), words, lit, isOnPaper);
    if (words.picture === "graph") return graph;
    const [x, y] = [frame.left + frame.width / 2, frame.top + frame.cell - MARGIN / 2];
    return [...graph, text(x, y, `No room for the ${words.picture}`, { fill: "muted" })];
  }, grown);

const [plain, onPaper] = [false, true].map(boardFor);

/** @type {(variable: number, words: ModelWords, broken?: number[]) => string} Those that are broken come first. */
function constraintsOn(variable, { statements }, broken = []) {
  const own = statements.filter(({ scope }) => scope.includes(variable));
  const failed = own.filter(({ constraints }) => broken.some((it) => constraints.includes(it)));
  const told = [...new Set([...failed, ...own])]
    .slice(0, MOST_TOLD)
    .map((it) => clipped(it.text.slice(0, 150), 72) + (failed.includes(it) ? " is broken" : ""));
  if (own.length > MOST_TOLD) told.push(`${own.length - MOST_TOLD} more`);
  return told.join("; ") || "none";
}

/** @type {Board<ModelWords>} */
export const BOARD = {
  ...plain,
  title: ({ model, picture }) => (model.sum ? "Sum" : PICTURES[picture]),
  titleControl: ({ player }, { pictures, picture }) =>
    pictures.length > 1 &&
    select(
      "Picture",
      pictures.map((it) => [it, PICTURES[it]]),
      picture,
      (picture) => player.show({ picture }),
    ),
  legend: LEGEND,
  picture: (store, lane, words) => withMarksExplained(onPaper.picture(store, lane, words), words),
  printed: (lane, words) => withMarksExplained(onPaper.printed(lane, words), words),
  form: (_lane, { model, names, picture }) => ({
    kind: "free",
    rows: 1,
    ...(!model.sum &&
      names.length > MOST_IN_CLEAR_GRAPH &&
      (picture === "graph" ? { share: 0.6 } : ROOMS.table)),
    ...ROOMS[picture],
  }),

  spotAt(point, store, lane, frame, words) {
    const columns = columnsOf(words, frame);
    const state = boardStateOf(store, lane);
    const cells = columns
      ? [...columns.cells, ...columns.domains]
      : (crosswordOf(words, frame)?.entries ??
        gridCells(words, frame) ??
        tableOf(state, frame, words, litOf(state, lane))?.tags);
    const variable = cells
      ? cells.find((it) => contains(it, { ...point, width: 0, height: 0 }))?.variable
      : vertexAt(arrange(state, graphFrame(frame, words), words)[1], point);
    return typeof variable === "number" && variable < words.names.length
      ? { variable, value: 0 }
      : null;
  },

  grid(store, lane, frame, words) {
    const state = boardStateOf(store, lane);
    const { constraints, colour } = litOf(state, lane);
    const broken = colour === "conflict" ? constraints : [];
    return {
      ...plain.grid(store, lane, frame, words),
      columns: ["Value", "Domain", "Constraints"],
      texts: words.labels.map((labels, variable) => [
        describeVariable(state, variable, words),
        inRanges(labels),
        constraintsOn(variable, words, broken),
      ]),
    };
  },

  keys(store, lane) {
    const { constraints, colour } = litOf(boardStateOf(store, lane), lane);
    const isTable = /** @type {ModelWords} */ (store.words).picture === "table";
    const open = isTable && lane.strategy.looksAhead ? ["open"] : [];
    if (constraints.length === 0) return open;
    return [
      ...open,
      colour === "cut" ? "narrows" : "broken",
      ...(lane.strategy.looksAhead ? ["removed"] : []),
    ];
  },

  thumbnail: () => [],

  remark: (store, words) =>
    store.inspected
      ? `${plain.remark(store, words)} Constraints: ${constraintsOn(store.inspected.spot.variable, words)}.`
      : "",
};
