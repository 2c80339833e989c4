// Marks and the edges between them, for the textbook tree and the close up.

import { clamp, clipLine, clipLines, contains, inkOf } from "../geometry.js";
import { cross, dot, lines, text } from "../shapes.js";
import { halfHeightOf, hasSubtitles, nodeShapes, TALL_LEVEL } from "./node.js";

/** @import { Point, Rect } from "../geometry.js" */
/** @import { Shape, Style, Text } from "../shapes.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Look } from "./node.js" */

/** @typedef {Point & { mark: Mark }} Placed */

/** From the back to the front. */
const EDGES = /** @satisfies {Record<string, Style>} */ ({
  untried: { stroke: "faint", opacity: 0.55 },
  faint: { stroke: "faint" },
  explored: { stroke: "muted", weight: 1.25 },
  solved: { stroke: "solution", weight: 2.5 },
  undone: { stroke: "path", weight: 2.5, dashed: true },
  rejected: { stroke: "conflict", weight: 2.5 },
  path: { stroke: "path", weight: 4 },
});

/** The height of the line of text under a mark. */
const SUBTITLE = 19;

/** @type {(mark: Mark, look: Look) => keyof typeof EDGES} */
function edgeKind({ id, state, solutions }, { lane, current }) {
  const { node, kind } = lane.scene;
  if (node.startsWith(id)) return kind === "solution" ? "solved" : "path";
  if (id === current) return state === "conflict" ? "rejected" : "undone";
  if (state === "untried") return state;
  if (state === "conflict") return "faint";
  return solutions > 0 ? "solved" : "explored";
}

/**
 * An edge runs from centre to centre. As it gets shallow, its ends move to the bottom of the parent
 * and the top of the child, just far enough to clear the nodes beside them.
 * @type {(parent: Placed, child: Placed, look: Look) => number} How far each end moves.
 */
function liftOf(parent, child, look) {
  const half = halfHeightOf(look);
  const toNeighbour = (look.slot / 2 + half * 0.7) / Math.abs(child.x - parent.x);
  if (toNeighbour >= 0.5) return 0;
  return clamp((half + 2 - (child.y - parent.y) * toNeighbour) / (1 - 2 * toNeighbour), 0, half);
}

/**
 * A textbook tree has no slots to reckon by, and lifts only an edge that would cross a node.
 * @type {(parent: Placed, child: Placed, placed: Placed[], look: Look) => number}
 */
function textbookLift(parent, child, placed, look) {
  const edge = [parent.x, parent.y, child.x, child.y];
  const isInTheWay = (/** @type {Placed} */ it) =>
    it.mark.nodes > 0 &&
    it.mark !== parent.mark &&
    it !== child &&
    it.y <= child.y &&
    it.mark.id.length >= parent.mark.id.length &&
    clipLine(edge, { x: it.x - 14, y: it.y - 7, width: 28, height: 14 });
  return placed.some(isInTheWay) ? halfHeightOf(look) : 0;
}

/**
 * Each mark's edge from its parent. Those of one family start at one point.
 * @type {(placed: Placed[], look: Look) => (number[] | null)[]}
 */
function edgesTo(placed, look) {
  const byId = new Map(placed.map((it) => [it.mark.id, it]));
  const parents = placed.map(({ mark }) => mark.parent && byId.get(mark.parent.id));
  /** @type {(parent: Placed, child: Placed) => number} */
  const lift = (parent, child) =>
    look.slot > 0 ? liftOf(parent, child, look) : textbookLift(parent, child, placed, look);
  const lifts = placed.map((child, index) => {
    const parent = parents[index];
    return parent ? lift(parent, child) : 0;
  });
  /** @type {Map<Placed | null | undefined, number>} */
  const starts = new Map();
  for (const [index, parent] of parents.entries())
    starts.set(parent, Math.max(starts.get(parent) ?? 0, lifts[index]));
  return placed.map(({ mark, x, y }, index) => {
    const parent = parents[index];
    if (!parent) return null;
    const isSubtitled = hasSubtitles(look) && parent.mark.parent;
    const start = isSubtitled ? halfHeightOf(look) + SUBTITLE : (starts.get(parent) ?? 0);
    const end =
      start > lifts[index]
        ? Math.max(lifts[index], lift({ ...parent, y: parent.y + start }, placed[index]))
        : lifts[index];
    return [parent.x, parent.y + start, x, y - (mark.nodes > 0 ? end : Math.min(end, 7))];
  });
}

/** @type {(mark: Mark, look: Look) => boolean} */
export const hasCross = ({ id, state, nodes }, { lane, crossesDeadEnds }) =>
  Boolean(crossesDeadEnds) &&
  (state === "deadEnd" || (state === "explored" && nodes === 1 && lane.scene.node !== id));

/**
 * Edges and labels keep to `area`. A node that crosses its left border is left for the caller to cover.
 * @type {(placed: Placed[], look: Look, area: Rect) => Shape[]}
 */
export function familyShapes(placed, look, area) {
  const edges = Object.fromEntries(
    Object.keys(EDGES).map((kind) => [kind, /** @type {number[][]} */ ([])]),
  );
  /** @type {number[][][]} */
  const [crosses, untried] = [[], []];
  /** @type {Shape[]} */
  const marks = [];
  /** @type {Text[]} */
  const underCrosses = [];
  const arm = look.isRoomy ? 4.5 : 3.5;
  const reach = Math.max(look.slot / 2, look.radius);

  for (const [index, edge] of edgesTo(placed, look).entries()) {
    const { mark, x, y } = placed[index];
    const kind = edgeKind(mark, look);
    // A bold edge to a node that is cut off would draw the eye out of the picture.
    const isCutOff = x < area.x - reach && (kind === "solved" || kind === "explored");
    if (edge) edges[isCutOff ? "faint" : kind].push(edge);
    if (
      x < area.x - reach ||
      x > area.x + area.width - (mark.nodes > 0 ? 0.45 * look.slot : 0) ||
      y < area.y + 7 ||
      y > area.y + area.height - 7
    )
      continue;

    const isCurrent = mark.id === look.current;
    if (mark.nodes > 0) {
      marks.push(...nodeShapes(mark, x, y, look));
    } else if (mark.state === "untried") {
      untried.push(dot(x, y));
    } else if (isCurrent) {
      marks.push(
        lines(cross(x, y, 7), { stroke: "paper", weight: 7 }),
        lines(cross(x, y, 7), { stroke: "conflict", weight: 3.5 }),
      );
    } else {
      crosses.push(...cross(x, y, arm));
    }
    if (hasCross(mark, look)) {
      const foot = y + halfHeightOf(look) + (hasSubtitles(look) ? SUBTITLE : 0);
      if (!hasSubtitles(look)) edges.explored.push([x, foot, x, foot + 4]);
      crosses.push(...cross(x, foot + 10, 4));
    }
    const isLabelled =
      look.slot > 0 ? isCurrent : look.level >= TALL_LEVEL && (isCurrent || look.isRoomy);
    if (mark.state === "conflict" && isLabelled) {
      const fill = isCurrent ? "conflict" : "muted";
      underCrosses.push(text(x, y + 18, look.words.label(mark), { fill, bold: isCurrent }));
    }
  }

  // In a textbook tree a neighbour's edge may pass under a cross, and then its label gives way.
  const allEdges = Object.values(edges).flat();
  const isClear = (/** @type {Text} */ label) => !allEdges.some((it) => clipLine(it, inkOf(label)));
  return [
    ...Object.entries(EDGES).map(([kind, style]) => lines(clipLines(edges[kind], area), style)),
    lines(untried, { stroke: "faint", weight: 9 }),
    lines(untried, { stroke: "paper", weight: 6.5 }),
    lines(crosses, { stroke: "muted", weight: 1.75 }),
    ...[...marks, ...underCrosses.filter(isClear)].filter(
      (shape) => shape.kind !== "text" || contains(area, inkOf(shape)),
    ),
  ];
}
