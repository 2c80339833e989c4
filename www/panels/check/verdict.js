// What is right or wrong with a trace, and the student's lines around the current step.

import { saveOffline } from "../../export/offline.js";
import { writeLink } from "../../setup/link.js";
import { format } from "../../text/numbers.js";
import { asRead, isStated, lineOfTrace, pruningOf, puzzleOf } from "../../traces/traces.js";
import { button, note, row, table } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { placeInTrace } from "../../words/sentence.js";
import { figuresOf } from "../compare.js";

/** @import { App } from "../../main.js" */
/** @import { Runs } from "../../engine/runs.js" */
/** @import { Setup } from "../../setup/setup.js" */
/** @import { Checked } from "../../traces/traces.js" */

const LINES_AROUND = 2;

/** @type {(kind: string, text: string) => HTMLElement} */
const finding = (kind, text) => el("p", { class: `finding ${kind}`, "aria-live": "polite" }, text);

export const changed = () => finding("", "The trace has changed. Press Check to judge it.");

/** @param {Checked} checked */
export const faultyLine = ({ report }) => !report.details.refusal && report.mistake?.line;

/** @type {(app: App, checked: Checked, runs: Runs) => import("../../ui/dom.js").Children} */
export function verdict({ store, player }, checked, runs) {
  const { setup, lane } = store;
  const { mistake, message, suggestion, readAs, step, details } = checked.report;
  const text = finding(
    mistake || details.refusal ? "conflict" : "solution",
    details.refusal ?? message,
  );
  if (details.refusal) return text;

  const ownSize = readAs?.n ? { n: readAs.n } : null;
  function goToMistake() {
    if (ownSize) player.show({ ...ownSize, step: step ?? 0 });
    else if (store.step === step) store.say("This is the step of the mistake.");
    else player.goTo({ step: step ?? 0 });
  }
  const forTutor = () =>
    saveOffline(
      store,
      writeLink({ ...store.currentSetup, ...ownSize, step: step ?? store.step }),
      checked.name.replace("held:", "trace-"),
    );
  const line = ownSize && mistake ? mistake.line : placeInTrace(lane).line;
  const first = Math.max(1, line - LINES_AROUND);
  const lines = Array.from({ length: 2 * LINES_AROUND + 1 }, (_, index) => first + index).flatMap(
    (number) => {
      const own = lineOfTrace(checked.name, number);
      const attributes = {
        class: number === mistake?.line && "faulty",
        "aria-current": number === line && "true",
      };
      const label = String(number).padStart(String(first + 2 * LINES_AROUND).length);
      return own === undefined
        ? []
        : el("code", attributes, el("span", { class: "comment" }, `${label}  `), own, "\n");
    },
  );
  return [
    text,
    note(
      `${ownSize ? "The page is set to" : "Checked for"} ${store.words.subject}, and ${setup.all ? "every solution is needed" : "one solution is enough"}.`,
    ),
    row(
      mistake &&
        button(`Go to the first mistake${ownSize ? `, at N = ${ownSize.n}` : ""}`, goToMistake, {
          class: "primary",
        }),
      suggestion &&
        button(
          suggestion.n ? `Check it at N = ${suggestion.n}` : "Check it that way",
          () => player.show(changeFor(setup, suggestion)),
          { class: "small" },
        ),
      button(
        "Beside the right search",
        () => player.show({ versus: setup.versus ? "" : pruningOf(setup) }),
        { class: "small", "aria-pressed": String(setup.versus !== "") },
      ),
      button("Save for a tutor", forTutor, { class: "small" }),
    ),
    el(
      "pre",
      {
        class: "listing",
        tabindex: 0,
        role: "group",
        "aria-label": "Your lines",
        style: "--letters: 44",
      },
      lines,
    ),
    !mistake &&
      counts(
        checked,
        runs.request([{ ...puzzleOf(asRead(setup, checked)), strategy: pruningOf(setup) }])[0],
      ),
  ];
}

/**
 * A convention that is left to the checker stays so.
 * @type {(setup: Setup, suggestion: NonNullable<Checked["report"]["suggestion"]>) => Partial<Setup>}
 */
const changeFor = (setup, { from, levels, given, ...change }) => ({
  ...change,
  ...(from !== undefined && isStated(setup, "from") && { from }),
  ...(levels && isStated(setup, "levels") && { levels, ...(given && { given }) }),
});

/** @type {(checked: Checked, outcome: import("../../engine/runs.js").Outcome | undefined) => HTMLElement} */
function counts({ report: { choices, solutions, complete } }, outcome) {
  const figures = figuresOf(outcome);
  const stopsAtFirst = !complete && solutions === 1;
  const work = stopsAtFirst ? figures?.first : figures?.whole;
  const ours = work ? format(work.nodes - 1) : outcome ? "too many to count" : "…";
  return table(
    "Counts",
    ["Search", "Choices"],
    [
      ["Yours", format(choices)],
      [stopsAtFirst ? "The right one, to its first solution" : "The right one, to the end", ours],
    ],
    { class: "numbers" },
  );
}
