import { SHEET_ROWS, worksheetPages } from "../export/worksheet.js";
import { count } from "../text/numbers.js";
import { button, note, row } from "../ui/controls.js";
import { byId, el } from "../ui/dom.js";
import { printSheets } from "../ui/hand-over.js";
import { watch } from "../ui/pace.js";

/** @import { App } from "../main.js" */
/** @import { Words } from "../setup/problem.js" */

/** @typedef {(pages: ReturnType<typeof worksheetPages>[]) => void} LayOut */

/**
 * @param {(app: App, words: Words, layOut: LayOut) => import("../ui/dom.js").Children[]} [extra] What a problem adds.
 * @returns {import("../setup/problem.js").Panel}
 */
export const worksheets = (extra) => (app, closed) => {
  const { store } = app;
  const hasChanged = watch();
  const paper = byId("sheets");
  closed.addEventListener("abort", () => paper.replaceChildren());
  // A key comes from a run of its own, whose engine hides nothing.
  const hasKeys = () => !store.lane.extent.isHidden;

  /** @type {LayOut} The keys come last, so that they are easy to keep back. */
  const layOut = (pages) =>
    paper.replaceChildren(
      ...pages.map(({ sheet }) => sheet),
      ...(hasKeys() ? pages.map(({ key }) => key) : []),
    );

  return (words) => {
    const { setup, lane } = store;
    const options = lane.correctOptions ?? lane.options;
    const layOutCurrent = () => layOut([worksheetPages(options, "", setup, words)]);
    if (hasChanged(lane, setup)) layOutCurrent();
    const printCurrent = () => {
      layOutCurrent();
      printSheets(store);
    };
    return [
      el(
        "p",
        {},
        `An empty trace table and tree for up to ${count(SHEET_ROWS, "step")} of this problem.`,
      ),
      store.problem.lessons.outgrowsSheet(words) &&
        el(
          "p",
          { class: "conflict" },
          "This input is too large for the sheet, which shows only a part. Hand out all of it too.",
        ),
      note(
        hasKeys()
          ? "The answer key is on a page of its own."
          : "There is no answer key while what is ahead is hidden.",
      ),
      lane.correctOptions &&
        note("The sheet and its key follow the correct search, without the bug that is on."),
      row(button("Print this problem", printCurrent, { class: "primary" })),
      ...(extra?.(app, words, layOut) ?? []),
    ];
  };
};
