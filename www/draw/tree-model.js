// The engine's tree, with what the page needs to know about each node's place in it.

import { hidesAhead } from "../state/view.js";

/** @import { Square, Tree, TreeNode } from "../../pkg/unchoose.js" */
/** @import { Lane } from "../state/lane.js" */
/** @import { View } from "../state/view.js" */

/** A level this high has room for a line of text under each mark, or a small board. */
const TALL_LEVEL = 44;

/** Beyond this size, a node's board is too small to read. */
const LARGEST_PICTURED_BOARD = 6;

/**
 * @typedef {object} TreeModel
 * @property {Tree} tree
 * @property {Map<string, TreeNode>} byId
 * @property {Lane} lane
 * @property {"choice" | "pair" | "order" | "bound" | "board"} label
 * @property {boolean} isTall
 * @property {string} current The id of the mark that the latest event is about.
 */

/** @param {string} id */
export const choiceOf = (id) => id.charCodeAt(id.length - 1) - "0".charCodeAt(0);

/** @param {string} id */
export const parentOf = (id) => id.slice(0, -1);

/**
 * @param {Lane} lane
 * @param {View} view
 * @param {{ width: number, level: number, unfolded?: string[] }} room
 * @returns {TreeModel}
 */
export function treeModel(lane, view, { width, level, unfolded = [] }) {
  const { engine, strategy, scene } = lane;
  const isTall = level >= TALL_LEVEL;
  /** @type {TreeModel["label"]} */
  let label = view.labels;
  if (label === "board" && (view.n > LARGEST_PICTURED_BOARD || !isTall)) label = "choice";
  if (label === "choice" && strategy.picksRows) label = "pair";
  if (label === "choice" && strategy.isBestFirst) label = "bound";

  const [tree, ids] = engine.tree(
    width,
    isTall,
    label,
    view.conflicts === "shown",
    unfolded,
    !hidesAhead(view),
  );
  for (const [index, id] of ids.split(" ").entries()) tree.nodes[index].id = id;
  const byId = new Map(tree.nodes.map((node) => [node.id, node]));
  const { node, child } = scene;
  return {
    tree,
    byId,
    lane,
    label,
    isTall,
    current: child && byId.has(child.node) ? child.node : node,
  };
}

/**
 * The squares on the way to a mark, its own last.
 * @param {TreeModel} model
 * @param {string} id
 * @returns {Square[]}
 */
export function squaresTo({ byId }, id) {
  return [...id].map((_, depth) => {
    const step = id.slice(0, depth + 1);
    return { row: byId.get(parentOf(step))?.chosen?.fills ?? 0, col: choiceOf(step) };
  });
}
