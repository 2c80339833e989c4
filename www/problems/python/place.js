// Where the program stands: at the latest step, at one of the lines before the next, or at its end.

import { perStep } from "../../engine/lane.js";

/** @import { Moment } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Store } from "../../player/store.js" */

/** The last step has one part more than it has lines: the end of the program. */
const partsByLine = perStep(({ engine, isDone }) => engine.linesAhead() + Number(isDone));

/** @param {Store} store */
export const partsOf = ({ isByLine, lane }) => (isByLine ? partsByLine(lane) : 0);

/** @param {Store} store How many lines past its step the page is. By call, the last step is the end. */
export function linesShown({ isByLine, lane, part }) {
  if (isByLine) return Math.min(part ?? 0, partsByLine(lane));
  return lane.isDone ? partsByLine(lane) + 1 : 0;
}

/** @param {Store} store */
export const isAtEnd = (store) => store.lane.isDone && linesShown(store) >= partsByLine(store.lane);

const moments = perStep(() => /** @type {{ lines?: number, moment?: Moment }} */ ({}));

/** @type {(lane: Lane, lines?: number) => Moment} */
export function momentOf(lane, lines = 0) {
  const known = moments(lane);
  if (!known.moment || known.lines !== lines)
    [known.lines, known.moment] = [lines, lane.engine.moment(lines)];
  return known.moment;
}
