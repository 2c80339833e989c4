// Clause learning, against a plain solver, a proof checker and CaDiCaL.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Search } from "unchoose";
import { findCadical } from "../../build/programs.js";
import {
  dimacs,
  firstUnfounded,
  learningEvents,
  parityLadder,
  pigeons,
  randomFormula,
  readProof,
} from "../support/learning.js";
import { seeded } from "../support/random.js";

const searchOf = (formula, heuristics = []) =>
  new Search({ problem: "sat", input: dimacs(formula), strategy: "cdcl", heuristics });
const ORDERS = [[], ["vsids"]];

const random = seeded(25);
const ODD = [
  { variables: 0, clauses: [] },
  { variables: 3, clauses: [] },
  { variables: 2, clauses: [[1], []] },
  { variables: 1, clauses: [[1], [-1]] },
  { variables: 4, clauses: [[-3], [3, 3, -2], [1, -1], [-3]] },
];
const SMALL = Array.from({ length: 80 }, (_, at) => {
  const variables = 2 + random.below(22);
  return at % 2
    ? randomFormula(random, variables, Math.round(4.4 * variables))
    : randomFormula(random, variables, 3 * variables, () =>
        random.pick([1, 2, 2, 3, 3, 3, 4, 4, 5]),
      );
});

test("the events are those of a plain solver, with and without VSIDS", () => {
  let [jumps, refuted] = [0, 0];
  for (const formula of [...ODD, ...SMALL, pigeons(3), parityLadder(5)])
    for (const heuristics of ORDERS) {
      const events = [...searchOf(formula, heuristics)];
      assert.deepEqual(events, learningEvents(formula, heuristics.length > 0), dimacs(formula));
      jumps += events.filter(
        (it, at) => it.type === "learn" && it.level < events[at - 2]?.level - 1,
      ).length;
      refuted += Number(events.at(-1)?.type === "learn");
    }
  assert.ok(jumps > 20 && refuted > 20 && refuted < 150, `${jumps} jumps, ${refuted} refuted`);
});

test("stepping back and seeking give the same events, values and counts", () => {
  for (const formula of [...ODD, ...SMALL.slice(0, 12), pigeons(4)]) {
    const [search, events] = [searchOf(formula), learningEvents(formula)];
    const types = ["choose", "conflict", "backtrack", "solution", "wipeout", "expand", "cut"];
    const counts = Object.fromEntries([...types, "learn"].map((type) => [type, 0]));
    const values = Array(formula.variables).fill(null);
    const states = [null, ...events].map((event, step) => {
      if (event) counts[event.type]++;
      if (event?.type === "choose") values[event.variable] = event.value;
      if (event?.type === "backtrack") values[event.variable] = null;
      return structuredClone({ step, done: step === events.length, values, counts, event });
    });
    assert.deepEqual(search.totals(), { steps: events.length, ...counts });
    assert.deepEqual(search.nextSolution(), counts.solution ? events.at(-1) : null);
    for (const state of [...states].reverse()) {
      assert.deepEqual(search.state(), state);
      assert.deepEqual(search.stepBack(), state.event);
    }
    for (let tries = 0; tries < 20; tries++) {
      const state = random.pick(states);
      search.seek(state.step);
      assert.deepEqual(search.state(), state);
    }
    const levels = [1];
    for (const { reason, level } of events)
      if (reason === null) levels[level] = (levels[level] ?? 0) + 1;
    assert.deepEqual(search.levels(), levels);
  }
});

test("each learned clause follows by unit propagation, and they are the proof", () => {
  for (const formula of [...SMALL, pigeons(4), parityLadder(8)])
    for (const heuristics of ORDERS) {
      const search = searchOf(formula, heuristics);
      const learned = [...search].flatMap((it) => (it.type === "learn" ? [it.clause] : []));
      assert.equal(firstUnfounded(learned, formula.clauses), -1, dimacs(formula));
      if (search.totals().solution) assert.throws(() => search.proof(), /has a solution/);
      else assert.deepEqual([readProof(search.proof()), learned.at(-1)], [learned, []]);
    }
  assert.equal(searchOf(ODD[2]).proof(), "0\n");
});

test("the checker refuses a proof with its first half left out", () => {
  const proof = readProof(searchOf(pigeons(3)).proof());
  assert.notEqual(firstUnfounded(proof.slice(proof.length / 2), pigeons(3).clauses), -1);
});

test("CaDiCaL gives the same verdicts", { skip: !findCadical() }, () => {
  const [dice, verdicts] = [seeded(26), new Set()];
  for (let variables = 30; variables < 70; variables++) {
    const formula = randomFormula(dice, variables, Math.round(4.3 * variables));
    const { status } = spawnSync(findCadical(), ["-q", "-n"], { input: dimacs(formula) });
    verdicts.add(status);
    for (const heuristics of ORDERS) {
      const found = searchOf(formula, heuristics).nextSolution();
      assert.equal(found ? 10 : 20, status, dimacs(formula));
      const isTrue = (it) => found.values[Math.abs(it) - 1] === Number(it > 0);
      if (found) assert.ok(formula.clauses.every((clause) => clause.some(isTrue)));
    }
  }
  assert.equal(verdicts.size, 2);
});

test("a parity formula of 60 variables takes thousands of steps, and seven birds finish", () => {
  for (const heuristics of ORDERS) {
    const { steps, solution } = searchOf(parityLadder(20), heuristics).totals();
    assert.ok(steps < 20_000 && solution === 0, `${steps} steps`);
    assert.equal(searchOf(pigeons(6), heuristics).totals().solution, 0);
  }
});

test("a hard formula can be followed to a limit, which each refusal names", () => {
  const search = searchOf(pigeons(13));
  let reach = 0;
  assert.throws(
    () => search.totals(),
    ({ message }) => {
      reach = Number(message.match(/of cdcl are limited to (\d+) steps/)[1]);
      return reach > 50_000;
    },
  );
  for (const call of [() => search.nextSolution(), () => search.seek(1e7), () => search.proof()])
    assert.throws(call, { name: "RangeError", message: new RegExp(`limited to (step )?${reach}`) });
  assert.equal(search.state().step, 0);
  search.seek(reach);
  assert.equal(search.state().done, false);
  assert.throws(() => search.step(), /limited to step/);
});

test("what belongs to clause learning is refused elsewhere, and the reverse", () => {
  const options = { problem: "sat", input: "a or b" };
  const refuses = (more, message) =>
    assert.throws(() => new Search({ ...options, ...more }), { name: "RangeError", message });
  refuses({ strategy: "mrv", heuristics: ["vsids"] }, /vsids, which needs the strategy cdcl/);
  refuses({ strategy: "cdcl", heuristics: ["mrv"] }, /mrv, which needs the strategy forward/);
  refuses({ problem: "csp", input: "A in 1..2", strategy: "cdcl" }, /strategy must be one of/);
  const dpll = new Search({ ...options, strategy: "mrv" });
  assert.ok(!("learn" in dpll.totals()) && !("learn" in dpll.state().counts));
  assert.throws(() => dpll.proof(), /needs the problem sat and the strategy cdcl/);
  assert.throws(() => searchOf(pigeons(2)).estimate(), /depends on the steps taken before/);
});
