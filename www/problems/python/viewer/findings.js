// What is wrong with a program, each at its line and with the way to its step.

import { format } from "../../../text/numbers.js";
import { clipped } from "../../../text/phrases.js";
import { button } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { isAtEnd } from "../place.js";

/** @import { Store } from "../../../player/store.js" */
/** @import { Calls } from "../words.js" */

/** @typedef {{ name: string, line: number | null, message: string, step: number | null }} Finding With no step, it is at the end. With no name, it need not be wrong. */

/** @type {Record<string, string>} */
const NAMES = {
  "not-undone": "not undone",
  "not-reset": "not reset",
  "same-object": "not copied",
  "too-deep": "never ends",
  "same-rows": "one row",
  "wrong-count": "wrong count",
};

const LONGEST_MESSAGE = 400;

/** @type {(store: Store, words: Calls) => Finding[]} While what is ahead is hidden, only those so far. */
export function findingsOf(store, { report }) {
  if (!report) return [];
  const { notes, remarks, mistake, error } = report;
  /** @type {Finding[]} */
  const all = [
    ...notes.map((it) => ({ ...it, name: NAMES[it.kind] ?? "note" })),
    // Its line only stores the choice. The bug is mostly in a test or an undo.
    ...(mistake ? [{ ...mistake, name: "shows here" }] : []),
    ...(error ? [{ ...error, name: "error", step: null }] : []),
    ...remarks.map((it) => ({ ...it, name: "" })),
  ];
  const { step: now, extent } = store.lane;
  return all.filter(
    ({ step }) => !extent.isHidden || (step === null ? isAtEnd(store) : step <= now),
  );
}

/** @type {(app: import("../../../main.js").App, finding: Finding) => HTMLElement} */
export const findingShown = ({ player }, { name, line, message, step }) =>
  el(
    "li",
    { class: !name && "remark" },
    button(
      step === null ? "Go to the error" : `Go to step ${format(step)}`,
      () => {
        if (step === null) player.toEnd();
        else player.goTo({ step });
        // On a phone, the code may be a scroll away.
        document.querySelector("#panel .body")?.scrollTo(0, 0);
      },
      { class: "small" },
    ),
    " ",
    line && el("b", {}, `Line ${line}: `),
    clipped(message.slice(0, 2 * LONGEST_MESSAGE), LONGEST_MESSAGE),
  );
