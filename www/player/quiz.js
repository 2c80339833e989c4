// A student's answers in Predict.

import { tabStorage } from "../storage/tab-storage.js";
import { clearEntries } from "../undo/undo.js";

/** @import { Guess, Prediction } from "../../pkg/unchoose.js" */
/** @import { Test, Words } from "../setup/problem.js" */
/** @import { App } from "../main.js" */
/** @import { Lane } from "../engine/lane.js" */

/** @param {Lane} lane */
const keyOf = ({ options }) => `score ${JSON.stringify(options)}`;

/** @type {(lane: Lane) => Record<number, boolean>} Whether the first answer for each step was right. */
const marksOf = (lane) => tabStorage.get(keyOf(lane)) ?? {};

/** @param {Lane} lane */
export function scoreOf(lane) {
  const marks = Object.values(marksOf(lane));
  return { right: marks.filter(Boolean).length, asked: marks.length };
}

/**
 * What to ask after a guess, if there is more to know. A question that no answer can miss is not asked.
 * @type {(lane: Lane, guess: Guess, words: Words) => Test | null}
 */
export function followUp(lane, guess, words) {
  const { pick, which, answer } = /** @type {Prediction} */ (lane.question);
  const { lessons } = lane.problem;
  const test = lessons.followUp
    ? guess === answer && lessons.followUp(lane, words)
    : guess === "conflict"
      ? pick && lessons.test(lane, words)
      : guess === "choose" && which && lessons.which?.(which, words);
  return test && test.reasons.length > 1 && test.reasons.some((it) => !it.isRight) ? test : null;
}

/** @type {(app: App, isRight: boolean, guess: string) => void} */
export function answer({ store, player }, isRight, guess) {
  const { lane } = store;
  const step = lane.step + 1;
  tabStorage.set(keyOf(lane), { [step]: isRight, ...marksOf(lane) });
  player.goTo({ step });
  store.set({ verdict: { isRight, guess } });
}

/** @param {App} app */
export const clearScore = ({ store }) =>
  clearEntries(store, [keyOf(store.lane)], "score", "Your score is back at zero.");
