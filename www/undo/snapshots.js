// Copies of a person's work, taken before a change.

import { keysWith, problemOf } from "../setup/problem.js";
import { isSame, partOf } from "../setup/setup.js";
import { piecesOf, scopeOf, turned } from "./work.js";

/** @import { Setup } from "../setup/setup.js" */

/**
 * @typedef {object} Snapshot
 * @property {string} subject What it holds, after "your".
 * @property {Partial<Setup>} [settings] To put back on the stage, once `turned` back.
 * @property {[string, unknown][]} [entries] To put back in the tab's storage.
 * @property {Partial<Setup>} [place] Where the search of those settings stood.
 * @property {boolean} [isLoss] The change takes away something that a person made, and so needs a notice.
 */

/** @param {Setup} setup A step means something only under the same strategy. */
export const placeIn = (setup) => partOf(setup, ["step", "strategy", "heuristics"]);

/** @type {(old: Partial<Setup>, setup: Setup) => boolean} Adding to a list takes nothing away. */
const isTakenAway = (old, setup) =>
  Object.entries(old).some(([key, value]) => {
    const next = setup[key];
    return Array.isArray(value) && Array.isArray(next) && next.length > value.length
      ? value.some((item) => !next.some((it) => isSame(it, item)))
      : !isSame(value, next);
  });

/**
 * One for each piece of work that a change replaces, whether it was on the stage or only kept.
 * @param {Setup | null} before
 * @param {Setup} setup
 * @param {Partial<Setup>} asked What a person changed, as against a link.
 * @returns {Snapshot[]} The last one undoes the change. Any before it holds work that was out of sight.
 */
export function snapshotsFor(before, setup, asked) {
  const scope = scopeOf(setup);
  const stage = before && isSame(scopeOf(before), scope) ? turned(before) : null;
  const after = turned(setup);
  const madeFromWork = stage && partOf(stage, keysWith(problemOf(setup), "goesWithWork"));
  /** @type {Snapshot[][]} */
  const [hidden, latest] = [[], []];

  for (const { name, keys, blank, kept, isAsked, isKept } of piecesOf(after, asked)) {
    const [shown, next] = [stage && partOf(stage, keys), partOf(after, keys)];
    // A lecture gives back what it found, so only work done within it needs a copy.
    const isOwn = isAsked || (stage?.tour ? isSame(shown, kept) : !setup.tour);
    const replaced = [isOwn && shown, isKept && !isSame(kept, shown) && kept]
      .filter((work) => work !== false && work !== null)
      .filter((work) => !isSame(work, next));
    const work = replaced.filter((it) => !isSame(it, blank));
    /** @param {Partial<Setup>} copy */
    const snapshotOf = (copy) => ({
      subject: name,
      settings: { ...scope, ...copy, ...(copy === shown && madeFromWork) },
      place: stage && copy === shown ? placeIn(stage) : undefined,
      isLoss: work.length > 0 && isTakenAway(copy, after),
    });
    // An edit of the first example replaces nobody's work, and should be as easy to take back.
    const first = work[0] ?? (isAsked && stage && replaced[0]);
    if (first) latest.push(snapshotOf(first));
    hidden.push(...work.slice(1).map(snapshotOf));
  }

  const stops = { stops: before?.stops ?? [] };
  const isLoss = isTakenAway(stops, setup);
  if (isLoss || ("stops" in asked && !isSame(stops.stops, setup.stops)))
    latest.push({ subject: "stops", settings: stops, isLoss });
  return latest.length > 0 ? [...hidden, merged(latest)] : [];
}

/** @type {(snapshots: Snapshot[]) => Snapshot} */
const merged = (snapshots) => ({
  subject: snapshots.map(({ subject }) => subject).join(" and "),
  settings: Object.assign({}, ...snapshots.map(({ settings }) => settings)),
  place: snapshots.find(({ place }) => place)?.place,
  isLoss: snapshots.some(({ isLoss }) => isLoss),
});
