// Properties of the shapes that the close up and the textbook tree are drawn with.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEPTH_FIRST } from "../support/fixtures.js";
import { page } from "../support/page.js";
import { seeded } from "../support/random.js";
import { assertNoLabelStruck, segmentsOf, viewer } from "../support/tree.js";

test("no label is struck by an edge or by another label", () => {
  const random = seeded(Number(process.env.SEED ?? 5));
  let labels = 0;
  for (let round = 0; round < Number(process.env.ROUNDS ?? 400); round++) {
    const strategy = random.pick([...DEPTH_FIRST, "backtracking", "branch-and-bound"]);
    const isPriced = strategy === "branch-and-bound";
    const n = 1 + random.below(isPriced || round % 2 ? 8 : 32);
    const problem = isPriced
      ? { costs: random.costs(n, random.pick([10, 100])) }
      : { given: random.queens(n, random.pick([0, 0, 2])) };
    const settings = {
      conflicts: random.pick(["auto", "auto", "shown", "hidden"]),
      labels: random.pick(["choice", "choice", "order", "board"]),
      from: random.below(2),
    };
    const size = { width: 340 + random.below(1100), height: 130 + random.below(500) };
    const zoom = random.pick([1, 1, 1, 0.67, 1.5]);
    const { lane, at } = viewer({ n, strategy, ...problem }, settings, size, zoom);
    const first = random.below(random.pick([60, 3000, 2_000_000]));
    for (let step = first; step < first + 3; step++) {
      const near = at(step);
      const current = near.placed.find(({ mark }) => mark.id === near.look.current);
      const down =
        Math.max(0, Math.round((current.y - 0.6 * near.height) / near.spacing.level)) *
        near.spacing.level;
      labels += assertNoLabelStruck(
        near,
        down,
        JSON.stringify({ n, strategy, step, ...problem, ...settings, ...size, zoom }),
      );
    }
    lane.dispose();
  }
  assert.ok(labels > 20_000);
});

test("at N = 8 a view holds at least 40 nodes, with at most half as many crosses", (context) => {
  const { at } = viewer({ n: 8 });
  let [nodes, crosses, pans, fewest] = [0, 0, 0, Infinity];
  for (let step = 1; step <= 17_868; step++) {
    const near = at(step);
    const inView = near.placed.filter(({ x }) => x >= near.margin && x <= near.width);
    const drawn = inView.filter(({ mark }) => mark.nodes > 0).length;
    nodes += drawn;
    if (step > 400) fewest = Math.min(fewest, drawn);
    if (near.panned) pans++;
    assert.ok(inView.some(({ mark }) => mark.id === near.look.current));
    const shapes = step % 10 ? [] : page.nearShapes(near, near.placed, 0);
    const arms = shapes.filter(({ weight }) => weight === 1.75 || weight === 3.5);
    crosses += (10 * segmentsOf(arms).length) / 2;
  }
  context.diagnostic(
    `${nodes / 17_868} nodes, ${crosses / 17_868} crosses, at least ${fewest}, ${pans} pans`,
  );
  assert.ok(nodes / 17_868 >= 40);
  assert.ok(crosses > nodes / 10 && crosses <= nodes / 2);
  assert.ok(fewest >= 25, "the picture emptied");
  assert.ok(pans < 17_868 / 150, "the camera should move rarely");
});

test("a finished subtree keeps its shape under every depth-first strategy, also stepping back", () => {
  for (const strategy of DEPTH_FIRST) {
    const { lane, at } = viewer({ n: 7, strategy });
    const offsets = new Map();
    const steps = [...Array(900).keys()];
    for (const step of [...steps, ...steps.toReversed(), 500, 20, 700]) {
      const { placed } = at(step);
      const xOf = new Map(placed.map(({ mark, x }) => [mark.id, x]));
      for (const { mark, x } of placed) {
        if (!mark.parent || lane.scene.node.startsWith(mark.parent.id)) continue;
        const offset = x - xOf.get(mark.parent.id);
        assert.ok(Math.abs(offset - (offsets.get(mark.id) ?? offset)) < 1e-6, `${mark.id} moved`);
        offsets.set(mark.id, offset);
      }
    }
    assert.ok(offsets.size > 100);
  }
});

test("with given queens, each level stands beside the row that it fills", () => {
  const given = [
    { row: 0, col: 3 },
    { row: 4, col: 2 },
  ];
  const { layout, at } = viewer({ n: 8, given });
  const { top, cell } = layout.frame;
  const marks = at(150).placed.filter(({ mark }) => mark.parent);
  assert.ok(new Set(marks.map(({ mark }) => mark.variable)).size >= 5);
  for (const { mark, y } of marks) assert.equal(y, top + (mark.variable + 0.5) * cell);
});

test("conflicts=shown draws every conflict in view, and conflicts=hidden none", () => {
  const conflicts = (n, step, setting) =>
    viewer({ n }, { conflicts: setting })
      .at(step)
      .placed.filter(({ mark }) => mark.state === "conflict").length;
  assert.deepEqual(
    ["auto", "shown", "hidden"].map((it) => conflicts(4, 78, it)),
    [44, 44, 0],
  );
  assert.deepEqual(
    ["auto", "shown", "hidden"].map((it) => conflicts(8, 20, it)),
    [1, 15, 0],
  );
});

test("no sum is struck by an edge or by another label", () => {
  const { below, pick } = seeded(6);
  let labels = 0;
  for (let round = 0; round < 200; round++) {
    const numbers = Array.from(
      { length: 1 + below(pick([5, 12, 64])) },
      () => 1 + below(pick([9, 900, 1e9])),
    );
    const target = numbers.reduce((sum, number) => sum + number * below(2), 1);
    const options = {
      problem: "subset-sum",
      input: numbers.join(" "),
      target,
      strategy: pick(["backtracking", "brute-force"]),
    };
    const settings = { conflicts: pick(["auto", "shown", "hidden"]) };
    const size = { width: 340 + below(1100), height: 130 + below(500) };
    const { lane, at } = viewer(options, settings, size);
    const near = at(below(pick([30, 3000])));
    labels += assertNoLabelStruck(
      near,
      0,
      JSON.stringify({ options, settings, size, step: lane.step }),
    );
    lane.dispose();
  }
  assert.ok(labels > 2000);
});
