// The reasons that the page gives, against plain implementations of the rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { colouringRules, queensRules, satRules, sudokuRules } from "../support/constraints.js";
import { page } from "../support/page.js";
import { seeded } from "../support/random.js";

const upTo = (length) => [...Array(length).keys()];

function open(link, change) {
  const { problem, stated } = page.readLink(link);
  const setup = { ...page.initialSetup(problem), ...stated, ...change };
  const lane = new page.Lane(problem, problem.search.optionsOf(setup, setup.strategy, true));
  const words = problem.words(setup);
  const goTo = (step) => {
    while (!lane.go({ step }).arrived);
    return lane.problem.narration.sentence(lane, words);
  };
  return { lane, words, goTo };
}

const random = seeded(22);

function graph(vertices, colours, edges) {
  const input = [
    ...upTo(vertices).map((it) => `v${it}:`),
    ...edges.map(([a, b]) => `v${a}: v${b}`),
  ];
  return [
    "problem=colouring",
    { input: input.join("\n"), colours },
    colouringRules(vertices, edges, colours),
  ];
}

function randomGraph() {
  const pairs = upTo(7).flatMap((one) => upTo(one).map((other) => [other, one]));
  return graph(
    7,
    3,
    pairs.filter(() => random.below(2)),
  );
}

function randomFormula() {
  const clause = () =>
    [...new Set(upTo(3).map(() => 1 + random.below(7)))].map((it) => (random.below(2) ? it : -it));
  const clauses = upTo(20).map(clause);
  const input = `p cnf 7 20\n${clauses.map((it) => `${it.join(" ")} 0`).join("\n")}`;
  return ["problem=sat", { input }, satRules(7, clauses)];
}

const GRID = "...3.1........2.";
const PAIRWISE = [
  ["n=6", {}, queensRules(6)],
  ["n=7&given=3.1", {}, queensRules(7, [{ row: 3, col: 1 }])],
  ["problem=sudoku", { input: GRID }, sudokuRules([...GRID].map((it) => Number(it) || 0))],
  ...upTo(6).map(randomGraph),
];

/** Its conflict sets take more than one word of bits. */
const DEEP = graph(70, 2, [
  [0, 68],
  [66, 69],
  [68, 69],
  [66, 68],
]);

/** Prosser's loop, with no recursion. Each step gives the sets down to the deepest variable in play. */
function* conflictSets({ start, options, culprits, clash }) {
  const order = upTo(start.length).filter((it) => start[it] === null);
  const [values, sets, next] = [[...start], [new Set()], [0]];
  const now = () => sets.slice(0, order.length).map((set) => order.filter((it) => set.has(it)));
  for (let depth = 0; depth >= 0; ) {
    const variable = order[depth];
    if (depth < order.length && next[depth] < options.length) {
      const value = options[next[depth]++];
      const against = culprits(values, variable, value);
      if (!against) {
        values[variable] = value;
        depth++;
        [sets[depth], next[depth]] = [new Set(), 0];
      } else if (!clash) for (const it of against) sets[depth].add(it);
      else if (against.every((it) => order.includes(it))) sets[depth].add(Math.min(...against));
      yield { sets: now() };
      continue;
    }
    if (depth === order.length) {
      sets[depth] = new Set(order);
      yield { sets: now() };
    }
    const [blamed, before] = [sets[depth], [...values]];
    while (--depth >= 0) {
      values[order[depth]] = null;
      const lands = blamed.has(order[depth]);
      if (lands) for (const it of blamed) if (it !== order[depth]) sets[depth].add(it);
      yield { sets: now(), kept: start.map((given, it) => (blamed.has(it) ? before[it] : given)) };
      if (lands) break;
    }
    sets.length = depth + 1;
  }
}

/** Whether any solution has these values, by plain backtracking. */
function isSolvable({ start, options, culprits }, kept, values = [...start]) {
  const variable = values.indexOf(null);
  return (
    variable < 0 ||
    (kept[variable] === null ? options : [kept[variable]]).some(
      (value) =>
        !culprits(values, variable, value) &&
        isSolvable({ start, options, culprits }, kept, values.with(variable, value)),
    )
  );
}

test("conflict sets follow Prosser's rule, and those blamed do rule out every solution", () => {
  let proofs = 0;
  for (const entry of [...PAIRWISE, ...upTo(6).map(randomFormula), DEEP]) {
    const [link, change, rules] = entry;
    const { lane, goTo } = open(`${link}&strategy=backjumping`, change);
    let step = 0;
    for (const { sets, kept } of conflictSets(rules)) {
      const sentence = goTo(++step);
      const where = `${link}, step ${step}: ${sentence}`;
      assert.deepEqual(
        lane.engine.conflictSets().map(({ blamed }) => blamed),
        sets,
        where,
      );
      if (kept && entry !== DEEP) {
        assert.equal(/blames/.test(sentence), !isSolvable(rules, kept), where);
        proofs++;
      }
      if (step === 400) break;
    }
    assert.ok(step === 400 || lane.isDone, link);
  }
  assert.ok(proofs > 500);
});

/** AC-3 narrows `domains`. It gives its queue of arcs at first, and after each revision that removes something. */
function* revisions({ options, neighbours, clash, culprits }, values, domains, isRoot) {
  const open = upTo(values.length).filter((it) => values[it] === null);
  const sizes = domains.map(({ length }) => length);
  for (const it of open) domains[it] = domains[it].filter((value) => !culprits(values, it, value));
  if (open.some((it) => domains[it].length === 0)) return;
  const hasLost = (it) => domains[it].length < sizes[it];
  const arcsTo = (by) => neighbours[by].filter((it) => open.includes(it)).map((it) => [it, by]);
  const waiting = open.filter((it) => isRoot || hasLost(it)).flatMap(arcsTo);
  let passed = [];
  yield { queue: { passed, waiting: [...waiting], added: 0 } };
  for (passed = []; waiting.length > 0; ) {
    const [variable, by] = waiting.shift();
    const lost = domains[variable].filter((own) =>
      domains[by].every((its) => clash(variable, own, by, its)),
    );
    if (lost.length === 0) {
      passed.push([variable, by]);
      continue;
    }
    domains[variable] = domains[variable].filter((it) => !lost.includes(it));
    const isEmpty = domains[variable].length === 0;
    const added = isEmpty || waiting.some(([, it]) => it === variable) ? [] : arcsTo(variable);
    waiting.push(...added);
    const numbers = (some) => some.map((it) => options.indexOf(it));
    yield {
      queue: { passed, waiting: [...waiting], added: added.length },
      removal: { variable, by, values: numbers(lost), supports: numbers(domains[by]) },
    };
    if (isEmpty) return;
    passed = [];
  }
}

test("the queue of arcs and each removal's cause are those of AC-3", () => {
  let removals = 0;
  for (const [link, change, rules] of PAIRWISE) {
    const { lane, goTo } = open(`${link}&strategy=arc-consistency`, change);
    for (let step = 0; step < 60 && !lane.isDone; step++) {
      goTo(step);
      const { path, node } = lane.scene;
      const [values, domains] = [[...rules.start], rules.start.map(() => rules.options)];
      let expected = [...revisions(rules, values, domains, true)];
      for (const { variable, value } of path) {
        values[variable] = value;
        expected = [...revisions(rules, values, domains, false)];
      }
      if (expected.length === 0) assert.equal(lane.engine.arcQueue(0), null);
      for (const [index, { queue }] of expected.entries())
        assert.deepEqual(
          lane.engine.arcQueue(index),
          { ...queue, postponed: null },
          `${link}, step ${step}`,
        );
      const { arcs } = lane.engine.inference(node);
      assert.deepEqual(
        arcs,
        expected.slice(1).map(({ removal }) => removal),
      );
      removals += arcs.length;
    }
  }
  assert.ok(removals > 200);
});

test("each problem says what a removal follows from", () => {
  for (const [link, step, kind, expected] of [
    ["problem=colouring", 1, "direct", "WA is red, so NT cannot be"],
    ["problem=colouring", 2, "arcs", "SA must be blue, so Q cannot be"],
    ["n=4", 1, "direct", "Row 0 uses column 0, so row 1 cannot use column 0 or 1"],
    [
      "n=4&from=1&levels=column",
      1,
      "arcs",
      "Column 2 must use row 3 or 4, so column 3 cannot use row 4",
    ],
  ]) {
    const { lane, words, goTo } = open(`${link}&strategy=arc-consistency`);
    goTo(step);
    const [removal] = lane.engine.inference(lane.scene.node)[kind];
    assert.equal(page.nameRemoval(removal, lane, words), expected);
  }
});

test("the sum in a sentence is the node's bound", () => {
  const { lane, goTo } = open("n=6&strategy=branch-and-bound&seed=9");
  const { costs } = lane.options;
  const seen = new Set();
  for (let step = 1; !lane.isDone; step++) {
    const sentence = goTo(step);
    const { type, bound } = lane.event;
    const { values, path } = lane.scene;
    if (bound === undefined || path.length === 0 || path.length === 6) continue;
    const spent = path.reduce((sum, { variable }) => sum + costs[variable][values[variable]], 0);
    assert.match(
      sentence,
      new RegExp(` ${spent} (for its queens? )?\\+ (at least )?${bound - spent} `),
    );
    seen.add(type);
  }
  assert.deepEqual([...seen].sort(), ["choose", "cut", "expand"]);
});

test("sentences have one word for one thing, and whole names", () => {
  const long = [
    [
      "problem=sat",
      { input: "(studying or sleeping) and (not studying or not sleeping) and (not studying)" },
    ],
    ["problem=colouring", { input: "Northumberland Northamptonshire", colours: 2 }],
  ];
  for (const [link, change] of [...page.PROBLEMS.map(({ id }) => [`problem=${id}`]), ...long])
    for (const strategy of Object.keys(page.readLink(link).problem.strategies)) {
      const { lane, goTo } = open(link, { ...change, strategy });
      for (let step = 0; step < 40 && !lane.isDone; step++)
        assert.doesNotMatch(goTo(step), /reject|wipeout|r\dc\d|…|undefined|no part/i);
    }
});
