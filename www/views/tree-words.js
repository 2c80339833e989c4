// The marks of the tree in words.

import { squaresTo } from "../draw/tree-model.js";
import { capitalise } from "../words/conventions.js";

/** @import { Fate, TreeNode } from "../../pkg/unchoose.js" */
/** @import { TreeModel } from "../draw/tree-model.js" */
/** @import { Conventions } from "../words/conventions.js" */

/** @type {Partial<Record<Fate, string>>} */
const FATES = {
  untried: "not tried yet",
  conflict: "conflict",
  solution: "solution",
  deadEnd: "dead end",
  cut: "cut",
  waiting: "in the frontier",
};

/**
 * "Row 2, column 0: conflict"
 * @type {(model: TreeModel, node: TreeNode, words: Conventions) => string}
 */
export function nameMark(model, { id, fate, chosen }, words) {
  const name = id ? capitalise(words.square(squaresTo(model, id)[id.length - 1])) : "Root";
  const facts = [FATES[fate], typeof chosen?.bound === "number" && `bound ${chosen.bound}`].filter(
    Boolean,
  );
  return facts.length > 0 ? `${name}: ${facts.join(", ")}` : name;
}

/**
 * What the numbers in the tree mean, where the board does not make it plain.
 * @type {(model: TreeModel) => string}
 */
export function legendOf({ label, tree }) {
  const labels = {
    pair: "Node: row, column",
    bound: "Node: bound",
    order: "Node: visit order",
    choice: "",
    board: "",
  };
  const folds = tree.nodes.some(({ chosen }) => chosen?.fold?.[0])
    ? "Triangle: solutions/nodes"
    : "";
  return labels[label] || folds;
}
