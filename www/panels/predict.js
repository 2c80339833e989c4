import { button, hint, note, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { watch } from "../ui/pace.js";
import { capitalise } from "../words/conventions.js";
import { sentenceOf } from "../words/sentence.js";

/** @import { Move, Question, Square } from "../../pkg/unchoose.js" */
/** @import { Children } from "../ui/dom.js" */
/** @import { Conventions } from "../words/conventions.js" */

/** @type {Record<Move, string>} */
const MOVES = {
  deeper: "Deeper, into a new {level}",
  across: "Across, to another square of this {level}",
  backtrack: "Up: a queen comes off",
  solution: "It records a solution",
  deadEnd: "It gives this board up as a dead end",
  expand: "It expands the first node of the frontier",
  cut: "It cuts the first node of the frontier",
};

/** @type {WeakMap<object, Map<number, boolean>>} */
const marksByLane = new WeakMap();

/**
 * Whether the first answer for each step was right. It lasts as long as the search does.
 * @param {import("../state/lane.js").Lane} lane
 */
function marksOf(lane) {
  const marks = marksByLane.get(lane) ?? new Map();
  marksByLane.set(lane, marks);
  return marks;
}

/** @type {import("./index.js").Panel} */
export function predict({ store, player }) {
  const hasMoved = watch();
  /** @type {{ step: number, isRight: boolean, guess: string } | null} */
  let verdict = null;
  let isNamingAttacker = false;

  /** @type {(isRight: boolean, guess: string) => void} */
  function answer(isRight, guess) {
    const step = store.lane.step + 1;
    verdict = { step, isRight, guess };
    const marks = marksOf(store.lane);
    if (!marks.has(step)) marks.set(step, isRight);
    player.goTo({ step });
  }

  /** @type {(question: Extract<Question, { type: "safe" }>, words: Conventions) => Children} */
  function askIfSafe({ square, queens, attackers }, words) {
    store.asked = { square, queens };
    if (isNamingAttacker) {
      const isAt = (/** @type {Square} */ one) => (/** @type {Square} */ other) =>
        one.row === other.row && one.col === other.col;
      const name = (/** @type {Square} */ queen) =>
        answer(attackers.some(isAt(queen)), `the queen on ${words.square(queen)}`);
      store.onSquare = (picked) => queens.some(isAt(picked)) && name(picked);
      const choices = queens.map((queen) =>
        button(capitalise(words.square(queen)), () => name(queen), { "data-focus": true }),
      );
      return [el("h3", {}, "Which queen attacks it?"), row(choices)];
    }
    const sayAttacked = () => {
      isNamingAttacker = queens.length > 1;
      verdict = null;
      if (isNamingAttacker) store.set();
      else answer(attackers.length > 0, "attacked");
    };
    return [
      el("h3", {}, `Is ${words.square(square)} safe?`),
      row(
        button("Safe", () => answer(attackers.length === 0, "safe"), { "data-focus": true }),
        button("Attacked", sayAttacked),
      ),
    ];
  }

  /** @type {(question: Extract<Question, { type: "next" }>, words: Conventions) => Children} */
  const askWhereNext = (question, words) => [
    el("h3", {}, "Where does the search go next?"),
    el(
      "div",
      { class: "column" },
      question.moves.map((move) => {
        const label = words.fill(MOVES[move]);
        return button(label, () => answer(move === question.answer, `“${label}”`), {
          "data-focus": true,
        });
      }),
    ),
  ];

  return (words) => {
    const { lane } = store;
    const marks = marksOf(lane);
    if (hasMoved(lane, lane.step)) {
      isNamingAttacker = false;
      if (verdict?.step !== lane.step) verdict = null;
    }
    Object.assign(store, { asked: null, onSquare: null });
    const question = store.isPlaying ? null : lane.engine.question();
    const asking =
      question &&
      (question.type === "safe" ? askIfSafe(question, words) : askWhereNext(question, words));
    const right = [...marks.values()].filter(Boolean).length;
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
          ? el("span", { class: "explanation" }, ` ${sentenceOf(lane, words)}`)
          : hint("Answer here, or ask the room and press Step to reveal."),
      ),
      el(
        "div",
        { class: "question", role: "group", "aria-label": "Question", "aria-live": "polite" },
        asking ??
          note(lane.isDone ? `${lane.strategy.label} has finished.` : "Pause to get a question."),
      ),
      el("p", { tabindex: -1, "data-focus": true }, `Score: ${right} of ${marks.size}`),
    ];
  };
}
