import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTrace, Search } from "unchoose";
import { page } from "../support/page.js";
import { seeded } from "../support/random.js";

const FOUR = { n: 4 };
const linesOf = (options) =>
  [...new Search(options)].map(({ type, row, col }) =>
    col === undefined ? type : `${type} ${row} ${col}`,
  );
const mistakeOf = (trace, options = FOUR) => {
  const { line, kind } = checkTrace(trace, options).mistake ?? {};
  return [line, kind];
};

test("the report names the square, the queen and the cause", () => {
  const { ok, complete, solutions, shapes, mistake } = checkTrace(
    "choose 0 0\nchoose 1 2\nchoose 2 1\n",
    FOUR,
  );
  assert.deepEqual(
    [ok, complete, solutions, shapes],
    [false, false, 0, [{ shape: "choose # #", meaning: "choose", count: 3 }]],
  );
  assert.deepEqual(mistake, {
    line: 3,
    kind: "illegal",
    message:
      "Line 3 puts a queen on row 2, column 1, which the queen in row 1 attacks along an antidiagonal. Your program never rejects a square on an antidiagonal.",
  });
});

test("each typical line gets its meaning", () => {
  for (const [meaning, lines] of Object.entries({
    choose: [
      "Placing queen at (0, 1)",
      "Placed queen on: 0,1",
      "put Q at row=0, col=1",
      "👑 Step 7: placing queen 1 at (0, 1)",
      "No conflict, placing at 0 1",
      "Trying (0, 1)... placed",
    ],
    conflict: [
      "conflict 1 0",
      "Cannot place Q at (1,0)",
      "(1, 0) is not safe",
      "can't put a queen on 1,0",
      "(1,0) is attacked by (0,0)",
      "Conflict at (1, 0), backtracking",
    ],
    backtrack: [
      "backtrack 0 1",
      "Removing queen from (0, 1)",
      "Backtracking...",
      "Dead end, taking back (0, 1)",
    ],
    solution: ["solution", "Solution found: [1, 3, 0, 2]", "Solution #1"],
    ignore: [
      "Trying row 1, column 0",
      "Trying to place a queen at (1, 0)",
      ". Q . .",
      "0 1 0 0",
      "Total solutions: 2",
      "No solution here",
      "Partial solution: [0, 2]",
      "backtrack(2)",
      "\tat Queens.place(Queens.java:12)",
      "    at place (/tmp/q.js:12:5)",
      "(1, 2) is safe",
    ],
  }))
    for (const line of lines)
      assert.equal(
        checkTrace(`choose 0 1\n${line}\nchoose 1 3`, FOUR).shapes.at(-1).meaning,
        meaning,
        line,
      );
});

test("a shape is corrected by its meaning, or by the places of its numbers", () => {
  const trace = linesOf(FOUR)
    .flatMap(
      (line) =>
        line
          .match(/choose (\d) (\d)/)
          ?.slice(1)
          .join(" of col ") ?? [],
    )
    .map((it) => `Q in row ${it}`)
    .join("\n");
  assert.throws(() => checkTrace(trace, FOUR), {
    name: "RangeError",
    message: /print\("choose", row, col\)/,
  });
  assert.equal(
    checkTrace(trace, { n: 4, read: { "Q in row # of col #": "choose" } }).complete,
    true,
  );
  assert.throws(() => checkTrace("choose 9 0 0", FOUR), {
    name: "RangeError",
    kind: "unclear-numbers",
    message: /Line 1: it is not clear which numbers/,
  });
  assert.deepEqual(
    mistakeOf("choose 9 0 0\nchoose 9 1 1", { n: 4, read: { "choose # # #": "choose 2 3" } }),
    [2, "illegal"],
  );
});

test("Sudoku and colouring are read in their own terms", () => {
  const sudoku = { problem: "sudoku", input: "..3...12.24.4.2." };
  for (const line of [
    "choose 0 1 3",
    "Placing 3 at 0 1",
    "set r0c1 = 3",
    "[depth 1] put 3 in (0, 1)",
    "choose row 0, col 1, value 3",
    "place board[0][1] = 3",
  ])
    assert.match(
      checkTrace(line, sudoku).message,
      /writes 3 in row 0, column 1, which its row already has/,
      line,
    );
  const numbered = { problem: "colouring", input: "1 2\n2 3", colours: 2 };
  for (const line of [
    "choose # 7",
    "Assign color 7 to vertex #",
    "Coloring node # with 7",
    "assign 7 to #",
  ])
    assert.match(
      checkTrace([1, 2].map((it) => line.replace("#", it)).join("\n"), numbered).message,
      /gives vertex 2 colour 7, which its neighbour 1/,
      line,
    );
  assert.match(
    checkTrace("choose 1 a1\nchoose 2 a2\nchoose 3 a3", numbered).message,
    /one colour too many/,
  );
});

test("the page's own exports are right traces, under the strategy that made them", () => {
  for (const link of [
    "n=6",
    "n=5&from=1&levels=column&given=2.2",
    "problem=sudoku",
    "problem=colouring",
    "problem=colouring&input=1+2%0A2+3&colours=7",
    `problem=colouring&input=${encodeURIComponent("New Town\t=x\n=x\tred")}`,
  ]) {
    for (const strategy of ["backtracking", "forward-checking", "arc-consistency"]) {
      const { problem, stated } = page.readLink(link);
      const setup = { ...page.initialSetup(problem), ...stated, strategy };
      const [lane, words] = [
        new page.Lane(problem, problem.search.optionsOf(setup, strategy, true)),
        problem.words(setup),
      ];
      lane.go({});
      for (const { head, line } of Object.values(page.TRACE_FORMATS)) {
        const trace =
          head(lane, words) +
          lane
            .trace(1, lane.step)
            .map((row) => line(row, lane, words))
            .join("");
        const report = checkTrace(trace, {
          ...lane.options,
          from: setup.from,
          levels: setup.levels,
          all: true,
        });
        assert.deepEqual(
          [report.complete, report.solutions],
          [true, lane.scene.counts.solution],
          `${link}, ${strategy}: ${report.message}`,
        );
      }
    }
  }
});

test("any order of rows and columns is right, and leaving out any one subtree is not", () => {
  const { below } = seeded(31);
  const shuffled = (items) =>
    items
      .map((it) => [below(1000), it])
      .sort(([one], [other]) => one - other)
      .map(([, it]) => it);
  for (let round = 0; round < 300; round++) {
    const [n, lines, nodes] = [2 + below(5), [], []];
    const [hasConflicts, hasBacktracks] = [below(2), below(2)];
    const order = shuffled([...Array(n).keys()]);
    (function explore(placed) {
      const row = order[placed.length];
      for (const col of row === undefined ? [] : shuffled(order)) {
        if (placed.some(([r, c]) => c === col || Math.abs(r - row) === Math.abs(c - col))) {
          if (hasConflicts) lines.push(`conflict ${row} ${col}`);
          continue;
        }
        const first = lines.push(`choose ${row} ${col}`) - 1;
        explore([...placed, [row, col]]);
        if (hasBacktracks) lines.push(`backtrack ${row} ${col}`);
        nodes.push([first, lines.length - first]);
      }
    })([]);
    assert.equal(checkTrace(lines.join("\n"), { n }).complete, true, lines.join("; "));
    if (n < 4 || !hasBacktracks) continue;
    lines.splice(...nodes[below(nodes.length)]);
    assert.match(
      mistakeOf(lines.join("\n"), { n, all: true })[1],
      /missed|unfinished/,
      lines.join("; "),
    );
  }
});

test("a program may stop at a solution, unless it must find all", () => {
  const trace = [...linesOf(FOUR).slice(0, 31), "backtrack 3 2", "backtrack 0 1"].join("\n");
  assert.deepEqual([checkTrace(trace, FOUR).ok, checkTrace(trace, FOUR).complete], [true, false]);
  assert.deepEqual(mistakeOf(trace, { n: 4, all: true }), [33, "wrong-backtrack"]);
});

test("a trace without end is judged up to the limit, and the report says so", () => {
  const { ok, complete, truncated, lines, message } = checkTrace(
    `choose 0 0\n${"thinking\n".repeat(1e6)}`,
    FOUR,
  );
  assert.deepEqual([ok, complete, truncated, lines], [true, false, true, 1e6]);
  assert.match(message, /1,000,000 lines/);
  assert.equal(checkTrace(`choose 0 0\n${"\n".repeat(1e6 - 1)}`, FOUR).truncated, false);
});

test("wrong arguments are refused by name", () => {
  for (const [args, name, message] of [
    [[4, FOUR], "TypeError", /trace must be a string/],
    [["", { n: 4, every: true }], "TypeError", /every/],
    [["", { n: 4, strategy: "mrv" }], "RangeError", /strategy must be one of/],
    [["", { n: 4, read: { a: "maybe" } }], "RangeError", /meaning in read/],
    [["", { problem: "sat", input: "a" }], "RangeError", /cannot be checked/],
  ])
    assert.throws(() => checkTrace(...args), { name, message });
});

test("no damaged trace panics, in the judge or on the stage", () => {
  const { below, pick } = seeded(32);
  const scraps = [
    ...'0123459 \n\n\r,;-#([)]{}":é👑\0\u0001\u001b',
    "choose ",
    "\nbacktrack\n",
    "\nsolution\n",
    "99999999999",
    " b2",
    "\nTrying (1, 1)\n",
    "] = -1",
    "WA ",
    " red",
    "Step,Outcome\n",
    '{"type":"choose","variable":',
    "",
  ];
  const samples = [
    ["n=4", linesOf(FOUR).join("\n")],
    ["n=4", "Q...\n....\n....\n....\n\nQ...\n..Q.\n....\n....\n"],
    ["n=4&given=1.3", "try a1\ntry b1\nundo b1\nb[2][0] = 1\nundo c3\nundo d3"],
    ["problem=colouring&input=0+1%0A1+2", "c[1] = 1\nc[2] = 2\nc[3] = 1\nc[3] = 0\nundo 2"],
    [
      "problem=sudoku",
      "choose 0 0 1\nconflict 0 1 1\nchoose 0 1 4\nbacktrack 0 1\nchoose 0 0 2\nchoose 0 1 1",
    ],
    [
      "problem=colouring",
      "choose WA red\nconflict NT red\nchoose NT moss\nchoose SA 3\nbacktrack SA\nchoose NT 3",
    ],
  ];
  const kinds = new Set();
  for (let round = 0; round < 4000; round++) {
    const [link, sample] = pick(samples);
    const letters = [...sample];
    for (let edit = 1 + below(5); edit > 0; edit--)
      letters.splice(below(letters.length), pick([0, 1, 1, 12]), pick(scraps));
    const { problem, stated } = page.readLink(link);
    const setup = { ...page.initialSetup(problem), ...stated };
    const options = problem.search.optionsOf(setup, "backtracking", false);
    const checked = page.runLab(letters.join(""), {
      ...options,
      strategy: pick(["backtracking", "arc-consistency"]),
    });
    kinds.add(checked.report.mistake?.kind);
    if (checked.report.details.refusal || round % 4) continue;
    const { from, levels, ...puzzle } = checked.report.readAs ?? {};
    const lane = new page.Lane(problem, { ...options, ...puzzle }, checked);
    lane.engine.measure(Infinity);
    lane.go({ step: below(checked.steps.length / 2 + 1) });
    lane.engine.closeUp(20, "shown", lane.scene.node, true, 0, undefined);
    lane.engine.smallTree(true);
    lane.trace(1, 99);
    lane.dispose();
  }
  assert.equal(kinds.size, 8);
});

/** What a correct program prints for N = 6, given what it says at each point of its loop. */
function printed({ tries, places, rejects, removes, solves, leaves }) {
  const [lines, cols] = [[], []];
  const say = (words, ...numbers) => words && lines.push(words(...numbers));
  (function solve(row) {
    if (row === 6) return say(solves, cols);
    for (let col = 0; col < 6; col++) {
      say(tries, row, col);
      if (cols.some((its, at) => its === col || Math.abs(its - col) === row - at)) {
        say(rejects, row, col);
        continue;
      }
      say(places, row, col);
      cols.push(col);
      solve(row + 1);
      cols.pop();
      say(removes, row, col);
    }
    say(leaves, row);
  })(0);
  return lines.join("\n");
}

const places = (row, col) => `Placed queen at (${row}, ${col})`;
const removes = (row, col) => `Removed (${row}, ${col})`;
const listing = (cols) =>
  ["Solution", ...cols.map((col, row) => `Queen put in row ${row}, column ${col}`)].join("\n");

for (const [style, words] of Object.entries({
  "backtracking once, after the loop": { places, leaves: () => "Backtracking..." },
  "a line of progress": {
    places: (row, col) => `Placing queen ${row + 1} of 6\n${places(row, col)}`,
  },
  "place, test and remove": {
    tries: places,
    rejects: (row, col) => `Not safe, removing (${row}, ${col})`,
    removes,
  },
  "a rejection without its square": { tries: places, rejects: () => "Conflict!" },
  "a rejection and then a removal": {
    tries: places,
    rejects: (row, col) => `(${row}, ${col}) is attacked\n${removes(row, col)}`,
    removes,
  },
  "each solution listed queen by queen": { places, removes, solves: listing },
  "queens from 1 and columns from 0": {
    places: (row, col) => `Queen ${row + 1} placed in column ${col}`,
  },
}))
  test(`a correct program is right with ${style}`, () => {
    const { message } = checkTrace(printed(words), { n: 6, all: true });
    assert.equal(message, "The search is right, and complete with 4 solutions.");
  });

test("a program that prints before it tests is told so, and not that it never tests", () => {
  const { message } = checkTrace(printed({ tries: places, rejects: removes, removes }), { n: 6 });
  assert.match(message, /^Line 2 .* print the line after the test\.$/);
});

test("a Sudoku's digit is taken back by name, or by writing 0", () => {
  const options = { problem: "sudoku", input: "1... .... .... ...." };
  for (const [choose, backtrack] of [
    [
      (row, col, digit) => `put ${digit} at ${row} ${col}`,
      (row, col, digit) => `remove ${digit} from ${row} ${col}`,
    ],
    [
      (row, col, digit) => `Set (${row},${col}) to ${digit}`,
      (row, col) => `Set (${row},${col}) to 0`,
    ],
  ]) {
    const lines = [...new Search(options)].flatMap(
      ({ type, variable, value }) =>
        ({ choose, backtrack })[type]?.(Math.floor(variable / 4), variable % 4, value) ?? [],
    );
    const { complete, solutions } = checkTrace(lines.join("\n"), { ...options, all: true });
    assert.deepEqual([complete, solutions], [true, 72]);
  }
});

test("a refusal names the shape that is likeliest to be a choice", () => {
  assert.throws(() => checkTrace("+ (0,0)\n+ (1,2)", FOUR), /If "\+ \(#,#\)" is such a line/);
  assert.throws(() => checkTrace("\n", FOUR), /it is empty/);
});
