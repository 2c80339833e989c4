import { plotPicture } from "../draw/plot.js";
import { seededCosts } from "../state/engine.js";
import { abbreviate, count, format } from "../state/numbers.js";
import { Runs } from "../state/runs.js";
import { STRATEGIES, STRATEGY_NAMES, STRATEGY_OPTIONS } from "../state/strategies.js";
import { costsOf, hidesAhead } from "../state/view.js";
import { choice, drawing, hint, note } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { TEST_UNITS } from "../words/counters.js";

/** @import { Strategy } from "../../lib/unchoose.js" */
/** @import { Figures } from "../../pkg/unchoose.js" */
/** @import { Colour } from "../draw/shapes.js" */
/** @import { Outcome } from "../state/runs.js" */
/** @import { Conventions } from "../words/conventions.js" */

/** Branch and bound is within its limit for any costs up to the last of these. */
const PLOTTED_SIZES = [4, 5, 6, 7, 8, 9, 10];

/** @type {Colour[]} */
const LINE_COLOURS = ["path", "conflict", "muted", "solution", "ink", "cut"];

/** @type {import("./index.js").Panel} */
export function compare({ store, player }, closed) {
  const runs = new Runs(() => store.set(), closed);
  return (words) => {
    const { view, lane } = store;
    const { n } = view;
    const beside = choice(
      "Side by side with",
      [["", "Nothing"], ...STRATEGY_OPTIONS],
      view.versus,
      (versus) => player.show({ versus }),
    );
    if (hidesAhead(view)) return [beside, note("The table would give away what is ahead.")];

    const given = lane.options.given ?? [];
    /** @type {(strategy: Strategy, size: number, here: boolean) => import("../../lib/unchoose.js").Options} */
    const search = (strategy, size, here) => ({
      n: size,
      strategy,
      ...(STRATEGIES[strategy].isBestFirst
        ? { costs: here ? costsOf(view) : seededCosts(size, view.seed) }
        : { given: here ? given : [] }),
    });
    // The plot's runs are short, so they go first.
    const outcomes = runs.request([
      ...STRATEGY_NAMES.flatMap((strategy) =>
        PLOTTED_SIZES.map((size) => search(strategy, size, false)),
      ),
      ...STRATEGY_NAMES.map((strategy) => search(strategy, n, true)),
    ]);
    const here = outcomes.splice(-STRATEGY_NAMES.length);
    const testsOf = (/** @type {Strategy} */ name) =>
      figuresOf(here[STRATEGY_NAMES.indexOf(name)])?.whole?.tests;
    const [bounded, exhaustive] = [testsOf("branch-and-bound"), testsOf("backtracking")];

    return [
      beside,
      el(
        "table",
        { class: "comparison numbers", "aria-label": `Strategies at N = ${n}` },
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
        STRATEGY_NAMES.map((name, index) => strategyRows(name, here[index], words)),
      ),
      bounded && exhaustive && given.length === 0
        ? el(
            "p",
            {},
            `To find the cheapest solution, branch and bound tests ${count(bounded, "square")}. Finding every solution and taking the cheapest tests ${format(exhaustive)}.`,
          )
        : null,
      el("h3", {}, "Nodes in the whole tree, on a log scale"),
      plot(outcomes),
      hint(
        "A node is the root or a queen placed. A test is one look at a square or a board. Peak nodes is the most held in memory at once. ",
        "A star or a dashed line marks an exact formula; all else was run. A dash is out of reach. ",
        "The plot has no given queens and takes its costs from the seed.",
        given.length > 0 && " Branch and bound takes no given queens.",
      ),
    ];
  };
}

/** @param {Outcome | undefined} outcome */
const figuresOf = (outcome) => (typeof outcome === "object" ? outcome : undefined);

/** @type {(name: Strategy, outcome: Outcome | undefined, words: Conventions) => HTMLElement} */
function strategyRows(name, outcome, words) {
  const { label, order, pruning } = STRATEGIES[name];
  const figures = figuresOf(outcome);
  const rule = words.fill(
    `${order}; ${pruning}${figures ? `; tests ${TEST_UNITS[figures.unit]}` : ""}.`,
  );
  return el(
    "tbody",
    {},
    el("tr", {}, el("th", { scope: "rowgroup", colspan: 5 }, label, " ", el("small", {}, rule))),
    el(
      "tr",
      {},
      figures
        ? cells(figures)
        : el("td", { colspan: 5, class: "note" }, String(outcome ?? "Running…")),
    ),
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

/** @param {(Outcome | undefined)[]} outcomes By strategy, then by size. */
function plot(outcomes) {
  const series = STRATEGY_NAMES.map((name, index) => {
    const runs = PLOTTED_SIZES.map((_, size) =>
      figuresOf(outcomes[index * PLOTTED_SIZES.length + size]),
    );
    const points = runs.flatMap((run, size) => {
      const nodes = run?.formula?.nodes ?? run?.whole?.nodes;
      return nodes ? [[PLOTTED_SIZES[size], Number(nodes)]] : [];
    });
    return {
      label: STRATEGIES[name].label,
      colour: LINE_COLOURS[index % LINE_COLOURS.length],
      points,
      isFormula: Boolean(runs[0]?.formula),
    };
  });
  if (outcomes.includes(undefined)) return note("Running…");
  const ends = series.map(
    ({ label, points }) => `${label} ${format(points[points.length - 1][1])}`,
  );
  return drawing(
    plotPicture(series, { height: 230, isLog: true }),
    `Nodes against N. At N = ${Math.max(...PLOTTED_SIZES)}: ${ends.join("; ")}`,
  );
}
