// Which words a search has found up to its step, read from the engine's solutions.

import { count, format } from "../../text/numbers.js";

/** @import { Lane } from "../../engine/lane.js" */
/** @import { Store } from "../../player/store.js" */
/** @import { Letters } from "./words.js" */

/**
 * @typedef {object} Tally
 * @property {string[]} found In the order of their finding.
 * @property {string[]} others
 * @property {boolean} areMissing The search is over, so the others are not in the grid.
 * @property {string} heading
 */

/** Solutions are read in batches of about one slice of time, and not for ever. */
const [BATCH, MOST_READ] = [300, 100_000];

/** @type {WeakMap<Lane, { read: number, firsts: Map<string, number>, isDue: boolean, tallies: Map<string, Tally> }>} `firsts` has the number of each word's first solution. */
const readings = new WeakMap();

/** @type {(store: Store | null, lane: Lane, words: Letters) => Tally} */
export function tallyOf(store, lane, { distinct }) {
  const reading = readings.get(lane) ?? {
    read: 0,
    firsts: new Map(),
    isDue: false,
    tallies: new Map(),
  };
  readings.set(lane, reading);
  const [{ firsts, tallies }, solutions] = [reading, lane.scene.counts.solution];
  const isBehind = () => reading.read < solutions && firsts.size < distinct.length;
  if (isBehind() && reading.read < MOST_READ && !reading.isDue) {
    const last = Math.min(solutions, reading.read + BATCH);
    for (const { event } of lane.engine.solutions(reading.read + 1, last)) {
      const { word = "", number = 0 } = /** @type {{ word?: string, number?: number }} */ (event);
      if (!firsts.has(word)) firsts.set(word, number);
    }
    reading.read = last;
    if (store && isBehind()) {
      reading.isDue = true;
      setTimeout(() => {
        reading.isDue = false;
        store.set();
      });
    }
  }

  const key = [solutions, reading.read, lane.isDone].join();
  const known = tallies.get(key);
  if (known) return known;
  const isFound = (/** @type {string} */ word) => (firsts.get(word) ?? Infinity) <= solutions;
  const [found, others] = [
    [...firsts.keys()].filter(isFound),
    distinct.filter((it) => !isFound(it)),
  ];
  const areMissing = lane.isDone && !isBehind();
  const rest = !areMissing
    ? " so far"
    : others.length > 0
      ? `, ${format(others.length)} missing`
      : "";
  // "1 of 7" would contradict the count of solutions, since not every word is in the grid.
  const heading = `${count(distinct.length, "word")}: ${isBehind() ? "at least " : ""}${format(found.length)} found${rest}`;
  const tally = { found, others, areMissing, heading };
  reading.tallies = new Map([[key, tally]]);
  return tally;
}

const MOST_SPOKEN = 60;

/** @type {(tally: Tally) => string} The same in sentences. */
export function tallySentences({ found, others, areMissing, heading }) {
  /** @type {(title: string, some: string[]) => string} */
  const part = (title, some) =>
    some.length === 0
      ? ""
      : ` ${title}: ${some.slice(0, MOST_SPOKEN).join(", ")}${some.length > MOST_SPOKEN ? ` and ${format(some.length - MOST_SPOKEN)} more` : ""}.`;
  return `${heading}.${part("Found", found)}${part(areMissing ? "Missing" : "Not found yet", others)}`;
}
