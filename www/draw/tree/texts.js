// What is written on, over and under a mark, and how much room that takes.

import { edgeLabelOf, linesUnder } from "../../words/marks.js";
import { clamp } from "../geometry.js";
import { fitText, shortNames, textWidth } from "../measure.js";
import { TEXT_SIZE } from "../shapes.js";

/** @import { Lane } from "../../engine/lane.js" */
/** @import { Words } from "../../setup/problem.js" */
/** @import { Setup } from "../../setup/setup.js" */
/** @import { Mark } from "./marks.js" */

/** @typedef {"choice" | "pair" | "order" | "bound" | "board"} Label What a node shows. */

/**
 * @typedef {object} Writing What all the texts of one picture follow from.
 * @property {Lane} lane
 * @property {Words} words
 * @property {Label} label
 * @property {boolean} [numbersBoards] Each small board has its place in visit order.
 * @property {boolean} [isBrief] See `Words.brief`.
 * @property {number} most No node and no text is wider.
 */

/**
 * @typedef {object} Texts
 * @property {string} label On a node.
 * @property {string} over Where its edge ends.
 * @property {string[]} under
 */

/** @typedef {{ over?: boolean, under?: "value" | "all" }} Shown With "value", only that of a cross. */

/** The height of a line of text, the side of a small board, and the room beside a node's label. */
export const [LINE, PICTURE, PADDING] = [16, 40, 10];

/** A level this high has room for a line of text under each mark, or a small board. */
export const TALL_LEVEL = 44;

/** The least height that the edges between two levels are left. */
const CORRIDOR = 10;

/** The least space between two texts of one level. */
export const TEXT_GAP = 8;

/** What a label has besides its variable's name, such as "=12". */
const BESIDE_NAME = 32;

const BOLD = { bold: true };

/** @type {(text: string) => number} */
const boldWidth = (text) => textWidth(text, TEXT_SIZE, BOLD);

/**
 * How high a level must be for marks with a line over them, and so many under them.
 * @type {(half: number, hasOver: boolean, under: number) => number}
 */
export const levelFor = (half, hasOver, under) =>
  2 * half + (Number(hasOver) + under) * LINE + (under > 0 ? 5 : 0) + 1 + CORRIDOR;

/** @type {(lane: Lane, setup: Setup, level: number) => Pick<Writing, "label" | "numbersBoards">} */
export function labelFor(lane, { labels }, level) {
  const { strategy, problem } = lane;
  const numbersBoards = labels === "board-order";
  const needed = numbersBoards ? levelFor(PICTURE / 2, true, 0) : TALL_LEVEL;
  if (labels.startsWith("board") && problem.board.fitsNode?.(lane) && level >= needed)
    return { label: "board", numbersBoards };
  if (labels.endsWith("order")) return { label: "order" };
  return { label: strategy.picksVariables ? "pair" : strategy.isBestFirst ? "bound" : "choice" };
}

/** @type {WeakMap<Words, Map<string, string[]>>} */
const shortened = new WeakMap();

/** @type {(words: Words, key: string, shorten: () => string[]) => string[]} */
function once(words, key, shorten) {
  const known = shortened.get(words) ?? new Map();
  shortened.set(words, known);
  if (!known.has(key)) known.set(key, shorten());
  return known.get(key);
}

/**
 * The name of each level, for the gutter of a room this wide.
 * @type {(lane: Lane, words: Words, room: number) => string[]}
 */
export function levelNames({ frame: { variables } }, words, room) {
  const most = room === Infinity ? room : Math.round(clamp(room / 5, 56, 140));
  return once(words, `levels ${most} ${variables}`, () =>
    shortNames(
      variables.map((variable) => words.levelLabel(variable)),
      (name) => textWidth(name) <= most,
    ),
  );
}

/** @param {string[]} names */
export const gutterFor = (names) => 10 + Math.max(16, ...names.map((name) => textWidth(name)));

/** @type {(mark: Mark, writing: Writing) => string} A long name gives way, and not its value. */
function labelOf(mark, { label, words, most, isBrief }) {
  if (label === "board") return "";
  if (label === "order") return String(mark.order + words.from);
  if (label === "bound") return String(mark.bound);
  const [full, { names }] = [words.label(mark, label === "pair", isBrief), words];
  const room = Math.round(most - PADDING);
  if (boldWidth(full) <= room) return full;
  if (!names || !full.includes(names[mark.variable])) return fitText(full, room, TEXT_SIZE, BOLD);
  const short = once(words, `names ${room}`, () =>
    shortNames(names, (name) => boldWidth(name) <= room - BESIDE_NAME),
  );
  return full.replace(names[mark.variable], () => short[mark.variable]);
}

/** @type {(mark: Mark, writing: Writing) => string} */
export function overOf(mark, { lane, words, label, numbersBoards }) {
  if (label === "board") return numbersBoards && mark.nodes > 0 ? `${mark.order + words.from}` : "";
  if (!mark.parent || mark.state === "untried") return "";
  if (label === "pair") return words.keepsEdgeLabels ? edgeLabelOf(mark, words, lane) : "";
  const hidesChoice = label !== "choice" && mark.nodes > 0;
  return edgeLabelOf(mark, words, lane) || (hidesChoice ? words.label(mark) : "");
}

/** @type {(mark: Mark, writing: Writing, shown: Shown) => Texts} */
export function textsOf(mark, writing, shown) {
  const { lane, words, most } = writing;
  /** @param {string} text */
  const short = (text) => (writing.isBrief && words.brief && text ? words.brief(text, mark) : text);
  const over = shown.over ? short(overOf(mark, writing)) : "";
  const under = shown.under
    ? linesUnder(mark, words, lane, !over, shown.under === "all").flatMap(
        (line) => short(line) || [],
      )
    : [];
  return {
    label: mark.nodes > 0 ? labelOf(mark, writing) : "",
    over: fitText(over, most),
    // The root's lines stand beside it, where there is room.
    under: mark.parent ? under.map((line) => fitText(line, most)) : under,
  };
}

/**
 * A disc, unless its text needs more.
 * @type {(text: string, label: Label, radius: number) => number}
 */
export function nodeWidth(text, label, radius) {
  if (label === "board") return PICTURE;
  const width = boldWidth(text);
  return width <= 2 * radius - 3 ? 2 * radius : Math.max(2 * radius, width + PADDING);
}

/**
 * The depths at which the texts of all edges fit side by side.
 * @type {(placed: { mark: Mark, x: number }[], writing: Writing) => Set<number>}
 */
export function depthsWithRoom(placed, writing) {
  /** @type {Map<number, number>} How far right each level's texts have come. */
  const reached = new Map();
  const [written, crowded] = [new Set(), new Set()];
  for (const { mark, x } of placed) {
    const depth = mark.id.length;
    if (crowded.has(depth)) continue;
    const half = textWidth(overOf(mark, writing)) / 2;
    if (x - half < (reached.get(depth) ?? -Infinity) + TEXT_GAP) crowded.add(depth);
    if (half > 0) written.add(depth);
    reached.set(depth, x + half);
  }
  return new Set([...written].filter((depth) => !crowded.has(depth)));
}
