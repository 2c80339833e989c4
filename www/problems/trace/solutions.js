// The solutions so far, in the program's own words.

import { count, format } from "../../text/numbers.js";
import { button, note, row, table } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { copy } from "../../ui/hand-over.js";
import { Pager } from "../../ui/pager.js";

/** @import { Row } from "../../../pkg/unchoose.js" */
/** @import { Printed } from "./words.js" */

const [ROWS, MOST_COPIED] = [10, 3000];

/** @type {import("../../setup/problem.js").Panel<Printed>} */
export function solutions({ store, player }) {
  const pager = new Pager(store, ROWS);
  return (words) => {
    const { engine, scene, isDone } = store.lane;
    const found = scene.counts.solution;
    if (found === 0)
      return [
        note(isDone ? "The trace has no solution." : "None found so far. Press Next solution."),
      ];
    /** @param {Row} row */
    const spell = ({ event, values }) =>
      words.search.text(words.search.step(event.step)?.text ?? 0) || words.vector(values);
    const { first, last, controls } = pager.page(found, found, "Solutions");
    const rows = engine
      .solutions(first, last)
      .map((it, index) => [
        format(first + index),
        button(spell(it), () => player.goTo({ step: it.event.step }), { class: "plain" }),
      ]);
    const copyAll = () =>
      copy(store, "The list", engine.solutions(1, MOST_COPIED).map(spell).join("\n"));
    return [
      el("p", {}, `${count(found, "solution")} so far`),
      table("Solutions", ["Number", "Solution"], rows, { class: "answers" }),
      controls,
      row(
        button(
          `Copy ${found > MOST_COPIED ? `the first ${format(MOST_COPIED)}` : "all"}`,
          copyAll,
          {
            class: "small backstage",
          },
        ),
      ),
    ];
  };
}
