import { answer, clearScore, scoreOf } from "../state/quiz.js";
import { button, hint, note, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { AnyQuestion } from "../../pkg/unchoose.js" */
/** @import { App } from "../main.js" */
/** @import { Test, Words } from "../state/problem.js" */
/** @import { Children } from "../ui/dom.js" */

const FOCUSED = { "data-focus": true };

/** @type {(app: App, test: Test) => Children} */
function askTest(app, { question, answers: [yes, no], passes, followUp, reasons }) {
  const { store } = app;
  if (store.isGivingReason) {
    const choices = reasons.map(({ label, guess, isRight }) =>
      button(label, () => answer(app, isRight, guess), FOCUSED),
    );
    const back = button("Change my answer", () => store.set({ isGivingReason: false }), {
      class: "small",
    });
    return [el("h3", {}, followUp), row(choices), row(back)];
  }
  const sayNo = () =>
    reasons.length > 1
      ? store.set({ isGivingReason: true, verdict: null })
      : answer(app, !passes, no.toLowerCase());
  return [
    el("h3", {}, question),
    row(
      button(yes, () => answer(app, passes, yes.toLowerCase()), FOCUSED),
      button(no, sayNo),
    ),
  ];
}

/** @type {(app: App, question: Extract<AnyQuestion, { type: "next" }>, words: Words) => Children} */
const askWhereNext = (app, question, words) => [
  el("h3", {}, "Where does the search go next?"),
  el(
    "div",
    { class: "column" },
    question.moves.map((move) => {
      const label = words.fill(app.store.problem.phrases.moves[move] ?? move);
      return button(label, () => answer(app, move === question.answer, `“${label}”`), FOCUSED);
    }),
  ),
];

/** @type {import("../state/problem.js").Panel} */
export const predict = (app) => (words) => {
  const { lane, problem, question, verdict } = app.store;
  const asking =
    question &&
    (question.type === "safe"
      ? askTest(app, problem.test(lane, words))
      : askWhereNext(app, question, words));
  const { right, asked } = scoreOf(lane);
  return [
    el(
      "div",
      { class: "verdict" },
      el("span", { class: "muted" }, verdict && "Your last answer: "),
      el(
        "b",
        { "aria-live": "polite", class: verdict?.isRight ? "solution" : "conflict" },
        verdict && (verdict.isRight ? "Right." : `No, not ${verdict.guess}.`),
      ),
      verdict
        ? el("span", { class: "explanation" }, ` ${problem.sentence(lane, words)}`)
        : hint("Answer here, or ask the room and press Step to reveal."),
    ),
    el(
      "div",
      { class: "question", role: "group", "aria-label": "Question", "aria-live": "polite" },
      asking ??
        note(
          app.store.isPlaying
            ? "Pause to get a question."
            : `${lane.strategy.label} ${lane.isDone ? "has finished" : "goes no further"}.`,
        ),
    ),
    row(
      el("p", { tabindex: -1, ...FOCUSED }, `Score: ${right} of ${asked}`),
      asked > 0 && button("Reset score", () => clearScore(app), { class: "small backstage" }),
    ),
  ];
};
