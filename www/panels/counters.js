import { format } from "../text/numbers.js";
import { capitalise } from "../text/phrases.js";
import { table } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { countersOf } from "../words/counters.js";

/** @import { Lane } from "../engine/lane.js" */
/** @import { Panel } from "../setup/problem.js" */

/** @typedef {{ name: string, meaning: string, now: number, total?: number }} Counter */

/** @type {(lane: Lane) => Counter[]} */
function countersInFull(lane) {
  const { problem } = lane;
  const { totals, steps } = lane.extent;
  const { meanings, tested } = problem.narration.phrases;
  const work = lane.engine.work();

  /** @type {(name: string, meaning: string, now: number, total?: number) => Counter} */
  const line = (name, meaning, now, total) => ({
    name,
    meaning,
    now,
    total: totals ? total : undefined,
  });
  return [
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
}

/** @type {Panel} */
export const counters =
  ({ store }) =>
  (words) => {
    const { lanes } = store;
    const lists = lanes.map(countersInFull);
    const heading = (/** @type {Counter} */ { name, meaning }) => [
      name,
      " ",
      el("small", {}, words.fill(meaning)),
    ];
    if (lanes.length === 1) {
      const headings = ["Counter", "So far", ...(store.lane.extent.totals ? ["In all"] : [])];
      const rows = lists[0].map((it) => [
        heading(it),
        ...[it.now, it.total].flatMap((number) => (number === undefined ? [] : format(number))),
      ]);
      return [table("Counters", headings, rows, { class: "numbers defined" })];
    }

    // Side by side, each search has a column, and a counter that only one has gets a row too.
    const all = lists[0].flatMap((it, index) => [it, ...lists[1].slice(index, index + 1)]);
    const rows = [...new Map([...all, ...lists[1]].map((it) => [it.name, it])).values()].map(
      (counter) => [
        heading(counter),
        ...lists.map((list) => {
          const { now, total } = list.find(({ name }) => name === counter.name) ?? {};
          if (now === undefined) return "–";
          return [format(now), total !== undefined && el("small", {}, ` of ${format(total)}`)];
        }),
      ],
    );
    const headings = ["Counter", ...lanes.map(({ strategy }) => strategy.label)];
    return [table("Counters", headings, rows, { class: "numbers defined paired" })];
  };
