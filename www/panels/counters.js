import { format } from "../state/numbers.js";
import { hidesAhead } from "../state/view.js";
import { table } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { capitalise } from "../words/conventions.js";
import { countersOf, TEST_UNITS } from "../words/counters.js";

/** @type {import("./index.js").Panel} */
export const counters =
  ({ store }) =>
  (words) => {
    const { lane, view } = store;
    const totals = lane.extent.steps === null || hidesAhead(view) ? null : lane.engine.totals();
    const work = lane.engine.tally();

    /** @type {(name: string, meaning: string, now: number, total?: number) => import("../ui/dom.js").Children[]} */
    const line = (name, meaning, now, total) => [
      [name, " ", el("small", {}, words.fill(meaning))],
      format(now),
      ...(totals && total !== undefined ? [format(total)] : []),
    ];
    const rows = [
      line("Steps", "One event of any kind below.", lane.step, totals?.steps),
      ...countersOf(lane).map(({ type, value, noun, meaning }) =>
        line(`${capitalise(noun)}s`, meaning, value, totals?.[type]),
      ),
      line(
        "Nodes",
        "The root, and each partial solution that was built.",
        work.now.nodes,
        work.whole?.nodes,
      ),
      line(
        `${capitalise(TEST_UNITS[work.unit])} tested`,
        "The work of deciding what is safe.",
        work.now.tests,
        work.whole?.tests,
      ),
    ];
    return [
      table("Counters", ["Counter", "So far", ...(totals ? ["In all"] : [])], rows, {
        class: "numbers defined",
      }),
    ];
  };
