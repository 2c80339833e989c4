// The sheets of a class set, as the engine deals them.

import { ClassSet } from "../../pkg/unchoose.js";
import { SLICE_MS } from "../engine/task.js";
import { problemOf } from "../setup/problem.js";
import { initialSetup, isSame, partOf } from "../setup/setup.js";
import { count } from "../text/numbers.js";

/** @import { Lane } from "../engine/lane.js" */
/** @import { Setup } from "../setup/setup.js" */

/**
 * @typedef {object} SheetSource Hands out the sheets of one set.
 * @property {() => { change: Partial<Setup>, set: string, rows?: number, after?: number } | null | undefined} take
 *   The next, with the change of setup that shows it. `null` if there is none, and `undefined` if it needs more time.
 * @property {(made: number) => string} shortage Says that there were no more.
 */

/** @type {(setup: Setup, lane: Lane) => boolean} Otherwise its sheets are stretches of the search. */
export const hasNewPuzzles = ({ source }, { engine }) => source === "new" && engine.dealsSheets();

/**
 * A new puzzle owes nothing to the one on the stage, so the same number always gives the same set.
 * @type {(setup: Setup) => Partial<Setup>}
 */
function withoutPuzzle(setup) {
  const problem = problemOf(setup);
  const initial = initialSetup(problem);
  /** @param {Partial<Setup>} change */
  const optionsWith = (change) =>
    problem.search.optionsOf({ ...setup, versus: "", ...change }, setup.strategy, true);
  const keys = Object.keys(problem.settings).filter(
    (key) => key !== "heuristics" && !isSame(optionsWith({}), optionsWith({ [key]: initial[key] })),
  );
  // A move by hand that is set aside here could fit a new puzzle.
  if (String(setup.hand ?? "")) keys.push("hand");
  return { ...partOf(initial, keys), versus: "" };
}

/** @type {(setup: Setup, lane: Lane, number: number) => SheetSource} */
export function classSet(setup, lane, number) {
  const isNew = hasNewPuzzles(setup, lane);
  const cleared = isNew ? withoutPuzzle(setup) : {};
  const options = lane.problem.search.optionsOf({ ...setup, ...cleared }, setup.strategy, false);
  const sheets = new ClassSet(options, number, isNew);
  const [, rows] = lane.engine.sheetRows();
  const set = `class set ${number}${isNew ? "" : " of stretches"}`;
  return {
    take() {
      const own = sheets.take(SLICE_MS);
      return (
        own && {
          change: { ...cleared, step: 0, ...own },
          set,
          rows,
          after: isNew ? undefined : Number(own.step),
        }
      );
    },
    shortage(made) {
      const found = made === 0 ? "No good sheet was" : `Only ${count(made, "good sheet")} could be`;
      if (isNew) return `${found} found for this strategy, and none is printed twice.`;
      if (lane.strategy.learns)
        return "A search that learns cannot be cut into stretches, since a sheet would lack what it has learned.";
      return lane.strategy.isBestFirst
        ? "A best-first search cannot be cut into stretches, since a sheet shows no frontier."
        : `${found} cut from this search. Each needs ${rows} steps of its own, among which the search turns back. A longer search has more.`;
    },
  };
}
