// The exact figures of the mark that is pointed at.

import { count, format } from "../state/numbers.js";
import { button, note, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { nameMark } from "./tree-words.js";

/**
 * @param {import("../draw/tree-model.js").TreeModel} model
 * @param {import("../../pkg/unchoose.js").TreeNode} node
 * @param {(import("../../pkg/unchoose.js").NodeCard & { isFinal: boolean }) | null} card
 * @param {"mouse" | "touch" | "keys"} by
 * @param {{ go: () => void, unfold: () => void }} actions
 * @param {import("../words/conventions.js").Conventions} words
 */
export function treeCard(model, node, card, by, actions, words) {
  const title = el("b", {}, nameMark(model, node, words));
  if (!card || card.fate === "untried") return [title];
  const { step, nodes, solutions, childSolutions } = card;
  const isFolded = Boolean(node.chosen?.fold);
  const sum =
    solutions > 0 && childSolutions.length > 1 && ` = ${childSolutions.map(format).join(" + ")}`;
  const hints = {
    mouse: () => note(isFolded ? "Click to unfold." : `Click to go to step ${format(step)}.`),
    keys: () => note(`Enter goes to step ${format(step)}.`, isFolded && " Right arrow unfolds."),
    touch: () =>
      row(
        button(`Go to step ${format(step)}`, actions.go),
        isFolded && button("Unfold", actions.unfold),
      ),
  };
  const isGrowing =
    !card.isFinal && (model.lane.strategy.isBestFirst || model.lane.scene.node.startsWith(node.id));
  const figures = node.chosen && [
    el("p", {}, `${count(nodes, "node")}${isGrowing ? " so far" : ""}, counting this one`),
    el("p", {}, count(solutions, "solution"), sum),
  ];
  return [title, figures, hints[by]()];
}
