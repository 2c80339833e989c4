// A student's answers in Predict.

import { tabStorage } from "../storage/tab-storage.js";
import { clearEntries } from "../undo/undo.js";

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
