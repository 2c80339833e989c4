// A program's keys of a link. A link holds no recording, so one that names a step has to wait for Run.

import { Task } from "../../engine/task.js";
import { inputSetting } from "../../setup/input.js";
import { readLink } from "../../setup/link.js";
import { partOf } from "../../setup/setup.js";
import { bytesOf, latestRunOf, prepare, reportOf, textsIn, textsOf } from "./recording.js";

/** @import { Editor, Setting } from "../../setup/problem.js" */
/** @import { Setup } from "../../setup/setup.js" */

const FIRST_PROGRAM = `def permute(items, path):
    if len(path) == len(items):
        print(path)
        return
    for item in items:
        if item not in path:
            path.append(item)
            permute(items, path)
            path.pop()


permute([1, 2, 3], [])
`;

/** What a link shows once its program has run. */
const PLACE_KEYS = ["step", "part", "by", "panel"];

/** @type {Setting} */
const anyText = { initial: "", read: (text) => text };
const sideText = { ...inputSetting("", "program"), isSubject: false };

/** @type {Record<string, Setting>} */
export const SETTINGS = {
  input: inputSetting(FIRST_PROGRAM, "program"),
  call: sideText,
  lines: sideText,
  recording: anyText,
  function: anyText,
  solutions: anyText,
  awaited: anyText,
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
  if (recording) return [[{ recording }, ""]];
  if (!setup.step && !setup.part) return [[{ recording, panel: setup.panel || "input" }, ""]];
  const awaited = PLACE_KEYS.filter((key) => setup[key])
    .map((key) => `${key}=${setup[key]}`)
    .join("&");
  return [[{ recording, awaited, step: 0, part: 0, panel: "input" }, ""]];
}
