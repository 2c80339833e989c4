// The panel in which a person brings a program, and runs it.

import { fitsLink } from "../../../setup/input.js";
import { writeLink } from "../../../setup/link.js";
import { button, hint, idleIf, note, row } from "../../../ui/controls.js";
import { byId, el } from "../../../ui/dom.js";
import { filePicker } from "../../../ui/files.js";
import { download } from "../../../ui/hand-over.js";
import { bytesOf, reportOf } from "../recording.js";
import { isRunning, run, stopRun } from "../run.js";
import { hasPython } from "../sandbox/parts.js";
import { warmUp } from "../sandbox/sandbox.js";
import { blamedLine, faultyLine, isOfOtherProgram, outcome, printed } from "./outcome.js";
import { programBox } from "./program-box.js";
import { type, typedTexts, useTyped } from "./typing.js";

/** @import { App } from "../../../main.js" */
/** @import { Setup } from "../../../setup/setup.js" */

/** @type {ReturnType<typeof programBox> | undefined} It outlasts the panel, and so does its own undo. */
let box;

/** @param {() => unknown} action */
const afterFrame = (action) => requestAnimationFrame(() => setTimeout(action));

/** @param {Setup} setup */
const wayToPython = (setup) =>
  el(
    "p",
    { id: "no-python", class: "doubt" },
    "This page has no Python. ",
    el("a", { href: `python.html#${writeLink(setup)}` }, "Run your own program in python.html"),
    ".",
  );

/** The page makes no request, so it cannot know whether the other file is there. */
const wayToGetIt = () =>
  note(
    "If python.html is not beside this file, get it with ",
    el("code", {}, "npx unchoose --save python.html --python"),
    ".",
  );

/** @type {import("../../../setup/problem.js").Panel} */
export function programPanel(app, closed) {
  const { store } = app;
  const leave = () => useTyped(app);
  // The panel closes in the middle of a redraw.
  closed.addEventListener("abort", () => queueMicrotask(leave));
  async function start() {
    leave();
    if (!hasPython()) {
      store.say("This page cannot run it. Follow the link to python.html.");
      return void queueMicrotask(() => byId("no-python").querySelector("a")?.focus());
    }
    await run(app);
    store.set();
    // On a phone the answer lies below the panel's edge. The editor scrolls first, in its next frame.
    afterFrame(() => {
      for (const it of [byId("report"), document.querySelector("#program .faulty")])
        it?.scrollIntoView({ block: "nearest" });
    });
  }
  box ??= programBox({ onInput: (input) => type(store, { input }), onBlur: leave, onRun: start });
  const { view, goTo, reveal } = box;
  afterFrame(() => {
    const line =
      !closed.aborted && blamedLine(reportOf(store.setup), typedTexts(store), store.step);
    if (line) reveal(line);
  });
  if (hasPython()) afterFrame(warmUp);

  /** @type {(key: "call" | "lines") => import("../../../ui/dom.js").Attributes} */
  const boxFor = (key) => ({
    id: `program-${key}`,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    oninput: ({ target }) => type(store, { [key]: /** @type {HTMLInputElement} */ (target).value }),
    onblur: leave,
  });

  return () => {
    const { setup } = store;
    const [typed, report, bytes] = [typedTexts(store), reportOf(setup), bytesOf(setup)];
    const isBusy = isRunning(store);
    const isOfOther = isOfOtherProgram(report, typed);
    const reads = typed.lines !== "" || /\binput\s*\(|\bstdin\b|open\(0/.test(typed.input);
    return [
      !hasPython() && wayToPython(store.currentSetup),
      view(typed.input, faultyLine(report, typed)),
      el(
        "div",
        { id: "program-texts" },
        el("label", { for: "program-call" }, "Call"),
        el("input", {
          ...boxFor("call"),
          type: "text",
          value: typed.call,
          placeholder: "Empty: the whole file",
          onkeydown: ({ key, isComposing }) => void (key === "Enter" && !isComposing && start()),
        }),
        el("label", { for: "program-lines", hidden: !reads }, "Input lines"),
        el("textarea", { ...boxFor("lines"), rows: 2, hidden: !reads }, typed.lines),
      ),
      el(
        "div",
        { id: "program-buttons", class: "row" },
        button("Run", start, { class: "primary", ...idleIf(isBusy) }),
        hasPython() && button("Stop", () => stopRun(store), idleIf(!isBusy)),
        el("span", { class: "row backstage" }, filePicker(app)),
      ),
      el(
        "div",
        { id: "report", "aria-live": "polite" },
        isBusy ? el("p", {}, "The program is running…") : outcome(setup, typed, goTo),
      ),
      !hasPython() && wayToGetIt(),
      !fitsLink(typed.input) &&
        note("This is too long for a link. To share it, save the offline file."),
      !isBusy && !isOfOther && printed(report),
      bytes &&
        !isOfOther &&
        row(
          button(
            "Save the recording",
            () => download(store, "program.unchoose", "application/octet-stream", [bytes]),
            { class: "small backstage" },
          ),
        ),
      hint(
        el(
          "span",
          { id: "program-keys" },
          "Tab indents. To leave the program, press Escape and then Tab.",
          hasPython() && " Ctrl+Enter runs it.",
        ),
      ),
    ];
  };
}
