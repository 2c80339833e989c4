import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readInput, Search } from "unchoose";
import { ClassSet, coverAsKnuth, Engine, initSync, toggleCoverCell } from "../../pkg/unchoose.js";
import { assertFollows } from "../support/agreement.js";
import { exactCoverEvents, inKnuthsFormat, randomMatrix, upTo } from "../support/exact-cover.js";
import { seeded } from "../support/random.js";

initSync({ module: readFileSync(new URL("../../pkg/optimised.wasm", import.meta.url)) });

const problem = "exact-cover";
const STRATEGIES = ["mrv", "backtracking"];
const totalsOf = (input, strategy) => new Search({ problem, input, strategy }).totals();

test("exact cover agrees with plain recursion, with secondary items and equal options too", () => {
  const random = seeded(31);
  const { below } = random;
  for (let round = 0; round < 150; round++) {
    const matrix = randomMatrix(random, 1 + below(9), below(4), below(22), 1, 1 + below(4));
    const strategy = STRATEGIES[round % 2];
    const events = [...exactCoverEvents(matrix, strategy)];
    assertFollows({ problem, input: inKnuthsFormat(matrix), strategy }, events, random);
  }
});

test("measuring finds the tree that the links step through, whatever the width of its sets", () => {
  const random = seeded(32);
  for (const shape of [
    [12, 2, 70, 3, 4],
    [20, 3, 200, 4, 6],
    [24, 0, 600, 6, 9],
    [70, 10, 900, 9, 16],
    [140, 0, 1500, 20, 30],
  ]) {
    for (const strategy of STRATEGIES) {
      const matrix = randomMatrix(random, ...shape);
      const options = { problem, input: inKnuthsFormat(matrix), strategy };
      const [stepped, sought] = [new Search(options), new Search(options)];
      for (let event = stepped.step(); event?.step < 4000; event = stepped.step()) {
        if (event.step % 499 > 0) continue;
        sought.seek(event.step);
        assert.deepEqual(sought.state(), stepped.state(), `${shape} ${strategy}`);
      }
      if (stepped.state().done) assert.equal(sought.totals().steps, stepped.state().step);
    }
  }
});

test("the published numbers of solutions", () => {
  const rows = (...counted) => counted.flatMap(([count, row]) => Array(count).fill(row)).join("\n");
  const ring = rows([3, "########"], [2, "###..###"], [3, "########"]);
  for (const [input, solutions] of [
    ["pentominoes: 3 x 20", 8],
    [`pentominoes:\n${ring}`, 520],
    ["langford: 7", 52],
    ["langford: 8", 300],
    ["langford: 5", 0],
    ["queens: 8", 92],
    ["queens: 1", 1],
    ["dominoes: 6 x 6", 6728],
    [`dominoes:\n.#####\n${rows([4, "######"])}\n#####.`, 0],
    [`sudoku:\n${rows([4, "...."])}`, 288],
    ["pieces:\nAA.B\nA..B\n...B\nboard: 2 x 3", 0],
    ["pieces:\nAA.BB\nA..B.\nboard: 2 x 3", 4],
  ])
    assert.equal(totalsOf(input).solution, solutions, input);
  assert.equal(totalsOf("langford: 7", "backtracking").solution, 52);
});

test("6 × 10 has 9,356 packings, and its last can be sought", () => {
  const search = new Search({ problem, input: "pentominoes: 6 x 10" });
  const { solution, steps } = search.totals();
  assert.equal(solution, 9356);
  search.seek(steps - 40_000);
  let last = null;
  for (let found = search.nextSolution(); found; found = search.nextSolution()) last = found;
  const { options } = readInput({ problem, input: "pentominoes: 6 x 10" });
  const covered = last.values.flatMap((option) => options[option]).sort((a, b) => a - b);
  assert.deepEqual([last.number, covered], [9356, upTo(72)]);
});

test("1,000 items and 20,000 options are followed far, and a tree may be 1,000 deep", () => {
  const options = upTo(20_000).map((at) => [at % 1000]);
  const input = inKnuthsFormat({ primary: 1000, secondary: 0, options });
  const search = new Search({ problem, input, strategy: "backtracking" });
  assert.deepEqual(search.nextSolution().values, upTo(1000));
  search.seek(300_000);
  const { number, values } = search.nextSolution();
  // The solutions count in base 20, with the last item's option as the last digit.
  const digits = values.map((option) => Math.floor(option / 1000));
  assert.equal(1 + digits.reduce((sum, digit) => 20 * sum + digit), number);
});

test("each move changes two pointers, keeps the node's own, and is undone in reverse", () => {
  const random = seeded(33);
  for (let round = 0; round < 12; round++) {
    const matrix = randomMatrix(random, 5, 2, 8, 1, 3);
    const engine = new Engine({ problem, input: inKnuthsFormat(matrix) });
    const chosen = [];
    let now = engine.coverLinks(0);
    for (let event = engine.step(); event; event = engine.step()) {
      const step = engine.coverStep();
      const frames = upTo((step?.moves ?? 0) + 1).map((made) => engine.coverLinks(made));
      assert.deepEqual(frames[0], { ...now, move: null });
      for (const after of frames.slice(1)) {
        const { line, node, between } = after.move;
        const [back, on] = line.endsWith("Item") ? ["left", "right"] : ["up", "down"];
        const [{ nodes, counts }, isOut] = [structuredClone(now), line.startsWith("un")];
        assert.deepEqual(between, [nodes[node][back], nodes[node][on]]);
        nodes[between[0]][on] = isOut ? between[1] : node;
        nodes[between[1]][back] = isOut ? between[0] : node;
        nodes[node].isOut = isOut;
        if (back === "up") counts[nodes[node].item] += isOut ? -1 : 1;
        assert.deepEqual([after.nodes, after.counts], [nodes, counts]);
        now = after;
      }
      const moves = frames.slice(1).map(({ move }) => [move.node, move.covering]);
      if (event.type === "choose") chosen.push({ moves, step });
      if (event.type === "backtrack") {
        const made = chosen.pop();
        assert.deepEqual(moves, made.moves.reverse());
        assert.deepEqual(step.options, made.step.options.reverse());
      }
      const at = engine.coverAt(engine.scene().node);
      const removed = chosen.flatMap((it) => it.step.options);
      assert.deepEqual(
        at.live,
        matrix.options.map((_, option) => !removed.includes(option)),
      );
      for (const item of upTo(7).filter((it) => !at.covered[it])) {
        const left = matrix.options.filter((it, option) => at.live[option] && it.includes(item));
        assert.equal(at.counts[item], left.length);
      }
    }
  }
});

test("Predict never offers a secondary item", () => {
  const engine = new Engine({ problem, input: "queens: 6" });
  const offered = [];
  do {
    const which = engine.question()?.which;
    if (which?.variable === null) offered.push(...which.options);
  } while (engine.step());
  assert.equal(Math.max(...offered), 11);
});

test("a class set has different sheets, each of which turns back before its first solution", () => {
  for (const strategy of STRATEGIES) {
    const set = new ClassSet({ problem, input: "queens: 4", strategy }, 1, true);
    const inputs = upTo(30).map(() => set.take(Number.POSITIVE_INFINITY).input);
    assert.equal(new Set(inputs).size, 30);
    for (const input of inputs) {
      const types = [...exactCoverEvents(readInput({ problem, input }), strategy)].map(
        (it) => it.type,
      );
      const steps = types.indexOf("solution") + 1;
      assert.ok(steps >= 16 && steps <= 22 && types.slice(0, steps).includes("backtrack"), input);
    }
  }
});

test("any text, written in Knuth's format, is the same matrix", () => {
  for (const input of [
    "pentominoes: L P U 3 x 5",
    "pentominoes:\n#####\n#####",
    "queens: 4",
    "langford: 3",
    "sudoku:\n1...\n..2.\n.3..\n...4",
    "A = {0, 1}\nB = {1, 0}",
    "A = {New York, New_York, a|b}\nB = {New York}",
  ]) {
    const [one, other] = [input, coverAsKnuth(input)].map((input) => readInput({ problem, input }));
    assert.deepEqual(
      [other.format, other.primary, other.options],
      ["knuth", one.primary, one.options],
    );
  }
});

test("a placement's cells and piece are those of its items", () => {
  for (const input of ["pentominoes: 5 x 5", "langford: 4", "dominoes:\n.##\n###"]) {
    const { options, board } = readInput({ problem, input });
    for (const [option, { piece, cells }] of board.placements.entries()) {
      const about = (list) => options[option].flatMap((item) => list[item] ?? []);
      assert.deepEqual(about(board.itemCells), cells);
      assert.deepEqual(about(board.itemPieces), input.startsWith("d") ? [] : [piece]);
    }
  }
  const { board } = readInput({ problem, input: "pentominoes: 6 x 10" });
  assert.equal(board.placements.length, 2056);
});

test("a cell of a shape is toggled, the shape grows, and comments stay", () => {
  for (const [input, row, column, expected] of [
    ["dominoes: 2 x 3", 0, 1, "dominoes:\n#.#\n###"],
    ["dominoes:\n##\n// a wall\n#.\n", -1, 2, "dominoes:\n..#\n##.\n// a wall\n#..\n"],
    ["pentominoes: L P 1 x 2", 1, -1, "pentominoes: L P\n.##\n#.."],
    ["pieces:\nAA\nboard:\n..", 0, 0, "pieces:\nAA\nboard:\n#."],
  ])
    assert.equal(toggleCoverCell(input, row, column), expected);
  assert.throws(() => toggleCoverCell("dominoes:\n#", 0, 0), /has no cell/);
  assert.throws(() => toggleCoverCell("dominoes: 1 x 32", 0, 32), /limited to 32 × 32/);
  assert.throws(() => toggleCoverCell("queens: 4", 0, 0), /is no packing/);
});
