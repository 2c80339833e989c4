// What must hold of every problem in the registry.

import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "../support/page.js";

for (const problem of page.PROBLEMS) {
  const setup = page.initialSetup(problem);
  const laneFor = (strategy) =>
    new page.Lane(problem, problem.optionsOf({ ...setup, strategy }, strategy, true));

  test(`${problem.title} has words for the engine's strategies, and lists only panels that it has`, () => {
    assert.deepEqual(Object.keys(problem.strategies), page.strategiesOf(problem.id));
    assert.deepEqual(
      problem.learn.flat().filter((name) => !(name in problem.panels)),
      [],
    );
  });

  test(`every step of ${problem.title} has a sentence, a row of the trace and a question`, () => {
    const words = problem.words(setup);
    for (const strategy of page.strategiesOf(problem.id)) {
      const lane = laneFor(strategy);
      while (!lane.isDone) {
        const { question } = lane;
        const texts =
          question.type === "safe"
            ? [problem.test(lane, words).question]
            : question.moves.map((move) => words.fill(problem.phrases.moves[move]));
        lane.go({ step: lane.step + 1 });
        const cells = problem.traceCells(lane.trace(lane.step, lane.step)[0], lane.strategy, words);
        assert.equal(cells.length, problem.traceColumns(words).length);
        const all = [...texts, ...cells, problem.sentence(lane, words)].map(String).join(" ");
        assert.doesNotMatch(all, /undefined|NaN|null|\{/, `${strategy}, step ${lane.step}`);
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
      const nodes = engine.tally().now.nodes;
      assert.deepEqual(
        [steps, totals, last, lastTold, engine.tally().whole],
        [null, null, 3, 3, null],
      );
      assert.equal(lane.trace(1, 20).length, 3);
      assert.deepEqual(engine.solutions(1, 2), []);
      assert.equal(Math.max(...engine.timeline(0, 100, 0.1, 100).spans.map(({ to }) => to)), 3);
      assert.equal(engine.textbook(900, true, "choice", true, 1), null);
      assert.equal(engine.glance("")[1].card.nodes, nodes);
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
