// A program or a recording that is picked or dropped.

import { begin } from "../../../player/jobs.js";
import { format } from "../../../text/numbers.js";
import { textOf } from "../../../ui/files.js";
import { hold, prepare, reportOf, textsIn, UNPICKED } from "../recording.js";
import { MOST_BYTES } from "../sandbox/sandbox.js";
import { useTyped } from "./typing.js";

/** @import { App } from "../../../main.js" */

const LONGEST_PROGRAM = 1_000_000;

const OPENED = { problem: "python", panel: "input", awaited: "" };

/** @type {(app: App, text: string) => void} */
export function takeText(app, text) {
  if (text.length > LONGEST_PROGRAM)
    return app.store.set({
      alert: `A program is limited to ${format(LONGEST_PROGRAM)} characters.`,
    });
  if (text.includes("\0"))
    return app.store.set({
      alert: "That file is no Python program, and a recording's name ends in .unchoose.",
    });
  useTyped(app);
  app.player.show({ ...OPENED, input: text.replace(/\r\n?/g, "\n"), call: "", lines: "" });
}

/** @type {(app: App, file: File) => Promise<void>} */
async function takeRecording(app, file) {
  const { store, player } = app;
  if (file.size > MOST_BYTES)
    return store.set({ alert: `A recording is limited to ${MOST_BYTES / 1e6} megabytes.` });
  if (file.size === 0) return store.set({ alert: "That file is empty." });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const task = begin(store, "task");
  await prepare(bytes, task).finally(() => store.task === task && store.set({ task: null }));
  if (task.signal.aborted) return;
  useTyped(app);
  const recording = hold(bytes);
  const report = reportOf({ recording });
  player.show({
    ...OPENED,
    ...UNPICKED,
    ...(report && textsIn(report)),
    recording,
    step: 0,
    panel: "code",
  });
}

/** @type {NonNullable<import("../../../setup/problem.js").Editor["takeFile"]>} */
export function takeFile(app, file, isWanted) {
  /** @param {unknown} [error] */
  const refuse = (error) =>
    app.store.set({
      alert: error instanceof RangeError ? error.message : "That file could not be read.",
    });
  if (/\.unchoose$/i.test(file.name)) takeRecording(app, file).catch(refuse);
  else if (/\.py$/i.test(file.name) && !isWanted)
    textOf(file.slice(0, 4 * LONGEST_PROGRAM + 4)).then((text) =>
      text === null ? refuse() : takeText(app, text),
    );
  else return false;
  return true;
}
