import { Runs } from "../engine/runs.js";
import { wordRefusal } from "../player/refusals.js";
import { problemOf } from "../setup/problem.js";
import { initialSetup, strategyOptions } from "../setup/setup.js";
import { abbreviate, format } from "../text/numbers.js";
import { button, choice, columnHeading, hint, note, tableOf, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { Figures } from "../../pkg/unchoose.js" */
/** @import { Options } from "../engine/lane.js" */
/** @import { Outcome } from "../engine/runs.js" */
/** @import { Setup } from "../setup/setup.js" */
/** @import { Store } from "../player/store.js" */

/**
 * @typedef {object} Extra What a problem adds under the table.
 * @property {(setup: Setup) => Options[]} searches Runs that it needs besides.
 * @property {(setup: Setup, here: Record<string, Figures | undefined>, outcomes: (Outcome | undefined)[]) => import("../ui/dom.js").Children[]} content
 */

/** @type {(extra?: Extra) => import("../setup/problem.js").Panel} */
export const comparison =
  (extra) =>
  ({ store, player }, closed) => {
    const runs = new Runs(() => store.set(), closed);
    let showsDetail = false;
    return (words) => {
      const { setup, lane, problem } = store;
      const strategies = strategyOptions(problem);
      const beside = el(
        "div",
        { class: "backstage" },
        choice("Side by side with", [["", "Nothing"], ...strategies], setup.versus, (versus) =>
          player.show({ versus }),
        ),
      );
      // These are runs of their own, whose engines hide nothing.
      if (lane.extent.isHidden) return [beside, note("The table would give away what is ahead.")];

      const restated = problem.search.restatement?.(setup, words);
      /** @type {[string, Partial<Setup>][]} */
      const rows = [
        ...strategies.map(
          ([strategy, label]) => /** @type {[string, Partial<Setup>]} */ ([label, { strategy }]),
        ),
        ...problem.search.variants,
        ...(restated ? restatedRows(restated) : []),
      ];
      const searches = rows.map(([, change]) => {
        const own = { ...setup, versus: "", heuristics: [], ...change };
        return problemOf(own).search.optionsOf(own, own.strategy, false);
      });
      const outcomes = runs.request([...searches, ...(extra?.searches(setup) ?? [])]);
      const here = outcomes.splice(0, rows.length);
      const byName = Object.fromEntries(
        strategies.map(([name], index) => [name, figuresOf(here[index])]),
      );

      return [
        beside,
        tableOf(
          `Strategies at ${words.subject}`,
          ["Nodes visited", "To a solution", "In all"].map(columnHeading),
          rows.flatMap(([label], index) =>
            strategyRows(store, label, searches[index], here[index], showsDetail),
          ),
          { class: "comparison numbers" },
        ),
        restated &&
          el(
            "div",
            { class: "row backstage" },
            button(`Open as ${restated.name}`, () => player.show({ ...restated.change, step: 0 }), {
              class: "small",
            }),
          ),
        here.some((it) => figuresOf(it)?.formula) &&
          note("* By an exact formula. All else was run."),
        el(
          "div",
          { class: "backstage" },
          toggle("Rules, tests and memory", showsDetail, (isOn) => {
            showsDetail = isOn;
            store.set();
          }),
        ),
        ...(extra?.content(setup, byName, outcomes) ?? []),
        hint(
          "A node is the root or a choice made, under every strategy. ",
          "A dash is out of reach.",
        ),
      ];
    };
  };

/** @type {(restated: import("../setup/problem.js").Restatement) => [string, Partial<Setup>][]} */
function restatedRows({ name, change, strategies }) {
  const other = problemOf(change);
  return strategies.map((strategy) => [
    `As ${name}${strategies.length > 1 ? `: ${other.strategies[strategy].label}` : ""}`,
    { ...initialSetup(other), ...change, strategy },
  ]);
}

/** @param {Outcome | undefined} outcome */
export const figuresOf = (outcome) => (outcome instanceof RangeError ? undefined : outcome);

/** @type {(value: number | string | null | undefined) => string} */
const figure = (value) =>
  value === null || value === undefined ? "–" : abbreviate(BigInt(value), 9);

/** @type {(store: Store, label: string, search: Options, outcome: Outcome | undefined, showsDetail: boolean) => HTMLElement[]} */
function strategyRows({ setup, words }, label, search, outcome, showsDetail) {
  const heading = el("th", { scope: "row" }, label);
  if (!outcome || outcome instanceof RangeError)
    return [
      el(
        "tr",
        {},
        heading,
        el("td", { colspan: 2, class: "note" }, outcome ? wordRefusal(outcome, setup) : "Running…"),
      ),
    ];
  const { first, whole, formula, unsolvable, peak, unit } = outcome;
  const [all, star] = formula ? [formula, "*"] : [whole, ""];
  /** @type {(value: number | string | undefined, mark?: string) => HTMLElement} */
  const cell = (value, mark) =>
    el(
      "td",
      { class: "figure", title: value !== undefined && format(BigInt(value)) },
      figure(value),
      mark,
    );
  const { strategies, narration } = problemOf({ problem: String(search.problem ?? "") });
  const { order, pruning, learns } = strategies[search.strategy];
  const nodes = el(
    "tr",
    {},
    heading,
    unsolvable ? el("td", {}, "none") : cell(first?.nodes),
    first && learns ? el("td", {}, "stops") : cell(all?.nodes, star),
  );
  if (!showsDetail) return [nodes];
  const tests = `Tests of ${narration.phrases.tested[unit]}: ${figure(first?.tests)} to a solution, ${figure(all?.tests)}${star} in all.`;
  const detail = `${search.heuristics ? "" : words.fill(`${order}; ${pruning}. `)}${tests} Most nodes in memory: ${figure(peak)}.`;
  return [nodes, el("tr", {}, el("td", { colspan: 3, class: "note detail" }, detail))];
}
