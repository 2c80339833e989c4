// No question of Predict can be passed by always giving the same answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../../www/problems/csp/examples.js";
import { dimacs, pigeons } from "../support/learning.js";
import { page } from "../support/page.js";

const INPUTS = {
  queens: [{ n: 5 }, { n: 6 }],
  "subset-sum": [{}, { input: "3 4 6 9 11 14 17 20", target: 45 }],
  "word-search": [{}, { moves: 8 }],
  "exact-cover": [{}, { input: "langford: 7" }, { input: "queens: 6" }],
  csp: EXAMPLES.map(({ input }) => ({ input })),
  sudoku: [{}, { input: ".6213.....2..5...4...56..13.4......1" }],
  sat: [
    {},
    { input: "a or b\nc or d\ne or f\n!a or !c\n!a or !e\n!c or !e\n!b or !d\n!b or !f" },
    { input: dimacs(pigeons(4)) },
  ],
  colouring: [{}, { input: "WA:\nNSW:\nT:\nV: NSW\nQ: NSW\nNT: WA Q\nSA: WA NT Q NSW V" }],
};

/** For each kind of question: every time that it is asked, its options and whether each is right. */
function questionsOf(problem, strategy) {
  const kinds = {};
  const add = (kind, options) => {
    kinds[kind] ??= [];
    kinds[kind].push(options);
  };
  for (const input of INPUTS[problem.id] ?? [{}]) {
    const setup = { ...page.initialSetup(problem), strategy, ...input };
    const lane = new page.Lane(problem, problem.search.optionsOf(setup, strategy, true));
    const words = problem.words(setup);
    for (; lane.step < 200 && lane.question; lane.go({ step: lane.step + 1 })) {
      const { options, answer, which } = lane.question;
      add(
        "what next",
        options.map((label) => ({ label, isRight: label === answer })),
      );
      const more = page.followUp(lane, answer, words);
      if (!more) continue;
      // A question's first words tell its kind: taking a number is not leaving it out.
      const start = more.question.match(/^\S+ \S+( rules out \S+)?/)[0];
      add(start, more.reasons);
      const right = more.reasons.filter(({ isRight }) => isRight);
      assert.ok(right.length > 0 && right.length < more.reasons.length, more.question);
      if (!which) continue;
      const { variable, value } = next(lane);
      const name =
        which.variable === null ? words.variableName(variable) : words.valueName(value, variable);
      assert.deepEqual(right, [{ label: name, guess: name, isRight: true }]);
    }
    lane.dispose();
  }
  return kinds;
}

function next(lane) {
  lane.go({ step: lane.step + 1 });
  const { event } = lane;
  lane.go({ step: lane.step - 1 });
  return event;
}

/** The best score, as a share, of a student who always presses the same words or the same place. */
function bestHabit(questions) {
  const scores = new Map();
  for (const options of questions) {
    for (const [place, { label, isRight }] of options.entries())
      for (const habit of [label, place, place - options.length])
        scores.set(habit, (scores.get(habit) ?? 0) + Number(isRight));
  }
  return Math.max(...scores.values()) / questions.length;
}

for (const problem of page.PROBLEMS) {
  test(`no question about ${problem.id} has a constant answer`, () => {
    for (const strategy of page.strategiesOf(problem.id)) {
      const kinds = questionsOf(problem, strategy);
      if (problem.strategies[strategy].looksAhead) assert.ok(Object.keys(kinds).length > 1);
      for (const [kind, questions] of Object.entries(kinds)) {
        const share = bestHabit(questions);
        assert.ok(share < 0.85, `${strategy}, ${kind}: ${share} of ${questions.length}`);
      }
    }
  });
}
