// Moves by hand and exam questions, against the plain solver.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { assertFollows } from "../support/agreement.js";
import {
  afterMoves,
  colouringRules,
  constraintEvents,
  domainsIn,
  modelRules,
} from "../support/constraints.js";
import { page } from "../support/page.js";
import { seeded } from "../support/random.js";
import { viewer } from "../support/tree.js";

const STRATEGIES = ["backtracking", "forward-checking", "mrv", "arc-consistency", "backjumping"];
const NAMES = [..."ABCDEFG"];
const HUES = ["red", "green", "blue"];
const AUSTRALIA = {
  problem: "colouring",
  input: "WA: NT SA; NT: SA Q; SA: Q NSW V; Q: NSW; NSW: V; T:",
  colours: 3,
};
const upTo = (length) => [...Array(length).keys()];

function randomGraph({ below }) {
  const count = 3 + below(4);
  const edges = upTo(count).flatMap((one) =>
    upTo(one)
      .filter(() => below(2))
      .map((other) => [one, other]),
  );
  const lines = [
    ...NAMES.slice(0, count).map((it) => `${it}:`),
    ...edges.map(([one, other]) => `${NAMES[one]}: ${NAMES[other]}`),
  ];
  return {
    options: { problem: "colouring", input: lines.join("\n"), colours: 3 },
    rules: colouringRules(count, edges, 3),
    nameOf: (value) => HUES[value],
  };
}

/** Each variable has the values from 0 up, so a value is also its own number. */
function randomModel({ below, pick }) {
  const lists = upTo(4 + below(2)).map(() => upTo(2 + below(4)));
  const forms = [
    ["a < b", 2, (a, b) => a < b],
    ["a != b", 2, (a, b) => a !== b],
    ["a + b = c", 3, (a, b, c) => a + b === c],
    ["a + b > c + 1", 3, (a, b, c) => a + b > c + 1],
    ["a != 1", 1, (a) => a !== 1],
  ];
  const constraints = upTo(2 + below(3)).map(() => {
    const [[form, arity, holds], free] = [pick(forms), upTo(lists.length)];
    const scope = upTo(arity).map(() => free.splice(below(free.length), 1)[0]);
    return {
      scope,
      text: form.replace(/[abc]/g, (it) => NAMES[scope["abc".indexOf(it)]]),
      holds: (values) => holds(...scope.map((it) => values[it])),
    };
  });
  const lines = [
    ...lists.map((list, it) => `${NAMES[it]} in 0..${list.at(-1)}`),
    ...constraints.map(({ text }) => text),
  ];
  return {
    options: { problem: "csp", input: lines.join("\n") },
    rules: modelRules(lists, constraints),
    nameOf: String,
  };
}

const MAKERS = [randomGraph, randomModel];

const handOf = (moves, nameOf) =>
  moves.map(
    ({ variable, value, isStruck }) =>
      `${NAMES[variable]} ${isStruck ? "!=" : "="} ${nameOf(value)}`,
  );

const laneOf = (options) => new page.Lane(page.problemOf(options), options);

function domainsAfter(rules, moves, revisesArcs) {
  const after = afterMoves(rules, moves);
  const domains = domainsIn(after, after.start, revisesArcs);
  const open = upTo(domains.length).filter((it) => after.start[it] === null);
  return { domains, open, isDead: open.some((it) => domains[it].length === 0) };
}

/** Each is about a value that forward checking has left, and none empties its own domain. */
function randomMoves(rules, { below, pick }) {
  const moves = [];
  for (let left = 1 + below(3); left > 0; left--) {
    const { domains, open, isDead } = domainsAfter(rules, moves, false);
    if (isDead) break;
    const variable = pick(open);
    moves.push({
      variable,
      value: pick(domains[variable]),
      isStruck: domains[variable].length > 1 && below(2) === 1,
    });
  }
  return moves;
}

test("the search goes on from moves by hand, under every strategy", () => {
  const random = seeded(24);
  for (const round of upTo(200)) {
    const { options, rules, nameOf } = MAKERS[round % MAKERS.length](random);
    const strategy = STRATEGIES[round % STRATEGIES.length];
    const heuristics = strategy.startsWith("back")
      ? []
      : ["mrv", "degree", "lcv"].filter(() => random.below(2));
    const moves = randomMoves(rules, random);
    const events = constraintEvents(afterMoves(rules, moves), { strategy, heuristics });
    const all = { ...options, strategy, heuristics, hand: handOf(moves, nameOf) };
    assertFollows(all, events, random, (event) =>
      event.type === "wipeout" && strategy === "arc-consistency"
        ? { type: event.type, step: event.step }
        : event,
    );
  }
});

test("a move that cannot stand is a dead end, and one that names nothing is refused", () => {
  const eventsOf = (strategy, hand) => [...new Search({ ...AUSTRALIA, strategy, hand })];
  for (const hand of [
    ["WA = red", "NT = red"],
    ["NT != red", "NT != green", "NT != blue"],
  ]) {
    assert.deepEqual(eventsOf("forward-checking", hand), [
      { type: "wipeout", step: 1, variable: 1 },
    ]);
    for (const strategy of ["backtracking", "backjumping"])
      assert.deepEqual(eventsOf(strategy, hand), []);
  }
  for (const [hand, why] of [
    [["X = red"], /names no variable/],
    [["WA = yellow"], /names no value/],
    [["WA"], /has no = or !=/],
    [["WA = red", "WA != blue"], /after its variable has a value/],
  ])
    assert.throws(() => eventsOf("mrv", hand), { name: "RangeError", message: why });
});

test("the queue of arcs is first in, first out, and ends at the consistent domains", () => {
  const random = seeded(25);
  let revisions = 0;
  for (const round of upTo(120)) {
    const { options, rules, nameOf } = MAKERS[round % MAKERS.length](random);
    const moves = round % 3 ? randomMoves(rules, random) : [];
    const { engine } = laneOf({
      ...options,
      strategy: "arc-consistency",
      hand: handOf(moves, nameOf),
    });
    const { arcs, domains } = engine.inference("");
    const plain = domainsAfter(rules, moves, true);
    if (!plain.isDead)
      for (const it of plain.open) assert.deepEqual(domains[it], plain.domains[it], options.input);
    for (const [index, { variable, by }] of arcs.entries()) {
      const [before, { passed, waiting, added }] = [index, index + 1].map((it) =>
        engine.arcQueue(it),
      );
      const kept = waiting.slice(0, waiting.length - added);
      assert.deepEqual(before.waiting, [...passed, [variable, by], ...kept], options.input);
      if (rules.constraints) assert.ok(rules.constraints[by].scope.includes(variable));
      revisions++;
    }
  }
  assert.ok(revisions > 40, `${revisions} revisions`);
});

function sheetsOf(options, most) {
  const [set, sheets] = [laneOf({ ...options, strategy: "mrv" }).engine.examSet(7), []];
  for (let moves; sheets.length < most && moves !== null; ) {
    moves = set.take(1000);
    if (moves) sheets.push(moves);
  }
  return sheets;
}

/** The assignments that break no rule, leave a variable open, and empty no domain. */
function countSheets(rules, moves = []) {
  const { domains, open, isDead } = domainsAfter(rules, moves, false);
  if (isDead || open.length === 0) return 0;
  return open
    .filter((it) => it > (moves.at(-1)?.variable ?? -1))
    .flatMap((variable) =>
      domains[variable].map((value) => countSheets(rules, [...moves, { variable, value }])),
    )
    .reduce((sum, it) => sum + it, Number(moves.length > 0));
}

test("an exam set has thirty different sheets where thirty exist, each with the right key", () => {
  const random = seeded(26);
  for (const round of upTo(24)) {
    const { options, rules, nameOf } = MAKERS[round % MAKERS.length](random);
    const sheets = sheetsOf(options, 30);
    const different = new Set(sheets.map((it) => JSON.stringify(it))).size;
    assert.deepEqual(
      [sheets.length, different],
      Array(2).fill(Math.min(30, countSheets(rules))),
      options.input,
    );
    for (const moves of sheets) {
      const exam = laneOf({
        ...options,
        strategy: "forward-checking",
        hand: handOf(moves, nameOf),
      }).engine.exam();
      const [{ domains, open }, revised] = [false, true].map((it) =>
        domainsAfter(rules, moves, it),
      );
      const fewest = Math.min(...open.map((it) => domains[it].length));
      assert.deepEqual(
        [
          open.map((it) => exam.removed[it]),
          exam.tightest,
          exam.consistent && open.map((it) => exam.consistent[it]),
        ],
        [
          open.map((it) =>
            domainsAfter(rules, [], false).domains[it].filter(
              (value) => !domains[it].includes(value),
            ),
          ),
          open.filter((it) => domains[it].length === fewest),
          revised.isDead ? null : open.map((it) => revised.domains[it]),
        ],
        options.input,
      );
    }
  }
});

test("without moves by hand, the exam asks about one that removes something and is no dead end", () => {
  const random = seeded(27);
  for (const round of upTo(100)) {
    const { options, rules } = MAKERS[round % MAKERS.length](random);
    const start = domainsAfter(rules, [], false);
    const isGood = (moves) => {
      const { domains, open, isDead } = domainsAfter(rules, moves, false);
      return !isDead && open.some((it) => domains[it].length < start.domains[it].length);
    };
    const singles = start.open.flatMap((variable) =>
      start.domains[variable].map((value) => [{ variable, value, isStruck: false }]),
    );
    const { moves } = laneOf({ ...options, strategy: "mrv" }).engine.exam();
    if (singles.some(isGood)) assert.deepEqual(moves, singles.find(isGood), options.input);
  }
  const input = "A, B, C in 1..3\nA + B > C + 1";
  const { moves, removed } = laneOf({ problem: "csp", input, strategy: "mrv" }).engine.exam();
  assert.deepEqual(
    [handOf(moves, (it) => it + 1), removed[2]],
    [
      ["A = 1", "B = 2"],
      [1, 2],
    ],
  );
});

test("the tree of backjumping has only the values that each variable has", () => {
  const input = "A in 1..2\nB in 1..3\nC in {1}\nD in 1..2\nA != C\nD > A";
  for (const [hand, sizes] of [
    [[], [2, 3, 1, 2]],
    [["B != 2"], [2, 2, 1, 2]],
    [["B = 2"], [2, 1, 2]],
  ]) {
    const { at } = viewer(
      { problem: "csp", input, strategy: "backjumping", hand },
      { measured: true },
    );
    const marks = at(4).placed.map(({ mark }) => mark);
    const parents = [...new Set(marks.flatMap((it) => it.parent ?? []))];
    assert.ok(parents.length > 1);
    for (const parent of parents)
      assert.equal(
        marks.filter((it) => it.parent === parent).length,
        sizes[parent.id.length],
        `${hand}`,
      );
  }
  const { engine } = laneOf({ problem: "csp", input, strategy: "backjumping" });
  assert.equal(engine.unprunedNodes(), String(1 + 2 + 6 + 6 + 12));
});

test("a constraint with too many combinations is named, and is revised once it has fewer", () => {
  const input = "A, B in 1..100\nC in 1..11\nA + B + C < 6\nA != B";
  const at = (hand) => laneOf({ problem: "csp", input, strategy: "arc-consistency", hand }).engine;
  assert.deepEqual(at([]).arcQueue(0), {
    passed: [],
    waiting: [
      [0, 1],
      [1, 1],
    ],
    added: 0,
    postponed: [0],
  });
  assert.equal(at([]).inference("").domains[0].length, 100);
  assert.deepEqual(at(["C != 11"]).arcQueue(0).postponed, []);
  assert.deepEqual(at(["C != 11"]).inference("").domains, Array(3).fill([0, 1, 2]));
});
