// One node: its label, and the shape that tells its state.

import { box, disc, lines, text } from "../shapes.js";
import { nodeWidth, PICTURE } from "./texts.js";

/** @import { Colour, Shape, Style } from "../shapes.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Texts, Writing } from "./texts.js" */

/**
 * @typedef {object} Measures
 * @property {number} radius
 * @property {number} level
 * @property {string} current The id of the mark that the latest event is about.
 * @property {number} slot The room of a leaf, or 0 in a textbook tree.
 * @property {boolean} [crossesDeadEnds]
 * @property {boolean} [cutsNoNode] One that crosses a border is left out.
 */

/** @typedef {Writing & Measures} Look How the marks of one picture are drawn. */
/** @typedef {{ mark: Mark, x: number, y: number, texts: Texts }} Placed */

/** @type {(look: Pick<Look, "label" | "radius">) => number} From a node's centre to its top. */
export const halfHeightOf = ({ label, radius }) => (label === "board" ? PICTURE / 2 : radius);

/** @type {(placed: Placed, look: Look) => number} From a node's centre to its side. */
export const halfWidthOf = ({ texts }, { label, radius }) =>
  nodeWidth(texts.label, label, radius) / 2;

/** @param {Pick<Look, "lane" | "words">} look At a solution the path is drawn as one that led to it, unless it is a stack of calls. */
export const isPathSolved = ({ lane, words }) =>
  lane.scene.kind === "solution" && !words.hasFreeText;

/** @type {(mark: Mark, look: Look, isOnPath: boolean) => Colour} */
function colourOf({ id, state, solutions }, look, isOnPath) {
  const { lane, slot } = look;
  if (lane.scene.kind === "solution" && lane.scene.node === id) return "solution";
  if (state === "deadEnd") return isOnPath || slot === 0 ? "conflict" : "muted";
  if (state === "cut") return "cut";
  if (state === "waiting" || (isOnPath && !isPathSolved(look))) return "path";
  return solutions > 0 ? "solution" : "muted";
}

/** @type {(placed: Placed, look: Look) => Shape[]} */
export function nodeShapes(placed, look) {
  const [{ mark, x, y, texts }, { lane, radius, words }] = [placed, look];
  const { state } = mark;
  const isOnPath = mark.parent ? lane.scene.node.startsWith(mark.id) : !words.hasRootReturned?.();
  const colour = colourOf(mark, look, isOnPath);

  if (look.label === "board") {
    const values = [...lane.frame.values];
    for (let it = mark; it.parent; it = it.parent) values[it.variable] = it.value;
    const [width, rows] = [PICTURE, values.length];
    const frame = { left: x - width / 2, top: y - width / 2, width, cell: width / rows, rows };
    return lane.problem.board.thumbnail(values, frame, colour, words);
  }

  const width = 2 * halfWidthOf(placed, look);
  const isUncounted = !mark.parent && Boolean(words.isRootUncounted);
  const isStressed = (isOnPath || colour === "solution") && !isUncounted;
  // Where the fill tells the choice, the outline alone tells the state.
  const tint = words.tint && (mark.parent ? words.tint(mark) : "paper");
  /** @type {Style} */
  const outline = {
    fill: tint ?? (isStressed ? colour : "paper"),
    stroke: colour,
    weight: tint && isOnPath ? 4 : tint && isStressed ? 2.5 : 1.5,
    dashed: state === "waiting" || isUncounted,
  };
  // A failed board is square and a solution has a double ring, so that neither needs its colour.
  /** @type {Shape[]} */
  const shapes = [
    box(x - width / 2, y - radius, width, 2 * radius, outline, state === "deadEnd" ? 2 : radius),
  ];
  if (state === "solution")
    shapes.push(disc(x, y, radius + 3.5, { stroke: colour, weight: 1.5 }, width + 7));
  if (texts.label)
    shapes.push(
      text(x, y, texts.label, { fill: isStressed && !tint ? "paper" : "ink", bold: true }),
    );
  // A cut is a bar under the node: it was safe, but nothing below it is searched.
  if (state === "cut") {
    const bar = [x - width / 2, y + radius + 4, x + width / 2, y + radius + 4];
    shapes.push(lines([bar], { stroke: colour, weight: 3.5 }));
  }
  return shapes;
}
