// Each variable's conflict set under backjumping, and where the blame came from.

import { capitalise } from "../text/phrases.js";
import { button, columnHeading, hint, row, tableOf } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { conflictSetsOf, hasSolved } from "./blame.js";
import { MOST_KEPT_WHOLE } from "./domain-table.js";
import { allOf, bareName } from "./lists.js";

/** @import { ConflictSet } from "../../pkg/unchoose.js" */
/** @import { PanelEntry, Problem } from "../setup/problem.js" */
/** @import { DomainWords } from "./reasons.js" */

/** @type {Problem["search"]["withStrategy"]} Picking backjumping shows its sets, unless a panel is open. */
export const withConflictSets = ({ panel }, strategy) => ({
  panel: panel || (strategy === "backjumping" ? "conflict-sets" : ""),
});

/** @type {(attempt: ConflictSet["attempts"][number], words: DomainWords) => string} */
function outcomeOf({ outcome, blamed }, words) {
  const who = blamed.length > 0 ? allOf(blamed, words) : "no earlier choice";
  return {
    conflict: `conflict, blames ${who}`,
    failed: `failed further down, blames ${who}`,
    solved: "led to a solution, so no choice may be skipped",
    held: "chosen",
    jumped: "jumped over",
  }[outcome];
}

/** @type {(set: ConflictSet, isCurrent: boolean, goal: number | undefined, words: DomainWords) => HTMLElement} */
function rowOf(set, isCurrent, goal, words) {
  const last = set.attempts.at(-1);
  const state =
    last?.outcome === "held"
      ? words.valueName(last.value, set.variable)
      : last?.outcome === "jumped"
        ? "jumped over"
        : "";
  const members = set.blamed.map((it, index) => [
    index > 0 && ", ",
    el(it === goal ? "mark" : "span", { title: words.names[it] }, bareName(it, words)),
  ]);
  return el(
    "tr",
    { "aria-current": isCurrent && "true" },
    el("th", { scope: "row" }, el("span", { class: "name" }, words.names[set.variable])),
    el("td", { class: last?.outcome }, state),
    el(
      "td",
      {},
      hasSolved(set) && members.length > 0 ? "all above it" : ["{", ...members.flat(), "}"],
    ),
  );
}

/** @type {PanelEntry<DomainWords>} */
export const conflictSetsPanel = {
  title: "Conflict sets",
  listed: "Study",
  applies: ({ strategy, versus }) => [strategy, versus].includes("backjumping"),
  open:
    ({ store, player }) =>
    (words) => {
      const meaning = words.fill(
        "A {variable}'s conflict set holds the earlier {variables} that it blames for lost {values}. When it runs out, the search jumps to the latest of them.",
      );
      const lane = store.lanes.find(conflictSetsOf);
      if (!lane) {
        const use = () => player.show({ strategy: "backjumping", versus: "" });
        return [el("p", {}, meaning), row(button("Use backjumping", use))];
      }
      const [sets, { child, path, kind }] = [conflictSetsOf(lane) ?? [], lane.scene];
      const current = (child ?? path.at(-1))?.variable;
      const last = sets.at(-1);
      const goal = kind === "backtrack" ? last?.blamed.at(-1) : undefined;
      const told = [...sets].reverse().find(({ attempts }) => attempts.length > 0);
      const headings = [words.fill("{variable}"), "now", "conflict set"].map(capitalise);
      return [
        el(
          "div",
          {
            class: `follows counts-rows sets${sets.length <= MOST_KEPT_WHOLE ? " few-rows" : ""}`,
            tabindex: 0,
            role: "group",
            "aria-label": "Rows",
          },
          tableOf(
            "Conflict sets",
            headings.map(columnHeading),
            sets.map((set) =>
              rowOf(set, set.variable === current, set === last ? goal : undefined, words),
            ),
          ),
        ),
        told && [
          el("h3", {}, `What ${words.variableName(told.variable)} has tried`),
          el(
            "ol",
            { class: "attempts follows", tabindex: 0, "aria-label": "Tried" },
            told.attempts.map((it, index) =>
              el(
                "li",
                { "aria-current": index === told.attempts.length - 1 && "true" },
                el("b", {}, `${words.start(words.valueName(it.value, told.variable))}: `),
                outcomeOf(it, words),
              ),
            ),
          ),
        ],
        hint(meaning),
      ];
    },
};
