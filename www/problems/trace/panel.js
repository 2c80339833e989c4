// The panel in which a person brings what their program printed, and sees how it was read.

import { saveOffline } from "../../export/offline.js";
import { shapeTable } from "../../panels/check/shapes.js";
import { exampleButtons } from "../../panels/editor/buttons.js";
import { button, form, hint, note, row, submit } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { Draft } from "../../ui/draft.js";
import { filePicker } from "../../ui/files.js";
import { copy } from "../../ui/hand-over.js";
import { textBox } from "../../ui/text-box.js";
import { EXAMPLES, LINES_TO_COPY } from "./examples.js";
import { allowAnotherTry, asInput, isHeld, textOf } from "./reading.js";

/** @import { App } from "../../main.js" */
/** @import { Children } from "../../ui/dom.js" */
/** @import { Printed } from "./words.js" */

/** A longer text would make its field slow, so it is held without being shown there. */
const LONGEST_SHOWN = 30_000;

/** @param {App["store"]} store */
const draftOf = (store) => new Draft(store, "printed trace");

/** @type {(app: App, text: string, change?: object) => void} */
export function takeTrace({ store, player }, text, change) {
  if (text.trim() === "")
    return store.set({ alert: "There is no trace here. Paste what your program printed." });
  const [before, input] = [store.setup.input, asInput(text)];
  allowAnotherTry();
  if (!player.show({ ...change, input, panel: "input", step: 0 })) return;
  if (draftOf(store).giveWayTo(text, "That trace")) return;
  if (before === input && !store.task) store.say("This is the same trace.");
}

/**
 * Several lines are another run of the program, so they replace the trace. One line is an edit.
 * @type {(app: App, event: ClipboardEvent) => void}
 */
function paste(app, event) {
  const text = event.clipboardData?.getData("text") ?? "";
  if (text.length <= LONGEST_SHOWN && !/[\r\n]/.test(text.trim())) return;
  event.preventDefault();
  takeTrace(app, text);
}

/** @type {(kind: string, text: string) => HTMLElement} */
const finding = (kind, text) => el("p", { class: `finding ${kind}`, "aria-live": "polite" }, text);

/** @type {(app: App, words: Printed) => Children} */
function verdict(
  { store, player },
  { isRead, report: { message, mistake, step, truncated, details } },
) {
  if (textOf(store.setup.input) === null)
    return finding("conflict", "This tab had no room to keep that trace. Paste it again.");
  if (!isRead)
    return finding("", store.task ? "Reading the trace…" : "Press Check to read the trace.");
  if (details.refusal) return finding("conflict", details.refusal);
  return [
    finding(
      mistake || truncated ? "conflict" : "solution",
      message.slice(0, -details.reading.length),
    ),
    note(details.reading),
    mistake &&
      row(
        button("Go to the first mistake", () => player.goTo({ step: step ?? 0 }), {
          class: "primary",
        }),
      ),
  ];
}

/** @param {App} app */
const whatToPrint = ({ store }) => [
  el("h3", { class: "backstage" }, "What to print"),
  hint(
    "Put the first line before the recursive call, and the second after it. The other two are optional. Or print one line as each call starts, indented by its depth.",
  ),
  Object.entries(LINES_TO_COPY).map(([language, lines]) =>
    el(
      "div",
      { class: "snippet backstage" },
      row(
        el("b", {}, language),
        button("Copy", () => copy(store, `The ${language} code`, `${lines}\n`), {
          class: "small",
          "aria-label": `Copy the ${language} lines`,
        }),
      ),
      lines.split("\n").map((line) => el("code", {}, line)),
    ),
  ),
];

/** @type {import("../../setup/problem.js").Panel<Printed>} */
export function panel(app) {
  const { store } = app;
  const shapes = shapeTable(app);
  return (words) => {
    const [draft, { input }, { report }] = [draftOf(store), store.setup, words];
    const text = textOf(input) ?? "";
    const isLong = text.length > LONGEST_SHOWN;
    const isEdited = (draft.text ?? text) !== text;
    const faulty = !isEdited && !isLong && (report.details.refusedLine ?? report.mistake?.line);
    return [
      isEdited
        ? finding("", "The tree is still that of the last trace. Press Check to draw this one.")
        : verdict(app, words),
      form(
        () => takeTrace(app, draft.text ?? text),
        el(
          "div",
          { class: "editor" },
          el("h3", {}, el("label", { for: "trace" }, "Trace")),
          textBox(draft.text ?? (isLong ? "" : text), new Map(faulty ? [[faulty, "faulty"]] : []), {
            id: "trace",
            name: "trace",
            isGrid: true,
            oninput: draft.oninput,
            onpaste: (/** @type {ClipboardEvent} */ event) => paste(app, event),
            placeholder: isLong
              ? "A long trace is held. Paste another to replace it."
              : "Paste or drop what your program printed",
          }),
        ),
        row(submit("Check", { class: "primary" }), filePicker(app), draft.discardButton()),
      ),
      isHeld(input) && [
        hint("This is too long for a link. The offline file holds all of it."),
        row(button("Save offline file", () => saveOffline(store), { class: "small backstage" })),
      ],
      !isEdited && report.shapes.length > 0 && shapes({ report }),
      exampleButtons(
        EXAMPLES.map((example) => [
          example.title,
          () => takeTrace(app, example.input, { read: {} }),
          example.input === input,
        ]),
      ),
      ...whatToPrint(app),
    ];
  };
}
