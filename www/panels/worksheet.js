import { SHEET_ROWS, worksheetPages } from "../export/worksheet.js";
import { homework } from "../state/engine.js";
import { LARGEST_SEED } from "../state/link.js";
import { count, readWhole } from "../state/numbers.js";
import { hidesAhead } from "../state/view.js";
import { button, field, form, note, row, submit } from "../ui/controls.js";
import { byId, el } from "../ui/dom.js";
import { watch } from "../ui/pace.js";

/** @import { Conventions } from "../words/conventions.js" */

const MOST_SHEETS = 60;

/** @type {import("./index.js").Panel} */
export function worksheet({ store, player }, closed) {
  const hasChanged = watch();
  const paper = byId("sheets");
  closed.addEventListener("abort", () => paper.replaceChildren());

  /**
   * The keys come last, so that they are easy to keep back.
   * @param {ReturnType<typeof worksheetPages>[]} pages
   */
  const layOut = (pages) =>
    paper.replaceChildren(
      ...pages.map(({ sheet }) => sheet),
      ...(hidesAhead(store.view) ? [] : pages.map(({ key }) => key)),
    );

  /** @param {Conventions} words */
  const layOutCurrent = (words) =>
    layOut([worksheetPages(store.lane.options, "", store.view, words)]);

  /** @type {(fields: Record<string, string>, pressed: string, words: Conventions) => void} */
  function useSeed(fields, pressed, words) {
    const { view } = store;
    const seed = readWhole(fields.seed, "The seed", 0, LARGEST_SEED - MOST_SHEETS);
    if (pressed !== "print") {
      player.show({
        seed,
        given: homework(view.n, seed),
        strategy: "backtracking",
        versus: "",
        pitfall: "",
      });
      return;
    }
    const sheets = readWhole(fields.sheets, "The number of sheets", 1, MOST_SHEETS);
    /** @type {ReturnType<typeof worksheetPages>[]} */
    const pages = [];
    player.pause();
    player.run((job) => {
      const own = seed + pages.length;
      pages.push(
        worksheetPages({ n: view.n, given: homework(view.n, own) }, `seed ${own}`, view, words),
      );
      Object.assign(job, { label: "Making sheets", fraction: pages.length / sheets });
      if (pages.length < sheets) return false;
      layOut(pages);
      print();
      return true;
    });
  }

  return (words) => {
    const { view, lane } = store;
    if (hasChanged(lane, view)) layOutCurrent(words);
    const printCurrent = () => {
      layOutCurrent(words);
      print();
    };
    return [
      el(
        "p",
        {},
        `An empty trace table and tree for up to ${count(SHEET_ROWS, "step")} of this problem.`,
      ),
      note(
        hidesAhead(view)
          ? "There is no answer key while what is ahead is hidden."
          : "The answer key is on a page of its own.",
      ),
      row(button("Print this problem", printCurrent, { class: "primary" })),
      el("h3", {}, "A problem for each student"),
      note(
        "A seed picks given queens for a backtracking search of about one page. Each further sheet takes the next seed. Small boards have few different problems.",
      ),
      form(
        (fields, pressed) => store.guard(() => useSeed(fields, pressed, words)),
        field("Seed", "seed", view.seed),
        field("Sheets", "sheets", 10),
        row(submit("Put it on the board"), submit("Print the sheets", { value: "print" })),
      ),
    ];
  };
}
