// The visible tree as a list for a screen reader.

import { count } from "../state/numbers.js";
import { el } from "../ui/dom.js";
import { nameMark } from "./tree-words.js";

/** @import { TreeModel } from "../draw/tree-model.js" */
/** @import { Conventions } from "../words/conventions.js" */

/**
 * An id is a path, so dictionary order is depth-first order.
 * @param {TreeModel} model
 */
export const inReadingOrder = ({ tree }) => [...tree.nodes].sort((a, b) => (a.id < b.id ? -1 : 1));

/** @type {(prefix: string, id: string) => string} */
export const itemId = (prefix, id) => `${prefix}-${id}`;

/** @type {(model: TreeModel, prefix: string, selected: string, words: Conventions) => HTMLElement[]} */
export function treeItems(model, prefix, selected, words) {
  return inReadingOrder(model).map((node, index, nodes) => {
    const { id, chosen } = node;
    const isOpen = nodes[index + 1]?.id.startsWith(id);
    const attributes = {
      id: itemId(prefix, id),
      role: "treeitem",
      "aria-level": id.length + 1,
      "aria-expanded": chosen?.fold ? "false" : isOpen && "true",
      "aria-selected": String(id === selected),
      "aria-current": id === model.current && "true",
    };
    return el(
      "div",
      attributes,
      nameMark(model, node, words),
      chosen?.fold && `, folded, ${count(chosen.solutions, "solution")}`,
    );
  });
}
