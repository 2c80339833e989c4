// Every domain after each assignment of the path.

import { capitalise } from "../text/phrases.js";
import { columnHeading, note, tableOf } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { domainsOf, openingOf } from "./domains.js";
import { anyOf, shortName } from "./lists.js";
import { assigns, byHandOf } from "./moves.js";

/** @import { Lane } from "../engine/lane.js" */
/** @import { Store } from "../player/store.js" */
/** @import { Spot } from "../setup/problem.js" */
/** @import { Children } from "../ui/dom.js" */
/** @import { DomainWords } from "./reasons.js" */

/** More cells would slow a step down, so a large table keeps its latest assignments. */
const MOST_CELLS = 400;

/** Up to this many values of one letter each have a fixed place. Of others, a cell lists a few, or as many as make a short line. */
const [MOST_PLACES, MOST_LISTED, LONGEST_LIST] = [10, 4, 24];

/** With more letters than this in a row, the variables run down the table and not across it. */
const MOST_ACROSS = 36;

/** The letters on one line of a column's heading. */
const MOST_IN_TITLE = 8;

/** A table of no more rows keeps them all in view, and what is under it gives way. */
export const MOST_KEPT_WHOLE = 9;

/** @type {WeakMap<Lane, Map<string, number[][]>>} Those of the nodes above stay from step to step. */
const known = new WeakMap();

/** @type {(lane: Lane, ids: string[]) => number[][][]} */
function domainsAt(lane, ids) {
  const all = ids.map((id) => known.get(lane)?.get(id) ?? lane.engine.inference(id)?.domains ?? []);
  known.set(lane, new Map(ids.map((id, index) => [id, all[index]])));
  return all;
}

/** @type {(spot: Spot, words: DomainWords, tag?: "s" | "b") => HTMLElement | string} */
function valueShown(spot, words, tag) {
  const hue = tag !== "s" && words.tint?.(spot);
  const label = words.valueLabel(spot.value, spot.variable);
  return tag || hue
    ? el(tag ?? "i", { style: hue ? `background: var(--${hue})` : false }, label)
    : label;
}

/** @type {(said: string, shown: Children[], kind: string | false) => HTMLElement} */
const cell = (said, shown, kind) =>
  el(
    "td",
    { class: kind },
    el("span", { class: "unseen" }, said),
    el("span", { "aria-hidden": "true" }, ...shown),
  );

/** @type {(variable: number, left: number[], removed: number[], places: number, words: DomainWords) => HTMLElement} */
function domainCell(variable, left, removed, places, words) {
  const shown = (/** @type {number} */ index) =>
    valueShown(
      { variable, value: words.valueAt(index) },
      words,
      removed.includes(index) ? "s" : undefined,
    );
  const all = [...left, ...removed].sort((one, other) => one - other);
  const said = `${anyOf(left, words, variable) || "nothing"}${removed.length > 0 ? `, no longer ${anyOf(removed, words, variable)}` : ""}`;
  const kind = left.length === 0 && "empty";
  if (places > 0) {
    const gap = () => (words.tint ? el("i", {}, " ") : " ");
    const slots = Array.from({ length: places }, (_, index) =>
      all.includes(index) ? shown(index) : gap(),
    );
    return cell(said, slots, kind);
  }
  const label = (/** @type {number} */ index) => words.valueLabel(words.valueAt(index), variable);
  const listed = [all, left].find(
    (some) => some.length <= MOST_LISTED || some.map(label).join(" ").length <= LONGEST_LIST,
  );
  const few = listed?.flatMap((index) => [" ", shown(index)]).slice(1);
  return cell(said, few?.length ? few : [`${left.length} left`], `listed ${kind || ""}`.trim());
}

/** @type {(lane: Lane, words: DomainWords) => number[][] | null} The domains as given, unless the search starts with just those. */
function declaredIn(lane, words) {
  const [start] = byHandOf(lane).before;
  if (!start) return openingOf(lane);
  // Other problems have givens, which narrow their domains from the outset.
  if (!words.constraintName) return null;
  const all = start.map((_, variable) => [...words.labelsOf(variable).keys()]);
  return all.some(({ length }, variable) => length > start[variable].length) ? all : null;
}

/** @type {(pick: Spot & { isStruck?: boolean }, isOverColumn: boolean, words: DomainWords) => Children} */
function titleOf({ variable, value, isStruck }, isOverColumn, words) {
  const [name, short] = [words.names[variable], shortName(variable, words)];
  const rest = ` ${isStruck ? "≠" : "="} ${words.valueLabel(value, variable)}`;
  // On two lines, so that the columns before it stay in view.
  const isTall = isOverColumn && (name + rest).length > MOST_IN_TITLE;
  if (short === name && !isTall) return name + rest;
  return [
    el("span", { class: "unseen" }, name + rest),
    el("span", { "aria-hidden": "true", title: name }, short, isTall && el("br", {}), rest),
  ];
}

/** @type {(store: Store, words: DomainWords, onLatest: (cell: HTMLElement, variable: number) => void) => Children} */
export function domainTable(store, words, onLatest) {
  const { lane } = store;
  const [{ node }, { choices }, { moves, before }] = [lane.scene, lane.frame, byHandOf(lane)];
  /** @type {{ variable: number, value: number, isStruck?: boolean, isOpen?: boolean }[]} The moves by hand come first. */
  const path = [...moves.map((it) => ({ ...it, isOpen: !assigns(it, lane) })), ...lane.scene.path];
  const variables = [...new Set([...lane.frame.variables, ...moves.map((it) => it.variable)])].sort(
    (one, other) => one - other,
  );
  const now = domainsOf(store.boardPreview ? null : store, lane);
  if (!now || variables.length === 0) return null;
  const kept = Math.min(path.length + 1, Math.max(3, Math.floor(MOST_CELLS / variables.length)));
  const depths = Array.from({ length: kept }, (_, index) => path.length + 1 - kept + index);
  const searched = depths.slice(0, -1).filter((depth) => depth >= moves.length);
  const earlier = [
    ...before.slice(depths[0]),
    ...domainsAt(
      lane,
      searched.map((depth) => node.slice(0, depth - moves.length)),
    ),
  ];
  const hasPlaces =
    choices <= MOST_PLACES &&
    variables.every((it) => words.labelsOf(it).every(({ length }) => length === 1));
  const isAcross =
    hasPlaces &&
    variables.reduce((sum, it) => sum + Math.max(words.names[it].length, 1.5 * choices), 0) <=
      MOST_ACROSS;

  const places = hasPlaces ? choices : 0;
  const declared = depths[0] === 0 && declaredIn(lane, words);
  const opening = lane.options.strategy === "arc-consistency" ? "After arcs" : "After checks";
  const stages = depths.map((depth, index) => {
    const pick = path[depth - 1];
    const values = new Map(
      path
        .slice(0, depth)
        .filter((it) => !it.isOpen)
        .map((it) => [it.variable, it.value]),
    );
    const cells = variables.map((variable) => {
      const value = values.get(variable);
      if (value !== undefined)
        return cell(
          `has ${words.valueName(value, variable)}`,
          [valueShown({ variable, value }, words, "b")],
          variable === pick.variable ? "assigned just" : "assigned",
        );
      const [left, removed] = earlier[index]
        ? [earlier[index][variable], []]
        : [now.left[variable], now.removed[variable]];
      const domain = domainCell(variable, left, removed, places, words);
      if (!earlier[index]) onLatest(domain, variable);
      return domain;
    });
    return {
      cells,
      title: pick ? titleOf(pick, !isAcross, words) : declared ? opening : "Start",
    };
  });
  const { event } = lane;
  const focus =
    now.arc?.variable ?? (event && "variable" in event ? event.variable : path.at(-1)?.variable);
  stages[kept - 1].cells[Math.max(0, variables.indexOf(focus ?? -1))].setAttribute(
    "aria-current",
    "true",
  );

  if (declared)
    stages.unshift({
      cells: variables.map((it) => domainCell(it, declared[it], [], places, words)),
      title: words.constraintName ? "Declared" : "Start",
    });

  const [names, titles] = [
    variables.map((it) => words.names[it]),
    stages.map(({ title }) => title),
  ];
  const rows = (isAcross ? titles : names).map((heading, index) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("span", { class: "name" }, heading)),
      isAcross ? stages[index].cells : stages.map(({ cells }) => cells[index]),
    ),
  );
  const kind = `follows counts-rows domain-table${rows.length <= MOST_KEPT_WHOLE ? " few-rows" : ""}`;
  const headings = isAcross
    ? ["After", ...names]
    : [capitalise(words.fill("{variable}")), ...titles];
  return [
    el(
      "div",
      { class: kind, tabindex: 0, role: "group", "aria-label": "Domains" },
      tableOf("Domains after each assignment", headings.map(columnHeading), rows),
    ),
    kept <= path.length && note(`The table has the latest ${kept} of ${path.length} assignments.`),
  ];
}
