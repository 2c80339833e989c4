// One node: what is written on it, and the shape that tells its state.

import { treeMetrics } from "../../engine/engine.js";
import { box, disc, lines, text } from "../shapes.js";

/** @import { Lane } from "../../engine/lane.js" */
/** @import { Setup } from "../../setup/setup.js" */
/** @import { Words } from "../../setup/problem.js" */
/** @import { Colour, Shape, Style } from "../shapes.js" */
/** @import { Mark } from "./marks.js" */

/** @typedef {"choice" | "pair" | "order" | "bound" | "board"} Label */

/**
 * @typedef {object} Look How the marks of one picture are drawn.
 * @property {Lane} lane
 * @property {Words} words
 * @property {Label} label
 * @property {number} radius
 * @property {number} level
 * @property {string} current The id of the mark that the latest event is about.
 * @property {number} slot The room of a leaf, or 0 in a textbook tree.
 * @property {boolean} [isRoomy] In a textbook tree, each conflict has room for its label.
 * @property {boolean} [crossesDeadEnds]
 */

/** @type {ReturnType<typeof treeMetrics> | undefined} */
let known;

/** The widths that the engine's layout leaves room for. */
function metrics() {
  known ??= treeMetrics();
  return known;
}

/** A level this high has room for a line of text under each mark, or a small board. */
export const TALL_LEVEL = 44;

/** A level this high has room for edges under that line too. */
const SUBTITLED_LEVEL = 62;

/** @type {(lane: Lane, setup: Setup, level: number) => Label} */
export function labelFor(lane, { labels }, level) {
  const { strategy, problem } = lane;
  const fits = labels !== "board" || (problem.board.fitsNode?.(lane) && level >= TALL_LEVEL);
  if (fits && labels !== "choice") return labels;
  return strategy.picksVariables ? "pair" : strategy.isBestFirst ? "bound" : "choice";
}

/** @type {(letters: number, look: Pick<Look, "label" | "radius">) => number} */
export function widthOf(letters, { label, radius }) {
  const { digit, padding, picture } = metrics();
  if (label === "board") return picture;
  // Names have wider letters than numbers.
  if (label === "pair" && letters > 6) return 1.2 * digit * letters + padding;
  return label === "choice" && letters <= 2
    ? 2 * radius
    : Math.max(2 * radius, digit * letters + padding - 1);
}

/** @type {(look: Look) => number} From a node's centre to its top. */
export const halfHeightOf = ({ label, radius }) =>
  label === "board" ? metrics().picture / 2 : radius;

/**
 * A node that shows its bound has its choice under it.
 * @type {(look: Look) => boolean}
 */
export const hasSubtitles = ({ label, level }) => label === "bound" && level >= SUBTITLED_LEVEL;

/** @type {(mark: Mark, look: Look) => string} */
function labelOf(mark, { label, words }) {
  if (label === "order") return String(mark.order + words.from);
  if (label === "bound") return String(mark.bound);
  return words.label(mark, label === "pair");
}

/** @type {(mark: Mark, look: Look) => number} From a node's centre to its side. */
export function halfWidthOf(mark, look) {
  const label = labelOf(mark, look);
  // The widest letters borrow from the gap between two nodes.
  return widthOf(label.length, look) / 2 + (/[MWmw]/.test(label) ? 2 : 0);
}

/** @type {(mark: Mark, look: Look, isOnPath: boolean) => Colour} */
function colourOf({ state, solutions }, { lane, slot }, isOnPath) {
  if (state === "deadEnd") return isOnPath || slot === 0 ? "conflict" : "muted";
  if (state === "cut") return "cut";
  if (state === "waiting" || (isOnPath && lane.scene.kind !== "solution")) return "path";
  return solutions > 0 ? "solution" : "muted";
}

/** @type {(mark: Mark, x: number, y: number, look: Look) => Shape[]} */
export function nodeShapes(mark, x, y, look) {
  const { lane, radius, words } = look;
  const { state } = mark;
  const isOnPath = lane.scene.node.startsWith(mark.id);
  const colour = colourOf(mark, look, isOnPath);

  if (look.label === "board") {
    const values = [...lane.frame.values];
    for (let it = mark; it.parent; it = it.parent) values[it.variable] = it.value;
    const [width, rows] = [metrics().picture, values.length];
    const frame = { left: x - width / 2, top: y - width / 2, width, cell: width / rows, rows };
    return lane.problem.board.thumbnail(values, frame, colour, words);
  }

  const label = labelOf(mark, look);
  const width = 2 * halfWidthOf(mark, look);
  const isFilled = isOnPath || colour === "solution";
  /** @type {Style} */
  const outline = {
    fill: isFilled ? colour : "paper",
    stroke: colour,
    weight: 1.5,
    dashed: state === "waiting",
  };
  // A failed board is square and a solution has a double ring, so that neither needs its colour.
  /** @type {Shape[]} */
  const shapes = [
    box(x - width / 2, y - radius, width, 2 * radius, outline, state === "deadEnd" ? 2 : radius),
  ];
  if (state === "solution")
    shapes.push(disc(x, y, radius + 3.5, { stroke: colour, weight: 1.5 }, width + 7));
  if (label) shapes.push(text(x, y, label, { fill: isFilled ? "paper" : "ink", bold: true }));
  // A cut is a bar under the node: it was safe, but nothing below it is searched.
  if (state === "cut") {
    const bar = [x - width / 2, y + radius + 4, x + width / 2, y + radius + 4];
    shapes.push(lines([bar], { stroke: colour, weight: 3.5 }));
  }
  if (hasSubtitles(look) && mark.parent) {
    const below = radius + (state === "cut" || state === "solution" ? 15 : 10);
    shapes.push(text(x, y + below, words.label(mark), { fill: "muted" }));
  }
  return shapes;
}
