// What must hold of every problem in the registry.

import assert from "node:assert/strict";
import { test } from "node:test";
import { record } from "../../bin/python.js";
import { constraintEvents, queensRules } from "../support/constraints.js";
import { page } from "../support/page.js";

const { id, strategies, words, board, narration } = page.problemOf({ problem: "subset-sum" });
const barest = page.defineProblem({
  id,
  title: "a problem that declares only what it must",
  input: { noun: "numbers", examples: [{ input: "3 4 5 2" }], options: { target: { initial: 9 } } },
  strategies,
  words,
  board,
  narration: { sentence: narration.sentence },
});

// A program has no search until it has run.
const options = { call: "queens(4)", args: [], showsOutput: false };
const { recording } = await record("www/problems/python/gallery/queens.py", options);
page.holdRecording("run", recording);

for (const problem of [...page.PROBLEMS, barest]) {
  const setup = { ...page.initialSetup(problem), recording: "run" };
  const laneFor = (strategy) =>
    new page.Lane(problem, problem.search.optionsOf({ ...setup, strategy }, strategy, true));

  test(`${problem.title} has words for the engine's strategies, and tabs only of panels that it has`, () => {
    assert.deepEqual(Object.keys(problem.strategies), page.strategiesOf(problem.id));
    assert.deepEqual(
      Object.values(problem.panels).filter(({ tabOf }) => tabOf && !(tabOf in problem.panels)),
      [],
    );
  });

  test(`every step of ${problem.title} has a sentence, a row of the trace and a question`, () => {
    for (const strategy of page.strategiesOf(problem.id)) {
      const lane = laneFor(strategy);
      const [words, { narration, lessons }] = [problem.words(setup, lane), lane.problem];
      while (!lane.isDone) {
        const { options, pick } = lane.question;
        const texts = [
          ...options.map((guess) => words.fill(narration.phrases.guesses[guess])),
          pick ? lessons.test(lane, words).question : "",
          ...lane.engine.lineSteps().map((lineStep) => page.lineStepSentence(lineStep, words)),
        ];
        lane.go({ step: lane.step + 1 });
        const cells = lessons.traceCells(lane.trace(lane.step, lane.step)[0], lane.strategy, words);
        assert.equal(cells.length, lessons.traceColumns(words).length);
        const all = [...texts, ...cells, narration.sentence(lane, words)].map(String).join(" ");
        assert.doesNotMatch(all, /undefined|NaN|null|\{/, `${strategy}, step ${lane.step}`);
      }
    }
  });

  test(`a question about ${problem.title} reads the same whatever its answer, which is what happens next`, () => {
    for (const strategy of page.strategiesOf(problem.id)) {
      const lane = laneFor(strategy);
      const [{ options }, answers] = [lane.question, new Set()];
      while (!lane.isDone) {
        const { question } = lane;
        lane.go({ step: lane.step + 1 });
        assert.deepEqual(question.options, options);
        assert.ok(options.includes(question.answer));
        assert.equal(
          { reject: "conflict", enqueue: "choose", decide: "choose", force: "choose" }[
            question.answer
          ] ?? question.answer,
          lane.scene.kind,
        );
        answers.add(question.answer);
      }
      assert.ok(answers.size >= 3);
    }
  });

  // A person's own program is its own listing.
  if (!problem.narration.hasOwnLines)
    test(`each listing of ${problem.title} has a line for every step, for the loop and for the call`, () => {
      for (const strategy of page.strategiesOf(problem.id)) {
        const [lane, own] = [laneFor(strategy), { ...setup, strategy }];
        const isLoop = lane.strategy.isBestFirst || lane.strategy.learns;
        const marks = new Set(isLoop ? [] : ["loop"]);
        while (!lane.isDone) marks.add(lane.go({ step: lane.step + 1 }) && lane.scene.kind);
        for (const [name, { lines }] of Object.entries(page.programsOf(own))) {
          const all = lines(own, problem.words(own)).flatMap((line) => line.marks);
          // A model's ambs follow one another, so its listing has no recursion.
          const isRecursive = !isLoop && !all.includes("amb 0");
          assert.deepEqual(
            [...marks, ...(isRecursive ? ["base", "call"] : [])].filter(
              (mark) => !all.includes(mark),
            ),
            [],
            `${strategy}, ${name}`,
          );
        }
      }
    });

  test(`while what is ahead is hidden, the engine tells nothing of it for ${problem.title}`, () => {
    for (const strategy of page.strategiesOf(problem.id)) {
      const lane = laneFor(strategy);
      const { engine } = lane;
      engine.measure(Infinity);
      lane.go({ step: 3 });
      lane.hideAhead(true);
      const { steps, totals, last, lastTold } = lane.extent;
      // Of these three steps of clause learning, only the first is a decision.
      const nodes = lane.strategy.learns ? 2 : engine.work().now.nodes;
      assert.deepEqual(
        [steps, totals, last, lastTold, engine.work().whole],
        [null, null, 3, 3, null],
      );
      assert.equal(lane.trace(1, 20).length, 3);
      assert.deepEqual(engine.solutions(1, 2), []);
      assert.equal(Math.max(...engine.timeline(0, 100, 0.1, 100).spans.map(({ to }) => to)), 3);
      assert.equal(engine.smallTree(true), undefined);
      assert.equal(engine.nodeDetails("")[1].nodes, nodes);
      assert.equal(
        engine.countLevels(100).reduce((sum, level) => sum + level),
        nodes,
      );
      assert.throws(() => engine.estimate({}), { kind: "hidden" });
      lane.hideAhead(false);
      assert.equal(lane.extent.steps, engine.totals().steps);
    }
  });
}

test("the page gets the shared events for queens, whichever code runs the strategy", () => {
  const given = [{ row: 2, col: 0 }];
  for (const strategy of ["backtracking", "forward-checking", "mrv", "backjumping"]) {
    const lane = new page.Lane(page.problemOf({}), { n: 6, strategy, given });
    const events = [];
    while (!lane.isDone) {
      lane.go({ step: lane.step + 1 });
      events.push(lane.event);
    }
    assert.deepEqual(events, constraintEvents(queensRules(6, given), { strategy }), strategy);
  }
});

test("a search of another problem refuses a question about queens, and goes on", () => {
  const lane = new page.Lane(barest, {
    problem: id,
    input: "1 2",
    target: 3,
    strategy: "backtracking",
  });
  assert.throws(() => lane.engine.boardFacts(), /not a search of queens/);
  assert.throws(() => lane.engine.masks(null), /not a search of queens/);
  assert.equal(lane.engine.step().type, "choose");
});
