// The picture of a program's data, as its table tells it and as it is drawn.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { page } from "../support/page.js";
import { recordAll, skip } from "../support/python.js";

const { examples } = JSON.parse(readFileSync("pkg/gallery.json", "utf8"));

const queens = (start, safe, choose, unchoose) => `
  board = ${start}
  def safe(row, col):
      return all(c != col and abs(c - col) != row - r for r, c in ${safe})
  def queens(row):
      if row == 4:
          print(board)
          return
      for col in range(4):
          if safe(row, col):
              ${choose}
              queens(row + 1)
              ${unchoose}
  queens(0)`;

const PROGRAMS = {
  ...Object.fromEntries(examples.map(({ id, input, call }) => [id, { source: input, call }])),
  queensInGrid: queens(
    "[[0] * 4 for _ in range(4)]",
    "[(r, c) for r in range(4) for c in range(4) if board[r][c]]",
    "board[row][col] = 1",
    "board[row][col] = 0",
  ),
  queensInSlots: queens("[0] * 4", "enumerate(board[:row])", "board[row] = col", "pass"),
  queensInSet: queens("set()", "board", "board.add((row, col))", "board.remove((row, col))"),
  overwritten: `
    def bits(slots, i):
        if i == len(slots):
            print(slots)
            return
        for bit in 0, 1:
            slots[i] = bit
            bits(slots, i + 1)
    bits([0, 0, 0], 0)`,
  wordSearch: `
    def find(letters, word, seen, x, y, i):
        if i == len(word):
            return True
        if not (0 <= x < 3 and 0 <= y < 2) or (x, y) in seen or letters[y][x] != word[i]:
            return False
        seen.add((x, y))
        found = any([find(letters, word, seen, x + a, y + b, i + 1) for a, b in [(1, 0), (0, 1)]])
        seen.remove((x, y))
        return found
    find(["cat", "oxs"], "cats", set(), 0, 0, 0)`,
  knight: `
    def tour(row, col, seen):
        for a, b in (1, 2), (2, 1), (-1, 2), (2, -1), (1, -2), (-2, 1), (-1, -2), (-2, -1):
            to = row + a, col + b
            if 0 <= to[0] < 3 and 0 <= to[1] < 4 and to not in seen:
                tour(*to, seen | {to})
    tour(0, 0, {(0, 0)})`,
  wordBreak: `
    def splits(text, start, total):
        if start == len(text):
            return True
        return any([text[start:end] in ("a", "bc") and splits(text, end, total + 1) for end in range(start + 1, 4)])
    splits("abc", 0, 0)`,
  timetable: `
    def fill(rooms, names):
        if not names:
            return print(rooms)
        for day in rooms:
            for hour in rooms[day]:
                if rooms[day][hour] is None:
                    rooms[day][hour] = names[0]
                    fill(rooms, names[1:])
                    rooms[day][hour] = None
    fill({day: {"am": None, "pm": None} for day in ("Mon", "Tue")}, ["Art", "Law"])`,
  memo: `
    def fib(n, memo):
        if n not in memo:
            memo[n] = n if n < 2 else fib(n - 1, memo) + fib(n - 2, memo)
        return memo[n]
    fib(5, {})`,
  letters: `
    def grow(taken, left):
        for letter in sorted(left):
            taken.add(letter)
            grow(taken, left - {letter})
            taken.remove(letter)
    grow(set(), {"x", "y"})`,
  huge: `
    def walk(numbers, field, i):
        if i < 2:
            numbers.append(i)
            walk(numbers, field, i + 1)
            numbers.pop()
    walk(list(range(5000)), [[0] * 200 for _ in range(100)], 0)`,
  deep: `
    def down(path):
        if len(path) < 300:
            down(path + [len(path)])
    down([])`,
  hops: `
    def hop(row, i):
        if i < 2:
            row[i], row[i + 1] = 0, 1
            hop(row, i + 1)
            row[i], row[i + 1] = 1, 0
    hop([1, 0, 0], 0)`,
  lastRefused: {
    source: examples.find(({ id }) => id === "crossword").input,
    call: 'crossword(["bat", "bit", "ago", "ice", "toe", "ten", "ape"], [])',
  },
  idle: "print(1)",
};

const programs = Object.values(PROGRAMS).map((it) => (it.source ? it : { source: it }));
const recordings = skip ? [] : recordAll(programs);
const engineOf = (name) =>
  new page.Engine({
    problem: "python",
    recording: recordings[Object.keys(PROGRAMS).indexOf(name)],
  });

/** After so many steps, or at the first event of a type. */
function pictureAt(name, when, { variable = "", lines = 0 } = {}) {
  const engine = engineOf(name);
  for (let steps = 0; steps !== when; steps++) if (engine.step().type === when) break;
  return engine.dataPicture(variable, lines);
}

/** Each row of the table, as its heading and its cells. */
function told(...where) {
  const { rows, texts } = page.tableOf(pictureAt(...where));
  return Object.fromEntries(rows.map((row, at) => [row, texts[at].join(" | ")]));
}

const ROOMS = [
  [150, 170],
  [200, 400],
  [400, 560],
];

test("each program is pictured by the variable that holds its choices", { skip }, () => {
  const expected = {
    subsets: "chosen row",
    parentheses: "text row",
    crossword: "rows grid",
    maze: "maze grid",
    queens: "cols queens",
    sudoku: "grid sudoku",
    map_colouring: "painted pairs",
    knights_tour: "board grid",
    pegs: "row row",
    game_tree: "Arguments values",
    knapsack: "packed row",
    wordSearch: "letters grid",
    knight: "Squares visited grid",
    wordBreak: "text row",
    timetable: "rooms grid",
    letters: "taken set",
  };
  for (const [name, what] of Object.entries(expected)) {
    const [{ name: variable, form }] = pictureAt(name, 1).parts;
    assert.equal(`${variable} ${form}`, what, name);
  }
  assert.equal(told("map_colouring", 1).regions, "A, B, C, D, E; i = 1");
  assert.deepEqual(pictureAt("idle", 0).parts, []);
});

test("a choice is marked as it is made, and as it is taken back", { skip }, () => {
  assert.deepEqual(told("subsets", 2), {
    chosen: "a (chosen), b (just changed)",
    items: "b just used, c",
    "Answers so far": "0 answers",
  });
  assert.equal(told("subsets", 5).chosen, "a (chosen), b (chosen), c taken back");
  assert.equal(told("subsets", 7)["Answers so far"], "['a', 'b', 'c']; ['a', 'b']");
  assert.equal(told("parentheses", "backtrack").text.endsWith(") (chosen), ) taken back"), true);
  assert.equal(told("letters", 3).taken, "x (chosen), y taken back");
  assert.equal(told("timetable", 3)["Row Mon"], "Art, chosen | Law, just changed");
  assert.equal(told("timetable", 5)["Row Mon"], "Art, chosen | None, Law taken back");
});

test("between two steps, the picture changes on the line after the store", { skip }, () => {
  const engine = engineOf("subsets");
  const seen = Array.from({ length: engine.linesAhead() }, (_, lines) => [
    engine.moment(lines + 1).line,
    engine.dataPicture("", lines + 1).parts[0].cells.map(({ text }) => text),
  ]);
  assert.deepEqual(seen.slice(-2), [
    [7, []],
    [8, ["a"]],
  ]);
});

test("a slot that an abandoned branch left is empty, and a stored 0 is a choice", { skip }, () => {
  assert.equal(told("overwritten", 2).slots, "0 (chosen), 0 (just changed), 0; i = 2");
  // The list is [0, 1, 1] here.
  assert.equal(told("overwritten", 10).slots, "0 (chosen), 1 (just changed), 0; i = 2");
  assert.match(told("memo", 8, { variable: "memo" }).memo, /1: 1 \(left by an earlier call\)/);
});

test("queens stand on a board however they are held, and a conflict has its line", { skip }, () => {
  for (const name of ["queens", "queensInGrid", "queensInSlots", "queensInSet"]) {
    const squares = ({ parts }, state) =>
      parts[0].cells.filter((it) => it.state === state).map(({ row, col }) => `${row}${col}`);
    assert.deepEqual(
      squares(pictureAt(name, "solution"), "chosen"),
      ["01", "13", "20", "32"],
      name,
    );
    const conflict = pictureAt(name, 3);
    assert.deepEqual(squares(conflict, "rejected"), ["11"], name);
    assert.deepEqual(conflict.parts[0].attacks, [[0, 0, 1, 1]], name);
  }
});

test("each conflict of a Sudoku is shown with its cause, and its answer stays", { skip }, () => {
  const engine = engineOf("sudoku");
  for (let event = engine.step(); event; event = engine.step()) {
    const [{ cells, attacks }] = engine.dataPicture("", 0).parts;
    assert.equal(cells.filter(({ state }) => state === "given").length, 4);
    assert.equal(attacks.length > 0, event.type === "conflict");
  }
  assert.ok(engine.dataPicture("", 0).parts[0].cells.every(({ text }) => text));
});

test("a walk has its path on the grid, and an index its pointer", { skip }, () => {
  const [grid, word] = pictureAt("wordSearch", 2).parts;
  assert.deepEqual(grid.trail.map(String), ["0,0", "0,1", "0,2"]);
  assert.deepEqual([word.name, word.pointers], ["word", [{ name: "i", index: 2 }]]);
  assert.deepEqual(pictureAt("knight", 1).parts[0].size, [3, 4]);
  assert.match(told("maze", 1)["Row 0"], /square 1 of the path \| \., current square .* #, wall$/);
  assert.match(told("maze", 12)["Row 2"], /^\. \| \. \| \. \| #, wall, conflict \| #, wall$/);
  assert.deepEqual(pictureAt("knight", "conflict").parts[0].rejectedSquare, [2, 4]);
  // `total` stays within the text's length too, but nothing uses it as an index.
  const { text, Arguments } = told("wordBreak", 1);
  assert.deepEqual([text, Arguments], ["a, b, c; start = 1", "total = 1 (just changed)"]);
});

test("a path is drawn on its graph, and a round trip is closed", { skip }, () => {
  const walked = (...where) => {
    const { form, rows, visited, cells } = pictureAt(...where).parts[1];
    const chosen = cells.filter(({ state }) => state === "chosen");
    const length = chosen.reduce((sum, { text }) => sum + Number(text), 0);
    return [form, visited.map((it) => rows[it]).join(""), length];
  };
  assert.deepEqual(walked("hamiltonian_circuit", 2), ["graph", "abc", 0]);
  assert.deepEqual(walked("salesman", "solution"), ["graph", "012340", 2 + 4 + 9 + 4 + 9]);
  // Their rows of numbers or letters are no path.
  for (const name of ["assignment", "map_colouring"])
    assert.ok(pictureAt(name, 2).parts.every(({ form }) => form !== "graph"));
});

test("a choice that is added and then tested is shown at its conflict", { skip }, () => {
  assert.equal(told("crossword", "conflict")["Row 1"], "c, conflict | a, conflict | t, conflict");
});

test("at the end, what is struck out is the choice that failed last", { skip }, () => {
  const engine = engineOf("lastRefused");
  while (engine.step());
  const [{ cells }] = engine.dataPicture("", engine.linesAhead() + 2).parts;
  assert.equal(cells.map(({ was }) => was).join(""), "ape");
});

test("the boxes of a move that is taken back all show what they hold now", { skip }, () => {
  const drawn = (name) =>
    page
      .pictureShapes(pictureAt(name, "backtrack"), { x: 0, y: 0, width: 400, height: 400 }, false)
      .shapes.filter(({ kind, size }) => kind === "text" && size > 14)
      .map(({ text }) => text)
      .join("");
  assert.match(drawn("hops"), /^010/);
  assert.match(drawn("pegs"), /^[●.]{8}$/);
});

test("the best answer is listed only once the first call has returned", { skip }, () => {
  for (const [name, best] of [
    ["search_tree", /^root\s=\sA → 14$/],
    ["increasing_subsequence", /^\[1, 2, 5\]$/],
  ]) {
    const engine = engineOf(name);
    while (engine.step()) assert.deepEqual(engine.dataPicture("", 0).answers, [], name);
    assert.match(engine.dataPicture("", engine.linesAhead() + 1).answers.join(), best);
  }
});

test("nodes say where a game stands, and edges which team grows", { skip }, () => {
  const { label, standing } = engineOf("game_tree").nodeText(2);
  assert.deepEqual([label, standing], ["take = 1", "5, B"]);
  assert.deepEqual(
    ["tug_of_war", "subsets"].map((name) => engineOf(name).nodeText(2).needsName),
    [true, false],
  );
});

test("a huge value is cut, and says so", { skip }, () => {
  const texts = (...where) =>
    page
      .pictureShapes(pictureAt(...where), { x: 0, y: 0, width: 300, height: 400 }, false)
      .shapes.map(({ text }) => text);
  assert.match(texts("huge", 1, { variable: "numbers" }).join(), /… \d+ of 5,001 shown/);
  assert.ok(texts("huge", 1, { variable: "field" }).includes("… 32 × 32 of 100 × 200"));
  const narrow = { x: 0, y: 0, width: 120, height: 400 };
  const { shapes } = page.pictureShapes(
    pictureAt("huge", 1, { variable: "numbers" }),
    narrow,
    false,
  );
  assert.ok(shapes.some(({ text }) => /^(… )?\d+ of 5,001$/.test(text)));
  assert.ok(texts("deep", 250).includes("249"));
});

test("every picture keeps to its room, with text that can be read", { skip }, () => {
  for (const name of Object.keys(PROGRAMS)) {
    const engine = engineOf(name);
    for (let steps = 0; steps < 25 && engine.step(); steps++)
      for (const variable of steps === 1 ? engine.picturedVariables() : [""])
        for (const [width, height] of ROOMS) {
          const picture = engine.dataPicture(variable, 0);
          for (const it of page.pictureShapes(picture, { x: 0, y: 0, width, height }, false)
            .shapes) {
            if (it.kind === "lines") continue;
            const { x, y, ...size } = it.kind === "text" ? page.inkOf(it) : it;
            const isInside =
              x > -4 && y > -4 && x + size.width < width + 4 && y + size.height < height + 4;
            assert.ok(
              isInside && !(it.size < 14),
              `${name} ${variable} ${width}: ${JSON.stringify(it)}`,
            );
          }
        }
  }
});

test("long answers are wrapped, so that each can be read to its end", { skip }, () => {
  const answers = ["['students', 'rarely', 'love']", "['students', 'rarely', 'sleep']"];
  const room = { x: 0, y: 0, width: 140, height: 400 };
  const { shapes } = page.pictureShapes({ parts: [], answers, answersSoFar: 2 }, room, false);
  assert.equal(
    shapes
      .slice(1)
      .map(({ text }) => text)
      .join(" "),
    "[students, rarely, love] [students, rarely, sleep]",
  );
});
