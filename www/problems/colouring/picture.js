// The graph or the map. A large graph shows the current vertex among its neighbours.

import { arrow } from "../../draw/arrow.js";
import { clamp, clipLine, transformed } from "../../draw/geometry.js";
import { textWidth } from "../../draw/measure.js";
import {
  box,
  disc,
  dot,
  HUES,
  lines,
  pointsOf,
  polygons,
  TEXT_SIZE,
  text,
} from "../../draw/shapes.js";
import { boldCross } from "../../draw/signs.js";
import { count } from "../../text/numbers.js";
import { arrange, BOLD, kept, PADDING, PIP, pipWidth, RADIUS } from "./arrangement.js";
import { fitted } from "./layout.js";
import { clearest } from "./placing.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Box, Colour, Shape } from "../../draw/shapes.js" */
/** @import { Frame, Values } from "../../setup/problem.js" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Colours } from "./words.js" */

/** What the board of a worksheet has room for. */
export const PRINTED_VERTICES = 19;

/** Untangling more dots than this takes longer than it is worth. */
const MOST_TIDIED = 60;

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
function vertexShapes(state, at, { vertices, names, drawing, room }, words) {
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
  const style = {
    fill: isAsked ? "highlight" : hueOf(values[vertex]),
    stroke,
    weight: stroke === "muted" ? 1.25 : 3,
    dashed: wipedOut === vertex,
  };
  const width = Math.max(2 * RADIUS, textWidth(label, TEXT_SIZE, BOLD) + PADDING);
  return [
    disc(
      x,
      y,
      RADIUS,
      /** @type {import("../../draw/shapes.js").Style} */ (style),
      width + (isAsked ? 3 : 0),
    ),
    text(x, y, label + (isAsked ? state.sign : ""), {
      fill: isRejected && !isAsked ? "conflict" : "ink",
      bold: true,
    }),
    ...(values[vertex] === null ? pipShapes(state, vertex, [x, y], room.widths[at], words) : []),
  ];
}

/**
 * The start, middle and end of the part of a route that no vertex hides.
 * @type {(route: number[], covers: Rect[]) => { x: number, y: number }[]}
 */
function inTheOpen(route, covers) {
  const corners = pointsOf(route);
  const steps = Math.ceil(60 / (corners.length - 1));
  const open = corners
    .slice(1)
    .flatMap(([x, y], at) =>
      Array.from({ length: steps }, (_, step) => ({
        x: corners[at][0] + ((x - corners[at][0]) * step) / steps,
        y: corners[at][1] + ((y - corners[at][1]) * step) / steps,
      })),
    )
    .filter(({ x, y }) => !covers.some((it) => clipLine([x, y, x, y], it)));
  return open.length > 2 ? [open[0], open[open.length >> 1], open[open.length - 1]] : [];
}

/** @type {(state: BoardState, frame: Frame, words: Colours) => Shape[]} */
export function graphShapes(state, frame, words) {
  const arrangement = arrange(state, frame, words);
  const { scale, vertices, room, drawing, borders } = arrangement;
  const { values, rejected, culprits, domains } = state;
  const nodes = vertices.map((_, at) => vertexShapes(state, at, arrangement, words));
  const covers = nodes.flat().filter((it) => it.kind === "box");
  /** @type {(from: number, to: number) => number[][]} Its route that way, if it is shown. */
  const routeOf = (from, to) =>
    room.edges.flatMap((ends, at) => {
      const [one, other] = ends.map((it) => vertices[it]);
      if (one === from && other === to) return [drawing.routes[at]];
      return one === to && other === from ? [pointsOf(drawing.routes[at]).reverse().flat()] : [];
    });
  const clashes = rejected ? culprits.flatMap((it) => routeOf(it, rejected.variable)) : [];
  const crosses = clashes.flatMap((route) => {
    const [from, middle, to] = inTheOpen(route, covers);
    return from && Math.hypot(to.x - from.x, to.y - from.y) > 26
      ? boldCross(middle.x, middle.y, 6)
      : [];
  });
  const arcs = (domains?.arc ? routeOf(domains.arc.variable, domains.arc.by) : []).flatMap(
    (route) => {
      const [from, middle, to] = inTheOpen(route, covers);
      if (!from) return [];
      const bend = { x: 2 * middle.x - from.x - to.x, y: 2 * middle.y - from.y - to.y };
      return arrow(from, to, bend, 2, "cut");
    },
  );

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
      ...arcs,
      ...crosses,
      ...nodes.flat(),
      ...surroundings(values, arrangement, words),
    ],
    scale,
  );
}

/** @type {(values: Values, arrangement: Arrangement, words: Colours) => Shape[]} */
function surroundings(values, { centre, vertices, overview, room: { rect } }, words) {
  if (centre === undefined) return [];
  const [shown, all] = [vertices.length - 1, words.graph.neighbours[centre].length];
  /** @type {(over: Rect, caption: string) => Shape} */
  const heading = ({ x, y, width }, caption) =>
    text(x + width / 2, y - 11, caption, { fill: "muted" });
  return [
    heading(rect, `${shown < all ? `${shown} of ` : ""}${count(all, "neighbour")}`),
    ...(overview
      ? [
          heading(overview, `All ${values.length} vertices`),
          ...inSmall(values, overview, "faint", words, centre),
        ]
      : []),
  ];
}

/** @type {(values: Values, frame: Frame, colour: Colour, words: Colours) => Shape[]} */
export const thumbnail = (values, { left, top, width }, stroke, words) =>
  inSmall(values, { x: left, y: top, width, height: width }, stroke, words);

/** @type {(values: Values, rect: Rect, stroke: Colour, words: Colours, ringed?: number) => Shape[]} All of it, with dots for vertices. */
function inSmall(values, { x, y, width, height }, stroke, words, ringed) {
  const { layout, edges } = words;
  const size = clamp(Math.sqrt((width * height) / values.length) / 2.8, 3, 14);
  const inset = layout.borders ? 2 : size / 2 + 4;
  const shapes = [box(0, 0, width, height, { fill: "paper", stroke })];
  const rect = { x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset };
  const { places: plain, borders } = fitted(layout, rect);
  if (borders) {
    const regions = borders.map((border, region) =>
      polygons([border], { fill: hueOf(values[region]), stroke: "muted", weight: 0.5 }),
    );
    return transformed([...shapes, ...regions], 1, { x, y });
  }
  const { places, routes } = kept(words, ["small", width, height], () => {
    const room = {
      rect: { x: 4, y: 4, width: width - 8, height: height - 8 },
      widths: values.map(() => size),
      above: size / 2,
      below: size / 2,
      edges,
    };
    const routes = edges.length > 400 ? [] : edges.map((ends) => ends.flatMap((it) => plain[it]));
    return (
      (values.length <= MOST_TIDIED && clearest(layout, room, size / 2)) || {
        places: plain,
        routes,
      }
    );
  });
  const dots = places.map(([x, y]) => dot(x, y));
  return transformed(
    [
      ...shapes,
      lines(routes, { stroke: "faint", weight: 0.8 }),
      lines(dots, { stroke: "muted", weight: size }),
      ...[...new Set(values)].map((value) =>
        lines(
          dots.filter((_, it) => values[it] === value),
          { stroke: hueOf(value), weight: size - clamp(size / 6, 0.6, 1.6) },
        ),
      ),
      ...(ringed === undefined
        ? []
        : [
            disc(places[ringed][0], places[ringed][1], size / 2 + 2, {
              stroke: "path",
              weight: 2.5,
            }),
          ]),
    ],
    1,
    { x, y },
  );
}
