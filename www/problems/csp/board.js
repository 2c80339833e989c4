// The model's picture, as the stage asks for it.

import { JUST_REMOVED, variablesBoard } from "../../constraints/board.js";
import { boardStateOf, describeVariable } from "../../constraints/board-state.js";
import { contains } from "../../draw/geometry.js";
import { vertexAt } from "../../draw/graph/arrangement.js";
import { lines } from "../../draw/shapes.js";
import { clipped } from "../../text/phrases.js";
import { arrange } from "./figure.js";
import { graphShapes } from "./graph.js";
import { litOf } from "./lit.js";
import { grown, withMarksExplained } from "./paper.js";
import { columnsOf, sumShapes } from "./sum.js";
import { inRanges } from "./words.js";

/** @import { Board } from "../../setup/problem.js" */
/** @import { ModelWords } from "./words.js" */

/** Of a variable's constraints, in words. */
const MOST_TOLD = 6;

/** A graph of more variables takes more of the lane. */
const MOST_IN_USUAL_ROOM = 12;

/** @type {Board<any>["legend"]} */
const LEGEND = {
  broken: ["broken", lines([[2, 9, 16, 9]], { stroke: "conflict", weight: 4 })],
  narrows: ["removes a value", lines([[2, 9, 16, 9]], { stroke: "cut", weight: 4 })],
  removed: JUST_REMOVED,
  choice: ["Nodes show the value"],
  pair: ["Nodes show variable and value"],
};

/** @type {(isOnPaper: boolean) => Board<ModelWords>} */
const boardFor = (isOnPaper) =>
  variablesBoard((state, frame, words, lane) => {
    const [columns, lit] = [columnsOf(words, frame), litOf(state, lane)];
    return columns
      ? sumShapes(state, columns, words, lit)
      : graphShapes(state, frame, words, lit, isOnPaper);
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
  title: ({ model }) => (model.sum ? "Sum" : "Constraint graph"),
  legend: LEGEND,
  picture: (store, lane, words) => withMarksExplained(onPaper.picture(store, lane, words), words),
  printed: (lane, words) => withMarksExplained(onPaper.printed(lane, words), words),
  form: (_lane, { model, names }) => ({
    kind: "free",
    rows: 1,
    ...(!model.sum && names.length > MOST_IN_USUAL_ROOM && { share: 0.6 }),
  }),

  spotAt(point, store, lane, frame, words) {
    const columns = columnsOf(words, frame);
    const variable = columns
      ? [...columns.cells, ...columns.domains].find((it) =>
          contains(it, { ...point, width: 0, height: 0 }),
        )?.variable
      : vertexAt(arrange(boardStateOf(store, lane), frame, words)[1], point);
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
    if (constraints.length === 0) return [];
    return [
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
