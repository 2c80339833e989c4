import { thumbnailShapes } from "../draw/board.js";
import { Families, LARGEST_GROUPED_BOARD } from "../state/families.js";
import { writeLink } from "../state/link.js";
import { count, format } from "../state/numbers.js";
import { button, drawing, note, row, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { copy } from "../ui/hand-over.js";
import { Pager } from "../ui/pager.js";
import { schemeList } from "../words/stack.js";

/** @import { Found } from "../../pkg/unchoose.js" */
/** @import { Conventions } from "../words/conventions.js" */

const BOARDS = 12;
const SIDE = 80;

/** @type {[string, (queens: number[], words: Conventions) => string][]} */
const FORMATS = [
  [".Q.. strings", (queens, words) => `${words.strings(queens).join("\n")}\n`],
  ["Vectors", (queens, words) => words.vector(queens)],
  ["Scheme lists", schemeList],
];

/** @type {import("./index.js").Panel} */
export function solutions({ store }) {
  const pager = new Pager(store, BOARDS);
  let families = new Families(store.lane);
  let wantsGroups = false;

  /** @type {(solution: Found, caption: string, words: Conventions) => HTMLElement} */
  function board({ queens, step }, caption, words) {
    const shapes = thumbnailShapes(
      queens,
      { left: 1, top: 1, cell: SIDE / queens.length },
      "solution",
      words,
    );
    // A real link, so that the browser's Back returns to the longer list.
    const link = { href: `#${writeLink({ ...store.view, step })}`, title: `Step ${format(step)}` };
    return el(
      "li",
      {},
      el(
        "a",
        link,
        drawing({ width: SIDE + 2, height: SIDE + 2, shapes }, words.vector(queens)),
        caption,
      ),
    );
  }

  return (words) => {
    const { lane, view } = store;
    const found = lane.scene.state.counts.solution;
    if (found === 0)
      return [
        note(
          lane.isDone ? "The search found no solution." : "None found so far. Press Next solution.",
        ),
      ];
    if (families.lane !== lane) families = new Families(lane);
    const canGroup = view.n <= LARGEST_GROUPED_BOARD;
    const groups = canGroup && wantsGroups ? families.upTo(found) : null;
    const isGrouping = groups && families.grouped < found;
    if (isGrouping) setTimeout(() => store.set());

    const total = groups?.length ?? found;
    const { first, last, controls } = pager.page(total, total, groups ? "Groups" : "Solutions");
    const shown = groups
      ? groups.slice(first - 1, last).map((it) => ({
          solution: it.first,
          caption: `${it.numbers.filter((number) => number <= found).length} alike`,
        }))
      : lane.engine.solutions(first, last).map((solution) => ({
          solution,
          caption: `${format(solution.number)}${solution.cost === null ? "" : `: cost ${solution.cost}`}`,
        }));
    const summary = isGrouping
      ? `: grouping, ${format(families.grouped)} done`
      : groups && `, in ${count(total, "group")}`;

    return [
      row(
        el("p", {}, `${count(found, "solution")} so far`, summary),
        canGroup &&
          toggle("Group by rotation and reflection", wantsGroups, (isOn) => {
            wantsGroups = isOn;
            store.set();
          }),
      ),
      el(
        "ul",
        { class: "boards" },
        shown.map(({ solution, caption }) => board(solution, caption, words)),
      ),
      controls,
      el(
        "div",
        { class: "row backstage" },
        el("span", { class: "note" }, "Copy these as"),
        FORMATS.map(([label, write]) =>
          button(
            label,
            () =>
              copy(
                store,
                label,
                shown.map(({ solution }) => write(solution.queens, words)).join("\n"),
              ),
            { class: "small" },
          ),
        ),
      ),
    ];
  };
}
