// What queens adds to the worksheet: a different problem for each student.

import { homework } from "../../../../pkg/unchoose.js";
import { worksheetPages } from "../../../export/worksheet.js";
import { worksheets } from "../../../panels/worksheet.js";
import { runTask } from "../../../state/jobs.js";
import { readWhole } from "../../../text/numbers.js";
import { field, form, note, row, submit } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { LARGEST_SEED, own } from "../setup.js";

const MOST_SHEETS = 60;

export const worksheet = worksheets(({ store, player }, words, layOut) => {
  const setup = own(store.setup);
  const { n } = setup;

  /** @type {(fields: Record<string, string>, pressed: string) => void} */
  function useSeed(fields, pressed) {
    const seed = readWhole(fields.seed, "The seed", 0, LARGEST_SEED - MOST_SHEETS);
    if (pressed !== "print") {
      player.show({
        seed,
        given: homework(n, seed),
        strategy: "backtracking",
        versus: "",
        pitfall: "",
      });
      return;
    }
    const sheets = readWhole(fields.sheets, "The number of sheets", 1, MOST_SHEETS);
    /** @type {ReturnType<typeof worksheetPages>[]} */
    const pages = [];
    runTask(store, (task) => {
      const next = seed + pages.length;
      const options = { n, strategy: "backtracking", given: homework(n, next) };
      pages.push(worksheetPages(options, `seed ${next}`, setup, words));
      Object.assign(task, { label: "Making sheets", fraction: pages.length / sheets });
      if (pages.length < sheets) return false;
      layOut(pages);
      print();
      return true;
    });
  }

  return [
    el("h3", {}, "A problem for each student"),
    note(
      "A seed picks given queens for a backtracking search of about one page. Each further sheet takes the next seed. Small boards have few different problems.",
    ),
    form(
      (fields, pressed) => store.guard(() => useSeed(fields, pressed)),
      field("Seed", "seed", setup.seed),
      field("Sheets", "sheets", 10, { "data-presses": "print" }),
      row(submit("Put it on the board"), submit("Print the sheets", { value: "print" })),
    ),
  ];
});
