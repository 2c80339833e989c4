import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { page } from "../support/page.js";
import { PROBLEMS_WITH_SOLVERS, plainSheet } from "../support/plain-sheets.js";
import { referenceEvents } from "../support/reference.js";

const setupOf = (stated) => ({ ...page.initialSetup(page.problemOf(stated)), ...stated });

function laneOf(setup) {
  const problem = page.problemOf(setup);
  return new page.Lane(problem, problem.search.optionsOf(setup, setup.strategy, true));
}

/** The setup of each sheet, and what is said if there are too few. */
function sheetsOf(stated, most, number = 1) {
  const [setup, sheets] = [setupOf(stated), []];
  const source = page.classSet(setup, laneOf(setup), number);
  while (sheets.length < most) {
    const sheet = source.take();
    if (sheet === null) return { sheets, shortage: source.shortage(sheets.length) };
    if (sheet) sheets.push({ ...setup, ...sheet.change });
  }
  return { sheets };
}

/** Under arc consistency, any variable that runs empty will do. */
const brief = ({ type, variable, value, jumped, bound }) =>
  [type, type !== "wipeout" && variable, value, jumped, bound].join(" ");

function keyOf(setup) {
  const lane = laneOf(setup);
  const [end, key] = [lane.engine.sheetEnd(99), []];
  while (lane.step < end) if (lane.go({ step: lane.step + 1 }).arrived) key.push(brief(lane.event));
  lane.dispose();
  return key;
}

/** A link holds only a set's number, so these must never change. */
const DIGESTS = {
  queens: "afd5c3aaca57",
  colouring: "90fd95dc6aaa",
  sudoku: "a822264a3bab",
  sat: "15d1d8dfced3",
  cdcl: "609dad1ca90e",
  csp: "8180cffff428",
  "subset-sum": "9118bdc2d056",
  "word-search": "28213afa6008",
  "exact-cover": "8180a5ed44cf",
};

for (const problem of PROBLEMS_WITH_SOLVERS) {
  test(`${problem} has thirty different sheets of like difficulty under each strategy`, () => {
    const digest = createHash("sha256");
    const methods = page.strategiesOf(problem).map((strategy) => ({ strategy }));
    if (problem === "colouring") methods.push({ strategy: "mrv", heuristics: ["degree"] });
    for (const method of methods) {
      const { sheets } = sheetsOf({ problem, ...method }, 30);
      const puzzles = sheets.map((it) => JSON.stringify([it.input, it.target, it.given, it.costs]));
      assert.equal(new Set(puzzles).size, 30, method.strategy);
      if (method.strategy !== "cdcl") digest.update(puzzles.join());
      else
        assert.equal(
          createHash("sha256").update(puzzles.join()).digest("hex").slice(0, 12),
          DIGESTS.cdcl,
        );

      const keys = sheets.map(plainSheet);
      const lengths = keys.map(({ length }) => length);
      assert.ok(Math.max(...lengths) <= Math.min(32, 1.4 * Math.min(...lengths)), `${lengths}`);
      const turnsBack = ({ type, jumped }) => jumped ?? ["backtrack", "cut"].includes(type);
      for (const [index, key] of keys.entries()) {
        assert.ok(key.some(turnsBack), puzzles[index]);
        assert.deepEqual(keyOf(sheets[index]), key.map(brief), puzzles[index]);
      }
      // Nobody can copy a neighbour's table. That of subset sum also has the sums.
      const tables = keys.map((key) => key.map(brief).join());
      if (problem !== "subset-sum") assert.equal(new Set(tables).size, 30, method.strategy);
    }
    assert.equal(digest.digest("hex").slice(0, 12), DIGESTS[problem]);
  });
}

test("a set of new puzzles depends on its number, and not on the puzzle on the stage", () => {
  const inputs = (stated, number) =>
    sheetsOf({ problem: "word-search", ...stated }, 3, number).sheets.map(({ input }) => input);
  assert.deepEqual(inputs({ input: "ab\ncd", words: "ab", moves: 8 }, 7), inputs({}, 7));
  assert.notDeepEqual(inputs({}, 8), inputs({}, 7));
});

test("stretches of a search share no step, and each turns back", () => {
  const events = referenceEvents({ n: 7 });
  const starts = sheetsOf({ n: 7, source: "search" }, 30).sheets.map(({ step }) => step);
  assert.deepEqual(starts.slice(0, 3), [3750, 691, 3676]);
  const steps = starts.flatMap((start) => events.slice(start, start + 32));
  assert.equal(new Set(steps).size, 30 * 32);
  for (const start of starts) {
    assert.equal(events[start - 1]?.type ?? "choose", "choose");
    assert.ok(events.slice(start, start + 32).some(({ type }) => type === "backtrack"));
  }
});

test("where there are too few good sheets, it says so and repeats none", () => {
  const { sheets, shortage } = sheetsOf({ n: 4, source: "search" }, 30);
  assert.equal(sheets.length, 2);
  assert.match(shortage, /^Only 2 good sheets could be cut from this search/);
  assert.match(sheetsOf({ problem: "subset-sum", source: "search" }, 30).shortage, /^No good/);
  assert.match(
    sheetsOf({ strategy: "branch-and-bound", source: "search" }, 1).shortage,
    /frontier/,
  );
  assert.match(
    sheetsOf({ problem: "sat", strategy: "cdcl", source: "search" }, 1).shortage,
    /what it has learned/,
  );
});
