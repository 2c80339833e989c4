// Queens' own sets of worksheets, for plain backtracking on a board of any size. A link asks for them
// with `set` or `seed`.

import { homework, Sheets } from "../../../../pkg/unchoose.js";
import { classSets, MOST_SHEETS, worksheets } from "../../../panels/worksheet.js";
import { count, format, readWhole } from "../../../text/numbers.js";
import { button, note, row } from "../../../ui/controls.js";
import { LARGEST_SEED, own } from "../setup.js";

/** @import { Square } from "../../../../pkg/unchoose.js" */
/** @import { SheetSource } from "../../../export/class-set.js" */

/** @type {(given: Square[], set: string) => ReturnType<SheetSource["take"]>} */
const sheetOf = (given, set) => ({
  change: { given, strategy: "backtracking", versus: "", pitfall: "" },
  set,
});

/** @type {(n: number, set: number) => SheetSource} */
function fromSet(n, set) {
  const sheets = new Sheets(n, set);
  return {
    take() {
      const given = sheets.take();
      return given && sheetOf(given, `set ${set}`);
    },
    shortage: (made) =>
      made === 0
        ? `At N = ${n}, no problem was found that has a backtrack and fits a sheet.`
        : `At N = ${n}, only ${count(made, "different problem")} with a backtrack ${sheets.existing() === undefined ? "could be found" : "can fit a sheet"}, so there are ${format(made)} sheets.`,
  };
}

/** @type {(n: number, seed: number) => SheetSource} Each further sheet takes the next seed. */
function fromSeeds(n, seed) {
  let next = seed;
  return { take: () => sheetOf(homework(n, next), `seed ${next++}`), shortage: () => "" };
}

export const worksheet = worksheets((app) => {
  const { n, seed, set, sheets, strategy } = own(app.store.setup);
  /** @type {(label: string, change: object) => HTMLElement} */
  const switchTo = (label, change) =>
    row(button(label, () => app.player.show(change), { class: "small" }));

  if (sheets > 0 || (set === 0 && seed === 0)) {
    const shared = classSets(app);
    const other = switchTo(`Keep the board at N = ${n}`, { set: set || 1, sheets: 0 });
    return { ...shared, about: [...shared.about, strategy === "backtracking" && other] };
  }
  const back = switchTo("Use class sets, for any strategy", { set: 0, sheets: 1 });
  if (set > 0)
    return {
      about: [
        note(
          `These sheets are for plain backtracking at N = ${n}, whatever is on the stage. They all differ, and each needs a backtrack.`,
        ),
        back,
      ],
      label: "Set",
      number: set,
      open(text) {
        const number = readWhole(text, "The set", 1, LARGEST_SEED);
        return { named: { set: number }, source: fromSet(n, number) };
      },
    };
  return {
    about: [
      note(
        "This link has a seed, and each further sheet takes the next. Such sheets are for plain backtracking, may repeat, and need not have a backtrack.",
      ),
      back,
    ],
    label: "Seed",
    number: seed,
    open(text) {
      const number = readWhole(text, "The seed", 0, LARGEST_SEED - MOST_SHEETS);
      return { named: { seed: number }, source: fromSeeds(n, number) };
    },
  };
});
