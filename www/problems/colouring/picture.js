// The graph or the map. A large graph shows the current vertex among its neighbours.

import { transformed } from "../../draw/geometry.js";
import { BOLD, PADDING, PIP, RADIUS } from "../../draw/graph/arrangement.js";
import { arrowOn, crossOn, routesBetween } from "../../draw/graph/edges.js";
import { inSmall, surroundings } from "../../draw/graph/overview.js";
import { textWidth } from "../../draw/measure.js";
import { box, disc, HUES, lines, polygons, TEXT_SIZE, text } from "../../draw/shapes.js";
import { arrange, figureOf, pipWidth } from "./figure.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Arrangement } from "../../draw/graph/arrangement.js" */
/** @import { Box, Colour, Shape } from "../../draw/shapes.js" */
/** @import { Frame, Values } from "../../setup/problem.js" */
/** @import { Colours } from "./words.js" */

/** What the board of a worksheet has room for. */
export const PRINTED_VERTICES = 19;

/** @type {(value: number | null) => Colour} */
const hueOf = (value) => (value === null ? "paper" : HUES[value % HUES.length]);

/** @type {(state: BoardState, vertex: number, place: number[], room: number, words: Colours) => Shape[]} The colours that it has left. */
function pipShapes({ domains }, vertex, [x, y], room, words) {
  if (!domains) return [];
  const [left, removed] = [domains.left[vertex], domains.removed[vertex]];
  const shown = [...left, ...removed].sort((one, other) => one - other);
  const [top, width] = [y + RADIUS + 3, pipWidth(words)];
  if (shown.length * width > room || shown.length === 0) {
    const fill = left.length === 0 || removed.length > 0 ? "conflict" : "muted";
    const label = `${left.length} left`;
    return [
      disc(x, top + PIP / 2, PIP / 2, { fill: "paper" }, textWidth(label) + 6),
      text(x, top + PIP / 2, label, { fill }),
    ];
  }
  return shown.flatMap((value, index) => {
    const [from, isGone] = [x + (index - shown.length / 2) * width, removed.includes(value)];
    const strike = [from + 1, top + PIP - 1, from + width - 2, top + 1];
    return [
      box(
        from,
        top,
        width - 1,
        PIP,
        { fill: isGone ? "paper" : hueOf(value), stroke: isGone ? "conflict" : "paper" },
        3,
      ),
      text(from + (width - 1) / 2, top + PIP / 2, words.valueLabels[value], {
        fill: isGone ? "muted" : "ink",
      }),
      ...(isGone ? [lines([strike], { stroke: "conflict", weight: 1.5 })] : []),
    ];
  });
}

/** @type {(state: BoardState, at: number, arrangement: Arrangement, words: Colours) => [Box, ...Shape[]]} */
function vertexShapes(state, at, { vertices, names, drawing, room, borders }, words) {
  const { values, rejected, culprits, focus, wipedOut, asked, inspected } = state;
  const [vertex, [x, y]] = [vertices[at], drawing.places[at]];
  const [isAsked, isRejected] = [asked?.variable === vertex, rejected?.variable === vertex];
  const value = (isAsked ? asked : isRejected ? rejected : null)?.value ?? values[vertex];
  const label = names[vertex] + (value === null ? "" : `=${words.valueLabels[value]}`);
  const stroke =
    isRejected || culprits.includes(vertex) || wipedOut === vertex
      ? "conflict"
      : inspected === vertex || isAsked
        ? "ink"
        : focus === vertex || state.colour === "solution"
          ? state.colour
          : "muted";
  /** @type {import("../../draw/shapes.js").Style} */
  const style = {
    fill: isAsked ? "highlight" : hueOf(values[vertex]),
    stroke,
    weight: stroke === "muted" ? 1.25 : 3,
    dashed: wipedOut === vertex,
  };
  const width =
    Math.max(2 * RADIUS, textWidth(label, TEXT_SIZE, BOLD) + PADDING) + (isAsked ? 3 : 0);
  // Where there are edges, the colours left are inside the outline, so that they hide none.
  const pips =
    values[vertex] === null
      ? pipShapes(
          state,
          vertex,
          [x, borders ? y : y - 7],
          room.widths[at] - (borders ? 0 : 6),
          words,
        )
      : [];
  const left = Math.min(x - width / 2, ...pips.map((it) => (it.kind === "box" ? it.x - 4 : x)));
  return [
    pips.length > 0 && !borders
      ? box(left, y - RADIUS, 2 * (x - left), 2 * RADIUS + PIP + 1, style, 8)
      : disc(x, y, RADIUS, style, width),
    text(x, y, label + (isAsked ? state.sign : ""), {
      fill: isRejected && !isAsked ? "conflict" : "ink",
      bold: true,
    }),
    ...pips,
  ];
}

/** @type {(state: BoardState, frame: Frame, words: Colours) => Shape[]} */
export function graphShapes(state, frame, words) {
  const arrangement = arrange(state, frame, words);
  const { scale, vertices, room, drawing, borders } = arrangement;
  const { values, rejected, culprits, domains } = state;
  const nodes = vertices.map((_, at) => vertexShapes(state, at, arrangement, words));
  const covers = nodes.flat().filter((it) => it.kind === "box");
  const clashes = rejected
    ? culprits.flatMap((it) => routesBetween(arrangement, it, rejected.variable))
    : [];
  const arcs = domains?.arc ? routesBetween(arrangement, domains.arc.variable, domains.arc.by) : [];

  return transformed(
    [
      ...(borders?.map((border, region) =>
        polygons([border], {
          fill: values[region] === null ? "band" : hueOf(values[region]),
          stroke: "muted",
          weight: 1,
        }),
      ) ?? [
        lines(drawing.routes, { stroke: "muted", weight: room.edges.length > 60 ? 0.8 : 1.5 }),
      ]),
      lines(clashes, { stroke: "conflict", weight: 4 }),
      ...arcs.flatMap((route) => arrowOn(route, covers)),
      ...clashes.flatMap((route) => crossOn(route, covers)),
      ...nodes.flat(),
      ...surroundings(figureOf(words, state.makesRoom), arrangement, values.map(hueOf), "vertices"),
    ],
    scale,
  );
}

/** @type {(values: Values, frame: Frame, colour: Colour, words: Colours) => Shape[]} */
export const thumbnail = (values, { left, top, width }, stroke, words) =>
  inSmall(
    figureOf(words, false),
    values.map(hueOf),
    { x: left, y: top, width, height: width },
    stroke,
  );
