// The graph, as the stage asks for it.

import { toggleEdge } from "../../../pkg/unchoose.js";
import { JUST_REMOVED, variablesBoard } from "../../constraints/board.js";
import { boardStateOf } from "../../constraints/board-state.js";
import { outlineOf, vertexAt, whole } from "../../draw/graph/arrangement.js";
import { box, lines } from "../../draw/shapes.js";
import { ownFrame } from "../../draw/signs.js";
import { arrange, figureOf } from "./figure.js";
import { graphShapes, thumbnail } from "./picture.js";
import { keepLayout } from "./words.js";

/** @import { Lane } from "../../engine/lane.js" */
/** @import { App } from "../../main.js" */
/** @import { Board, Spot } from "../../setup/problem.js" */
/** @import { Colours } from "./words.js" */

/** @type {Board<any>["legend"]} */
const LEGEND = {
  clash: ["same colour", lines([[2, 9, 16, 9]], { stroke: "conflict", weight: 4 })],
  left: ["colour left", box(2, 2, 14, 14, { fill: "green" }, 3)],
  removed: JUST_REMOVED,
  choice: ["Nodes show the colour"],
  pair: ["Nodes show name and colour"],
};

/** @type {(app: App, spot: Spot) => void} The second of two picks adds their edge, or takes it away. */
function pickVertex({ store, player }, spot) {
  const words = /** @type {Colours} */ (store.words);
  const { names, graph, layout, input: former } = words;
  const first = store.inspected?.spot.variable;
  if (first === undefined || first === spot.variable)
    return store.set({ inspected: first === undefined ? { lane: store.lane, spot } : null });
  const ends = [first, spot.variable].sort((one, other) => one - other);
  let input = former;
  store.guard(() => {
    input = toggleEdge(former, ends[0], ends[1]);
  });
  keepLayout(input, {
    places: layout.diagram ?? layout.places,
    outline: outlineOf(figureOf(words, false)),
  });
  if (input === former || !player.show({ input }, "quietly")) return;
  const wereJoined = graph.neighbours[ends[0]].includes(ends[1]);
  const text = `${names[ends[0]]} and ${names[ends[1]]} are ${wereJoined ? "no longer " : ""}joined.`;
  store.set({ notice: { text, action: "undo" } });
}

/** @type {(size: [number, number], lane: Lane, words: Colours) => [number, number]} On paper it grows until it is all there, with whole names. */
function grown([width, cell], { strategy }, words) {
  /** @param {number} by */
  const fits = (by) =>
    whole(
      figureOf(words, Boolean(strategy.looksAhead)),
      ownFrame(by * width, by * cell),
    )?.names.every((name, at) => name === words.names[at]);
  const by = [1, 1.3, 1.7, 2.2, 3].find(fits) ?? 1;
  return [by * width, by * cell];
}

const plain = variablesBoard(graphShapes, grown);

/** @type {Board<Colours>} */
export const BOARD = {
  title: ({ layout }) => (layout.borders ? "Map" : "Graph"),
  legend: LEGEND,
  ...plain,

  spotAt(point, store, lane, frame, words) {
    const variable = vertexAt(arrange(boardStateOf(store, lane), frame, words), point);
    return variable === null ? null : { variable, value: 0 };
  },

  keys: (_store, { strategy, scene }) =>
    strategy.looksAhead ? ["left", "removed"] : scene.kind === "conflict" ? ["clash"] : [],
  thumbnail,

  remark(store, words) {
    if (!store.inspected) return "";
    const { spot } = store.inspected;
    const name = words.names[spot.variable];
    if (store.setup.panel === "input")
      return `Pick a second vertex to join it to ${name}, or to part the two.`;
    const others = words.graph.neighbours[spot.variable].map((it) => words.names[it]);
    const touching = others.length > 12 ? `${others.length} vertices` : others.join(", ") || "none";
    return `${plain.remark(store, words)} Neighbours: ${touching}.`;
  },

  picker: (app) => (app.store.setup.panel === "input" ? (spot) => pickVertex(app, spot) : null),
};
