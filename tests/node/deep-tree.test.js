// Layouts recurse once for each level, and WebAssembly has a smaller stack than the Rust tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "../support/page.js";

const DEPTH = 1000;

test("every picture of a recorded path that is 1,000 deep comes out whole", () => {
  const options = { n: 4, strategy: "backtracking" };
  const checked = page.runLab("choose 0 0\nconflict 1 0\nconflict 1 1\n", options);
  // No puzzle is this deep, so one choice and one conflict are repeated. A step is two numbers.
  const level = [...checked.steps.slice(0, 4)];
  const steps = Uint32Array.from({ length: 4 * DEPTH }, (_, index) => level[index % 4]);
  const lane = new page.Lane(page.problemOf(options), options, { ...checked, steps });
  const { engine } = lane;
  engine.measure(Infinity);
  lane.go({ step: 2 * DEPTH });
  const { node } = lane.scene;
  assert.equal(node.length, DEPTH);

  const pictures = [
    engine.closeUp(20, "shown", node, true, 0, undefined),
    engine.overview("end", false, Float64Array.of(0, 0, 1), 800, 100, Infinity),
    engine.nodeDetails(node),
  ];
  for (const [numbers] of pictures) {
    const nodes = page.readMarks(numbers).filter(({ state }) => state === "explored");
    assert.deepEqual([nodes.length, nodes.at(-1).id], [DEPTH + 1, node]);
  }
  assert.deepEqual([...engine.countLevels(Infinity)], Array(DEPTH + 1).fill(1));
  const { spans } = engine.timeline(1, 2 * DEPTH, 1, Infinity);
  assert.equal(
    Math.max(...spans.filter(({ kind }) => kind === "node").map((it) => it.depth)),
    DEPTH,
  );
  lane.dispose();
});
