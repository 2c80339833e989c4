import { readCosts } from "../state/costs-text.js";
import { limits } from "../state/engine.js";
import { LARGEST_SEED } from "../state/link.js";
import { count, format, readWhole } from "../state/numbers.js";
import { costsOf } from "../state/view.js";
import { button, field, form, hint, row, submit } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { Frontier } from "../../pkg/unchoose.js" */
/** @import { Conventions } from "../words/conventions.js" */

const NODES_SHOWN = 12;

/** @type {import("./index.js").Panel} */
export const costs =
  ({ store, player }) =>
  (words) => {
    const { view } = store;
    const frontier = store.lanes.map(({ engine }) => engine.frontier(NODES_SHOWN)).find(Boolean);
    const text = words
      .turnRows(costsOf(view))
      .map((cells) => cells.join(" "))
      .join("\n");

    /** @param {Record<string, string>} fields */
    function useCosts(fields) {
      const rows = readCosts(fields.costs, {
        n: view.n,
        highest: limits().highestCost,
        from: words.from,
      });
      player.show({ costs: words.turnRows(rows) });
    }

    return [
      hint(
        "Plain N-Queens has nothing to optimise, so each square gets a cost. ",
        words.fill(
          "A node's bound is the cost of its queens plus the cheapest square of each empty {level}.",
        ),
      ),
      frontier
        ? queue(frontier, words)
        : row(
            button("Use branch and bound", () =>
              player.show({ strategy: "branch-and-bound", pitfall: "" }),
            ),
          ),
      form(
        (fields) => store.guard(() => useCosts(fields)),
        el(
          "label",
          { class: "wide" },
          el("h3", {}, "Costs: edit them, or paste from a spreadsheet"),
          el(
            "textarea",
            { name: "costs", rows: Math.min(view.n, 8), spellcheck: "false", wrap: "off" },
            text,
          ),
        ),
        submit("Use these costs"),
      ),
      form(
        ({ seed }) =>
          store.guard(() =>
            player.show({ seed: readWhole(seed, "The seed", 0, LARGEST_SEED), costs: [] }),
          ),
        field("Seed", "seed", view.seed),
        submit("Use this seed"),
      ),
    ];
  };

/** @type {(frontier: Frontier, words: Conventions) => HTMLElement[]} */
function queue({ front, len, best }, words) {
  const items = front.map(({ queens, bound }) =>
    el("li", {}, el("b", {}, bound), " ", words.vector(queens)),
  );
  const more =
    len > front.length && el("li", { class: "more" }, `${format(len - front.length)} more`);
  return [
    el(
      "p",
      {},
      "Best so far: ",
      best
        ? el("b", { class: "solution" }, `${words.vector(best.queens)} at cost ${best.bound}`)
        : "none yet",
    ),
    el("h3", {}, `Frontier: ${count(len, "node")}, lowest bound first`),
    el("ol", { class: "queue", "aria-label": "Frontier" }, items, more),
  ];
}
