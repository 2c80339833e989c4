// Where a listing stands: at the line of the latest step, or at one of the lines before the next.

import { perStep } from "../engine/lane.js";
import { listingOf, programsOf } from "./listing.js";

/** @import { LineStep } from "../../pkg/unchoose.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Call, Words } from "../setup/problem.js" */
/** @import { Setup } from "../setup/setup.js" */
/** @import { Store } from "../player/store.js" */
/** @import { Line } from "./listing.js" */

/** @type {Record<string, string>} A kind with no line of its own shares this one. */
const SHARED_LINES = { exhausted: "loop", resume: "call", test: "conflict" };

/** @type {WeakMap<Setup, Line[]>} */
const listings = new WeakMap();

/** @param {Store} store */
export function linesNow({ setup, words }) {
  const lines = listings.get(setup) ?? programsOf(setup)[listingOf(setup)].lines(setup, words);
  listings.set(setup, lines);
  return lines;
}

/** @type {(lines: Line[], mark: string) => Line | undefined} */
export const lineOf = (lines, mark) =>
  lines.find(({ marks }) => marks.includes(mark)) ??
  lines.find(({ marks }) => marks.includes(SHARED_LINES[mark]));

const allLineSteps = perStep(({ engine }) => engine.lineSteps());

/** @param {Store} store Those that its listing has. A failed test on the conflict's line is that step. */
export function lineStepsOf(store) {
  const lines = linesNow(store);
  return allLineSteps(store.lane).filter(({ line, passes }) => {
    const own = lineOf(lines, line);
    return own && (line !== "test" || passes || own !== lineOf(lines, "conflict"));
  });
}

/** @type {(store: Store) => LineStep | undefined} */
export const currentLineStep = (store) =>
  store.isByLine && store.part && !store.problem.narration.hasOwnLines
    ? lineStepsOf(store)[store.part - 1]
    : undefined;

/** @param {Store} store The choice that Predict asks about, or that the listing's loop has come to. */
export function askedOf(store) {
  const lineStep = currentLineStep(store);
  return lineStep?.line === "loop" || lineStep?.line === "test" ? lineStep.pick : store.asked;
}

/**
 * The mark of the line that caused the latest step.
 * @param {Lane} lane
 */
export function currentMark({ scene, engine, step }) {
  if (scene.kind !== "cut") return scene.kind ?? "start";
  return engine.nodeDetails(scene.node)?.[1].triedAt === step ? "cut-child" : "cut";
}

/**
 * The open calls, oldest first. A choose belongs to the call that made it, so the next has not begun.
 * @type {(lane: Lane, lineStep?: LineStep) => Call[]}
 */
export function callsOf({ scene: { path, child, kind, node }, frame }, lineStep) {
  const open = lineStep?.calls ?? path.length + Number(kind !== "choose");
  const values = [...frame.values];
  return [...path, lineStep ? lineStep.pick : child].slice(0, open).map((pick, depth) => {
    const call = {
      depth,
      node: node.slice(0, depth),
      path: path.slice(0, depth),
      values: [...values],
      pick,
    };
    if (pick) values[pick.variable] = pick.value;
    return call;
  });
}

/** @type {(lineStep: LineStep, words: Words) => string} */
export function lineStepSentence({ line, calls, pick, passes }, words) {
  const name = pick ? words.name(pick) : "";
  return {
    call: "The function calls itself. This call waits here, and keeps its variables.",
    base: `A new call begins with the base case. ${passes ? "It does not apply, so the call goes on." : "It applies."}`,
    guard: passes ? "This test finds nothing wrong." : "This test ends the call.",
    loop: `The loop comes to ${name}.`,
    test: `The test ${passes ? "allows" : "rules out"} ${name}.`,
    exhausted: `The loop has nothing left to try, so ${calls > 1 ? "this call returns" : "the first call returns, and the search is over"}.`,
    return: "The call returns.",
    blame: `This choice is ${passes ? "" : "not "}blamed for what happened below it.`,
    gather: "The rest of the blame joins this conflict set, and the loop goes on.",
    jump: "No other choice here can help, so the call returns with its loop unfinished.",
    resume: `The caller goes on where it waited, its loop still at ${name}.`,
  }[line];
}
