// The implication graph: its levels, arrows and values, and the cut and the jump of a conflict.

import { arrow } from "../../../draw/arrow.js";
import { clamp, clipLine, contains, inkOf, overlap, padded } from "../../../draw/geometry.js";
import { fitText, textWidth } from "../../../draw/measure.js";
import {
  box,
  corners,
  cross,
  disc,
  lines,
  pointsOf,
  polygons,
  TEXT_SIZE,
  text,
} from "../../../draw/shapes.js";
import { chip } from "../picture.js";
import { arrowsOf, centreOf } from "./layout.js";

/** @import { Rect } from "../../../draw/geometry.js" */
/** @import { Colour, Lines, Shape, Text } from "../../../draw/shapes.js" */
/** @import { Layout, Node } from "./layout.js" */
/** @import { View } from "./view.js" */

/** Under the graph, for the clause of the cut. */
export const FOOT = 24;

/** Round the implication point. */
const RING = 5;

/** The height of a clause's number, and how far it lies over its value. */
const [TAG, TAG_OVERLAP] = [17, 3];

/** @type {(rect: Rect, fill: Colour, opacity?: number) => Shape} */
const tint = ({ x, y, width, height }, fill, opacity) =>
  polygons([corners(x, y, width, height)], { fill, opacity });

/** @type {(view: View, place: number, rect: Rect, label: string, size: number, isFaded?: boolean) => Shape[]} As in the list of clauses. */
export function valueShapes({ trail, standing, colour }, place, rect, label, size, isFaded) {
  const [{ x, y }, isDecision] = [centreOf(rect), trail[place].reason === null];
  const isUndone = place >= standing;
  const outline = { fill: "paper", stroke: "muted", weight: 1.25, dashed: isUndone };
  const [shape] = chip(
    isDecision ? "guessed" : "forced",
    rect.x,
    y,
    rect.width,
    rect.height,
    colour,
  );
  return [
    /** @type {Shape} */ (isUndone || isFaded ? { ...shape, ...outline } : shape),
    text(x, y, label, { fill: isUndone || isFaded ? "muted" : "paper", size, bold: true }),
  ];
}

/** @type {(rect: Rect) => Shape[]} */
export function conflictShapes(rect) {
  const { x, y } = centreOf(rect);
  return [
    box(rect.x, rect.y, rect.width, rect.height, { fill: "conflict" }, 3),
    lines(cross(x, y, rect.height / 4), { stroke: "paper", weight: rect.height / 9 }),
  ];
}

/** @type {(from: Node, to: Node, nodes: Node[], area: Rect) => { shapes: Shape[], points: number[][] }} It bends round a value that is in the way. */
function route(from, to, nodes, area) {
  const [start, end] = [from, to].map(centreOf);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const others = nodes
    .filter(({ place }) => place !== from.place && place !== to.place)
    .map((it) => padded(it, 4, 4));
  let best = {
    shapes: /** @type {Shape[]} */ ([]),
    points: /** @type {number[][]} */ ([]),
    hits: Infinity,
  };
  for (const reach of [0, 30, -30, 55, -55, 85, -85, 125, -125]) {
    const control = {
      x: (start.x + end.x) / 2 + (reach * (end.y - start.y)) / length,
      y: (start.y + end.y) / 2 - (reach * (end.x - start.x)) / length,
    };
    const [tail, tip] = [from, to].map((node) => {
      const { x, y } = centreOf(node);
      const line = clipLine([control.x, control.y, x, y], padded(node, 2.5, 2.5)) ?? [x, y];
      return { x: line[0], y: line[1] };
    });
    const bend = reach
      ? { x: control.x - (tail.x + tip.x) / 2, y: control.y - (tail.y + tip.y) / 2 }
      : { x: 0, y: 0 };
    const shapes = arrow(tail, tip, bend, 0, "muted");
    const points = pointsOf(/** @type {Lines} */ (shapes[0]).lines[0]);
    const isHit = (/** @type {Rect} */ rect) =>
      points.slice(1).some((point, at) => clipLine([...points[at], ...point], rect));
    const isOutside = points.some(([x, y]) => !contains(area, { x, y, width: 0, height: 0 }));
    const hits = others.filter(isHit).length + 9 * Number(isOutside);
    if (hits < best.hits) best = { shapes, points, hits };
    if (hits === 0) break;
  }
  return best;
}

/** @type {(rect: Rect, strokes: number[][][]) => number} How many of the lines pass through it. */
const struck = (rect, strokes) =>
  strokes.filter((points) =>
    points.slice(1).some((it, at) => clipLine([...points[at], ...it], rect)),
  ).length;

/** @type {(node: Rect, name: string, area: Rect, taken: Rect[], strokes: number[][][]) => Rect} The clearest place on the edge of a value. */
function tagAt(node, name, area, taken, strokes) {
  const [{ x, y }, width] = [
    centreOf(node),
    Math.max(TAG, textWidth(name, TEXT_SIZE, { bold: true }) + 7),
  ];
  const [across, down] = [
    (node.width + width) / 2 - TAG_OVERLAP,
    (node.height + TAG) / 2 - TAG_OVERLAP,
  ];
  const spots = [
    [0, -1],
    [0, 1],
    [0.6, -1],
    [-0.6, -1],
    [0.6, 1],
    [-0.6, 1],
    [1, 0],
    [-1, 0],
  ].map(([right, below]) => ({
    x: x + right * across - width / 2,
    y: y + below * down - TAG / 2,
    width,
    height: TAG,
  }));
  const costs = spots.map(
    (spot) =>
      struck(padded(spot, 2, 2), strokes) +
      taken.reduce((sum, it) => sum + overlap(it, spot) / 10, 0) +
      50 * Number(!contains(padded(area, 0, 2), spot)),
  );
  return spots[costs.indexOf(Math.min(...costs))];
}

/**
 * @param {View} view
 * @param {Layout} layout
 * @param {Rect} area With the names of the levels, and without the foot.
 * @param {{ given: number, clause: (literals: number[]) => string }} about How many clauses the formula has, and how to write one.
 * @returns {Shape[]}
 */
export function graphShapes(view, layout, area, about) {
  const { trail, analysis, standing, cone, cut } = view;
  const nodes = layout.nodes.filter(({ place }) => analysis || place < standing);
  const bands = layout.bands.filter(
    ({ level }) => level <= Math.max(0, ...nodes.map((it) => it.level)),
  );
  const [right, last] = [area.x + area.width, bands.at(-1)];
  const leads = (/** @type {Node} */ { place, label }) =>
    !analysis || !label || cone.includes(place);
  /** @type {Shape[][]} */
  const [back, faint, strong, front] = [[], [], [], []];
  const taken = nodes.map((it) => padded(it, 3, 3));
  /** @type {(spots: Text[], strokes?: number[][][]) => Text | undefined} The first that is free, and of those the least struck. */
  function claim(spots, strokes = []) {
    const [free] = spots
      .filter(
        (it) => contains(area, inkOf(it)) && !taken.some((other) => overlap(other, inkOf(it)) > 0),
      )
      .sort((one, other) => struck(inkOf(one), strokes) - struck(inkOf(other), strokes));
    if (free) taken.push(padded(inkOf(free), 6, 6));
    return free;
  }

  for (const { name, y, height } of bands) {
    back.push(tint({ ...area, y: y + 1.5, height: height - 3 }, "band"));
    const label = text(area.x + 5, y + height / 2, area.width >= 400 ? `level ${name}` : name, {
      fill: "muted",
      anchor: "start",
    });
    back.push(label);
    taken.push(inkOf(label));
  }

  const pivot = nodes.find(({ place }) => place === cut?.pivot);
  if (cut && pivot && last) {
    const [x, bottom] = [centreOf(pivot).x - layout.pitch / 2, last.y + last.height];
    back.push(
      tint({ x, y: last.y, width: right - x, height: last.height }, "purple", 0.35),
      lines([[x, bottom - 2, x, last.y, right, last.y]], {
        stroke: "cut",
        weight: 3,
        dashed: true,
      }),
    );
    const [size, bold] = [Math.min(18, layout.size), { bold: true }];
    const name = view.jumps ? "learned" : "cut";
    const said = `${name}: ${about.clause(cut.clause)}`;
    const label =
      fitText(said, area.width - 4, size, bold) === said
        ? said
        : `${name}: ${cut.clause.length} literals`;
    const half = textWidth(label, size, bold) / 2 + 1;
    front.push(
      text(clamp(x, area.x + half, right - half), bottom + FOOT / 2 + 3, label, {
        fill: "cut",
        size,
        ...bold,
      }),
    );
  }

  /** @param {Node} node */
  const ringed = (node) =>
    view.marksUip && node.place === analysis?.uip ? { ...node, ...padded(node, RING, RING) } : node;
  const arrows = arrowsOf(nodes).map(([from, to]) => {
    const isCut = cut && leads(to) && from.place < cut.pivot && to.place >= cut.pivot;
    const isLatest =
      !cut && to.place === (analysis ? trail.length : standing - 1) && view.kind !== "solution";
    const reason = to.label ? Number(trail[to.place].reason) : Number(analysis?.clause);
    /** @type {Colour} */
    const colour = isCut
      ? "cut"
      : isLatest
        ? analysis
          ? "conflict"
          : "ink"
        : leads(to)
          ? "muted"
          : "faint";
    return {
      ...route(ringed(from), ringed(to), layout.nodes, area),
      colour,
      reason,
      to,
      isAtWork: isCut || isLatest,
    };
  });
  const strokes = arrows.map(({ points }) => points);
  for (const {
    shapes: [shaft, head],
    colour,
    reason,
    isAtWork,
  } of arrows) {
    if (reason >= about.given && colour !== "faint")
      back.push(/** @type {Shape} */ ({ ...shaft, stroke: "highlight", weight: 10 }));
    const drawn = [
      { ...shaft, stroke: colour, weight: isAtWork ? 3 : 1.5 },
      { ...head, stroke: colour, fill: colour },
    ];
    (isAtWork ? strong : faint).push(.../** @type {Shape[]} */ (drawn));
  }

  for (const node of nodes) {
    const { place, label, causes, x, y, width, height } = node;
    if (causes.some((cause) => !nodes.some((it) => it.place === cause)))
      faint.push(
        lines([[x - 9, y - 3, x + 2, y + 6]], { stroke: "muted", weight: 2.5, dashed: true }),
      );
    if (view.marksUip && place === analysis?.uip) {
      front.push(
        box(
          x - RING,
          y - RING,
          width + 2 * RING,
          height + 2 * RING,
          { fill: "highlight", stroke: "cut", weight: 2.5 },
          8,
        ),
      );
      const spots = ["first UIP", "UIP"].flatMap((name) =>
        [
          [0, 1],
          [0, -1],
          [-1, 1],
          [-1, -1],
        ].map(([across, down]) =>
          text(x + width / 2 + across * 14, y + height / 2 + down * (height / 2 + 15), name, {
            fill: "cut",
            bold: true,
            halo: true,
          }),
        ),
      );
      strong.push(...[claim(spots, strokes) ?? []].flat());
    }
    front.push(
      ...(label
        ? valueShapes(view, place, node, label, layout.size, !leads(node))
        : conflictShapes(node)),
    );
  }

  const conflict = nodes.find(({ label }) => !label);
  const before = conflict && nodes[nodes.indexOf(conflict) - 1];
  if (conflict && before && !arrows.some(({ to }) => to === conflict)) {
    // The path between the two goes through values that are not drawn.
    const {
      shapes: [shaft, head],
      points,
    } = route(ringed(before), conflict, nodes, area);
    strokes.push(points);
    faint.push(/** @type {Shape} */ ({ ...shaft, weight: 2, dashed: true }), head);
  }
  const target =
    analysis && view.jumps && (bands.find(({ level }) => level >= analysis.level) ?? last);
  if (conflict && target && target !== last) {
    const [x, y] = [centreOf(conflict).x, target.y + target.height / 2];
    const start = { x: x + conflict.width / 4, y: conflict.y - 3 };
    const bend = { x: Math.min(40, right - x), y: (y - start.y) / 2.5 };
    const jump = arrow(start, { x: x - 8, y }, bend, 0, "cut");
    strong.push(...jump);
    strokes.push(pointsOf(/** @type {Lines} */ (jump[0]).lines[0]));
    const spots = [`jump to level ${analysis.level}`, `to ${analysis.level}`].map((label) =>
      text(x - 14, y, label, { fill: "cut", bold: true, anchor: "end", halo: true }),
    );
    strong.push(...[claim(spots) ?? []].flat());
  }

  // A value has one reason, so its number stands once, at the value. Learned clauses pick first.
  const reasons = nodes.flatMap((node) => {
    const reason = node.label ? trail[node.place].reason : (analysis?.clause ?? null);
    return reason === null ? [] : [{ node, reason }];
  });
  const tags = [];
  for (const { node, reason } of reasons.sort((one, other) => other.reason - one.reason)) {
    const [name, isLearned] = [String(reason + 1), reason >= about.given];
    const others = taken.filter((_, at) => nodes[at] !== node);
    const tag = tagAt(ringed(node), name, area, others, strokes);
    const { x, y } = centreOf(tag);
    const ink = isLearned ? "cut" : !node.label ? "conflict" : leads(node) ? "ink" : "muted";
    taken.push(padded(tag, 1, 1));
    tags.push(
      disc(
        x,
        y,
        tag.height / 2,
        { fill: isLearned ? "highlight" : "paper", stroke: ink },
        tag.width,
      ),
      text(x, y, name, { fill: isLearned ? "ink" : ink, bold: isLearned }),
    );
  }
  return [...back, ...faint, ...strong, ...front, ...tags];
}
