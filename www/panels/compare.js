import { wordRefusal } from "../state/refusals.js";
import { Runs } from "../state/runs.js";
import { strategyOptions } from "../state/setup.js";
import { abbreviate, format } from "../text/numbers.js";
import { choice, hint, note } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { Figures } from "../../pkg/unchoose.js" */
/** @import { Options } from "../state/lane.js" */
/** @import { Outcome } from "../state/runs.js" */
/** @import { Setup } from "../state/setup.js" */
/** @import { Store } from "../state/store.js" */

/**
 * @typedef {object} Extra What a problem adds under the table.
 * @property {(setup: Setup) => Options[]} searches Short runs that it needs besides.
 * @property {(setup: Setup, here: Record<string, Figures | undefined>, outcomes: (Outcome | undefined)[]) => import("../ui/dom.js").Children[]} content
 */

/** @type {(extra?: Extra) => import("../state/problem.js").Panel} */
export const comparison =
  (extra) =>
  ({ store, player }, closed) => {
    const runs = new Runs(() => store.set(), closed);
    return (words) => {
      const { setup, lane, problem } = store;
      const strategies = strategyOptions(problem);
      const beside = choice(
        "Side by side with",
        [["", "Nothing"], ...strategies],
        setup.versus,
        (versus) => player.show({ versus }),
      );
      // These are runs of their own, whose engines hide nothing.
      if (lane.extent.isHidden) return [beside, note("The table would give away what is ahead.")];

      /** @type {[string, Partial<Setup>][]} */
      const rows = [
        ...strategies.map(
          ([strategy, label]) => /** @type {[string, Partial<Setup>]} */ ([label, { strategy }]),
        ),
        ...(problem.variants ?? []),
      ];
      const searches = rows.map(([, change]) => {
        const own = { ...setup, versus: "", heuristics: [], ...change };
        return problem.optionsOf(own, own.strategy, false);
      });
      // The short runs go first.
      const outcomes = runs.request([...(extra?.searches(setup) ?? []), ...searches]);
      const here = outcomes.splice(-rows.length);
      const byName = Object.fromEntries(
        strategies.map(([name], index) => [name, figuresOf(here[index])]),
      );

      return [
        beside,
        el(
          "table",
          { class: "comparison numbers", "aria-label": `Strategies at ${words.subject}` },
          el(
            "thead",
            {},
            el(
              "tr",
              {},
              ["To the first solution", "To the end"].map((text) =>
                el("th", { scope: "colgroup", colspan: 2 }, text),
              ),
              el("th", { scope: "col", rowspan: 2 }, "Peak nodes"),
            ),
            el(
              "tr",
              {},
              ["Nodes", "Tests", "Nodes", "Tests"].map((text) => el("th", { scope: "col" }, text)),
            ),
          ),
          rows.map(([label], index) => strategyRows(store, label, searches[index], here[index])),
        ),
        ...(extra?.content(setup, byName, outcomes) ?? []),
        hint(
          "A node is the root or a choice made, under every strategy. Peak nodes is the most held in memory at once. ",
          "A star marks an exact formula; all else was run. A dash is out of reach.",
        ),
      ];
    };
  };

/** @param {Outcome | undefined} outcome */
export const figuresOf = (outcome) => (outcome instanceof RangeError ? undefined : outcome);

/** @type {(store: Store, label: string, search: Options, outcome: Outcome | undefined) => HTMLElement} */
function strategyRows({ problem, setup, words }, label, search, outcome) {
  const { order, pruning } = problem.strategies[search.strategy];
  const figures = figuresOf(outcome);
  const tests = figures ? `; tests ${problem.phrases.tested[figures.unit]}` : "";
  const rule = search.heuristics ? "" : words.fill(`${order}; ${pruning}${tests}.`);
  const remark = outcome instanceof RangeError ? wordRefusal(outcome, setup) : "Running…";
  return el(
    "tbody",
    {},
    el("tr", {}, el("th", { scope: "rowgroup", colspan: 5 }, label, " ", el("small", {}, rule))),
    el("tr", {}, figures ? cells(figures) : el("td", { colspan: 5, class: "note" }, remark)),
  );
}

/** @param {Figures} figures */
function cells({ first, whole, formula, unsolvable, peak }) {
  /** @type {(value: number | string | null | undefined, star?: string) => HTMLElement} */
  const cell = (value, star = "") =>
    value === null || value === undefined
      ? el("td", {}, "–")
      : el("td", { title: format(BigInt(value)) }, abbreviate(BigInt(value)), star);
  const toEnd =
    whole || !formula
      ? [cell(whole?.nodes), cell(whole?.tests)]
      : [cell(formula.nodes, "*"), cell(formula.tests, "*")];
  const toFirst = unsolvable
    ? [el("td", { colspan: 2 }, "no solution")]
    : [cell(first?.nodes), cell(first?.tests)];
  return [...toFirst, ...toEnd, cell(peak)];
}
