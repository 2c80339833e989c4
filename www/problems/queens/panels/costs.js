import { boardLimits, readTable } from "../../../../pkg/unchoose.js";
import { count, format, readWhole } from "../../../text/numbers.js";
import { button, field, form, hint, row, submit } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { Draft } from "../../../ui/draft.js";
import { readCosts } from "../costs-text.js";
import { costsOf, LARGEST_SEED, own } from "../setup.js";

/** @import { Frontier } from "../../../../pkg/unchoose.js" */
/** @import { Conventions } from "../conventions.js" */

const NODES_SHOWN = 12;

/** @type {import("../../../state/problem.js").Panel<import("../conventions.js").Conventions>} */
export const costs =
  ({ store, player }) =>
  (words) => {
    const setup = own(store.setup);
    const draft = new Draft(store, "costs");
    const frontier = store.lanes.map(({ engine }) => engine.frontier(NODES_SHOWN)).find(Boolean);
    const text = words
      .turnRows(costsOf(setup))
      .map((cells) => cells.join(" "))
      .join("\n");

    const { highestCost, largestBoard } = boardLimits();
    const limits = { n: setup.n, highest: highestCost, from: words.from };
    /** @param {string} typed */
    const read = (typed) => words.turnRows(readCosts(readTable(typed), limits));

    /** @param {Partial<typeof setup>} change Goes with whatever has been typed. */
    function use(change) {
      let isUsed = false;
      store.guard(() => {
        const costs = draft.text === null ? null : read(draft.text);
        if (costs && costs.length !== (change.n ?? setup.n))
          throw new RangeError(
            `These costs are for a board of ${costs.length}, and this one is of ${setup.n}.`,
          );
        isUsed = player.show({ ...change, ...(costs && { costs }) });
      });
      if (isUsed) draft.clear();
      return isUsed;
    }

    let size = setup.n;
    try {
      size = read(draft.text ?? text).length;
    } catch {
      // Using them says what is wrong.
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
              use({ strategy: "branch-and-bound", pitfall: "" }),
            ),
          ),
      form(
        () => use({}) && store.notice === null && store.say("These costs are in use."),
        el(
          "label",
          { class: "wide" },
          el("h3", {}, "Costs: edit them, or paste a table"),
          el(
            "textarea",
            {
              name: "costs",
              rows: Math.min(setup.n, 8),
              spellcheck: "false",
              wrap: "off",
              oninput: draft.oninput,
            },
            draft.text ?? text,
          ),
        ),
        submit("Use these costs"),
        size !== setup.n &&
          size <= largestBoard &&
          button(`Use them on a board of ${size}`, () => use({ n: size }), { class: "primary" }),
        draft.discardButton(),
      ),
      form(
        ({ seed }) =>
          store.guard(() => {
            const change = { seed: readWhole(seed, "The seed", 0, LARGEST_SEED), costs: [] };
            if (player.show(change) && store.notice === null)
              store.say(`The costs of seed ${change.seed} are in use.`);
          }),
        field("Seed", "seed", setup.seed),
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
