import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { page } from "../support/page.js";
import { seeded } from "../support/random.js";
import { subsetSumEvents } from "../support/subset-sum.js";

const search = (input, target, strategy) =>
  new Search({ problem: "subset-sum", input, target, strategy });
const upTo = (count, step) => Array.from({ length: count }, (_, index) => step * (index + 1));

test("two well-known searches have their published lengths", () => {
  const lengthOf = (...options) => {
    const { steps, solution } = search(...options).totals();
    return [steps, solution];
  };
  assert.deepEqual(lengthOf("3 5 6 7", 15), [22, 1]);
  assert.deepEqual(lengthOf("5 10 12 13 15 18", 30), [65, 3]);
});

test("stepping, going back, seeking and measuring agree with plain recursion", () => {
  const { below, pick } = seeded(3);
  for (let round = 0; round < 300; round++) {
    const numbers = Array.from(
      { length: 1 + below(round % 50 ? 9 : 16) },
      () => 1 + below(pick([5, 30, 1e9])),
    );
    const target = numbers.reduce((sum, number) => sum + number * below(2), pick([0, 0, 0, 1]));
    const strategy = pick(["backtracking", "backtracking", "brute-force"]);
    const [events, ours] = [
      subsetSumEvents(numbers, target, strategy),
      search(numbers.join(" "), target, strategy),
    ];
    const context = `${numbers} to ${target} by ${strategy}`;
    const levels = [1];
    for (const { type, variable } of events)
      if (type === "choose") levels[variable + 1] = (levels[variable + 1] ?? 0) + 1;
    assert.deepEqual(ours.levels(), levels, context);
    assert.equal(ours.totals().steps, events.length, context);
    assert.equal(
      ours.totals().conflict,
      events.filter(({ type }) => type === "conflict").length,
      context,
    );
    assert.deepEqual(
      ours.nextSolution(),
      events.find(({ type }) => type === "solution") ?? null,
      context,
    );
    for (let seek = 0; seek < 5; seek++) {
      const step = 1 + below(events.length);
      const values = numbers.map(() => null);
      for (const { type, variable, value } of events.slice(0, step))
        if (type === "choose" || type === "backtrack")
          values[variable] = type === "choose" ? value : null;
      ours.seek(step);
      assert.deepEqual(ours.state().values, values, context);
      assert.deepEqual(ours.stepBack(), events[step - 1], context);
    }
    ours.seek(0);
    if (events.length < 5000) assert.deepEqual([...ours], events, context);
    ours.free();
  }
});

test("a large search has as many solutions as a table of sums counts", () => {
  const [numbers, target] = [upTo(25, 1), 150];
  const ways = [1, ...Array(target).fill(0)];
  for (const number of numbers)
    for (let sum = target; sum >= number; sum--) ways[sum] += ways[sum - number];
  assert.equal(search(numbers.join(" "), target).totals().solution, ways[target]);
});

test("a search that would run too long gives up at its limit, and stays where it was", () => {
  const endless = search(upTo(64, 2).join(" "), 2081);
  endless.seek(1000);
  assert.throws(() => endless.nextSolution(), {
    name: "RangeError",
    message: /limited to step \d+/,
  });
  assert.throws(() => endless.totals(), { name: "RangeError", message: /limited to \d+ steps/ });
  assert.equal(endless.step().step, 1001);
  const short = search("2 4", 6);
  short.seek(1e15);
  assert.equal(short.state().done, true);
});

test("the parts of a binary tree are many, and measuring them gives its totals", () => {
  const options = {
    problem: "subset-sum",
    input: upTo(20, 2).join(" "),
    target: 211,
    strategy: "backtracking",
  };
  const [worker, main] = [0, 1].map(() => new page.Lane(page.problemOf(options), options).engine);
  const parts = main.parts();
  const sizes = parts.map((part) => {
    worker.measurePart(part, Infinity);
    const sent = worker.takeMeasured();
    main.addMeasured(sent);
    return sent.length;
  });
  assert.ok(parts.length >= 40 && parts.length < 200 && Math.max(...sizes) > 0);
  assert.ok(main.measure(Infinity));
  assert.deepEqual(main.totals(), new Search(options).totals());
  const nodes = parts.map((part) => {
    let found = null;
    while (!found) found = main.nodeDetails(part);
    return found[1].nodes;
  });
  assert.ok(Math.max(...nodes) < main.totals().choose / 10);
});

test("numbers are read as people write them", () => {
  const expected = [...search("3 5 6 7", 15)];
  for (const input of [
    "3,5,6,7",
    "3, 5, 6 and 7.",
    "[3, 5, 6, 7]",
    "S = {3,5,6,7}",
    "int[] w = {3, 5, 6, 7};",
    "int w[4] = {3, 5, 6, 7};",
    "np.array([3, 5, 6, 7])",
    "\ufeff3\r\n5\r\n\r\n6\r\n7\r\n",
    "Weights\n3.0\t5.00\t+6\t7\t\t",
    'sep=;\n"3";"5";"6";"7"',
    "# week 2\n3,5\n6 7 // the last 1",
    "3 5 6 7\nTarget: 15",
  ])
    assert.deepEqual([...search(input, 15)], expected, input);
  assert.deepEqual([...search("target = 15\n3 5 6 7")], expected);
  assert.equal(search("100,200,300", 600).nextSolution().values.length, 3);
});

test("a refusal names the line and the cause", () => {
  for (const [input, message] of [
    ["3 5\n0", /line 2: "0" is zero/],
    ["3\n\n-5", /line 3: "-5" is negative/],
    ["3 2.5", /line 1: "2.5" is a fraction/],
    ["1/2", /fraction/],
    ["1..9", /not a whole number/],
    ["Item\tWeight\n1\t10\n2\t20", /line 1: "Item Weight" heads several columns/],
    ["1.000", /fraction/],
    ["1,5;2,5", /"1,5" could be one number or several/],
    ["1,200 3,400", /"1,200" could be/],
    ["1,000,000", /could be/],
    ["3\nfive\n6", /line 2: "five" is not a whole number/],
    ["S = 3 5\nW = 8", /line 2: "W" starts a second list/],
    ["1000000001", /above 1000000000/],
    ["9".repeat(30), /above/],
    [upTo(65, 1).join("\n"), /line 65: .* limit of 64/],
    [" \n", /no number/],
    ["1 ".repeat(1e6), /limited to 100000/],
  ])
    assert.throws(() => search(input, 8), { name: "RangeError", message }, input.slice(0, 20));
});

test("a wrong option is named with what it accepts", () => {
  const options = { problem: "subset-sum", input: "1 2", target: 3 };
  for (const [change, message] of [
    [{ problem: "chess" }, /problem must be one of queens, subset-sum/],
    [{ strategy: "mrv" }, /strategy must be one of backtracking, brute-force, not "mrv"/],
    [{ target: undefined }, /target must be a whole number/],
    [{ target: 2.5 }, /target must be/],
    [{ input: [1, 2] }, /input must be a string/],
    [{ n: 4 }, /"n" is not one of them/],
  ])
    assert.throws(() => new Search({ ...options, ...change }), { message });
  assert.equal(new Search({ problem: "queens", n: 4 }).totals().steps, 78);
});
