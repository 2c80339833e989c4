// What queens adds to the worksheet: a different problem for each student.

import { homework, Sheets } from "../../../../pkg/unchoose.js";
import { worksheetPages } from "../../../export/worksheet.js";
import { worksheets } from "../../../panels/worksheet.js";
import { runTask } from "../../../player/jobs.js";
import { count, format, readWhole } from "../../../text/numbers.js";
import { button, field, form, note, row, submit } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { printSheets } from "../../../ui/hand-over.js";
import { LARGEST_SEED, own } from "../setup.js";

/** @import { Square } from "../../../../pkg/unchoose.js" */

const MOST_SHEETS = 60;

/** @typedef {{ take: () => { given: Square[], label: string } | null, shortage: (made: number) => string }} Source */

/** @type {(n: number, set: number) => Source} */
function fromSet(n, set) {
  const sheets = new Sheets(n, set);
  let number = 0;
  return {
    take() {
      const given = sheets.take();
      return given && { given, label: `set ${set}, sheet ${++number}` };
    },
    shortage: (made) =>
      made === 0
        ? `At N = ${n}, no problem was found that has a backtrack and fits a sheet.`
        : `At N = ${n}, only ${count(made, "different problem")} with a backtrack ${sheets.existing() === undefined ? "could be found" : "can fit a sheet"}, so there are ${format(made)} sheets.`,
  };
}

/** @type {(n: number, seed: number) => Source} What a link with a seed has always given. */
function fromSeeds(n, seed) {
  let next = seed;
  return {
    take: () => ({ given: homework(n, next), label: `seed ${next++}` }),
    shortage: () => "",
  };
}

export const worksheet = worksheets(({ store, player }, words, layOut) => {
  const setup = own(store.setup);
  const { n } = setup;
  const usesSeed = setup.seed > 0 && setup.set === 0;

  /** @type {(fields: Record<string, string>, pressed: string) => void} */
  function use(fields, pressed) {
    const number = usesSeed
      ? readWhole(fields.seed, "The seed", 0, LARGEST_SEED - MOST_SHEETS)
      : readWhole(fields.set, "The set", 1, LARGEST_SEED);
    const source = (usesSeed ? fromSeeds : fromSet)(n, number);
    const named = usesSeed ? { seed: number } : { set: number };
    if (pressed !== "print") {
      const given = source.take()?.given;
      if (!given) throw new RangeError(source.shortage(0));
      player.show({ ...named, given, strategy: "backtracking", versus: "", pitfall: "" });
      if (store.notice === null) store.say("The first sheet's problem is on the board.");
      return;
    }
    const wanted = readWhole(fields.sheets, "The number of sheets", 1, MOST_SHEETS);
    if (!usesSeed) player.show(named);
    /** @type {ReturnType<typeof worksheetPages>[]} */
    const pages = [];
    runTask(store, (task) => {
      const sheet = source.take();
      if (sheet)
        pages.push(
          worksheetPages(
            { n, strategy: "backtracking", given: sheet.given },
            sheet.label,
            setup,
            words,
          ),
        );
      task.report({ label: "Making sheets", fraction: pages.length / wanted });
      if (sheet && pages.length < wanted) return false;
      if (!sheet) store.set({ alert: source.shortage(pages.length) });
      if (pages.length === 0) return true;
      // After the panel has drawn, which may lay out the problem on the board.
      setTimeout(() => {
        layOut(pages);
        printSheets(store);
      });
      return true;
    });
  }

  return [
    el("h3", {}, "A problem for each student"),
    note(
      usesSeed
        ? "This link has a seed, and each further sheet takes the next. Such sheets may repeat, and need not have a backtrack."
        : "The sheets of a set all differ, and each needs a backtrack. The same number always gives the same set.",
    ),
    usesSeed && row(button("Use a set of different problems", () => player.show({ set: 1 }))),
    form(
      (fields, pressed) => store.guard(() => use(fields, pressed)),
      usesSeed ? field("Seed", "seed", setup.seed) : field("Set", "set", setup.set || 1),
      field("Sheets", "sheets", 10, { "data-presses": "print" }),
      row(submit("Put it on the board"), submit("Print the sheets", { value: "print" })),
    ),
  ];
});
