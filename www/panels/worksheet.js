import { classSet, hasNewPuzzles } from "../export/class-set.js";
import { SHEET_ROWS, worksheetPages } from "../export/worksheet.js";
import { runTask } from "../player/jobs.js";
import { LARGEST_SET } from "../setup/setup.js";
import { count, readWhole } from "../text/numbers.js";
import { button, choice, field, form, note, row, submit } from "../ui/controls.js";
import { byId, el } from "../ui/dom.js";
import { printSheets } from "../ui/hand-over.js";
import { watch } from "../ui/pace.js";

/** @import { SheetSource } from "../export/class-set.js" */
/** @import { App } from "../main.js" */
/** @import { Setup } from "../setup/setup.js" */
/** @import { Children } from "../ui/dom.js" */

/** @typedef {ReturnType<typeof worksheetPages>} Pages */

/**
 * @typedef {object} KindOfSet
 * @property {Children[]} about What its sheets are, and the ways to another kind.
 * @property {Children} [first] Stands at the top of the panel.
 * @property {string} [what] What a sheet asks for, if that is no trace.
 * @property {typeof worksheetPages} [pages] Makes such a sheet.
 * @property {string} label Of the number that picks a set.
 * @property {number} number
 * @property {(text: string) => { named: Partial<Setup>, source: SheetSource }} open `named` puts that number in the link.
 */

export const [USUAL_SHEETS, MOST_SHEETS] = [30, 60];

/** @type {(app: App) => KindOfSet} */
export function classSets({ store, player }) {
  const { setup, lane } = store;
  const isNew = hasNewPuzzles(setup, lane);
  const [fewest, most] = lane.engine.sheetRows();
  /** @type {[Setup["source"], string][]} */
  const sources = [
    ["new", "New puzzles"],
    ["search", "Stretches of this search"],
  ];
  return {
    about: [
      lane.engine.dealsSheets() &&
        choice("Made from", sources, setup.source, (source) => player.show({ source })),
      note(
        isNew
          ? `Each sheet has its own small puzzle. ${lane.strategy.label} solves it in ${fewest} to ${most} steps, and has to turn back on the way.`
          : `Each sheet has ${most} steps of this search that no other has, among which it turns back.`,
        " The same number always gives the same set.",
      ),
    ],
    label: "Class set",
    number: setup.sheets || 1,
    open(text) {
      const sheets = readWhole(text, "The set", 1, LARGEST_SET);
      if (!isNew && lane.extent.isHidden)
        throw new RangeError("These sheets would show steps to come, and what is ahead is hidden.");
      return { named: { sheets }, source: classSet(setup, lane, sheets) };
    },
  };
}

/** @type {(app: App, kind: KindOfSet, print: (pages: Pages[]) => void, closed: AbortSignal) => HTMLElement} */
function setForm({ store, player }, kind, print, closed) {
  const { setup, problem } = store;

  /** @type {(fields: Record<string, string>, pressed: string) => void} */
  function use(fields, pressed) {
    const isPrinting = pressed === "print";
    const wanted = isPrinting
      ? readWhole(fields.sheets, "The number of sheets", 1, MOST_SHEETS)
      : readWhole(fields.shown, "The sheet's number", 1, MOST_SHEETS);
    const { named, source } = kind.open(fields.number);
    if (isPrinting) player.show(named);
    /** @type {Pages[]} */
    const pages = [];
    let made = 0;
    runTask(store, (task) => {
      if (closed.aborted) throw new RangeError("The sheets were not made: their panel was closed.");
      const sheet = source.take();
      if (sheet) made++;
      if (sheet && isPrinting) {
        const own = { ...setup, ...sheet.change };
        const options = problem.search.optionsOf(own, own.strategy, false);
        const place = { set: sheet.set, number: made };
        pages.push((kind.pages ?? worksheetPages)({ ...sheet, setup: own, options, place }));
      }
      task.report({ label: "Making sheets", fraction: made / wanted });
      if (sheet !== null && made < wanted) return false;
      if (sheet === null) store.set({ alert: source.shortage(made) });
      else if (sheet && !isPrinting) {
        player.show({ ...sheet.change, ...named });
        if (store.notice === null) store.say(`Sheet ${made} is on the board.`);
      }
      // After the panel has drawn, which may lay out the problem on the board.
      if (pages.length > 0) setTimeout(print, 0, pages);
      return true;
    });
  }

  return form(
    (fields, pressed) => store.guard(() => use(fields, pressed)),
    field(kind.label, "number", kind.number),
    field("Sheets", "sheets", USUAL_SHEETS),
    row(submit("Print the sheets", { value: "print" })),
    field("Show sheet", "shown", 1, { "data-presses": "show" }),
    row(submit("Put it on the board", { value: "show" })),
  );
}

/**
 * @param {(app: App) => KindOfSet} [kindOf] For a problem that also has sets of its own.
 * @returns {import("../setup/problem.js").Panel}
 */
export const worksheets =
  (kindOf = classSets) =>
  (app, closed) => {
    const { store } = app;
    const hasChanged = watch();
    const paper = byId("sheets");
    closed.addEventListener("abort", () => paper.replaceChildren());
    // A key comes from a run of its own, whose engine hides nothing.
    const hasKeys = () => !store.lane.extent.isHidden;

    /** @param {Pages[]} pages The keys come last, so that they are easy to keep back. */
    const layOut = (pages) =>
      paper.replaceChildren(
        ...pages.map(({ sheet }) => sheet),
        ...(hasKeys() ? pages.map(({ key }) => key) : []),
      );
    /** @param {Pages[]} pages */
    function print(pages) {
      layOut(pages);
      printSheets(store);
    }

    return (words) => {
      const { setup, lane } = store;
      const kind = kindOf(app);
      const current = () => [
        (kind.pages ?? worksheetPages)({ setup, options: lane.correctOptions ?? lane.options }),
      ];
      if (hasChanged(lane, setup)) layOut(current());
      return [
        kind.first,
        el(
          "p",
          {},
          kind.what ??
            `An empty trace table and tree for up to ${count(SHEET_ROWS, "step")} of this problem.`,
        ),
        store.problem.lessons.outgrowsSheet(words) &&
          el(
            "p",
            { class: "conflict" },
            "This input is too large to be read in full on the sheet. Hand out all of it too.",
          ),
        note(
          hasKeys()
            ? "Each answer key is on a page of its own."
            : "There is no answer key while what is ahead is hidden.",
        ),
        lane.correctOptions &&
          note("The sheet and its key follow the correct search, without the bug that is on."),
        row(button("Print this problem", () => print(current()), { class: "primary" })),
        el("h3", {}, "A sheet for each student"),
        ...kind.about,
        setForm(app, kind, print, closed),
      ];
    };
  };
