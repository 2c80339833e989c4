// What queens adds to the comparison: how the trees grow with N.

import { seededCosts } from "../../../../pkg/unchoose.js";
import { plotPicture } from "../../../draw/plot.js";
import { comparison, figuresOf } from "../../../panels/compare.js";
import { count, format } from "../../../text/numbers.js";
import { drawing, hint, note } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { own } from "../setup.js";
import { STRATEGIES } from "../strategies.js";

/** @import { Colour } from "../../../draw/shapes.js" */
/** @import { Outcome } from "../../../state/runs.js" */

/** Branch and bound is within its limit for any costs up to the last of these. */
const PLOTTED_SIZES = [4, 5, 6, 7, 8, 9, 10];

/** @type {Colour[]} */
const LINE_COLOURS = ["path", "conflict", "muted", "solution", "ink", "cut"];

const STRATEGY_NAMES = Object.keys(STRATEGIES);

export const compare = comparison({
  searches: (setup) =>
    STRATEGY_NAMES.flatMap((strategy) =>
      PLOTTED_SIZES.map((n) => ({
        n,
        strategy,
        ...(STRATEGIES[strategy].isBestFirst
          ? { costs: seededCosts(n, own(setup).seed) }
          : { given: [] }),
      })),
    ),

  content(setup, here, outcomes) {
    const [bounded, exhaustive] = [here["branch-and-bound"], here.backtracking].map(
      (it) => it?.whole?.tests,
    );
    const hasGiven = own(setup).given.length > 0;
    return [
      bounded && exhaustive && !hasGiven
        ? el(
            "p",
            {},
            `To find the cheapest solution, branch and bound tests ${count(bounded, "square")}. Finding every solution and taking the cheapest tests ${format(exhaustive)}.`,
          )
        : null,
      el("h3", {}, "Nodes in the whole tree, on a log scale"),
      plot(outcomes),
      hint(
        "A test is one look at a square or a board. A dashed line is an exact formula. ",
        "The plot has no given queens and takes its costs from the seed.",
        hasGiven && " Branch and bound takes no given queens.",
      ),
    ];
  },
});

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
