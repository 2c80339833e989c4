// Clause learning in Predict, the trace and a worksheet.

import { perStep } from "../../../engine/lane.js";
import { implicationsOf } from "./view.js";

/** @import { Lessons, Phrases } from "../../../setup/problem.js" */
/** @import { Clauses } from "../words.js" */
/** @typedef {import("../../../../lib/unchoose.js").LearningEvent} LearningEvent */

/** @type {Phrases} */
export const PHRASES = {
  guesses: {
    decide: "A variable is decided",
    force: "A unit clause forces a value",
    conflict: "A clause is found false",
    learn: "A clause is learned",
    backtrack: "A value is taken back",
    solution: "A solution is recorded",
  },
  meanings: {
    choose: "A variable gets a value, by a decision or because it is forced.",
    conflict: "Every literal of a clause is false.",
    learn: "The cause of a conflict joins the clauses.",
    backtrack: "A jump takes one value back.",
    solution: "Every clause is true. The search stops at the first.",
  },
  tested: { partialBoards: "nodes" },
};

/** @type {Record<string, string>} */
const QUESTIONS = {
  decide: "Which variable is the most active?",
  force: "Which literal is forced to be true?",
  conflict: "Which clause is false?",
  learn: "Which clause is learned?",
};

const whichOf = perStep(({ engine }) => engine.whichClause());

const MOST_LEVELS = 6;

/** @type {(lane: import("../../../engine/lane.js").Lane, clause: string) => import("../../../setup/problem.js").Test | undefined} At a conflict, if a jump could end at several levels. */
function jumpTest(lane, clause) {
  const { analysis, trail } = implicationsOf(lane);
  const levels = trail.at(-1)?.level ?? 0;
  if (!analysis || levels < 2) return undefined;
  // In blocks, so that the answer's place among them tells nothing.
  const first = Math.max(
    0,
    Math.min(analysis.level - (analysis.level % MOST_LEVELS), levels - MOST_LEVELS),
  );
  return {
    question: `It learns ${clause}. To which level does it jump?`,
    reasons: Array.from({ length: Math.min(levels, MOST_LEVELS) }, (_, at) => ({
      label: `Level ${first + at}`,
      guess: `level ${first + at}`,
      isRight: first + at === analysis.level,
    })),
  };
}

/** @type {Partial<Lessons<Clauses>>} */
export const LESSONS = {
  followUp(lane, words) {
    const which = whichOf(lane);
    return (
      which && {
        question: QUESTIONS[String(lane.question?.answer)],
        reasons: which.options.map((clause, at) => {
          const label = words.written(clause, true);
          const isRight = at === which.answer;
          return {
            label,
            guess: label,
            isRight,
            next: isRight ? jumpTest(lane, label) : undefined,
          };
        }),
      }
    );
  },

  traceColumns: () => [
    ["Literals", "Literals"],
    ["Clause number", "Clause"],
    ["Level", "Level"],
    ["Outcome", "Outcome"],
  ],

  traceCells({ event: some, facts }, _strategy, words) {
    const event = /** @type {LearningEvent} */ (some);
    const literals =
      "clause" in event
        ? event.clause
        : "variable" in event
          ? [(event.variable + 1) * (event.value ? 1 : -1)]
          : null;
    return [
      literals ? words.written(literals, true) || "empty" : "",
      String(facts.clause || ""),
      event.type === "backtrack" ? "" : String("level" in event ? event.level : facts.level),
      event.type === "choose" ? (event.reason ? "force" : "decide") : event.type,
    ];
  },

  sheet: ({ options }, words) => ({
    subject: words.subject,
    task: words.task,
    rules: [
      `Deal with the first false clause, or else the first unit clause. If there is neither, decide that ${options.heuristics ? "the most active" : "the first"} open variable is true. The order is ${words.order}.`,
      options.heuristics
        ? "Activities start at 0. A learned clause multiplies them all by 0.95, and then adds 1 for each of its variables. A tie goes by the order."
        : "",
      "At a conflict, draw the implication graph. Learn the clause of the first unique implication point, with its literals of level 0, and give it the next number. At level 0, learn the empty clause. Then take values back, the latest first, down to the lowest level at which that clause is unit.",
      "Under Literals write the value, or the whole clause that is false or learned. Under Clause number write which clause forces, is false or is learned. The level of a “learn” is the one that it jumps to, and a “backtrack” has none.",
    ],
  }),
};
