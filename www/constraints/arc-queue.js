// AC-3's queue, at the revision that is being shown.

import { mostCombinations } from "../../pkg/unchoose.js";
import { count, format } from "../text/numbers.js";
import { clipped, list } from "../text/phrases.js";
import { note } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { arcsShown, removalsOf, showsRemovals } from "./domains.js";
import { bareName } from "./lists.js";

/** @import { Store } from "../player/store.js" */
/** @import { Children } from "../ui/dom.js" */
/** @import { DomainWords } from "./reasons.js" */

/** Of the arcs that removed nothing, of those that waited already, and of those just added. */
const [MOST_PASSED, MOST_WAITING, MOST_ADDED] = [2, 6, 3];

const MOST_POSTPONED = 3;

/** @type {(constraint: number, words: DomainWords) => string} */
const constraintName = (constraint, words) =>
  clipped(words.constraintName?.(constraint) ?? `rule ${constraint + 1}`, 32);

/** @type {(postponed: number[], words: DomainWords) => string} "" if no constraint waits. */
export function postponedSentence(postponed, words) {
  if (postponed.length === 0) return "";
  const names = postponed.slice(0, MOST_POSTPONED).map((it) => `“${constraintName(it, words)}”`);
  if (postponed.length > MOST_POSTPONED)
    names.push(`${format(postponed.length - MOST_POSTPONED)} more`);
  const [wait, has] = postponed.length > 1 ? ["wait", "each has"] : ["waits", "it has"];
  return `${list.format(names)} ${wait}, unrevised: ${has} more than ${format(mostCombinations())} combinations of ${words.fill("{values}")} left.`;
}

/** @type {(store: Store, words: DomainWords) => Children} */
export function arcQueue(store, words) {
  const { lane } = store;
  const { arcs } = removalsOf(lane);
  // A dead end leaves the queue where it stopped.
  const shown = arcsShown(store) ?? (lane.scene.kind === "wipeout" ? arcs.length : 0);
  const queue = showsRemovals(lane) ? lane.engine.arcQueue(shown) : null;
  if (!queue) return null;
  const { passed, waiting, added, postponed } = queue;
  /** @param {number[]} arc */
  const nameOf = ([variable, by]) =>
    `${bareName(variable, words)} → ${postponed ? `(${constraintName(by, words)})` : bareName(by, words)}`;

  /** @type {(all: number[][], most: number, kind: string, remark: string) => HTMLElement[]} */
  const items = (all, most, kind, remark) => [
    ...all
      .slice(0, most)
      .map((arc) =>
        el(
          "li",
          { class: kind },
          nameOf(arc),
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
    el(
      "h3",
      {},
      shown
        ? `Queue: ${count(passed.length + 1, "arc")} just revised, ${format(waiting.length)} waiting`
        : `Queue at first: ${count(waiting.length, "arc")}`,
    ),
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
        : words.fill(
            postponed
              ? "X → (rule) removes each {value} of X that cannot meet it."
              : "X → Y removes each {value} of X that Y cannot go with.",
          ),
    ),
    postponed && postponed.length > 0 && note(postponedSentence(postponed, words)),
  ];
}
