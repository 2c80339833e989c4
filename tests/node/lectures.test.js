// What the captions of the built-in lectures claim, against the engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { page } from "../support/page.js";

const stops = page.LECTURES.flatMap((lecture) => lecture.stops);

/** The stop whose caption has these words: its search, and the events that Page Down goes through. */
function stopSaying(words) {
  const { problem, stated } = page.readLink(
    stops.find(({ caption }) => caption.includes(words)).link,
  );
  const setup = { ...page.initialSetup(problem), ...stated };
  const search = new Search(problem.search.optionsOf(setup, setup.strategy, true));
  search.seek(setup.step);
  const events = Array.from({ length: (setup.until || setup.step + 30) - setup.step }, () =>
    search.step(),
  ).filter(Boolean);
  return { search, events, types: events.map(({ type }) => type) };
}

test("every stop's link reads without a fault", () => {
  assert.deepEqual(
    stops.flatMap(({ link }) => page.readLink(link).faults),
    [],
  );
});

test("the Recursion lecture starts with whole searches of subsets and permutations", () => {
  const plays = page.LECTURES[0].stops
    .slice(0, 6)
    .filter(({ link }) => link.includes("clicker=play"));
  const totals = plays.map(({ link, caption }) => {
    const { problem, stated } = page.readLink(link);
    const setup = { ...page.initialSetup(problem), ...stated };
    Object.assign(setup, problem.editor.fixLink(setup, stated)[0][0]);
    const search = new Search(problem.search.optionsOf(setup, setup.strategy, true));
    search.seek(setup.until);
    assert.equal(search.step(), null);
    return [search.totals().solution, caption.match(/(\w+) (leaves|orders)/)[1]];
  });
  assert.deepEqual(totals, [
    [8, "eight"],
    [6, "six"],
  ]);
});

test("each stop shows what its caption says", () => {
  assert.deepEqual(stopSaying("no safe square").types, Array(4).fill("conflict"));
  assert.deepEqual(stopSaying("A dead end").types, [...Array(4).fill("conflict"), "backtrack"]);
  assert.deepEqual(stopSaying("its own loop goes on").types, ["backtrack", "choose"]);
  assert.deepEqual(stopSaying("The base case").types, ["solution", "backtrack"]);
  assert.ok(
    stopSaying("Pitfall one")
      .events.at(-1)
      .attackers.some(({ removed }) => removed),
  );
  const { counts } = stopSaying("most choices are undone").search.state();
  assert.ok(counts.solution === 1 && counts.backtrack > 0.9 * counts.choose);
  const levels = stopSaying("middle levels").search.levels();
  assert.ok(levels[4] + levels[5] + levels[6] > 2057 / 2);
  assert.deepEqual(
    new Set(stopSaying("Two bounds").events.flatMap(({ reason }) => reason ?? [])),
    new Set(["over", "short"]),
  );
  assert.ok(stopSaying("cuts every node").types.includes("cut"));
  assert.equal(stopSaying("An empty domain").types.at(-1), "wipeout");
  assert.equal(stopSaying("needs no guess").search.totals().wipeout, 0);
  const { input } = page.readLink(
    stops.find(({ caption }) => caption.includes("Counted in nodes")).link,
  ).stated;
  const nodes = ["backtracking", "forward-checking", "mrv", "arc-consistency"].map(
    (strategy) => new Search({ problem: "sudoku", input, strategy }).totals().choose,
  );
  assert.ok(
    nodes.slice(1).every((it, index) => it < nodes[index]),
    String(nodes),
  );
  assert.equal(stopSaying("Which constraint fails").types.at(-1), "conflict");
  assert.equal(stopSaying("least constraining").events[0].value, 1);
  assert.equal(
    stopSaying("meets that again").events.filter(
      ({ type, variable }) => type === "backtrack" && variable === 3,
    ).length,
    4,
  );
  assert.deepEqual(
    stopSaying("straight back to A").events.map(({ variable, jumped }) => [variable, jumped]),
    [
      [3, false],
      [2, true],
      [1, true],
      [0, false],
    ],
  );
  assert.deepEqual(stopSaying("shortest column").types, ["choose", "choose", "wipeout"]);
  assert.equal(stopSaying("makes the implication graph").types.at(-1), "conflict");
  const jump = stopSaying("so jump over it").events;
  assert.deepEqual([jump[0].clause, jump[0].level, jump.at(-1).reason], [[-2, -5], 1, [-2, -5]]);
  assert.deepEqual(stopSaying("When b is true again").events[1].reason, [-2, -5]);
  assert.deepEqual(stopSaying("learning the empty clause").events.at(-1).clause, []);
  assert.deepEqual(
    ["To choose is", "To unchoose, relink"].map((it) => stopSaying(it).search.state().event.type),
    ["choose", "backtrack"],
  );
  for (const packing of ["A packing is", "all twelve"])
    assert.equal(stopSaying(packing).types.at(-1), "solution");
  assert.deepEqual(stopSaying("is called DPLL").types, ["choose", "choose", "wipeout"]);
  assert.equal(stopSaying("comes out right").types.at(-1), "solution");
  const second = stopSaying("A second conflict").events;
  assert.deepEqual(second.find(({ type }) => type === "learn").clause, [-1]);
  const cheapest = stopSaying("this board is the cheapest");
  assert.ok(cheapest.types.includes("cut") && !cheapest.types.includes("solution"));
  assert.equal(cheapest.search.state().counts.solution, 1);
});
