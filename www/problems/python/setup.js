// A program's keys of a link. A link holds no recording, so one that names a step has to wait for Run.

import { Task } from "../../engine/task.js";
import { inputSetting } from "../../setup/input.js";
import { readLink } from "../../setup/link.js";
import { partOf } from "../../setup/setup.js";
import { oneOf } from "../../setup/values.js";
import { EXAMPLES, exampleIn } from "./examples.js";
import { BUILT, bytesOf, latestRunOf, prepare, reportOf, textsIn, textsOf } from "./recording.js";

/** @import { Editor, Setting } from "../../setup/problem.js" */
/** @import { Setup } from "../../setup/setup.js" */

/** What a link shows once its program has run. */
const PLACE_KEYS = ["step", "part", "by", "panel"];

/** @type {Setting} */
const anyText = { initial: "", read: (text) => text };
const ofRun = { ...anyText, goesWithWork: true };
const sideText = { ...inputSetting("", "program"), isSubject: false };

/** @type {Record<string, Setting>} */
export const SETTINGS = {
  example: { initial: "", read: oneOf(EXAMPLES.map(({ id }) => id)), isSubject: true },
  input: inputSetting(EXAMPLES[0].input, "program"),
  call: sideText,
  lines: sideText,
  recording: ofRun,
  function: ofRun,
  solutions: ofRun,
  puzzle: ofRun,
  variable: anyText,
  awaited: anyText,
};

/** @type {NonNullable<Editor["shorthand"]>} One of our programs is named, and not spelled out. */
export const SHORTHAND = {
  write(setup) {
    const example = exampleIn(setup);
    // A link cannot say that the call is empty.
    if (!example || (example.call && !setup.call)) return { example: undefined };
    const isUsual = setup.call === example.call && !setup.lines;
    return {
      example: example.id,
      input: undefined,
      ...(setup.call === example.call && { call: undefined }),
      ...(isUsual && BUILT.get(String(setup.recording)) === example && { recording: undefined }),
    };
  },
  read({ example: id, ...stated }) {
    const example = EXAMPLES.find((it) => it.id === id && !("input" in stated));
    return example ? { input: example.input, call: example.call, ...stated } : stated;
  },
};

/** @param {Setup} setup Where its link wanted to be. It is empty unless that waits for Run. */
export function awaitedPlace({ problem, awaited }) {
  if (!awaited) return {};
  const { stated } = readLink(`problem=${problem}&${awaited}`);
  return partOf({ step: 0, part: 0, panel: "", ...stated }, PLACE_KEYS);
}

/** @type {NonNullable<Editor["prepareLink"]>} */
export async function prepareLink(keys, say) {
  const bytes = bytesOf(keys);
  const task = new Task(() => say(`${task.label}: ${Math.round(100 * Number(task.fraction))}%`));
  // Bad bytes are refused when the link opens.
  if (bytes) await prepare(bytes, task).catch(() => {});
}

/** @type {Editor["fixLink"]} */
export function fixLink(setup, stated) {
  if (bytesOf(setup)) {
    try {
      const report = reportOf({ recording: setup.recording });
      return report && !("input" in stated) ? [[textsIn(report), ""]] : [];
    } catch {
      // The engine refuses it next, and says why.
      return [];
    }
  }
  const recording = latestRunOf(textsOf(setup));
  // A link that names only the problem is for bringing a program.
  const isBare = !["input", ...PLACE_KEYS].some((key) => key in stated);
  if (recording) return [[{ recording, ...(isBare && { panel: "input" }) }, ""]];
  if (!setup.step && !setup.part) return [[{ recording, panel: setup.panel || "input" }, ""]];
  const awaited = PLACE_KEYS.filter((key) => setup[key])
    .map((key) => `${key}=${setup[key]}`)
    .join("&");
  return [[{ recording, awaited, step: 0, part: 0, panel: "input" }, ""]];
}
