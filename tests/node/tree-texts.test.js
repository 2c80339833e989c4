// What the tree writes on its nodes, edges and crosses, and that all of it fits.

import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "../support/page.js";
import { assertNoLabelStruck, PROJECTOR, viewer } from "../support/tree.js";

const SIZES = [PROJECTOR, { width: 344, height: 400 }, { width: 724, height: 150 }];

const textsIn = (shapes) => shapes.filter(({ kind }) => kind === "text");
const writtenIn = (near) => textsIn(page.nearShapes(near, near.placed, 0)).map(({ text }) => text);

/** @returns {string[]} The texts, none of which overflows or overlaps. */
function assertFits(near, context) {
  const current = near.placed.find(({ mark }) => mark.id === near.look.current);
  const down = Math.max(0, current.y - 0.6 * near.height);
  assertNoLabelStruck(near, down, context);
  const shapes = page.nearShapes(
    near,
    near.placed.map((it) => ({ ...it, y: it.y - down })),
    down,
  );
  const nodes = shapes.filter(({ kind, fill, stroke }) => kind === "box" && fill && stroke);
  for (const [index, node] of nodes.entries())
    assert.ok(
      nodes.slice(index + 1).every((it) => page.overlap(node, it) < 1e-6),
      `nodes overlap in ${context}`,
    );
  const margin = near.margin * near.scale;
  for (const label of textsIn(shapes)) {
    const [ink, where] = [page.inkOf(label), `"${label.text}" in ${context}`];
    assert.ok(
      ink.x > -1 && ink.x + ink.width < near.width * near.scale + 1,
      `the edge cuts ${where}`,
    );
    for (const node of ink.x < margin ? [] : nodes) {
      const share = page.overlap(ink, node) / (ink.width * ink.height);
      assert.ok(!(share > 1e-6 && share < 1 - 1e-6), `a node's outline strikes ${where}`);
    }
  }
  return textsIn(shapes).map(({ text }) => text);
}

/** Each size of window, at the start and some way in, with what is ahead shown and hidden. */
function* viewsOf(options, measured, reword) {
  for (const [index, size] of SIZES.entries()) {
    for (const ahead of index === 0 ? ["shown", "hidden"] : ["shown"]) {
      const { lane, at } = viewer(options, { ahead, measured }, size, 1, reword);
      for (const step of [2, 13, 45])
        yield [at(step), JSON.stringify({ ...options, ...size, ahead, step })];
      lane.dispose();
    }
  }
}

test("in every example under every strategy, no text overflows, overlaps or is cut", async () => {
  const puzzles = [3, 4, 6, 12].map((n) => ({ problem: "queens", n }));
  for (const problem of [
    "colouring",
    "sat",
    "subset-sum",
    "sudoku",
    "word-search",
    "exact-cover",
  ]) {
    const { EXAMPLES } = await import(`../../www/problems/${problem}/examples.js`);
    // The large packings have the same texts as the small one.
    const shown = EXAMPLES.filter(({ title }) => !title.startsWith("Pentominoes,"));
    puzzles.push(...shown.map((example, at) => ({ problem, ...example, isFirst: at === 0 })));
  }
  let texts = 0;
  for (const puzzle of puzzles) {
    const problem = page.problemOf(puzzle);
    for (const strategy of page.strategiesOf(problem.id)) {
      const setup = { ...page.initialSetup(problem), ...puzzle, strategy };
      // These are run to their end before the first picture.
      if (
        /jump|bound|cdcl/.test(strategy) &&
        (puzzle.n > 6 || puzzle.input?.length > (strategy === "cdcl" ? 3000 : 70))
      )
        continue;
      for (const [near, context] of viewsOf(
        problem.search.optionsOf(setup, strategy, true),
        puzzle.n <= 6 || puzzle.isFirst,
      )) {
        const written = assertFits(near, context);
        assert.deepEqual(
          written.filter((text) => text.includes("…")),
          [],
          context,
        );
        texts += written.length;
      }
    }
  }
  assert.ok(texts > 10_000);
});

test("long names are whole where they fit, and never alike where they do not", () => {
  const names = [
    "Northumberland",
    "WWWWWWWWWWWW",
    ...[1, 2, 3, 4].map((it) => `student_number_${it}_of_four`),
  ];
  const input = names
    .slice(1)
    .map((name, at) => `${names[at]} ${name}`)
    .join("\n");
  for (const strategy of ["backtracking", "mrv"]) {
    for (const [near, context] of viewsOf(
      { problem: "colouring", input, colours: 3, strategy },
      true,
    )) {
      assertFits(near, context);
      if (near.width > 600 && near.height > 300)
        assert.match(writtenIn(near).join(), /Northumberland/, context);
      const pairs = near.placed.filter(({ texts }) => texts.label.includes("="));
      const nameOf = new Map(
        pairs.map(({ mark, texts }) => [mark.variable, texts.label.split("=")[0]]),
      );
      for (const shown of [[...nameOf.values()], near.names])
        assert.equal(new Set(shown).size, shown.length, context);
      for (const { texts } of pairs) assert.match(texts.label, /=[RGB]$/, context);
    }
  }
});

test("free text of any length is on every edge, node and cross, cut to fit", () => {
  const long = (start, { id }) =>
    `${start} ${"wordy ".repeat((id.length * 7 + id.charCodeAt(0)) % 9 || 0)}.`;
  const reword = (words) =>
    Object.assign(words, {
      hasFreeText: true,
      longestLabels: undefined,
      label: (mark) => long("call", mark),
      edgeLabel: (mark) => long("edge", mark),
      crossReason: (mark) => long("why", mark),
      nodeNotes: ({ id }) => (id.length % 2 ? ["gives 7"] : []),
    });
  const layouts = new Set();
  for (const n of [2, 3, 4, 8]) {
    for (const [near, context] of viewsOf({ n, strategy: "backtracking" }, true, reword)) {
      layouts.add(near.look.slot > 0);
      assertFits(near, context);
      const whole = { ...near, height: 10_000 };
      const written = writtenIn(whole);
      const half = near.look.slot / 2;
      const inView = near.placed.filter(
        ({ mark, x }) =>
          mark.parent &&
          mark.state !== "untried" &&
          x - half >= near.margin &&
          x + half <= near.width,
      );
      const conflicts = inView.filter(({ mark }) => mark.state === "conflict");
      const starting = (start) => written.filter((text) => text.startsWith(start)).length;
      assert.ok(starting("edge") >= inView.length, `an edge has no text in ${context}`);
      assert.ok(
        starting("call") >= inView.length - conflicts.length,
        `a node has none in ${context}`,
      );
      assert.ok(starting("why") >= conflicts.length, `a cross has no reason in ${context}`);
    }
  }
  assert.equal(layouts.size, 2);
});

test("a bound is the sum under it, and a cut names a cost that it cannot beat", () => {
  const costs = [
    [8, 7, 2, 3],
    [7, 8, 1, 3],
    [7, 9, 6, 6],
    [9, 2, 6, 8],
  ];
  const { placed } = viewer(
    { n: 4, strategy: "branch-and-bound", costs },
    {},
    { width: 1500, height: 440 },
  ).at(34);
  const nodes = placed.filter(({ mark }) => mark.nodes > 0);
  assert.equal(nodes.length, 11);
  for (const { mark, texts } of nodes) {
    const [sum, ...why] = texts.under;
    assert.equal(
      sum.split("+").reduce((total, term) => total + Number(term), 0),
      Number(texts.label),
    );
    assert.deepEqual(why, mark.state === "cut" ? ["≥ best 17"] : []);
  }
});

test("a small tree spreads over its room, also while what is ahead is hidden", () => {
  const spread = ({ placed, width }) =>
    (Math.max(...placed.map(({ x }) => x)) - Math.min(...placed.map(({ x }) => x))) / width;
  const share = spread(viewer({ n: 4 }, { ahead: "hidden" }).at(31));
  assert.ok(share > 0.75, `it takes ${share}`);
  for (const [options, step] of [
    [{ n: 8 }, 4],
    [{ problem: "subset-sum", input: "3", target: 3 }, 2],
  ]) {
    const { placed, width } = viewer(options).at(step);
    assert.ok(Math.abs(placed[0].x / width - 0.5) < 0.1);
  }
});

test("a colouring node has the colour chosen, whatever its state", () => {
  const near = viewer({ problem: "colouring", input: "A B\nB C", colours: 3 }).at(12);
  const shapes = page.nearShapes(near, near.placed, 0);
  const fills = textsIn(shapes)
    .filter(({ text, bold }) => bold && text.length === 1)
    .map((label) => {
      const node = shapes.findLast(
        (it) => it.kind === "box" && it.fill && it.stroke && page.overlap(it, page.inkOf(label)),
      );
      return `${label.text} ${node.fill}`;
    });
  assert.deepEqual([...new Set(fills)].sort(), ["B blue", "G green", "R red"]);
});
