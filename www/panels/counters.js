import { format } from "../text/numbers.js";
import { capitalise } from "../text/phrases.js";
import { table } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { countersOf } from "../words/counters.js";

/** @import { Lane } from "../engine/lane.js" */
/** @import { Panel, Words } from "../setup/problem.js" */

/** @type {(lane: Lane, words: Words, name: string) => HTMLElement} */
function tableFor(lane, words, name) {
  const { problem } = lane;
  const { totals, steps } = lane.extent;
  const { meanings, tested } = problem.narration.phrases;
  const work = lane.engine.work();

  /** @type {(name: string, meaning: string, now: number, total?: number) => import("../ui/dom.js").Children[]} */
  const line = (name, meaning, now, total) => [
    [name, " ", el("small", {}, words.fill(meaning))],
    format(now),
    ...(totals && total !== undefined ? [format(total)] : []),
  ];
  const rows = [
    line("Steps", "One event of any kind below.", lane.step, steps ?? undefined),
    ...countersOf(lane).map(({ type, value, noun }) =>
      line(
        `${capitalise(noun)}s`,
        noun === "improvement"
          ? "A solution that costs less than the best so far."
          : (meanings[type] ?? ""),
        value,
        totals?.[type],
      ),
    ),
    line(
      "Nodes",
      "The root, and each partial solution that was built.",
      work.now.nodes,
      work.whole?.nodes,
    ),
    line(
      `${capitalise(tested[work.unit] ?? work.unit)} tested`,
      "The work of checking the rules.",
      work.now.tests,
      work.whole?.tests,
    ),
  ];
  return table(name, ["Counter", "So far", ...(totals ? ["In all"] : [])], rows, {
    class: "numbers defined",
  });
}

/** @type {Panel} */
export const counters =
  ({ store }) =>
  (words) =>
    store.lanes.map((lane, _, { length }) => [
      length > 1 && el("h3", {}, lane.strategy.label),
      tableFor(lane, words, length > 1 ? `Counters of ${lane.strategy.label}` : "Counters"),
    ]);
