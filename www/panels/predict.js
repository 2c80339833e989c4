import { answer, clearScore, followUp, scoreOf } from "../player/quiz.js";
import { button, hint, isSecondClick, note, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { Prediction } from "../../pkg/unchoose.js" */
/** @import { App } from "../main.js" */
/** @import { Test, Words } from "../setup/problem.js" */
/** @import { Children } from "../ui/dom.js" */

/** @type {(label: string, action: () => void) => HTMLElement} A double click gives one answer. */
const option = (label, action) =>
  button(label, action, {
    "data-focus": true,
    onclick: (event) => void (isSecondClick(event) || action()),
  });

/** @type {Test | null} What the answer to a follow-up has led to. */
let further = null;

/** @type {(app: App, test: Test) => Children} */
function askMore(app, { question, reasons }) {
  const { store } = app;
  return [
    el("h3", {}, question),
    row(
      reasons.map(({ label, guess, isRight, next }) =>
        option(label, () => {
          further = next ?? null;
          return next ? store.set() : answer(app, isRight, guess);
        }),
      ),
    ),
    row(option("Change my answer", () => store.set({ isGivingReason: false }))),
  ];
}

/** @type {(app: App, guess: Prediction["answer"], words: Words) => string} */
const labelOf = ({ store }, guess, words) =>
  words.fill(store.problem.narration.phrases.guesses[guess] ?? guess);

/** @type {(app: App, prediction: Prediction, words: Words) => Children} */
function askWhatNext(app, { options, answer: right }, words) {
  const { store } = app;
  const choices = options.map((guess) => {
    const label = labelOf(app, guess, words);
    return option(label, () =>
      followUp(store.lane, guess, words)
        ? store.set({ isGivingReason: true, verdict: null })
        : answer(app, guess === right, `“${label}”`),
    );
  });
  return [el("h3", {}, "What happens next?"), el("div", { class: "column" }, choices)];
}

/** @type {WeakMap<object, Map<number, Prediction["answer"]>>} For each lane, the answer to what was asked before each step. */
const answers = new WeakMap();

/** @type {import("../setup/problem.js").Panel} */
export const predict = (app) => (words) => {
  const { lane, problem, verdict, isPlaying, isGivingReason } = app.store;
  const question = isPlaying ? null : lane.question;
  const known = answers.get(lane) ?? new Map();
  if (question) answers.set(lane, known.set(lane.step + 1, question.answer));
  // The room voted, and Step revealed the answer.
  const revealed = !verdict && !isPlaying && known.get(lane.step);
  if (!isGivingReason) further = null;
  const usual = question?.which ? "choose" : "conflict";
  const more =
    question &&
    isGivingReason &&
    followUp(lane, problem.lessons.followUp ? question.answer : usual, words);
  const asking = more
    ? askMore(app, further ?? more)
    : question && askWhatNext(app, question, words);
  const { right, asked } = scoreOf(lane);
  const told = verdict && (verdict.isRight ? "Right." : `No, not ${verdict.guess}.`);
  return [
    // With the score, the same verdict twice is still news to a screen reader.
    el(
      "p",
      { class: "unseen", "aria-live": "polite" },
      told && `${told} That is ${right} of ${asked}.`,
    ),
    el(
      "div",
      { class: "verdict" },
      el("span", { class: "muted" }, verdict && "Your last answer: "),
      el("b", { class: verdict?.isRight ? "solution" : "conflict" }, told),
      verdict
        ? el("span", { class: "explanation" }, ` ${problem.narration.sentence(lane, words)}`)
        : revealed
          ? el(
              "p",
              {},
              "The answer was: ",
              el("b", { class: "revealed" }, labelOf(app, revealed, words)),
            )
          : hint("Answer here, or ask the room and press Step to reveal."),
    ),
    el(
      "div",
      { class: "question", role: "group", "aria-label": "Question", "aria-live": "polite" },
      asking ??
        note(
          isPlaying
            ? "Pause to get a question."
            : `${lane.strategy.label} ${lane.isDone ? "has finished" : "goes no further"}.`,
        ),
    ),
    row(
      el(
        "p",
        { tabindex: -1, "data-focus": true, class: asked === 0 && "backstage" },
        `Score: ${right} of ${asked}`,
      ),
      asked > 0 && button("Reset score", () => clearScore(app), { class: "small backstage" }),
    ),
  ];
};
