// What queens adds to the comparison: how the trees grow with N.

import { plotPicture } from "../../../draw/plot.js";
import { comparison, figuresOf } from "../../../panels/compare.js";
import { count, format } from "../../../text/numbers.js";
import { drawing, hint, note } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { own } from "../setup.js";
import { STRATEGIES } from "../strategies.js";

/** @import { Colour } from "../../../draw/shapes.js" */
/** @import { Outcome } from "../../../engine/runs.js" */

const SMALLEST = 4;

/** @type {Record<string, [Colour, number]>} Each with the largest size that takes under a second. */
const PLOTTED = {
  backtracking: ["path", 14],
  "brute-force": ["conflict", 14],
  permutations: ["muted", 14],
  backjumping: ["cut", 10],
  "forward-checking": ["solution", 13],
  mrv: ["ink", 13],
  "arc-consistency": ["conflict", 12],
};

const SEARCHES = Object.entries(PLOTTED).flatMap(([strategy, [, largest]]) =>
  Array.from({ length: largest - SMALLEST + 1 }, (_, index) => ({
    n: SMALLEST + index,
    strategy,
    given: [],
  })),
);

export const compare = comparison({
  searches: () => SEARCHES,

  content(setup, here, outcomes) {
    const [bounded, exhaustive] = [here["branch-and-bound"], here.backtracking].map(
      (it) => it?.whole?.tests,
    );
    const hasGiven = own(setup).given.length > 0;
    return [
      bounded && exhaustive && !hasGiven
        ? hint(
            `To find the cheapest solution, branch and bound tests ${count(bounded, "square")}. Finding every solution and taking the cheapest tests ${format(exhaustive)}.`,
          )
        : null,
      el(
        "div",
        { class: "backstage" },
        outcomes.includes(undefined) ? note("Running the plots…") : plots(outcomes),
      ),
      hint(
        "A dashed line is an exact formula. The plots have no given queens.",
        hasGiven && " Nor has branch and bound.",
      ),
    ];
  },
});

/**
 * On one scale, the strategies that prune would be a single line. So they get a plot of their own.
 * @param {(Outcome | undefined)[]} outcomes Of `SEARCHES`.
 */
function plots(outcomes) {
  /** @param {string} name */
  function seriesOf(name) {
    const runs = SEARCHES.flatMap(({ n, strategy }, index) =>
      strategy === name ? { n, ...figuresOf(outcomes[index]) } : [],
    );
    const points = runs
      .map(({ n, formula, whole }) => [n, Number((formula ?? whole)?.nodes)])
      .filter(([, nodes]) => nodes > 0);
    return {
      label: STRATEGIES[name].label,
      colour: PLOTTED[name][0],
      points,
      isFormula: Boolean(runs[0].formula),
    };
  }
  const [plain, ...others] = Object.keys(PLOTTED).map(seriesOf);
  const shares = others
    .filter(({ isFormula }) => !isFormula)
    .map((it) => ({
      ...it,
      points: it.points.map(([n, nodes]) => [
        n,
        Math.round((1000 * nodes) / plain.points[n - SMALLEST][1]) / 10,
      ]),
    }));

  /** @type {(title: string, series: typeof shares, isLog: boolean) => HTMLElement[]} */
  function plot(title, series, isLog) {
    const ends = series.map(
      ({ label, points }) =>
        `${label} ${format(points[points.length - 1][1])} at N = ${points[points.length - 1][0]}`,
    );
    return [
      el("h3", {}, title),
      drawing(plotPicture(series, { height: 190, isLog }), `${title}: ${ends.join("; ")}`),
    ];
  }
  return [
    ...plot(
      "Nodes in the whole tree, on a log scale",
      [plain, ...others.filter(({ isFormula }) => isFormula)],
      true,
    ),
    ...plot("Nodes as a percentage of backtracking's", shares, false),
  ];
}
