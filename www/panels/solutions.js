import { Families, foundIn } from "../state/families.js";
import { writeLink } from "../state/link.js";
import { count, format } from "../text/numbers.js";
import { button, drawing, note, row, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { copy } from "../ui/hand-over.js";
import { Pager } from "../ui/pager.js";

/** @import { Found } from "../state/families.js" */
/** @import { Words } from "../state/problem.js" */

const BOARDS = 12;
const SIDE = 80;

/** @type {import("../state/problem.js").Panel} */
export function solutions({ store }) {
  const pager = new Pager(store, BOARDS);
  let families = new Families(store.lane);
  let wantsGroups = false;

  /** @type {(solution: Found, caption: string, words: Words) => HTMLElement} */
  function board({ values, step }, caption, words) {
    const frame = { left: 1, top: 1, width: SIDE, cell: SIDE / values.length, rows: values.length };
    const shapes = store.problem.board.thumbnail(values, frame, "solution", words);
    // A real link, so that the browser's Back returns to the longer list.
    const link = { href: `#${writeLink({ ...store.setup, step })}`, title: `Step ${format(step)}` };
    return el(
      "li",
      {},
      el(
        "a",
        link,
        drawing({ width: SIDE + 2, height: SIDE + 2, shapes }, words.vector(values)),
        caption,
      ),
    );
  }

  return (words) => {
    const { lane, problem } = store;
    const found = lane.scene.counts.solution;
    if (found === 0)
      return [
        note(
          lane.isDone ? "The search found no solution." : "None found so far. Press Next solution.",
        ),
      ];
    if (families.lane !== lane) families = new Families(lane);
    const canGroup = problem.families?.fits(lane);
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
      : lane.engine
          .solutions(first, last)
          .map(foundIn)
          .map((solution) => ({
            solution,
            caption: `${format(solution.number)}${solution.cost === undefined ? "" : `: cost ${solution.cost}`}`,
          }));
    const summary = isGrouping
      ? `: grouping, ${format(families.grouped)} done`
      : groups && `, in ${count(total, "group")}`;

    return [
      row(
        el("p", {}, `${count(found, "solution")} so far`, summary),
        canGroup &&
          toggle(problem.families?.label ?? "", wantsGroups, (isOn) => {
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
      problem.spell &&
        lane.scene.kind === "solution" &&
        el("p", {}, el("b", {}, "This one: "), problem.spell(lane.scene.values, words)),
      el(
        "div",
        { class: "row backstage" },
        el("span", { class: "note" }, "Copy these as"),
        problem.solutionFormats.map(([label, write]) =>
          button(
            label,
            () =>
              copy(
                store,
                label,
                shown.map(({ solution }) => write(solution.values, words)).join("\n"),
              ),
            { class: "small" },
          ),
        ),
      ),
    ];
  };
}
