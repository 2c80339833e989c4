// The panel in which a student checks their own program's trace.

import { heldAs } from "../../state/input.js";
import { Runs } from "../../state/runs.js";
import { checkOf, holdTrace, pruningOf, putTraceAway, TRACE_SETTINGS } from "../../state/traces.js";
import { offerUndo } from "../../state/undo.js";
import { button, choice, form, row, submit, toggle } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { Draft } from "../../ui/draft.js";
import { filePicker } from "../../ui/files.js";
import { introduction } from "./introduction.js";
import { shapeTable } from "./shapes.js";
import { verdict } from "./verdict.js";

/** @import { App } from "../../main.js" */
/** @import { Setup } from "../../state/setup.js" */

/**
 * @typedef {object} Assignment What a problem's programs print.
 * @property {string[]} variables Those that name a choice.
 * @property {({ title: string, print: () => string } & Partial<Setup>)[]} examples Traces with a bug.
 */

/** A longer text would make its field slow, so it is held without being shown there. */
const LONGEST_SHOWN = 30_000;

/** @type {(app: App, text: string, change?: Partial<Setup>) => void} */
function takeTrace({ store, player }, text, change) {
  if (text.trim() === "")
    return store.set({ alert: "There is no trace here. Paste what your program printed." });
  const [before, trace] = [store.setup.trace, holdTrace(text)];
  if (!player.show({ ...change, trace, panel: "check", step: 0 })) return;
  if (before && before !== trace)
    offerUndo(
      store,
      { subject: "trace", change: { problem: store.setup.problem, trace: before } },
      "",
    );
  if (!checkOf(store.setup)) store.say("Checking…");
  else if (before === trace) store.say("This is the same trace, so its verdict stands.");
}

/** @param {Assignment} assignment What a problem needs to have its traces checked. */
export function withCheck(assignment) {
  /** @type {import("../../state/problem.js").Panel} */
  function open(app, closed) {
    const { store, player } = app;
    const runs = new Runs(() => store.set(), closed);
    const shapes = shapeTable(app);
    return () => {
      const { setup, problem } = store;
      const [draft, checked] = [new Draft(store, `${problem.id} trace`), checkOf(setup)];
      const held = heldAs(String(setup.trace)) ?? "";
      const isLong = held.length > LONGEST_SHOWN;
      const use = () => {
        takeTrace(app, draft.text ?? held);
        if (draft.text?.trim()) draft.clear();
      };
      /** @param {ClipboardEvent} event */
      const onpaste = (event) => {
        const text = event.clipboardData?.getData("text") ?? "";
        if (text.length <= LONGEST_SHOWN) return;
        event.preventDefault();
        takeTrace(app, text);
      };
      /** @type {(key: string, label: string, options: [string | number, string][], current?: unknown) => unknown} */
      const setting = (key, label, options, current = setup[key]) =>
        key in setup &&
        choice(label, options, /** @type {string} */ (current), (value) =>
          player.show({ [key]: value }),
        );

      return [
        checked && verdict(app, checked, runs, (draft.text ?? held) !== held),
        form(
          use,
          el(
            "label",
            { class: "wide" },
            el("h3", {}, "Trace"),
            el(
              "textarea",
              {
                name: "trace",
                rows: checked ? 2 : 4,
                wrap: "off",
                spellcheck: "false",
                oninput: draft.oninput,
                onpaste,
                placeholder: isLong
                  ? "A long trace is held. Paste another to replace it."
                  : "Paste or drop its output",
              },
              draft.text ?? (isLong ? "" : held),
            ),
          ),
          row(
            submit("Check", { class: "primary" }),
            filePicker(app),
            held && button("Put it away", () => putTraceAway(app)),
            draft.discardButton(),
          ),
        ),
        checked
          ? shapes(checked)
          : introduction(assignment, ({ title: _, print, ...change }) =>
              takeTrace(app, print(), { read: {}, strategy: "backtracking", ...change }),
            ),
        el("h3", {}, "Your program"),
        .../** @type {HTMLElement[]} */ ([
          setting("from", "Count from", [
            [0, "0"],
            [1, "1"],
          ]),
          setting("levels", "One level per", [
            ["row", "Row"],
            ["column", "Column"],
          ]),
          setting(
            "strategy",
            "May prune by",
            ["backtracking", "forward-checking", "arc-consistency"].map((it) => [
              it,
              problem.strategies[it].label,
            ]),
            pruningOf(setup),
          ),
        ]),
        toggle("Must find every solution", Boolean(setup.all), (all) => player.show({ all })),
      ];
    };
  }
  /** @type {import("../../state/problem.js").PanelEntry} */
  const panel = { title: "Check your program", listed: "Practise", open };
  return { settings: TRACE_SETTINGS, panel, takeTrace };
}
