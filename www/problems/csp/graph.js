// The constraint graph. A large one shows the current variable among its neighbours.

import { transformed } from "../../draw/geometry.js";
import { PIP, RADIUS } from "../../draw/graph/arrangement.js";
import { arrowOn, crossOn, routesBetween } from "../../draw/graph/edges.js";
import { surroundings } from "../../draw/graph/overview.js";
import { textWidth } from "../../draw/measure.js";
import { box, disc, lines, text } from "../../draw/shapes.js";
import { HEADROOM } from "../../draw/signs.js";
import { domainShapes, fillOf, outlineOf, valueOn } from "./domain.js";
import { edgeLabels, LINE } from "./edge-labels.js";
import { arrange, boxLabel, LOOKS, LOOP, pairOf, pillWidth } from "./figure.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Arrangement } from "../../draw/graph/arrangement.js" */
/** @import { Shape, Style } from "../../draw/shapes.js" */
/** @import { Frame } from "../../setup/problem.js" */
/** @import { ModelFigure } from "./figure.js" */
/** @import { Lit } from "./lit.js" */
/** @import { Statement } from "./statements.js" */
/** @import { ModelWords } from "./words.js" */

/** @type {(statement: Statement, lit: Lit) => boolean} */
const isLit = ({ constraints }, lit) =>
  lit.constraints.some((it) => constraints[0] <= it && it <= constraints[constraints.length - 1]);

/** @type {(statement: Statement, lit: Lit) => Style} */
const strokeOf = (statement, lit) =>
  isLit(statement, lit) ? { stroke: lit.colour, weight: 3 } : { stroke: "muted", weight: 1.25 };

/** @type {(state: BoardState, at: number, arrangement: Arrangement, words: ModelWords, loops: Style[]) => Shape[]} */
function variableShapes(state, at, { vertices, names, drawing, room, look }, words, loops) {
  const [variable, [x, y], { showsValue }] = [vertices[at], drawing.places[at], LOOKS[look]];
  const value = showsValue ? valueOn(state, variable) : null;
  const label = names[variable] + (value === null ? "" : ` = ${words.valueLabel(value, variable)}`);
  const width = pillWidth(label);
  const style = { fill: fillOf(state, variable, words), ...outlineOf(state, variable) };
  const under = { x, y: y + RADIUS + 3 + PIP / 2, width: room.widths[at] };
  return [
    ...loops.map((stroke) => disc(x + width / 2, y - 5, LOOP, stroke)),
    disc(x, y, RADIUS, style, width),
    text(x, y, label, {
      fill: state.rejected?.variable === variable ? "conflict" : "ink",
      bold: true,
    }),
    ...domainShapes(state, variable, under, words, showsValue),
  ];
}

/** @type {(statement: Statement, place: number[], rows: string[], lit: Lit) => Shape[]} */
function boxShapes(statement, [x, y], rows, lit) {
  const width = Math.max(...rows.map((it) => textWidth(it))) + 12;
  const fill = isLit(statement, lit) ? lit.colour : "ink";
  return [
    box(x - width / 2, y - 11, width, 5 + rows.length * LINE, {
      fill: "band",
      ...strokeOf(statement, lit),
    }),
    ...rows.map((it, row) => text(x, y + row * LINE, it, { fill })),
  ];
}

/** @type {(statement: Statement, frame: Frame, lit: Lit) => Shape[]} */
const borderShapes = (statement, { left, top, width, cell }, lit) => [
  box(left + 1, top - HEADROOM + 1, width - 2, cell + HEADROOM - 2, strokeOf(statement, lit)),
  text(left + 8, top - HEADROOM + 13, "all different", {
    fill: isLit(statement, lit) ? lit.colour : "muted",
    anchor: "start",
  }),
];

/** @type {(figure: ModelFigure, constraint: number, words: ModelWords) => number[][]} The edges that stand for it. */
function edgesOf({ boxes, around }, constraint, words) {
  const { scope } = words.model.constraints[constraint];
  const alone = { constraints: [constraint], colour: /** @type {const} */ ("cut") };
  const at = boxes.findIndex((it) => isLit(it, alone));
  if (at >= 0) return scope.map((it) => [it, words.names.length + at]);
  if (around && isLit(around, alone)) return [];
  return scope.flatMap((one, index) => scope.slice(0, index).map((other) => [other, one]));
}

/** @type {(state: BoardState, frame: Frame, words: ModelWords, lit: Lit, isOnPaper: boolean) => Shape[]} */
export function graphShapes(state, frame, words, lit, isOnPaper) {
  const [figure, arrangement] = arrange(state, frame, words, isOnPaper);
  const { scale, vertices, room, drawing, look } = arrangement;
  const nodes = vertices.flatMap((vertex, at) => {
    const statement = figure.boxes[vertex - words.names.length];
    if (statement)
      return boxShapes(statement, drawing.places[at], boxLabel(statement, look, isOnPaper), lit);
    const loops = figure.loops.filter(({ scope }) => scope[0] === vertex);
    return variableShapes(
      state,
      at,
      arrangement,
      words,
      loops.map((it) => strokeOf(it, lit)),
    );
  });
  const covers = nodes.filter((it) => it.kind === "box");

  const ends = lit.constraints.flatMap((it) => edgesOf(figure, it, words));
  const pairs = new Set(ends.map(([one, other]) => pairOf(one, other)));
  const litEdges = room.edges.flatMap(([one, other], edge) =>
    pairs.has(pairOf(vertices[one], vertices[other])) ? edge : [],
  );
  const labels = edgeLabels(figure, arrangement, litEdges);
  const arc = state.domains?.arc;
  const arrows = ends
    .filter((it) => arc && it.includes(arc.variable))
    .flatMap(([one, other]) =>
      routesBetween(arrangement, Number(arc?.variable), one === arc?.variable ? other : one),
    );
  // A box or a text says more than a cross.
  const crossed = litEdges.filter(
    (edge) =>
      lit.colour === "conflict" &&
      vertices[room.edges[edge][1]] < words.names.length &&
      !labels.some((it) => it.edge === edge),
  );
  const fills = words.names.map((_, variable) => fillOf(state, variable, words));

  return [
    ...(figure.around ? borderShapes(figure.around, frame, lit) : []),
    ...transformed(
      [
        lines(drawing.routes, { stroke: "muted", weight: room.edges.length > 30 ? 1 : 1.5 }),
        lines(
          litEdges.map((it) => drawing.routes[it]),
          { stroke: lit.colour, weight: arc ? 2 : 3.5 },
        ),
        ...arrows.flatMap((route) => arrowOn(route, covers)),
        ...crossed.flatMap((edge) => crossOn(drawing.routes[edge], covers)),
        ...labels.flatMap(({ x, y, width, height, texts, edge }) => {
          const stroke = litEdges.includes(edge) ? lit.colour : undefined;
          return [
            box(x, y, width, height, { fill: "paper", stroke, weight: 1.5 }, 4),
            ...texts.map((it, row) =>
              text(x + width / 2, y + (row + 0.5) * LINE, it, { fill: stroke ?? "ink" }),
            ),
          ];
        }),
        ...nodes,
        ...surroundings(figure, arrangement, fills, "variables"),
      ],
      scale,
    ),
  ];
}
