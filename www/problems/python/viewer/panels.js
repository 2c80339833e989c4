// The panels that show a program at work.

import { predict } from "../../../panels/predict.js";
import { format } from "../../../text/numbers.js";
import { capitalise } from "../../../text/phrases.js";
import { button, note, row, table, toggle } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { countersOf } from "../nodes.js";
import { isAtEnd, linesShown, momentOf } from "../place.js";
import { ruleName } from "../rules.js";
import { findingAt, PHRASES } from "../sentence.js";
import { findingShown, findingsOf } from "./findings.js";
import { listing } from "./listing.js";
import { reading } from "./reading.js";
import { outputOf, stackOf } from "./stack.js";

/** @typedef {import("../../../setup/problem.js").Panel<import("../words.js").Calls>} Panel */

/** @type {Panel} */
export const codePanel = (app) => (words) => {
  const [{ store, player }, { report }] = [app, words];
  if (!report)
    return [
      note("Nothing has run yet."),
      row(button("Go to the program", () => player.show({ panel: "input" }))),
    ];
  const [moment, isEnd] = [momentOf(store.lane, linesShown(store)), isAtEnd(store)];
  const findings = findingsOf(store, words);
  const hasEnded = isEnd && !report.error && !words.stopped;
  // The line that the sentence blames is the one to see.
  const blamed =
    (isEnd && report.error?.line) || (!store.part && findingAt(report, store.step)?.line);
  const lit = blamed || (hasEnded ? null : moment.line);
  // Between the two ends, the code needs the room.
  const verdict = !report.mistake && (store.step === 0 || isEnd) && report.judged?.message;
  const remarks =
    store.lane.extent.isHidden && !isEnd ? [] : [words.stopped, verdict, ...report.omissions];
  const isUnderWay = (store.step > 0 || Boolean(store.part)) && !isEnd;
  const said = remarks.filter(Boolean).map((text) => el("li", { class: "remark" }, text));
  return [
    findings.length + said.length > 0 &&
      el(
        "ul",
        { id: "findings", class: isUnderWay && "read", tabindex: 0, "aria-label": "Notes" },
        findings.map((it) => findingShown(app, it)),
        said,
      ),
    listing(
      words,
      { ...moment, line: lit },
      findings.filter(({ name }) => name),
    ),
    el(
      "div",
      { class: "row stack-title" },
      el("h3", {}, "Stack and variables"),
      el(
        "span",
        { class: "backstage" },
        toggle("By line", store.isByLine, (isOn) => player.show({ by: isOn ? "line" : "step" })),
      ),
    ),
    el("div", { class: `all-frames ${report.nodes ? "" : "flat"}` }, ...stackOf(store, moment)),
    (report.output || (isEnd && report.result !== null && report.result !== "None")) &&
      outputOf(moment, isEnd && report.result !== "None" ? report.result : null),
    reading(app, report),
  ];
};

/** @type {Panel} Nobody can predict a program without its text and its variables. */
export function predictPanel(app, closed) {
  const { store } = app;
  const asking = predict(app, closed);
  return (words) => {
    const moment = momentOf(store.lane);
    if (!words.report?.nodes) return [note("There are no calls to predict.")];
    return [
      listing(words, moment),
      el("div", { class: "all-frames" }, ...stackOf(store, moment)),
      ...asking(words),
    ];
  };
}

/** @type {Panel} */
export const countersPanel =
  ({ store }) =>
  ({ report }) => {
    const { lane } = store;
    const { totals, steps } = lane.extent;
    const inAll = totals ? countersOf(lane, totals, true) : [];
    const meanings = {
      ...PHRASES.meanings,
      solution: report ? `A solution is ${ruleName(report.rules[0])}.` : "",
    };
    /** @type {(name: string, meaning: string | undefined, now: number, total?: number | null) => import("../../../ui/dom.js").Children[]} */
    const line = (name, meaning, now, total) => [
      [name, " ", el("small", {}, meaning)],
      format(now),
      ...(totals ? [format(total ?? 0)] : []),
    ];
    const rows = [
      line("Steps", "One of the events below. The root has none of its own.", lane.step, steps),
      ...countersOf(lane, lane.scene.counts, lane.isDone).map(({ type, value, noun }, index) =>
        line(`${capitalise(noun)}s`, meanings[type], value, inAll[index]?.value),
      ),
    ];
    const headings = ["Counter", "So far", ...(totals ? ["In all"] : [])];
    return [table("Counters", headings, rows, { class: "numbers defined" })];
  };

/** @type {Panel} Only a link, or a change of problem, opens it. */
export const comparePanel = () => () => [
  note("A program is its own strategy. To compare two, run each and save a stop of it."),
];
