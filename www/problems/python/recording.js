// The recording that a setup names, and the texts that it was made from.

import { prepareRecording, readRecording } from "../../../pkg/unchoose.js";
import { SLICE_MS } from "../../engine/task.js";
import { digest, remembering } from "../../setup/input.js";
import { partOf } from "../../setup/setup.js";
import { holdRecording, recordingNamed, recordingNames } from "../../storage/recordings.js";
import { EXAMPLES, recordingOf, textsOfExample } from "./examples.js";

/** @import { Setup } from "../../setup/setup.js" */
/** @import { Bytes } from "../../storage/recordings.js" */
/** @import { Texts } from "./sandbox/sandbox.js" */

/** @typedef {ReturnType<typeof readRecording>} Report */

/** The program, its call and its input lines. */
const TEXT_KEYS = /** @type {const} */ (["input", "call", "lines"]);

/** @param {Partial<Setup>} setup */
export const textsOf = (setup) => /** @type {Texts} */ (partOf(setup, TEXT_KEYS));

/** @type {(report: Report) => Texts} */
export const textsIn = ({ source, call, input }) => ({
  input: source,
  call: call ?? "",
  lines: input ?? "",
});

/** @param {Report | null} report The call to offer, if the file ran and did nothing. */
export const proposalIn = (report) =>
  report && !(report.call || report.nodes || report.output || report.error || report.truncated)
    ? report.proposal
    : null;

/** @param {Texts} texts The same for texts that run alike. */
export const nameOf = ({ input, call, lines }) =>
  digest(JSON.stringify([input, call.trim(), lines]).replace(/\\r(\\n)?/g, "\\n"));

/** The examples that come with the page, by the names of their recordings. */
export const BUILT = new Map(
  EXAMPLES.filter(({ recorded }) => recorded).map((it) => [
    `${nameOf(textsOfExample(it))}-built`,
    it,
  ]),
);

/** @param {Partial<Setup>} setup */
export function bytesOf({ recording }) {
  const example = BUILT.get(String(recording));
  return example ? recordingOf(example) : recordingNamed(String(recording));
}

/** A person's picks of the search function, the rule for solutions and the puzzle. "" leaves one to the engine. */
export const UNPICKED = { function: "", solutions: "", puzzle: "" };

/** @param {unknown} text The options of a puzzle, as JSON. */
function puzzleIn(text) {
  try {
    return text ? JSON.parse(String(text)) : undefined;
  } catch {
    throw new RangeError('puzzle must be JSON, such as {"n":8}');
  }
}

/** @type {(bytes: Bytes, name: unknown, rule: unknown, puzzle: unknown) => Report} */
const reportIn = remembering((bytes, name, rule, puzzle) =>
  readRecording(bytes, {
    function: name || undefined,
    solutions: rule || undefined,
    puzzle: puzzleIn(puzzle),
  }),
);

/** @type {(setup: Partial<Setup>) => Report | null} It throws a `RangeError` for bad bytes or a bad pick. */
export function reportOf(setup) {
  const bytes = bytesOf(setup);
  return bytes && reportIn(bytes, setup.function ?? "", setup.solutions ?? "", setup.puzzle ?? "");
}

/**
 * Has the engine read a recording in slices, so that a long one does not freeze the page.
 * @type {(bytes: Bytes, task: import("../../engine/task.js").Task) => Promise<void>} It rejects for bad bytes.
 */
export async function prepare(bytes, task) {
  while (!task.signal.aborted) {
    const fraction = prepareRecording(bytes, SLICE_MS);
    if (fraction === 1) return;
    task.report({ label: "Reading the recording", fraction });
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @param {Bytes} bytes Returns their name. It starts with that of their texts, so that a link can find them. */
export function hold(bytes) {
  const name = `${nameOf(textsIn(reportIn(bytes, "", "", "")))}-${Date.now().toString(36)}`;
  holdRecording(name, bytes);
  return name;
}

/** @param {Texts} texts The name of their latest run, or "". */
export function latestRunOf(texts) {
  const start = `${nameOf(texts)}-`;
  return [...BUILT.keys(), ...recordingNames()].find((name) => name.startsWith(start)) ?? "";
}

/** @type {import("../../setup/problem.js").SearchRules["optionsOf"]} */
export function optionsOf(setup, strategy) {
  const bytes = bytesOf(setup);
  const picks = Object.keys(UNPICKED).filter((key) => bytes && setup[key]);
  // Lanes compare their options as JSON, and there the name is enough.
  const toJSON = () => (bytes ? setup.recording : "");
  const recording = Object.assign(bytes ?? new Uint8Array(), { toJSON });
  const puzzle = picks.includes("puzzle") && { puzzle: puzzleIn(setup.puzzle) };
  return { problem: "python", recording, strategy, ...partOf(setup, picks), ...puzzle };
}
