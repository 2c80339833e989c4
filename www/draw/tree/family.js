// Marks and the edges between them, for the textbook tree and the close up.

import { clamp, clipLine, clipLines, contains, inkOf, overlap, padded } from "../geometry.js";
import { cross, dot, lines } from "../shapes.js";
import { boxOf, footOf, headOf, overShape, underShapes } from "./captions.js";
import { clearingOf, labelledEdge, outside, pathLabels } from "./edge-labels.js";
import { halfHeightOf, halfWidthOf, isPathSolved, nodeShapes } from "./node.js";

/** @import { Rect } from "../geometry.js" */
/** @import { Shape, Style, Text } from "../shapes.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Look, Placed } from "./node.js" */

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

/** @type {(mark: Mark, look: Look) => keyof typeof EDGES} */
function edgeKind({ id, state, solutions }, look) {
  const { lane, current } = look;
  if (lane.scene.node.startsWith(id)) return isPathSolved(look) ? "solved" : "path";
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
  const middleOf = (/** @type {Placed} */ it) => {
    const [across, down] = [Math.max(14, halfWidthOf(it, look)), halfHeightOf(look) - 6];
    return {
      x: it.x - across,
      y: it.y - Math.max(7, down),
      width: 2 * across,
      height: 2 * Math.max(7, down),
    };
  };
  const isInTheWay = (/** @type {Placed} */ it) =>
    it.mark.nodes > 0 &&
    it.mark !== parent.mark &&
    it.mark !== child.mark &&
    it.y <= child.y &&
    it.mark.id.length >= parent.mark.id.length &&
    clipLine(edge, middleOf(it));
  return placed.some(isInTheWay) ? halfHeightOf(look) : 0;
}

/**
 * Each mark's edge from its parent, in straight pieces. Those of one family start at one point.
 * Where a level has texts, the edges cross between the lines of text, and go straight down beside them.
 * @type {(placed: Placed[], look: Look, overs: Text[]) => number[][][]}
 */
function edgesTo(placed, look, overs) {
  const byId = new Map(placed.map((it) => [it.mark.id, it]));
  const parents = placed.map(({ mark }) => mark.parent && byId.get(mark.parent.id));
  const half = halfHeightOf(look);
  /** @type {(parent: Placed, child: Placed) => number} */
  const lift = (parent, child) =>
    look.slot > 0 ? liftOf(parent, child, look) : textbookLift(parent, child, placed, look);
  const lifts = placed.map((child, index) => {
    const parent = parents[index];
    return parent ? lift(parent, child) : 0;
  });
  const headed = new Set(placed.flatMap(({ mark, texts }) => (texts.over ? mark.id.length : [])));
  const inks = overs.map(inkOf);
  /** @type {Map<Placed, number>} */
  const starts = new Map();
  /** @type {number[]} By depth. */
  const feet = [];
  for (const [index, parent] of parents.entries()) {
    if (!parent) continue;
    const depth = parent.mark.id.length;
    const isLow = headed.has(depth + 1) || parent.texts.under.length > 0;
    starts.set(parent, Math.max(starts.get(parent) ?? 0, isLow ? half : lifts[index]));
    feet[depth] = Math.max(feet[depth] ?? 0, footOf(parent, look));
  }
  return placed.map((child, index) => {
    const [{ mark, x, y, texts }, parent] = [child, parents[index]];
    if (!parent) return [];
    const [foot, own] = [feet[mark.id.length - 1], footOf(parent, look)];
    const start = foot || Number(starts.get(parent));
    const from = [parent.x, parent.y + start];
    const stem = foot > own ? [[parent.x, parent.y + own, ...from]] : [];
    const head = [x, y - headOf(look)];
    if (texts.over) {
      const obstacles = placed.flatMap((it) => {
        if (it === child || it.y !== y || (it.x - x) * (parent.x - x) <= 0) return [];
        const box = padded(boxOf(it, look), 3, 3);
        return it.texts.over ? [box, clearingOf(overShape(it, look))] : box;
      });
      return [...stem, ...labelledEdge(from, child, overShape(child, look), obstacles, look)];
    }
    const end =
      start > lifts[index]
        ? Math.max(lifts[index], lift({ ...parent, y: parent.y + start }, child))
        : lifts[index];
    const straight = [...from, x, y - (mark.nodes > 0 ? end : Math.min(end, 7))];
    const isStruck =
      headed.has(mark.id.length) && inks.some((ink) => clipLine(straight, grown(ink)));
    return [
      ...stem,
      ...(isStruck
        ? [
            [...from, ...head],
            [...head, x, y],
          ]
        : [straight]),
    ];
  });
}

/** @param {Rect} rect */
const grown = ({ x, y, width, height }) => ({
  x: x - 3,
  y: y - 2,
  width: width + 6,
  height: height + 12,
});

/** @type {(mark: Mark, look: Look) => boolean} */
export const hasCross = ({ id, state, nodes }, { lane, words, crossesDeadEnds }) =>
  Boolean(crossesDeadEnds) &&
  !words.hasNoDeadEnds &&
  (state === "deadEnd" || (state === "explored" && nodes === 1 && lane.scene.node !== id));

/**
 * Edges and labels keep to `area`. A node that crosses its left border is left for the caller to cover.
 * @type {(placed: Placed[], look: Look, area: Rect, gutter?: number) => Shape[]}
 */
export function familyShapes(placed, look, area, gutter = 0) {
  const edges = Object.fromEntries(
    Object.keys(EDGES).map((kind) => [kind, /** @type {number[][]} */ ([])]),
  );
  /** @type {number[][][]} */
  const [crosses, untried] = [[], []];
  /** @type {Shape[]} */
  const marks = [];
  /** @type {Placed[]} */
  const inView = [];
  /** @type {{ child: Placed, edge: number[] }[]} */
  const unlabelled = [];
  const arm = look.slot === 0 && look.radius > 10.5 ? 4.5 : 3.5;
  const overs = placed.filter(({ texts }) => texts.over).map((it) => overShape(it, look));
  const isFree = Boolean(look.words.hasFreeText) && look.slot > 0;
  /** @param {Placed} it Among free texts, half a node would be taken for a fault. */
  const isBeyond = (it) =>
    it.x < area.x + (isFree ? halfWidthOf(it, look) + 4 : -Math.max(look.slot / 2, look.radius));

  /** @type {(label: Text) => Text} One that the border would hide moves in, if there is room. */
  function movedIn(label) {
    const lack = area.x + 1 - inkOf(label).x;
    if (!isFree || lack <= 0) return label;
    const moved = { ...label, x: label.x + lack };
    const isHit = (/** @type {Text} */ it) =>
      it.x > label.x && overlap(grown(inkOf(it)), inkOf(moved)) > 0;
    return overs.some(isHit) ? label : moved;
  }

  for (const [index, pieces] of edgesTo(placed, look, overs).entries()) {
    const { mark, x, y } = placed[index];
    const kind = edgeKind(mark, look);
    // A bold edge to a node that is cut off would draw the eye out of the picture.
    const isCutOff = isBeyond(placed[index]) && (kind === "solved" || kind === "explored");
    edges[isCutOff ? "faint" : kind].push(...pieces);
    if (
      isBeyond(placed[index]) ||
      x > area.x + area.width - (mark.nodes > 0 ? 0.45 * look.slot : 0) ||
      y < area.y + 7 ||
      y > area.y + area.height - 7 ||
      (look.cutsNoNode && !contains(area, boxOf(placed[index], look)))
    )
      continue;

    inView.push(placed[index]);
    if (pieces.length > 0 && !placed[index].texts.over && look.lane.scene.node.startsWith(mark.id))
      unlabelled.push({ child: placed[index], edge: pieces[pieces.length - 1] });
    if (mark.nodes > 0) {
      marks.push(...nodeShapes(placed[index], look));
    } else if (mark.state === "untried") {
      untried.push(dot(x, y));
    } else if (mark.id === look.current) {
      marks.push(
        lines(cross(x, y, 7), { stroke: "paper", weight: 7 }),
        lines(cross(x, y, 7), { stroke: "conflict", weight: 3.5 }),
      );
    } else {
      crosses.push(...cross(x, y, arm));
    }
    if (hasCross(mark, look)) {
      const notes = footOf(placed[index], look);
      const foot = y + (notes || halfHeightOf(look));
      if (!notes) edges.explored.push([x, foot, x, foot + 4]);
      crosses.push(...cross(x, foot + (notes ? 6 : 10), 4));
    }
  }

  const strokes = [...Object.values(edges).flat(), ...crosses];
  const unders = underShapes(inView, look, area, { strokes, texts: overs });
  const { untried: _, faint: __, ...plain } = edges;
  // These stand between levels, so they may reach between the names in the gutter.
  const beside = pathLabels(
    unlabelled,
    look,
    { ...area, width: area.width + gutter },
    {
      placed: inView,
      strokes: [...Object.values(plain).flat(), ...crosses],
      texts: [...overs, ...unders],
    },
  );
  for (const room of beside.map(clearingOf))
    for (const kind of ["untried", "faint"])
      edges[kind] = edges[kind].flatMap((line) => outside(line, room));
  return [
    ...Object.entries(EDGES).map(([kind, style]) => lines(clipLines(edges[kind], area), style)),
    lines(untried, { stroke: "faint", weight: 9 }),
    lines(untried, { stroke: "paper", weight: 6.5 }),
    lines(crosses, { stroke: "muted", weight: 1.75 }),
    ...[
      ...marks,
      ...inView.filter(({ texts }) => texts.over).map((it) => movedIn(overShape(it, look))),
      ...unders,
    ].filter((shape) => shape.kind !== "text" || contains(area, inkOf(shape))),
    ...beside,
  ];
}
