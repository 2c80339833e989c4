// Run and Stop: from the texts on the page to a recording on the stage. Only a person's press calls `run`.

import { begin, stop } from "../../player/jobs.js";
import { tabStorage } from "../../storage/tab-storage.js";
import { count } from "../../text/numbers.js";
import { clipped } from "../../text/phrases.js";
import { restFocus } from "../../ui/focus.js";
import { useTyped } from "./editor/typing.js";
import { hold, nameOf, prepare, proposalIn, reportOf, textsOf, UNPICKED } from "./recording.js";
import { ruleName } from "./rules.js";
import { shareLoaded } from "./sandbox/parts.js";
import { MOST_SECONDS, record } from "./sandbox/sandbox.js";
import { awaitedPlace } from "./setup.js";

/** @import { App } from "../../main.js" */
/** @import { Store } from "../../player/store.js" */
/** @import { Setup } from "../../setup/setup.js" */

const TICK_MS = 200;
const LONGEST_FINDING = 160;

/** @type {Record<import("./sandbox/sandbox.js").Ending, string>} Those that the recording cannot tell. */
const ENDINGS = {
  done: "",
  stopped: "You stopped the program.",
  time: `The program was stopped after ${MOST_SECONDS} seconds.`,
  size: "The program was stopped, since its recording grew too large.",
  failed: "Python itself stopped. The program may have used up its memory, or recursed too deeply.",
};

/** @type {import("../../player/jobs.js").Job | null} */
let latest = null;
/** The program has ended. A second click on Stop must not throw its recording away. */
let isReading = false;

/** @param {Store} store */
export const isRunning = ({ task }) => task !== null && task === latest;

/** @param {Store} store */
export function stopRun(store) {
  if (isRunning(store) && !isReading) stop(store, "task");
  else store.say("No program is running.");
}

/** @type {(setup: Setup) => string} Why the page ended the run of its recording, if it did. */
export const endingOf = ({ recording }) => tabStorage.get(`ending of ${recording}`) ?? "";

/** @type {(setup: Setup, recording: string) => [Partial<Setup>, string]} The picks that fit a new run, and a word on those that do not. */
function picksFor({ function: name, solutions }, recording) {
  const usual = reportOf({ recording });
  if (name && !usual?.functions.some((it) => it.name === name)) {
    const other = usual?.function ? `, so the tree is of ${usual.function}` : "";
    return [UNPICKED, `This run has no call of ${name}${other}.`];
  }
  const rules = reportOf({ recording, function: name })?.rules ?? [];
  if (!solutions || rules.some(({ id }) => id === solutions)) return [{}, ""];
  return [
    { solutions: "" },
    `Your rule for solutions does not fit this run. Now a solution is ${ruleName(rules[0])}.`,
  ];
}

/** @param {Store} store What the run on the stage came to. */
function outcomeOf({ setup, lane }) {
  const report = reportOf(setup);
  if (!report || lane.extent.isHidden) return "The program has run.";
  const { nodes, solutions, mistake, notes, error } = report;
  const found = lane.engine.marksSolutions() ? ` and ${count(solutions, "solution")}` : "";
  const counts =
    nodes > 0 ? `The run made ${count(nodes, "call")}${found}.` : "The program has run.";
  const first = mistake ?? notes[0] ?? error;
  if (!first) return `${counts} No note or mistake was found.`;
  const kind = mistake ? "A mistake shows" : notes[0] ? "There is a note" : "There is an error";
  const sentence = clipped(first.message.split(/(?<=\.) (?=[A-Z])/)[0], LONGEST_FINDING);
  return `${counts} ${kind}${first.line ? ` on line ${first.line}` : ""}: ${sentence}`;
}

/** @type {(app: App, bytes: Uint8Array<ArrayBuffer>, ending: string) => void} */
function show(app, bytes, ending) {
  const { store, player } = app;
  const recording = hold(bytes);
  if (ending) tabStorage.set(`ending of ${recording}`, ending);
  useTyped(app);
  const report = reportOf({ recording });
  const [error, proposal] = [report?.error, proposalIn(report)];
  const [picks, dropped] = picksFor(store.setup, recording);
  const isEdited = !recording.startsWith(nameOf(textsOf(store.setup)));
  // With nothing to step through, the text is what needs attention.
  const needsEditing = proposal || (!report?.nodes && (error || ending));
  const usual = { panel: needsEditing ? "input" : "code" };
  const place = store.setup.awaited ? awaitedPlace(store.setup) : usual;
  const wasEditing = document.getElementById("panel")?.contains(document.activeElement);
  const { step = 0, part = 0, ...panel } = /** @type {Partial<Setup>} */ (place);
  player.show({ recording, ...picks, awaited: "", step, ...panel }, "again");
  if (part) player.whenFree(() => store.set({ part: Math.min(part, player.parts) || null }));
  if (proposal && !isEdited && !store.setup.call) player.show({ call: proposal }, "quietly");
  // Where there is nothing to step through, the editor tells why.
  const isTold = ["input", "code"].includes(store.setup.panel);
  const remark = [dropped, (!isTold || !needsEditing) && ending, !needsEditing && outcomeOf(store)]
    .filter(Boolean)
    .join(" ");
  if (remark) store.say(remark);
  // The keys now step.
  if (wasEditing && store.setup.panel !== "input") restFocus();
}

/** @param {App} app */
export async function run(app) {
  const { store } = app;
  if (store.task)
    return store.say(
      isRunning(store) ? "The program is running." : `${store.task.label} comes first.`,
    );
  useTyped(app);
  const before = store.setup;
  if (!String(before.input).trim()) return store.set({ alert: "Type or paste a program first." });
  const task = begin(store, "task");
  [latest, isReading] = [task, false];
  store.set({ alert: "", notice: null });

  const isLeft = () => ["problem", "recording"].some((key) => store.setup[key] !== before[key]);
  let [startedAt, size] = [0, 0];
  function tick() {
    const seconds = Math.floor((performance.now() - startedAt) / 1000);
    const share = shareLoaded();
    task.fraction = startedAt || share === 1 ? null : share;
    task.label = startedAt
      ? `Running: ${seconds} s, ${(size / 1e6).toFixed(1)} MB recorded`
      : "Starting Python";
    if (isLeft() && store.task === task) {
      stop(store, "task");
      store.say("The program was stopped, since you left it.");
    }
    store.set();
  }
  tick();
  const timer = setInterval(tick, TICK_MS);
  task.signal.addEventListener("abort", () => clearInterval(timer));

  const result = await record(textsOf(before), task.signal, (bytes) => {
    startedAt ||= performance.now();
    size = bytes;
  }).catch((error) => void store.set({ alert: error.message }));
  if (store.task === task) stop(store, "task");
  if (!result || isLeft()) return;
  const ending = ENDINGS[result.ending];
  if (result.bytes.length === 0) return store.set({ alert: `${ending} Nothing was recorded.` });
  const reading = begin(store, "task");
  [latest, isReading] = [reading, true];
  try {
    await prepare(result.bytes, reading);
    if (!reading.signal.aborted && !isLeft()) show(app, result.bytes, ending);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    store.set({ alert: `${ending} ${error.message}` });
  } finally {
    if (store.task === reading) stop(store, "task");
  }
}
