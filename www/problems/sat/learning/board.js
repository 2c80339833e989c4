// The clauses, the implication graph and the trail, as the stage asks for them.

import { clamp, contains, padded } from "../../../draw/geometry.js";
import { shortNames, textWidth } from "../../../draw/measure.js";
import { box, lines } from "../../../draw/shapes.js";
import { onItsOwn } from "../../../draw/signs.js";
import { remembering } from "../../../setup/input.js";
import { count } from "../../../text/numbers.js";
import { chip, thumbnail } from "../picture.js";
import { clauseList, GAP, heading, ROW, slotFor } from "./clauses.js";
import { conflictShapes, FOOT, graphShapes } from "./graph.js";
import { layOut } from "./layout.js";
import { describeClauses, describeConflict, describeTrail, describeVariable } from "./spoken.js";
import { TRAIL_HEIGHT, trailShapes } from "./trail.js";
import { viewAt, viewOf } from "./view.js";

/** @import { Rect } from "../../../draw/geometry.js" */
/** @import { Lane } from "../../../engine/lane.js" */
/** @import { Board, Frame } from "../../../setup/problem.js" */
/** @import { Clauses } from "../words.js" */
/** @import { View } from "./view.js" */

/** The least width with the list beside the graph, and the least heights with the trail, and with the list under it. */
const [WIDE, WITH_TRAIL, TALL] = [500, 215, 320];

/** @type {NonNullable<Board<any>["legend"]>} */
export const LEGEND = {
  falseClause: ["conflict", ...conflictShapes({ x: 1, y: 3, width: 16, height: 12 })],
  learned: ["learned clause", box(1, 4, 16, 10, { fill: "highlight", stroke: "cut", weight: 1.5 })],
  moreCauses: [
    "more causes",
    lines([[4, 4, 14, 14]], { stroke: "muted", weight: 2.5, dashed: true }),
  ],
  forcedOnEdges: ["Edges show forced values"],
};

/** @type {(names: string[]) => (literal: number) => string} */
const labelsOf = (names) => (literal) => (literal < 0 ? "¬" : "") + names[Math.abs(literal) - 1];

/** @type {(names: string[], width: number) => string[]} */
const shortened = (names, width) => shortNames(names, (name) => slotFor(name) <= width);
const [namesWithin, namesInList] = [remembering(shortened), remembering(shortened)];

/** @type {(view: View, frame: Frame, words: Clauses, hasList?: boolean) => { list: Rect | null, scale: number, graph: Rect | null, trail: Rect | null, names: string[] }} */
function roomsOf(view, { left: x, top: y, width, cell }, { formula }, hasList = true) {
  const isWide = width >= WIDE && hasList;
  const names = namesWithin(formula.names, Math.max(56, width / (isWide ? 4.2 : 2.6)));
  const height = cell - (cell >= WITH_TRAIL ? TRAIL_HEIGHT : 0);
  const trail = height < cell ? { x, y: y + height, width, height: TRAIL_HEIGHT } : null;
  const all = { x, y, width, height };
  if (isWide) {
    const slot = Math.max(20, ...names.map(slotFor));
    const needed = 3 * slot + 2 * GAP + (formula.clauses.length > 12 ? 78 : 38);
    const scale = clamp(
      Math.min((0.27 * width) / needed, height / ((formula.clauses.length + 3) * ROW)),
      1,
      1.3,
    );
    const list = { ...all, width: Math.min(needed * scale, 0.38 * width), height: height - 4 };
    const graph = { ...all, x: x + list.width + 14, width: width - list.width - 14 };
    return { list, scale, graph, trail, names };
  }
  // The clauses have the room until there is a graph, and while a question about them leaves room for only one.
  if (!view.analysis && hasList && (view.standing === 0 || (view.asks && cell < TALL)))
    return { list: all, scale: 1, graph: null, trail, names };
  if (cell < TALL || !hasList) return { list: null, scale: 1, graph: all, trail, names };
  const rows = ROW * clamp(Math.floor((height - 230) / ROW), 2, 5);
  const list = { ...all, y: y + height - rows - 4, height: rows };
  return { list, scale: 1, graph: { ...all, height: height - rows - 26 }, trail, names };
}

/** @type {(view: View, graph: Rect, names: string[]) => { area: Rect, layout: import("./layout.js").Layout }} */
function graphIn(view, graph, names) {
  const area = { ...graph, height: graph.height - FOOT };
  const gutter =
    8 + textWidth(`${area.width >= 400 ? "level " : ""}${view.trail.length > 9 ? "< 00" : "< 0"}`);
  const layout = layOut(
    view,
    { ...area, x: area.x + gutter, width: area.width - gutter },
    labelsOf(names),
  );
  return { area, layout };
}

/** @type {(view: View, lane: Lane, frame: Frame, words: Clauses, title?: string) => import("../../../draw/shapes.js").Shape[]} With a title, it has no list. */
function shapesOf(view, lane, frame, words, title) {
  const { list, scale, graph, trail, names } = roomsOf(view, frame, words, !title);
  const given = words.formula.clauses.length;
  const shapes = list
    ? clauseList(view, lane, list, {
        given,
        names: list.width < frame.width ? names : namesInList(words.formula.names, list.width - 80),
        scale,
      })
    : [];
  const labelOf = labelsOf(names);
  if (trail) shapes.push(...trailShapes(view, trail, labelOf));
  if (!graph) return shapes;
  const { area, layout } = graphIn(view, graph, names);
  const clause = (/** @type {number[]} */ literals) => literals.map(labelOf).join(" ∨ ");
  const total = view.analysis ? view.trail.length : view.standing;
  const shown = layout.nodes.filter(({ place }) => place < total).length;
  const [part, goal] = [
    `${shown} of ${count(total, "value")}`,
    view.analysis ? "the conflict" : "the latest",
  ];
  const why =
    layout.part === "cone"
      ? `those that lead to ${goal}`
      : `those nearest to ${view.cut ? "the cut" : goal}`;
  const whole =
    total > 0
      ? "Arrows lead from causes. A value's number is the clause that forced it"
      : "No variable has a value yet";
  return [
    ...shapes,
    ...heading(
      graph,
      shown < total
        ? [`${part}: ${why}`, part]
        : [title ?? whole, "Numbers name the forcing clause"],
    ),
    ...graphShapes(view, layout, area, { given, clause }),
  ];
}

/** @type {Board<Clauses>} */
export const BOARD = {
  title: () => "Implication graph",
  legend: {
    guessed: ["decision", ...chip("guessed", 1, 9, 16, 11, "path")],
    forced: ["forced", ...chip("forced", 1, 9, 16, 11, "path")],
    choice: LEGEND.forcedOnEdges,
  },
  form: () => ({ kind: "free", rows: 1, share: 0.7, narrowShare: 0.62, aspect: 1.04 }),
  shapes: (store, lane, frame, words) => shapesOf(viewOf(store, lane), lane, frame, words),
  picture: (store, lane, words) =>
    onItsOwn(900, 380, (frame) => shapesOf(viewOf(store, lane), lane, frame, words)),
  thumbnail,

  // The table of a key has the rest.
  printed(lane, words) {
    const first = lane.engine.learnedAt(words.formula.clauses.length) ?? Infinity;
    const step = Math.min(first, lane.step);
    const view = viewAt(lane.engine.implications(step), step === first ? "learn" : lane.scene.kind);
    const title =
      step === first
        ? `The graph of the first conflict, at step ${step - 1}`
        : `The graph at step ${step}`;
    return onItsOwn(330, 280, (frame) => shapesOf(view, lane, frame, words, title));
  },

  keys(store, lane) {
    const { analysis, known, trail } = viewOf(store, lane);
    const hasLearned = known > /** @type {Clauses} */ (store.words).formula.clauses.length;
    const keys = ["guessed", "forced", "false", analysis && "falseClause"];
    return [...keys, hasLearned && "learned", trail.length > 9 && "moreCauses"].flatMap(
      (it) => it || [],
    );
  },

  spotAt(point, store, lane, frame, words) {
    const view = viewOf(store, lane);
    const { graph, names } = roomsOf(view, frame, words);
    const nodes = graph ? graphIn(view, graph, names).layout.nodes : [];
    const node = nodes.find((it) => contains(padded(it, 6, 6), { ...point, width: 0, height: 0 }));
    const value = node && node.place < view.standing && view.trail[node.place];
    return value ? { variable: Math.abs(value.literal) - 1, value: 0 } : null;
  },

  grid(store, lane, _frame, words) {
    const view = viewOf(store, lane);
    const parts = [describeTrail, describeConflict, describeClauses];
    return {
      corner: "Part",
      columns: ["Now"],
      rows: ["Trail", "Conflict", "Clauses", ...words.names.map((name) => `Variable ${name}`)],
      texts: [
        ...parts.map((describe) => [describe(view, words, lane)]),
        ...words.names.map((_, variable) => [describeVariable(view, words, variable)]),
      ],
      spotAt: (row) => ({ variable: row - parts.length, value: 0 }),
    };
  },

  remark(store, words) {
    if (!store.inspected) return "";
    const { lane, spot } = store.inspected;
    const view = viewOf(store, lane);
    return spot.variable < 0
      ? `${[describeTrail, describeConflict, describeClauses][spot.variable + 3](view, words, lane)}.`
      : `${words.names[spot.variable]} is ${describeVariable(view, words, spot.variable)}.`;
  },
};
