// The graph or the map. A large graph shows the current vertex among its neighbours.

import { arrow } from "../../draw/arrow.js";
import { clamp, transformed } from "../../draw/geometry.js";
import { box, disc, dot, HUES, lines, polygons, text } from "../../draw/shapes.js";
import { boldCross, questionMark } from "../../draw/signs.js";
import { clipped } from "../../text/phrases.js";
import { fitted } from "./layout.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Colour, Shape } from "../../draw/shapes.js" */
/** @import { Frame, Values } from "../../setup/problem.js" */
/** @import { Colours } from "./words.js" */

/** The room that a labelled vertex needs, squared, and along a ring. */
const [VERTEX_AREA, VERTEX_ARC] = [4800, 62];
/** What the board of a worksheet has room for. */
export const PRINTED_VERTICES = 19;

const [RADIUS, PIP, MOST_PIPS] = [14, 16, 5];

/** @type {(value: number | null) => Colour} */
const hueOf = (value) => (value === null ? "paper" : HUES[value % HUES.length]);

/** @type {(vertex: number, words: Colours) => string} A few vertices leave room for longer names. */
const nameOn = (vertex, { names }) => clipped(names[vertex], names.length <= 8 ? 11 : 6);

/** @type {(words: Colours) => number} Half of the widest vertex, with its colour. */
const insetOf = (words) =>
  Math.max(28, ...words.names.map((_, vertex) => 4.5 * nameOn(vertex, words).length + 16));

/** A smaller board shrinks its labels, down to this share. */
const [AMPLE_SIDE, LEAST_SCALE] = [310, 0.78];

/** On a smaller map the colours left would cover the neighbours. */
const LEAST_MAP_WITH_DOMAINS = 290;

/** @type {(frame: Frame) => { scale: number, frame: Frame }} The frame in the graph's own units. */
export function scaled({ left, top, width, cell, rows }) {
  const scale = clamp(Math.sqrt(width * cell) / AMPLE_SIDE, LEAST_SCALE, 1);
  return {
    scale,
    frame: { left: left / scale, top: top / scale, width: width / scale, cell: cell / scale, rows },
  };
}

/**
 * Where each vertex that is shown stands.
 * @type {(state: BoardState, frame: Frame, words: Colours) => { places: Map<number, number[]>, borders?: number[][], centre?: number }}
 */
export function arrange(state, { left, top, width, cell: height }, words) {
  const { names, graph, layout: full } = words;
  const inset = Math.min(insetOf(words), width / 4);
  const isCramped = state.makesRoom && Math.min(width, height) < LEAST_MAP_WITH_DOMAINS;
  const layout = isCramped && full.diagram ? { places: full.diagram } : full;
  const foot = state.makesRoom ? 36 : 18;
  if (full.borders || names.length <= Math.max(6, (width * height) / VERTEX_AREA)) {
    const rect = layout.borders
      ? { x: left + 2, y: top - 14, width: width - 18, height: height - foot + 22 }
      : { x: left + inset, y: top + 4, width: width - 2 * inset, height: height - foot - 4 };
    const { places, borders } = fitted(layout, rect);
    return { places: new Map(places.entries()), borders };
  }
  const centre = state.focus ?? 0;
  const [across, down] = [width / 2 - inset - 4, (height - foot - 4) / 2];
  const weight = (/** @type {number} */ it) =>
    state.culprits.includes(it) || state.domains?.arc?.by === it
      ? 0
      : state.domains?.removed[it].length
        ? 1
        : state.values[it] === null
          ? 3
          : 2;
  const ring = [...graph.neighbours[centre]]
    .sort((one, other) => weight(one) - weight(other))
    .slice(0, Math.max(4, Math.floor((Math.PI * (across + down)) / VERTEX_ARC)))
    .sort((one, other) => one - other);
  const [x, y] = [left + width / 2, top + 4 + down];
  const places = new Map([[centre, [x, y]]]);
  for (const [index, vertex] of ring.entries()) {
    const angle = (2 * Math.PI * index) / ring.length;
    places.set(vertex, [x + across * Math.sin(angle), y - down * Math.cos(angle)]);
  }
  return { places, centre };
}

/** @type {(state: BoardState, vertex: number, place: number[], words: Colours) => Shape[]} The colours that it has left. */
function pipShapes({ domains }, vertex, [x, y], { valueLabels }) {
  if (!domains) return [];
  const [left, removed] = [domains.left[vertex], domains.removed[vertex]];
  const shown = [...left, ...removed].sort((one, other) => one - other);
  if (shown.length > MOST_PIPS || shown.length === 0) {
    const fill = left.length === 0 || removed.length > 0 ? "conflict" : "muted";
    return [text(x, y + RADIUS + 10, `${left.length} left`, { fill, halo: true })];
  }
  return shown.flatMap((value, index) => {
    const [from, top, isGone] = [
      x + (index - shown.length / 2) * PIP,
      y + RADIUS + 2,
      removed.includes(value),
    ];
    return [
      box(
        from,
        top,
        PIP,
        PIP,
        { fill: isGone ? "paper" : hueOf(value), stroke: isGone ? "conflict" : "paper" },
        3,
      ),
      text(from + PIP / 2, top + PIP / 2, valueLabels[value], {
        fill: isGone ? "muted" : "ink",
        size: valueLabels[value].length > 1 ? 11 : 14,
      }),
      ...(isGone
        ? [
            lines([[from + 1, top + PIP - 1, from + PIP - 1, top + 1]], {
              stroke: "conflict",
              weight: 2,
            }),
          ]
        : []),
    ];
  });
}

/** @type {(state: BoardState, vertex: number, place: number[], words: Colours) => Shape[]} */
function vertexShapes(state, vertex, [x, y], words) {
  const { values, rejected, culprits, focus, wipedOut, asked, inspected } = state;
  const value = values[vertex] ?? (rejected?.variable === vertex ? rejected.value : null);
  const label = `${nameOn(vertex, words)}${value === null ? "" : `=${words.valueLabels[value]}`}`;
  const isAtFault =
    rejected?.variable === vertex || culprits.includes(vertex) || wipedOut === vertex;
  const stroke = isAtFault
    ? "conflict"
    : inspected === vertex
      ? "ink"
      : focus === vertex || state.colour === "solution"
        ? state.colour
        : "muted";
  const width = Math.max(2 * RADIUS, 9 * label.length + 10);
  return [
    disc(
      x,
      y,
      RADIUS,
      {
        fill: hueOf(values[vertex]),
        stroke,
        weight: stroke === "muted" ? 1.25 : 3,
        dashed: wipedOut === vertex,
      },
      width,
    ),
    text(x, y, label, { fill: rejected?.variable === vertex ? "conflict" : "ink", bold: true }),
    ...(values[vertex] === null ? pipShapes(state, vertex, [x, y], words) : []),
    ...(asked?.variable === vertex
      ? questionMark(x, y + RADIUS + 12, 14, `${words.valueLabels[asked.value]}${state.sign}`)
      : []),
  ];
}

/** @type {(state: BoardState, frame: Frame, words: Colours) => Shape[]} */
export function graphShapes(state, room, words) {
  const { scale, frame } = scaled(room);
  const { places, borders, centre } = arrange(state, frame, words);
  const { values, rejected, culprits, domains } = state;
  /** @type {(ends: number[]) => number[]} */
  const between = (ends) => ends.flatMap((it) => places.get(it) ?? []);
  const isShown = (/** @type {number[]} */ ends) => ends.every((it) => places.has(it));
  const edges = words.edges.filter(
    (ends) => isShown(ends) && (centre === undefined || ends.includes(centre)),
  );
  const clashes = rejected
    ? culprits
        .map((it) => [it, rejected.variable])
        .filter(isShown)
        .map(between)
    : [];
  const arc =
    domains?.arc && isShown([domains.arc.by, domains.arc.variable])
      ? between([domains.arc.variable, domains.arc.by])
      : null;

  /** @type {Shape[]} */
  const shapes = borders
    ? borders.map((border, region) =>
        polygons([border], {
          fill: values[region] === null ? "band" : hueOf(values[region]),
          stroke: "muted",
          weight: 1.25,
        }),
      )
    : [lines(edges.map(between), { stroke: "muted", weight: edges.length > 60 ? 0.6 : 1.5 })];
  shapes.push(
    lines(clashes, { stroke: "conflict", weight: 4 }),
    ...(arc
      ? arrow({ x: arc[0], y: arc[1] }, { x: arc[2], y: arc[3] }, { x: 0, y: 0 }, RADIUS + 8, "cut")
      : []),
    ...[...places].flatMap(([vertex, place]) => vertexShapes(state, vertex, place, words)),
    ...clashes.flatMap(([x, y, farX, farY]) =>
      Math.hypot(farX - x, farY - y) > 64 ? boldCross((x + farX) / 2, (y + farY) / 2, 6) : [],
    ),
    ...(centre === undefined ? [] : surroundings(state, frame, words, centre, places.size - 1)),
  );
  return transformed(shapes, scale);
}

/** @type {(state: BoardState, frame: Frame, words: Colours, centre: number, shown: number) => Shape[]} */
function surroundings({ values }, { left, top, width, cell }, words, centre, shown) {
  const all = words.graph.neighbours[centre].length;
  const caption = `${shown < all ? `${shown} of ` : ""}${all}${width < 300 ? "" : all === 1 ? " neighbour" : " neighbours"}`;
  const side = Math.min(width, cell) * 0.2;
  const corner = { left: left + width - side, top: top - 22, width: side, cell: side, rows: 1 };
  return [
    text(left, top - 8, caption, { fill: "muted", anchor: "start" }),
    ...(side > 50 ? thumbnail(values, corner, "faint", words, centre) : []),
  ];
}

/** @type {(values: Values, frame: Frame, colour: Colour, words: Colours, ringed?: number) => Shape[]} */
export function thumbnail(values, { left, top, width }, stroke, words, ringed) {
  const size = clamp(width / 2 / Math.sqrt(values.length), 3, 14);
  const inset = words.layout.borders ? 2 : size / 2 + 2;
  const { places, borders } = fitted(words.layout, {
    x: left + inset,
    y: top + inset,
    width: width - 2 * inset,
    height: width - 2 * inset,
  });
  const frame = box(left, top, width, width, { fill: "paper", stroke });
  if (borders)
    return [
      frame,
      ...borders.map((border, region) =>
        polygons([border], { fill: hueOf(values[region]), stroke: "muted", weight: 0.5 }),
      ),
    ];
  const dots = (/** @type {number | null} */ value) =>
    places.filter((_, it) => values[it] === value).map(([x, y]) => dot(x, y));
  return [
    frame,
    lines(
      words.edges.length > 400 ? [] : words.edges.map((ends) => ends.flatMap((it) => places[it])),
      { stroke: "faint", weight: 0.6 },
    ),
    ...[...new Set(values)].map((value) =>
      lines(dots(value), { stroke: value === null ? "faint" : hueOf(value), weight: size }),
    ),
    ...(ringed === undefined
      ? []
      : [disc(places[ringed][0], places[ringed][1], 5, { stroke: "ink", weight: 2 })]),
  ];
}
