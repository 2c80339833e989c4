// AC-3's queue, at the revision that is being shown.

import { count, format } from "../text/numbers.js";
import { note } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { arcsShown, removalsOf, showsRemovals } from "./domains.js";
import { bareName } from "./lists.js";

/** @import { Store } from "../player/store.js" */
/** @import { Children } from "../ui/dom.js" */
/** @import { DomainWords } from "./reasons.js" */

/** Of the arcs that removed nothing, of those that waited already, and of those just added. */
const [MOST_PASSED, MOST_WAITING, MOST_ADDED] = [2, 6, 3];

/** @type {(store: Store, words: DomainWords) => Children} */
export function arcQueue(store, words) {
  const { lane } = store;
  const [{ arcs }, shown] = [removalsOf(lane), arcsShown(store) ?? 0];
  const queue = showsRemovals(lane) ? lane.engine.arcQueue(shown) : null;
  if (!queue) return null;
  const { passed, waiting, added } = queue;

  /** @type {(all: number[][], most: number, kind: string, remark: string) => HTMLElement[]} */
  const items = (all, most, kind, remark) => [
    ...all
      .slice(0, most)
      .map((arc) =>
        el(
          "li",
          { class: kind },
          arc.map((it) => bareName(it, words)).join(" → "),
          remark && el("span", { class: "unseen" }, `, ${remark}`),
        ),
      ),
    ...(all.length > most
      ? [el("li", { class: `more ${kind}` }, `${format(all.length - most)} more`)]
      : []),
  ];
  const revised = shown ? [[arcs[shown - 1].variable, arcs[shown - 1].by]] : [];
  const older = waiting.length - added;
  return [
    el("h3", {}, `Queue${shown ? "" : " at first"}: ${count(waiting.length, "arc")}`),
    el(
      "ol",
      { class: "arcs", "aria-label": "Queue of arcs" },
      items(passed, MOST_PASSED, "passed", "removed nothing"),
      items(revised, 1, "revised", "just revised"),
      items(waiting.slice(0, older), MOST_WAITING, "waiting", ""),
      items(waiting.slice(older), MOST_ADDED, "added", "just added"),
    ),
    note(
      shown
        ? "Struck out: removed nothing. Dashed: just added."
        : words.fill("X → Y removes each {value} of X that Y cannot go with."),
    ),
  ];
}
