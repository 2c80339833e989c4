// What each number's row shows. The sums are the engine's; the bars add up to them.

import { askedOf } from "../../words/line-steps.js";
import { eventOf } from "./sentence.js";
import { TAKE } from "./words.js";

/** @import { Lane } from "../../engine/lane.js" */
/** @import { Store } from "../../player/store.js" */
/** @import { Sums } from "./words.js" */

/**
 * @typedef {object} Row
 * @property {"taken" | "left" | "open" | "rejected" | "proof"} kind A `proof` is added to show a bound.
 * @property {number} from Where its bar starts.
 * @property {number} length
 */

/**
 * @typedef {object} Model
 * @property {Row[]} rows
 * @property {number} sum
 * @property {number} focus The row that the step is about.
 * @property {"path" | "solution" | "conflict" | "muted"} colour
 * @property {number | null} asked
 */

/** @type {(store: Store | null, lane: Lane, words: Sums) => Model} Without a store, the search alone. */
export function modelOf(store, lane, { numbers }) {
  const preview = store?.boardPreview?.lane === lane ? store.boardPreview.details : null;
  const { scene } = lane;
  const { values, facts, path } = preview ?? scene;
  const event = preview ? null : eventOf(lane);
  const rejected = preview ? preview.rejected : scene.kind === "conflict" ? scene.child : null;
  const reason = event?.type === "conflict" ? event.reason : null;
  const smallest =
    reason === "over" && rejected ? numbers.indexOf(facts.smallest, rejected.variable + 1) : -1;

  let end = 0;
  const rows = numbers.map((number, variable) => {
    /** @type {Row} */
    const row = { kind: "open", from: end, length: number };
    if (variable === rejected?.variable) {
      Object.assign(row, { kind: "rejected", length: rejected.value === TAKE ? number : 0 });
    } else if (values[variable] !== null) {
      row.kind = values[variable] ? "taken" : "left";
    } else if (
      reason === "short" ||
      (variable === smallest && facts.sum <= Number(lane.options.target))
    ) {
      row.kind = "proof";
    }
    if (row.kind !== "open" && row.kind !== "left") end += row.length;
    return row;
  });

  const asked = store?.lane === lane && !preview ? askedOf(store) : null;
  const isSolved = event?.type === "solution";
  return {
    rows,
    sum: facts.sum,
    focus: (rejected ?? (preview ? null : scene.child) ?? path.at(-1))?.variable ?? 0,
    colour: preview ? "muted" : isSolved ? "solution" : reason && !rejected ? "conflict" : "path",
    asked: asked?.variable ?? null,
  };
}

/**
 * The rows that fit, around the one that the step is about. The first and the last stand for all
 * that are out of view.
 * @type {(model: Model, shown: number) => { first: number, above: number, below: number }}
 */
export function windowOf({ rows, focus }, shown) {
  // It moves by several rows at a time, so that most steps leave it still.
  const stride = Math.max(1, Math.floor(shown / 3));
  const wanted = Math.floor((focus - Math.ceil(shown / 2) + stride) / stride) * stride;
  const first = Math.max(0, Math.min(wanted, focus - 1, rows.length - shown));
  const after = rows.length - first - shown;
  return { first, above: first > 0 ? first + 1 : 0, below: after > 0 ? after + 1 : 0 };
}
