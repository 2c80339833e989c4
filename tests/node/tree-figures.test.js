// The tree in a file and on a worksheet's key, and how labelled edges reach their marks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "../support/page.js";
import { assertNoLabelStruck, segmentsOf, viewer } from "../support/tree.js";

const STATES = [
  "Lower Saxony",
  "Mecklenburg-Vorpommern",
  "North Rhine-Westphalia",
  "Saxony-Anhalt",
];
const LONG_NAMES = {
  problem: "colouring",
  colours: 3,
  input: STATES.slice(1)
    .map((name, at) => `"${STATES[at]}" - "${name}"`)
    .join("\n"),
};

const textsIn = (shapes) => shapes.flatMap(({ kind, text }) => (kind === "text" ? text : []));
const shapesOf = (near) => page.nearShapes(near, near.placed, 0);

async function firstExample(problem, strategy = "backtracking") {
  const examples =
    problem === "queens"
      ? [{ n: 6 }]
      : (await import(`../../www/problems/${problem}/examples.js`)).EXAMPLES;
  const own = page.problemOf({ problem });
  const setup = { ...page.initialSetup(own), ...examples[0], strategy };
  return own.search.optionsOf(setup, strategy, true);
}

function figureAt(options, step, settings) {
  const { at, inputs } = viewer(options, { measured: true, ...settings });
  at(step);
  return page.figure(inputs);
}

test("in a file, a tree of any problem grows to hold all its texts", async () => {
  for (const problem of [
    "queens",
    "colouring",
    "sat",
    "subset-sum",
    "sudoku",
    "word-search",
    "exact-cover",
  ]) {
    for (const strategy of page.strategiesOf(problem)) {
      const { at, inputs, lane } = viewer(await firstExample(problem, strategy));
      for (const step of [0, 9, 70]) {
        at(step);
        const [near, context] = [page.figure(inputs), `${problem}, ${strategy}, step ${step}`];
        assertNoLabelStruck(near, 0, context);
        assert.ok(!page.lacksTexts(near.placed, near, shapesOf(near)), context);
      }
      lane.dispose();
    }
  }
});

test("each cross in a file has its reason, and long names are whole", () => {
  const sums = { problem: "subset-sum", input: "4 9 11 13 17", target: 24 };
  const reasons = textsIn(shapesOf(figureAt(sums, 36))).filter((it) => /[<>] 24$/.test(it));
  assert.equal(reasons.length, 10);
  const written = textsIn(shapesOf(figureAt(LONG_NAMES, 8)));
  for (const text of ["Mecklenburg-Vorpommern = red", "Lower Saxony is red"])
    assert.ok(written.includes(text), text);
  assert.equal(figureAt({ n: 8 }, 900), null);
});

test("a level's name is whole wherever its level has room", () => {
  const near = viewer({ ...LONG_NAMES, colours: 6 }, {}, { width: 620, height: 402 }).at(0);
  assert.ok(near.names.some((name) => name.includes("…")));
  assert.deepEqual(textsIn(shapesOf(near)), STATES);
});

test("every edge reaches its node or its label, and the current path has all its labels", async () => {
  const options = await firstExample("colouring", "backjumping");
  const small = viewer(options, { measured: true }, { width: 1256, height: 440 }).at(12);
  for (const near of [small, figureAt(options, 12)]) {
    const shapes = shapesOf(near);
    assert.deepEqual(
      textsIn(shapes)
        .filter((it) => /^(WA = red|NT = green|SA = blue|NSW = green|T = red)$/.test(it))
        .sort(),
      ["NSW = green", "NT = green", "SA = blue", "T = red", "WA = red"],
    );
    const edges = segmentsOf(shapes);
    const isReached = ({ x, y }, slack) =>
      edges.some(([, , endX, endY]) => endY <= y && Math.hypot(endX - x, endY - y) <= slack);
    const nodes = near.placed.filter(({ mark }) => mark.parent && mark.nodes > 0);
    if (near === small) assert.ok(isReached(nodes[0], 1), "the shallow edge stops short");
    // A steep edge passes under the label, which rests on the node.
    for (const it of nodes)
      assert.ok(isReached(it, it.texts.over ? 60 : near.look.radius + 0.1), `node ${it.mark.id}`);
  }
});

test("a key's tree names its levels and explains its marks", async () => {
  const { at, inputs } = viewer({
    ...LONG_NAMES,
    input: `${LONG_NAMES.input}\n"${STATES[0]}" - "${STATES[2]}"`,
    colours: 2,
    strategy: "forward-checking",
  });
  at(4);
  const written = textsIn(page.treeSoFar(inputs.lane, inputs.setup, inputs.words).shapes);
  for (const text of [...STATES, "Nodes show the colour", "dead end"])
    assert.ok(written.includes(text), text);
});

const LECTURERS = `Algebra, Ethics in {Turing, Hopper}; Logic in {Turing, Hopper, Knuth}
Robotics in {Hopper, Knuth}; Vision in {Turing, Knuth}`;
const TIMETABLE = `Algebra in {Turing, Hopper}; Logic in {Turing, Hopper, Knuth}
Robotics in {Hopper, Knuth}; Vision in {Turing, Knuth}; Ethics in {Turing, Hopper}
Algebra ≠ Logic; Logic ≠ Robotics; Robotics ≠ Vision
Algebra ≠ Ethics; Vision ≠ Ethics; Ethics ≠ Hopper`;

function printedTexts(input) {
  const { lane, inputs } = viewer({ problem: "csp", input });
  return textsIn(lane.problem.board.printed(lane, inputs.words).shapes);
}

test("a printed model lists its domains, and says what each edge stands for", () => {
  const timetable = printedTexts(TIMETABLE);
  assert.equal(timetable.filter((it) => /^(Turing|Hopper|Knuth)$/.test(it)).length, 11);
  assert.equal(timetable.filter((it) => it.includes("≠")).length, 6);

  const numbers = "A, B, C in -2..2; D in {-1, 1}; A + B + C = -2; A > B; C >= 2*D; A - D < 1";
  assert.ok(printedTexts(numbers).some((it) => it.endsWith("A - D < 1")));

  const long = "Algebra = Turing or Logic = Knuth or Robotics = Hopper";
  const marked = printedTexts(`${LECTURERS}; Vision ≠ Ethics; ${long}`);
  assert.ok(marked.includes("(2)"));
  assert.ok(marked.join(" ").endsWith(`(2) ${long}`));
});

test("a close up in a file has no part of a node in its margin", () => {
  const { at } = viewer({ n: 8 });
  let widened = 0;
  for (let step = 100; step < 700; step += 7) {
    const near = at(step);
    const view = page.withWholeNodes(near, near.placed);
    const nodesIn = (it) => shapesOf(it).filter(({ kind, stroke }) => kind === "box" && stroke);
    for (const { x } of nodesIn(view)) assert.ok(x >= near.margin * near.scale, `step ${step}`);
    assert.ok(nodesIn(view).length >= nodesIn(near).length, `a node is lost at step ${step}`);
    widened += view.width > near.width;
  }
  assert.ok(widened > 0);
});

test("a backjump's arrow strikes no label", () => {
  const { at, lane } = viewer({ problem: "csp", input: TIMETABLE, strategy: "backjumping" });
  let jumps = 0;
  for (let step = 1; step <= 64; step++) {
    const shapes = shapesOf(at(step));
    if (!lane.scene.jump) continue;
    const pieces = segmentsOf(shapes.filter(({ stroke }) => stroke === "cut"));
    assert.ok(pieces.length > 5);
    for (const label of shapes.filter(({ kind }) => kind === "text"))
      assert.ok(
        !pieces.some((it) => page.clipLine(it, page.inkOf(label))),
        `${label.text}, step ${step}`,
      );
    jumps++;
  }
  assert.ok(jumps > 0);
});
