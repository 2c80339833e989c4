// The nodes that wait under branch and bound, each with its bound as a sum.

import { count, format } from "../../../text/numbers.js";
import { el } from "../../../ui/dom.js";
import { boundOf } from "../bound.js";

/** @import { Frontier } from "../../../../pkg/unchoose.js" */
/** @import { Lane } from "../../../engine/lane.js" */
/** @import { Values } from "../../../setup/problem.js" */
/** @import { Conventions } from "../conventions.js" */

const NODES_SHOWN = 12;

/** On a larger board, a waiting node shows two totals in place of a term for each row. */
const MOST_TERMS = 5;

/** @type {(lane: Lane, values: Values, isWhole: boolean) => HTMLElement} */
function sumOf(lane, values, isWhole) {
  const { queens, spent, cheapest, ahead, total } = boundOf(lane, values);
  const [paid, least] = isWhole ? [queens, cheapest] : [queens.length > 0 ? [spent] : [], [ahead]];
  return el(
    "span",
    {},
    el("b", {}, paid.join(" + ")),
    paid.length > 0 && least.length > 0 && " + ",
    `${least.join(" + ")} =\u00a0${total}`,
  );
}

/** @type {(lane: Lane, words: Conventions) => HTMLElement} */
export function frontier(lane, words) {
  const { front, len, best } = /** @type {Frontier} */ (lane.engine.frontier(NODES_SHOWN));
  const { values, path, kind } = lane.scene;
  const items = front.map(({ queens }) =>
    el("li", {}, words.vector(queens), " ", sumOf(lane, queens, words.n <= MOST_TERMS)),
  );
  return el(
    "div",
    { class: "result column" },
    el(
      "p",
      {},
      "Best so far: ",
      best
        ? el("b", { class: "solution" }, `${words.vector(best.queens)} at cost ${best.bound}`)
        : "none yet",
    ),
    el(
      "p",
      { class: "bound" },
      `Bound of ${path.length > 0 ? words.vector(values) : "the root"}: `,
      sumOf(lane, values, true),
      kind === "cut" && el("b", { class: "cut" }, " ≥\u00a0best, so it is cut"),
    ),
    el("h3", {}, `Frontier: ${count(len, "node")}, lowest bound first`),
    el(
      "ol",
      { class: "queue", tabindex: 0, "aria-label": "Frontier" },
      items,
      len > front.length && el("li", { class: "muted" }, `${format(len - front.length)} more`),
    ),
  );
}
