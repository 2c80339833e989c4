// The sentence about a lane's latest step: its problem's, or one about the student's own line.

import { format } from "../text/numbers.js";
import { clipped } from "../text/phrases.js";
import { lineOfTrace } from "../traces/traces.js";

/** @import { Lane } from "../engine/lane.js" */
/** @import { Words } from "../setup/problem.js" */

/** @param {Lane} lane The line of its trace that it stands at, and whether that only implies the step. */
export function placeInTrace({ checked, step }) {
  const { mistake, step: faultyStep } = checked?.report ?? {};
  const [fields = 0, line = 0] = (step > 0 && checked?.steps.subarray(2 * step - 2)) || [];
  return mistake && step === faultyStep
    ? { line: mistake.line, isMistake: true }
    : { line, isImplied: fields >>> 24 === 1 };
}

/** @type {(lane: Lane, words: Words) => string} */
export function sentenceFor(lane, words) {
  const { checked, scene } = lane;
  if (!checked) return lane.problem.narration.sentence(lane, words);
  const { line, isMistake, isImplied } = placeInTrace(lane);
  if (isMistake) return checked.report.details.finding;
  if (line === 0) return "This is the search that your program printed. Press Step to follow it.";
  const spot = scene.child ?? scene.path[scene.path.length - 1];
  /** @type {Record<string, () => string>} */
  const actions = {
    choose: () => words.action(spot),
    conflict: () => `reports a conflict on ${words.name(spot)}`,
    backtrack: () => `${isImplied ? "implies taking" : "takes"} back ${words.name(spot)}`,
  };
  const action = actions[String(scene.kind)]?.();
  const text = clipped(lineOfTrace(checked.name, line)?.trim() ?? "", 44);
  const isCut = lane.isDone && 2 * lane.step < checked.steps.length;
  const ending = isCut
    ? " It goes on at this node, too long to show."
    : lane.isDone
      ? " The trace ends here."
      : "";
  return `Line ${format(line)}, “${text}”, ${action ?? `${isImplied ? "completes" : "reports"} a solution`}.${ending}`;
}
