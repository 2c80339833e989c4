import { Families, foundIn } from "../engine/families.js";
import { writeLink } from "../setup/link.js";
import { count, format } from "../text/numbers.js";
import { button, drawing, idleIf, note, row, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { copy } from "../ui/hand-over.js";
import { Pager } from "../ui/pager.js";

/** @import { Found } from "../engine/families.js" */
/** @import { Words } from "../setup/problem.js" */

const BOARDS = 12;
const SIDE = 80;

/** A browser lets a click copy only for a moment, and more than these take too long to find again. */
const MOST_COPIED = 3000;

/** @type {import("../setup/problem.js").Panel} */
export function solutions({ store, player }, closed) {
  const pager = new Pager(store, BOARDS);
  /** @type {Families | null} */
  let families = null;
  let wantsGroups = false;
  /** @type {Found[] | null} The members of the family that is open. */
  let members = null;

  /** Going to a member takes the search back, and the groups stay as they were listed. */
  let listed = 0;

  function forgetGroups() {
    families?.task.cancel();
    [families, members, listed] = [null, null, 0];
  }
  closed.addEventListener("abort", forgetGroups);

  /** @param {Found[] | null} family */
  function open(family) {
    members = family;
    store.set();
  }

  /** @type {(label: import("../ui/dom.js").Children, action: () => unknown, look: string) => HTMLElement} */
  function onceGrouped(label, action, look) {
    const isReady = () => families?.isComplete ?? true;
    const press = () =>
      isReady() ? action() : store.set({ alert: "Wait until the grouping has ended." });
    return button(label, press, { class: look, ...idleIf(!isReady()) });
  }

  /** @type {(solution: Found, caption: string, words: Words, family?: Found[]) => HTMLElement} */
  function board({ values, step }, caption, words, family) {
    const frame = {
      left: 1,
      top: 1,
      width: SIDE,
      cell: SIDE / (values.length || 1),
      rows: values.length,
    };
    const shapes = store.problem.board.thumbnail(values, frame, "solution", words);
    const picture =
      shapes.length > 0 &&
      drawing({ width: SIDE + 2, height: SIDE + 2, shapes }, words.vector(values));
    if (family)
      return el(
        "li",
        {},
        onceGrouped([picture, caption], () => open(family), "plain"),
      );
    // A real link, so that the browser's Back returns to the longer list.
    const link = {
      href: `#${writeLink({ ...store.setup, step, part: 0 })}`,
      title: `Step ${format(step)}`,
      "aria-current": members !== null && step === store.lane.step && "true",
    };
    return el("li", { class: !picture && "textual" }, el("a", link, picture, caption));
  }

  return (words) => {
    const { lane, problem } = store;
    if (families && (families.lane !== lane || !wantsGroups)) forgetGroups();
    const { counts, kind } = lane.scene;
    if (members) listed = Math.max(listed, counts.solution);
    else if (kind !== "solution") listed = 0;
    const found = Math.max(listed, counts.solution);
    const findAll =
      !lane.isDone &&
      !lane.extent.isHidden &&
      lane.extent.measuring !== "outOfReach" &&
      row(button("Find them all", () => player.toEnd(), { class: "small backstage" }));
    const tally = problem.lessons.tally && el("p", {}, problem.lessons.tally(store, words));
    if (found === 0)
      return [
        note(
          lane.isDone ? "The search found no solution." : "None found so far. Press Next solution.",
        ),
        tally,
        findAll,
      ];
    const canGroup = problem.lessons.families?.fits(lane);
    if (canGroup && wantsGroups) families ??= new Families(lane, () => store.set());
    const groups = families?.upTo(found);

    /** @param {Found[]} family */
    const soFar = (family) => family.filter(({ number }) => number <= found);
    if (groups && members) {
      return [
        row(
          button("All groups", () => open(null), { class: "small", "data-focus": true }),
          el("p", {}, `${count(soFar(members).length, "solution")} alike`),
        ),
        el(
          "ul",
          { class: "boards" },
          soFar(members).map((it) => board(it, format(it.number), words)),
        ),
      ];
    }

    const total = groups?.length ?? found;
    const { first, last, controls } = pager.page(total, total, groups ? "Groups" : "Solutions");
    const shown = groups
      ? groups.slice(first - 1, last).map((it) => ({
          solution: it[0],
          caption: `${soFar(it).length} alike`,
          family: it,
        }))
      : lane.engine
          .solutions(first, last)
          .map(foundIn)
          .map((solution) => ({
            solution,
            family: undefined,
            caption: [
              format(solution.number),
              solution.cost === undefined
                ? problem.lessons.caption?.(solution.values, words)
                : `cost ${solution.cost}`,
            ]
              .filter(Boolean)
              .join(": "),
          }));
    const summary =
      families && !families.isComplete
        ? `: grouping, ${format(families.grouped)} done`
        : groups && `, in ${count(total, "group")}`;

    return [
      row(
        el(
          "p",
          {},
          `${count(found, "solution")} ${found > counts.solution ? "found" : "so far"}`,
          lane.strategy.isBestFirst && found > 1 && ", each cheaper than the one before",
          summary,
        ),
        canGroup &&
          toggle(problem.lessons.families?.label ?? "", wantsGroups, (isOn) => {
            wantsGroups = isOn;
            store.set();
          }),
      ),
      el(
        "ul",
        { class: "boards" },
        shown.map(({ solution, caption, family }) => board(solution, caption, words, family)),
      ),
      controls,
      tally,
      findAll,
      problem.lessons.spell &&
        lane.scene.kind === "solution" &&
        el("p", {}, el("b", {}, "This one: "), problem.lessons.spell(lane.scene.values, words)),
      el(
        "div",
        { class: "row backstage" },
        el(
          "span",
          { class: "note" },
          groups
            ? "Copy one of each group as"
            : `Copy ${found > MOST_COPIED ? "the first" : "all"} ${format(Math.min(found, MOST_COPIED))} as`,
        ),
        problem.lessons.solutionFormats.map(([label, write]) =>
          onceGrouped(
            label,
            () =>
              copy(
                store,
                label,
                (
                  groups?.map(([first]) => first) ??
                  lane.engine.solutions(1, MOST_COPIED).map(foundIn)
                )
                  .map(({ values }) => write(values, words))
                  .join("\n"),
              ),
            "small",
          ),
        ),
      ),
    ];
  };
}
