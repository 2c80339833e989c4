// Predict's question about a square.

import { answer } from "../../player/quiz.js";
import { isSame } from "../../setup/setup.js";
import { capitalise } from "../../text/phrases.js";
import { trialOf } from "./board-model.js";
import { spotOf } from "./setup.js";

/** @import { Trial } from "../../../pkg/unchoose.js" */
/** @import { Problem, Spot } from "../../setup/problem.js" */

/** @type {Problem<import("./conventions.js").Conventions>["lessons"]["test"]} */
export function test(lane, words) {
  const { square, queens, attackers } = /** @type {Trial} */ (trialOf(lane));
  return {
    question: `Which queen attacks ${words.square(square)}?`,
    reasons: queens.map((queen) => ({
      label: capitalise(words.square(queen)),
      guess: `the queen on ${words.square(queen)}`,
      isRight: attackers.some((it) => isSame(spotOf(it), spotOf(queen))),
      spot: spotOf(queen),
    })),
  };
}

/** @type {(app: import("../../main.js").App, spot: Spot) => void} */
export function nameAttacker(app, spot) {
  const { lane, problem, words } = app.store;
  const reason = problem.lessons.test(lane, words).reasons.find((it) => isSame(it.spot, spot));
  if (reason) answer(app, reason.isRight, reason.guess);
  else app.store.say("No queen stands there. Pick one that attacks the square.");
}
