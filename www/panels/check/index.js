// The panel in which a student checks their own program's trace.

import { Runs } from "../../engine/runs.js";
import { heldAs } from "../../setup/input.js";
import { latestTrace, outlastsReload } from "../../traces/kept-traces.js";
import {
  checkOf,
  holdTrace,
  isStated,
  pruningOf,
  putTraceAway,
  stating,
  TRACE_SETTINGS,
} from "../../traces/traces.js";
import { button, choice, form, note, row, submit, toggle } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { Draft } from "../../ui/draft.js";
import { filePicker } from "../../ui/files.js";
import { textBox } from "../../ui/text-box.js";
import { offerUndo } from "../../undo/undo.js";
import { introduction } from "./introduction.js";
import { shapeTable } from "./shapes.js";
import { changed, faultyLine, verdict } from "./verdict.js";

/** @import { App } from "../../main.js" */
/** @import { Setup } from "../../setup/setup.js" */

/**
 * @typedef {object} Assignment What a problem's programs print.
 * @property {string[]} variables Those that name a choice.
 * @property {({ title: string, print: () => string } & Partial<Setup>)[]} examples Traces with a bug.
 */

/** A longer text would make its field slow, so it is held without being shown there. */
const LONGEST_SHOWN = 30_000;

/** @param {App["store"]} store */
const draftOf = (store) => new Draft(store, `${store.problem.id} trace`);

/** @type {(app: App, text: string, change?: Partial<Setup>) => void} */
function takeTrace({ store, player }, text, change) {
  if (text.trim() === "")
    return store.set({ alert: "There is no trace here. Paste what your program printed." });
  const [before, trace] = [store.setup.trace, holdTrace(text)];
  if (!player.show({ ...change, trace, panel: "check", step: 0 })) return;
  if (before && before !== trace)
    offerUndo(
      store,
      { subject: "trace", settings: { problem: store.setup.problem, trace: before } },
      "",
    );
  if (draftOf(store).giveWayTo(text, "That trace")) return;
  if (!checkOf(store.setup)) store.say("Checking…");
  else if (before === trace) store.say("This is the same trace, so its verdict stands.");
}

/**
 * Several lines are another run of the program, so they replace the field's text. One line is an edit.
 * @type {(app: App, event: ClipboardEvent) => void}
 */
function paste(app, event) {
  const text = (event.clipboardData?.getData("text") ?? "").replace(/\r\n?/g, "\n");
  if (text.length > LONGEST_SHOWN) {
    event.preventDefault();
    return takeTrace(app, text);
  }
  const { value, selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (event.target);
  const unselected = value.slice(0, selectionStart) + value.slice(selectionEnd);
  if (!text.trim().includes("\n") || unselected.trim() === "") return;
  event.preventDefault();
  const draft = draftOf(app.store);
  draft.set(text);
  draft.offerBack(value, "What you pasted replaced the text in the box.");
}

/** @param {App} app What has become of a trace, where that is not plain to see. */
function whereabouts({ store, player }) {
  const trace = String(store.setup.trace);
  if (trace && heldAs(trace) === null)
    return note("This tab had no room to keep that trace. Paste it again.");
  if (trace)
    return (
      !outlastsReload(trace) &&
      note("This tab cannot store this trace, so a reload would lose it. Keep your own copy.")
    );
  const latest = latestTrace(store.problem.id) ?? "";
  return (
    heldAs(latest) !== null &&
    row(button("Bring back your last trace", () => player.show({ trace: latest })))
  );
}

/** @param {App} app A trace is judged against the puzzle on the page, which is at first an example. */
function ownPuzzle({ store, player }) {
  const name = store.problem.panels.input?.title.toLowerCase();
  if (name === undefined) return [];
  return [
    note(
      `Enter the ${name} that your program uses. Its trace is checked against what is on this page.`,
    ),
    row(button(`Enter your ${name}`, () => player.show({ panel: "input" }), { class: "small" })),
  ];
}

/** @param {Assignment} assignment What a problem needs to have its traces checked. */
export function withCheck(assignment) {
  /** @type {import("../../setup/problem.js").Panel} */
  function open(app, closed) {
    const { store, player } = app;
    const runs = new Runs(() => store.set(), closed);
    const shapes = shapeTable(app);
    closed.addEventListener("abort", () => store.set({ unused: "" }));
    /** @param {boolean} isEdited The stage shows no result beside a text that it is not about. */
    function holdStage(isEdited) {
      const isInSight = !store.setup.present || store.setup.controls;
      const unused = isEdited && isInSight ? "Press Check to judge it." : "";
      if (closed.aborted || unused === store.unused) return;
      if (unused && store.isPlaying) player.pause();
      store.set({ unused, inspected: null });
    }
    return () => {
      const { setup, problem } = store;
      const [draft, checked] = [draftOf(store), checkOf(setup)];
      const held = heldAs(String(setup.trace)) ?? "";
      const isLong = held.length > LONGEST_SHOWN;
      const isEdited = Boolean(checked) && (draft.text ?? held) !== held;
      queueMicrotask(() => holdStage(isEdited));
      const faulty = !isEdited && !isLong && checked && faultyLine(checked);
      const use = () => takeTrace(app, draft.text ?? held);
      const onpaste = (/** @type {ClipboardEvent} */ event) => paste(app, event);
      /** @type {(key: string, label: string, options: [string | number, string][]) => HTMLElement | false} */
      const convention = (key, label, options) =>
        key in setup &&
        choice(
          label,
          [["", "Either"], ...options],
          isStated(setup, key) ? /** @type {string | number} */ (setup[key]) : "",
          (value) => player.show(stating(setup, key, value)),
        );

      return [
        checked && (isEdited ? changed() : verdict(app, checked, runs)),
        form(
          use,
          el(
            "div",
            { class: "editor" },
            el("h3", {}, el("label", { for: "trace" }, "Trace")),
            textBox(
              draft.text ?? (isLong ? "" : held),
              new Map(faulty ? [[faulty, "faulty"]] : []),
              {
                id: "trace",
                name: "trace",
                isGrid: true,
                oninput: draft.oninput,
                onpaste,
                placeholder: isLong
                  ? "A long trace is held. Paste another to replace it."
                  : "Paste or drop its output",
              },
            ),
          ),
          row(
            submit("Check", { class: "primary" }),
            filePicker(app),
            held && button("Put it away", () => putTraceAway(app)),
            draft.discardButton(),
          ),
        ),
        whereabouts(app),
        ...ownPuzzle(app),
        checked
          ? !isEdited && shapes(checked)
          : introduction(assignment, ({ title: _, print, ...change }) =>
              takeTrace(app, print(), { read: {}, exact: [], strategy: "backtracking", ...change }),
            ),
        el("h3", {}, "Your program"),
        convention("from", "Count from", [
          [0, "0"],
          [1, "1"],
        ]),
        convention("levels", "One level per", [
          ["row", "Row"],
          ["column", "Column"],
        ]),
        choice(
          "May prune by",
          ["backtracking", "forward-checking", "arc-consistency"].map((it) => [
            it,
            problem.strategies[it].label,
          ]),
          pruningOf(setup),
          (strategy) => player.show({ strategy }),
        ),
        toggle("Must find every solution", Boolean(setup.all), (all) => player.show({ all })),
      ];
    };
  }
  /** @type {import("../../setup/problem.js").PanelEntry} */
  const panel = { title: "Check your program", listed: "Practise", open };
  return { settings: TRACE_SETTINGS, panel, takeTrace };
}
