// The exact figures of what is pointed at.

import { count, format } from "../../text/numbers.js";
import { button, iconButton, note } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { inFull } from "../../words/marks.js";
import { countNodes, nameMark } from "../../words/tree.js";

/** @import { NodeDetails, Triangle } from "../../../pkg/unchoose.js" */
/** @import { Mark } from "../../draw/tree/marks.js" */
/** @import { Children } from "../../ui/dom.js" */
/** @import { Setting } from "./pane.js" */

/** @typedef {import("../../player/store.js").Preview["by"]} By */
/** @typedef {{ by: By, act: () => void, close: () => void }} Handling */

/** More terms than this are no sum that a class could check. */
const MOST_TERMS = 12;

/** @type {(title: string, lines: Children[], action: string | null, handling: Handling) => Children[]} */
function card(title, lines, action, { by, act, close }) {
  const hints = {
    hover: () => note(`Click to ${action}.`),
    keys: () => note(`Press Enter to ${action}.`),
    tap: () => button(`${action?.[0].toUpperCase()}${action?.slice(1)}`, act),
  };
  return [
    el(
      "p",
      { class: "title" },
      el("b", {}, title),
      by === "tap" && iconButton("close", "Close the card", close),
    ),
    ...lines,
    action && hints[by](),
  ];
}

/** @type {(mark: Mark, details: NodeDetails, isGrowing: boolean, handling: Handling, setting: Setting) => Children[]} */
export function markCard(
  mark,
  { nodes, solutions, childSolutions, step },
  isGrowing,
  handling,
  { words, lane },
) {
  const hasSum = solutions > 0 && childSolutions.length > 1 && childSolutions.length <= MOST_TERMS;
  const isCounted = mark.parent || !words.isRootUncounted;
  const figures = [
    el(
      "p",
      {},
      `${countNodes(nodes, words, !mark.parent)}${isGrowing ? " so far" : ""}${isCounted ? ", counting this one" : ""}`,
    ),
    el(
      "p",
      {},
      count(solutions, "solution"),
      hasSum && ` = ${childSolutions.map(format).join(" + ")}`,
    ),
  ];
  const action = step === null ? null : `go to step ${format(step)}`;
  const [title, ...lines] = words.describe?.(mark) ?? [
    nameMark(mark, words),
    ...inFull(mark, words, lane),
  ];
  const texts = lines.map((text) => !title.includes(text) && el("p", {}, text));
  return card(title, [texts, mark.nodes > 0 && figures], action, handling);
}

/** @type {(triangle: Triangle, handling: Handling) => Children[]} */
export const triangleCard = ({ nodes, solutions }, handling) =>
  card(
    "Subtrees out of view",
    [el("p", {}, `${count(nodes, "node")}, ${count(solutions, "solution")}`)],
    "look at them",
    handling,
  );
