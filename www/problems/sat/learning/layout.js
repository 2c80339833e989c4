// Where the values of the implication graph stand. A band is a decision level, and reads from left
// to right in the order of the trail. Analysis goes back along the trail, so a cut is a straight line.

import { clamp, clipLine, padded } from "../../../draw/geometry.js";
import { textWidth } from "../../../draw/measure.js";
import { TEXT_SIZE } from "../../../draw/shapes.js";

/** @import { Rect } from "../../../draw/geometry.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Vertex A value, or the conflict.
 * @property {number} place On the trail. The conflict comes after its end.
 * @property {string} label
 * @property {number} level
 * @property {number[]} causes
 */

/** @typedef {{ name: string, level: number, rows: number, y: number, height: number }} Band */
/** @typedef {Vertex & Rect & { band: Band }} Node */
/** @typedef {{ nodes: Node[], bands: Band[], size: number, pitch: number, part: "all" | "cone" | "near" }} Layout */

/** The least room between two columns, and the height of a level with no value. */
const [LEAST_GAP, EMPTY_BAND] = [12, 24];
const MOST_PITCH = 150;

/** More values and arrows than this cannot be followed, even where they fit. */
const MOST_MARKS = 64;

/** @param {Rect} rect */
export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(nodes: Node[]) => Node[][]} Each from a cause to its effect. */
export const arrowsOf = (nodes) =>
  nodes.flatMap((to) => nodes.filter((it) => to.causes.includes(it.place)).map((it) => [it, to]));

/** @type {(label: string, size: number) => number} */
export const chipWidth = (label, size) =>
  Math.max(size * 1.9, textWidth(label, size, { bold: true }) + size * 0.9);

/** @type {(one: number[], other: number[]) => boolean} Lines that share an end do not cross. */
function crosses(one, other) {
  /** @type {(line: number[], x: number, y: number) => number} */
  const side = ([fromX, fromY, toX, toY], x, y) =>
    (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
  /** @type {(line: number[], ends: number[]) => boolean} */
  const parts = (line, [x, y, farX, farY]) => side(line, x, y) * side(line, farX, farY) < -1;
  return parts(one, other) && parts(other, one);
}

/** @type {(nodes: Node[], arrows: Node[][]) => number} How hard the arrows are to follow. */
function clutter(nodes, arrows) {
  const lines = arrows.map((ends) => ends.map(centreOf).flatMap(({ x, y }) => [x, y]));
  const rooms = nodes.map((it) => padded(it, 7, 7));
  let sum = 0;
  for (const [at, line] of lines.entries()) {
    const [[from, to], drop] = [arrows[at], Math.abs(line[3] - line[1])];
    const isStub = drop < from.height && to.x - from.x - from.width < 2.5 * LEAST_GAP;
    sum += Math.hypot(line[2] - line[0], drop) / 300 + 3 * Number(isStub);
    for (const [index, it] of nodes.entries())
      if (it !== from && it !== to && clipLine(line, rooms[index])) sum += 6;
    for (let other = 0; other < at; other++) sum += Number(crosses(line, lines[other]));
  }
  return sum;
}

/** @param {Node[]} nodes Moves each up or down in its band, for as long as that clears the picture. */
function untangle(nodes) {
  const arrows = arrowsOf(nodes);
  let least = clutter(nodes, arrows);
  for (let round = 0, before = Infinity; round < 4 && least < before; round++) {
    before = least;
    for (const node of nodes) {
      const { y, height, rows } = node.band;
      for (let half = 1; rows > 1 && half < 2 * rows; half += rows > 2 ? 2 : 1) {
        const kept = node.y;
        node.y = y + (half * height) / (2 * rows) - node.height / 2;
        const now = clutter(nodes, arrows);
        if (now < least) least = now;
        else node.y = kept;
      }
    }
  }
}

/**
 * @param {(Vertex & { column: number, row: number })[]} placed `row` is the index of its band.
 * @param {Omit<Band, "y" | "height">[]} wanted
 * @param {Rect} area
 * @param {number} size
 * @param {Layout["part"]} part
 * @returns {Layout | null} Null if they do not fit, unless this is the last resort.
 */
function arrange(placed, wanted, area, size, part) {
  const columns = Math.max(1, ...placed.map(({ column }) => column + 1));
  const widest = Math.max(0, ...placed.map(({ label }) => chipWidth(label, size)));
  const bands = wanted.map((it) => ({ ...it, y: 0, height: 0 }));
  const tall = area.height - EMPTY_BAND * bands.filter(({ rows }) => rows === 0).length;
  const rowHeight = () => tall / bands.reduce((sum, { rows }) => sum + rows, 0);
  const [gap, lowest] =
    size > TEXT_SIZE ? [1.5 * size, 2.8 * size] : [LEAST_GAP, (part === "near" ? 2.7 : 2.3) * size];
  for (const band of bands)
    while (rowHeight() < lowest && band.rows > (band === bands.at(-1) && part !== "near" ? 2 : 1))
      band.rows--;
  if (part !== "near" && (columns * (widest + gap) > area.width || rowHeight() < lowest))
    return null;

  const [pitch, row] = [
    Math.min(area.width / columns, Math.max(MOST_PITCH, widest + gap)),
    Math.min(rowHeight(), 6 * size),
  ];
  let y = area.y;
  for (const band of bands) {
    Object.assign(band, { y, height: band.rows * row || EMPTY_BAND });
    y += band.height;
  }
  const nodes = placed.map((it) => {
    const [band, width, height] = [bands[it.row], chipWidth(it.label, size), size * 1.6];
    const x = area.x + (it.column + 0.5) * pitch - width / 2;
    return { ...it, band, x, y: band.y + (band.height - height) / 2, width, height };
  });
  untangle(nodes);
  return { nodes, bands, size, pitch, part };
}

/** @type {(shown: Vertex[], area: Rect, part: Layout["part"]) => Layout | null} A band for each level. */
function byLevel(shown, area, part) {
  const arrows = shown.reduce((sum, { causes }) => sum + causes.length, 0);
  if (shown.length + arrows > MOST_MARKS) return null;
  const levels = [...new Set([0, ...shown.map(({ level }) => level)])];
  /** @type {(Vertex & { column: number, row: number })[]} */
  const placed = [];
  for (const vertex of shown) {
    // No arrow points left, so only those that it cuts meet the cut. The conflict stands last of all.
    const after = placed.map(({ place, level, column }) =>
      level === vertex.level || !vertex.label
        ? column + 1
        : vertex.causes.includes(place)
          ? column
          : 0,
    );
    placed.push({ ...vertex, column: Math.max(0, ...after), row: levels.indexOf(vertex.level) });
  }
  const bands = levels.map((level) => {
    const own = shown.filter((it) => it.level === level);
    const skips = own.some(({ causes }, at) =>
      own.slice(0, Math.max(0, at - 1)).some(({ place }) => causes.includes(place)),
    );
    const rows = skips
      ? clamp(Math.ceil(own.length / 2.5), 2, 4)
      : own.length > 4
        ? 2
        : Math.min(1, own.length);
    return { name: String(level), level, rows };
  });
  for (const size of [20, 18, 16, TEXT_SIZE]) {
    const layout = arrange(placed, bands, area, size, part);
    if (layout) return layout;
  }
  return null;
}

/** @type {(cone: Vertex[], focus: number, area: Rect) => Layout} The latest level around one place, under some of its causes. */
function near(cone, focus, area) {
  const { level } = cone[cone.length - 1];
  const widest = Math.max(...cone.map(({ label }) => chipWidth(label, TEXT_SIZE)));
  const columns = Math.max(2, Math.floor(area.width / (widest + LEAST_GAP)));
  const own = cone.filter((it) => it.level === level);
  const ending = own.splice(-1);
  const before = own.filter(({ place }) => place < focus).length;
  const first = clamp(before - Math.ceil((columns - 1) / 2), 0, own.length - columns + 1);
  const shown = [...own.slice(first, first + columns - 1), ...ending];
  const hasEarlier = area.height >= 80 && cone[0].level < level;
  const spare = hasEarlier ? Math.min(2, columns - shown.length) : 0;
  const placed = shown.map((it, at) => ({ ...it, column: at + spare, row: Number(hasEarlier) }));
  const free = [...Array(shown.length + spare).keys()];
  for (const cause of hasEarlier ? cone.filter((it) => it.level < level).reverse() : []) {
    const effect = placed.find(({ causes, row }) => row > 0 && causes.includes(cause.place));
    const column =
      effect && free.filter((it) => it <= Math.min(effect.column, shown.length + spare - 2)).pop();
    if (column === undefined) continue;
    free.splice(free.indexOf(column), 1);
    // Arrows between these would run any way, so they are told as causes that are not drawn.
    placed.push({ ...cause, causes: cause.causes.map(() => -1), column, row: 0 });
  }
  const bands = [
    ...(hasEarlier ? [{ name: `< ${level}`, level: level - 1, rows: 1 }] : []),
    { name: String(level), level, rows: clamp(shown.length - 1, 1, 4) },
  ];
  return /** @type {Layout} */ (arrange(placed, bands, area, TEXT_SIZE, "near"));
}

/** @type {Map<string, Layout>} A layout serves every frame and step up to the next conflict. */
const known = new Map();

/**
 * All the values if they fit, with room for those to come. Otherwise those that lead to the conflict
 * or to the latest value, or else the nearest of these.
 * @type {(view: View, area: Rect, labelOf: (literal: number) => string) => Layout}
 */
export function layOut({ trail, ending, analysis, standing, cone, cut }, area, labelOf) {
  const all = trail.map(({ literal, level, causes }, place) => ({
    place,
    label: labelOf(literal),
    level,
    causes,
  }));
  if (ending)
    all.push({ place: all.length, label: "", level: all[all.length - 1].level, causes: ending });
  const soFar = analysis ? all : all.slice(0, standing);
  const leading = soFar.filter(({ place, label }) => cone.includes(place) || !label);
  const focus = cut?.pivot ?? trail.length;
  /** @type {[Vertex[], Layout["part"]][]} */
  const tries = [
    [all, "all"],
    [soFar, "all"],
    [leading, "cone"],
    [leading, "near"],
  ];
  for (const [shown, part] of tries) {
    const key = JSON.stringify([shown, area, part, part === "near" && focus]);
    const layout =
      known.get(key) ??
      (part === "near" && shown.length > 0 ? near(shown, focus, area) : byLevel(shown, area, part));
    if (!layout) continue;
    if (known.size > 20) known.clear();
    known.set(key, layout);
    return layout;
  }
  return { nodes: [], bands: [], size: TEXT_SIZE, pitch: 0, part: "all" };
}
