// Which function is the search, what its edges say, and which of its calls are solutions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readRecording, Search } from "../../dist/unchoose.js";
import { recordAll, skip } from "../support/python.js";

/** A call is `(label …)`, a conflict `✗label` and a solution `★`. */
function treeOf(recording, options = {}) {
  const signs = { choose: " (", conflict: " ✗", solution: "★", backtrack: ")" };
  const events = [...new Search({ problem: "python", recording, ...options })];
  return events
    .map(({ type, label }) => signs[type] + (type === "backtrack" ? "" : (label ?? "")))
    .join("")
    .trim();
}

const TREES = {
  "a list that is copied": [
    `
    def subsets(rest, chosen):
        if not rest:
            return [chosen]
        return subsets(rest[1:], chosen + [rest[0]]) + subsets(rest[1:], chosen)`,
    "subsets([1, 2], [])",
    "(chosen + 1 (chosen + 2★) (without 2★)) (without 1 (chosen + 2★) (without 2★))",
  ],
  "a closure, with an answer at every call": [
    `
    class Solution:
        def subsets(self, nums: List[int]) -> List[List[int]]:
            found, path = [], []
            def go(start):
                found.append(path[:])
                for i in range(start, len(nums)):
                    path.append(nums[i]); go(i + 1); path.pop()
            go(0)
            return found`,
    "nums = [7,7]",
    "★ (path + 7★ (path + 7★)) (path + 7★)",
  ],
  "a slot that is overwritten with the value that it had": [
    `
    count = 0
    def bits(slots, i):
        global count
        if i == len(slots):
            count += 1
            return
        for bit in (0, 0):
            slots[i] = bit
            bits(slots, i + 1)
    bits([0], 0)`,
    null,
    "(slots[0] = 0★) (slots[0] = 0★)",
  ],
  swaps: [
    `
    def permute(a, i=0):
        if i == len(a) - 1:
            print(a)
        else:
            for j in range(i, len(a)):
                a[i], a[j] = a[j], a[i]
                permute(a, i + 1)
                a[i], a[j] = a[j], a[i]`,
    "permute(['x', 'y'])",
    "(a[0] = x★) (a[0] = y★)",
  ],
  "a dict of dicts that helpers change": [
    `
    board = {r: {c: "." for c in range(2)} for r in range(2)}
    def put(r, c, mark): board[r][c] = mark
    def free(c): return all(board[r][c] == "." for r in board)
    def rooks(r):
        if r == 2: return True
        for c in range(2):
            if free(c):
                put(r, c, "R")
                if rooks(r + 1): return True
                put(r, c, ".")
        return False`,
    "rooks(0)",
    "(board[0][0] = R ✗c = 0 (board[1][1] = R★))",
  ],
  "a grid that is copied": [
    `
    def fill(grid, r):
        if r == 1: return 1
        total = 0
        for c in range(2):
            new = deepcopy(grid)
            new[r][c] = "Q"
            total += fill(new, r + 1)
        return total`,
    "fill([['.', '.']], 0)",
    "(grid[0][0] = Q★) (grid[0][1] = Q★)",
  ],
  "masks in a comprehension": [
    `
    def count(n, row=0, used=0):
        if row == n: return 1
        return sum(count(n, row + 1, used | 1 << c) for c in range(n) if not used >> c & 1)`,
    "count(2)",
    "(c = 0 ✗c = 0 (c = 1★)) (c = 1 (c = 0★) ✗c = 1)",
  ],
  "generators, each one call": [
    `
    def words(n, text=""):
        if n == 0:
            yield text
            return
        for letter in "ab":
            yield from words(n - 1, text + letter)`,
    "list(words(2))",
    "(text + a (text + a★) (text + b★)) (text + b (text + a★) (text + b★))",
  ],
  "generators that take turns": [
    `
    def both(n):
        if n == 0:
            yield 1
            yield 2
        else:
            for x, y in zip(both(n - 1), both(0)):
                yield x + y`,
    "list(both(2))",
    "(n = 1 (n = 0★) (n = 0★)) (n = 0★)",
  ],
  "a generator that is dropped": [
    `
    def ones(n):
        if n == 0: yield 1
        else: yield next(ones(n - 1)) + next(ones(0))`,
    "next(ones(1))",
    "★ (n = 0★) (n = 0★)",
  ],
  "functools.cache": [
    `
    @cache
    def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)`,
    "fib(4)",
    "(n = 3 (n = 2 (n = 1) (n = 0)))",
  ],
  "a decorator, whose wrapper is no node": [
    `
    def logged(f):
        def wrapper(n): return f(n)
        return wrapper
    @logged
    def down(n): return n and down(n - 1)`,
    "down(2)",
    "(n = 1 (n = 0))",
  ],
  "two functions in a circle": [
    `
    def even(n): return n == 0 or odd(n - 1)
    def odd(n): return n != 0 and even(n - 1)`,
    "even(2)",
    "(n = 1 (n = 0★))",
  ],
  "several outermost calls, which mark their own square": [
    `
    def walk(r, c, seen):
        if c > 0 or (r, c) in seen: return
        seen.add((r, c))
        walk(r, c + 1, seen)
        walk(r, c, seen)
    for r in range(2): walk(r, 0, set())`,
    null,
    "(r = 0 (c = 1) (c = 0)) (r = 1 (c = 1) (c = 0))",
  ],
  "a walk down a trie, with a test that only picks a branch": [
    `
    class Node:
        def __init__(self, **children): self.children = children
    def find(node, i):
        if i == 1:
            return find(node.children["c"], i + 1)
        for letter in node.children:
            find(node.children[letter], i + 1)`,
    "find(Node(a=Node(c=Node()), b=Node(c=Node())), 0)",
    "(letter = a (i = 2)) (letter = b (i = 2))",
  ],
  "steps on a grid, told as the squares that they lead to": [
    `
    def walk(r, c):
        for dr, dc in (0, 1), (1, 0):
            if r + dr < 7 and c + dc < 1:
                walk(r + dr, c + dc)`,
    "walk(5, 0)",
    "✗r = 5, c = 1 (r = 6, c = 0 ✗r = 6, c = 1 ✗r = 7, c = 0)",
  ],
  "an item that does not fit": [
    `
    def pack(weights, bag):
        if not weights: return
        if weights[0] < 5:
            pack(weights[1:], bag + [weights[0]])
        pack(weights[1:], bag)`,
    "pack([9, 1], [])",
    "✗ (same bag (bag + 1) (without 1))",
  ],
  "the best of several results, which is the only solution": [
    `
    def longest(numbers, chosen):
        best = chosen
        for i, number in enumerate(numbers):
            if not chosen or number > chosen[-1]:
                best = max(best, longest(numbers[i + 1:], chosen + [number]), key=len)
        return best`,
    "longest([3, 1, 2], [])",
    "(chosen + 3 ✗number = 1 ✗number = 2) (chosen + 1 (chosen + 2★)) (chosen + 2)",
  ],
  "a result that gains on its way up": [
    `
    def most(a, i):
        if i >= len(a): return 0
        skip = most(a, i + 1)
        take = a[i] + most(a, i + 2)
        return max(skip, take)`,
    "most([5, 1], 0)",
    "(i = 1 (i = 2) (i = 3)) (i = 2★)",
  ],
  "results that are added up, of which none is the best": [
    `
    def total(n):
        if n < 2: return max(n, 2)
        found = 0
        for step in 1, 2:
            found += total(n - step)
        return found`,
    "total(2)",
    "(step = 1) (step = 2)",
  ],
  "a list that is split in two": [
    `
    def cost(keys):
        for root in range(len(keys)):
            cost(keys[:root])
            cost(keys[root + 1:])
            break`,
    "cost([7, 8])",
    "(root = 0: []) (root = 0: [8] (root = 0: []) (root = 0: []))",
  ],
  "a text that is cut out and tested": [
    `
    def split(text, chosen):
        for size in range(1, len(text) + 1):
            word = text[:size]
            if word in ("at",):
                split(text[size:], chosen + [word])`,
    "split('at', [])",
    "✗word = a (chosen + at)",
  ],
  "a store to a slice": [
    `
    def jump(row):
        if row[0]:
            row[0:3] = [0, 0, 1]
            jump(row)`,
    "jump([1, 1, 0])",
    "(row[0:3] = [0, 0, 1])",
  ],
  "an exception that ends the search": [
    `
    def find(path):
        if len(path) == 2: raise StopIteration
        find(path + (1,))
    try: find(())
    except StopIteration: pass`,
    null,
    "(path + 1 (path + 1))",
  ],
  "an error, whose calls stay open": [
    "def f(n): return 1 // n + f(n - 1)",
    "f(2)",
    "(n = 1 (n = 0",
  ],
};

test("an edge has its choice, and a solution its mark", { skip }, () => {
  const recordings = recordAll(Object.values(TREES).map(([source, call]) => ({ source, call })));
  const trees = Object.keys(TREES).map((name, index) => [name, treeOf(recordings[index])]);
  assert.deepEqual(
    trees,
    Object.entries(TREES).map(([name, [, , tree]]) => [name, tree]),
  );
});

test("a person can pick another function, and another rule for solutions", { skip }, () => {
  const source = `
    def size(n): return n and 1 + size(n - 1)
    def split(n):
        size(3)
        if n == 0:
            print("leaf")
        else:
            split(n - 1); split(n - 1)`;
  const [recording] = recordAll([{ source, call: "split(1)" }]);
  const figures = (options) => {
    const { function: name, levels, solutions } = readRecording(recording, options);
    return [name, levels, solutions];
  };
  assert.deepEqual(figures(), ["size", [3, 3, 3, 3], 0]);
  assert.deepEqual(figures({ function: "split" }), ["split", [1, 2], 2]);
  assert.equal(treeOf(recording, { function: "split", solutions: "none" }), "(n = 0) (n = 0)");
  assert.throws(() => figures({ function: "spilt" }), /must be one of size, split, not "spilt"/);
  assert.throws(() => figures({ solutions: "any" }), /must be one of none, leaves/);
});

test("an error has its line, and says what is missing", { skip }, () => {
  const cases = [
    ["x = 1\ndef f(:", null, 2, /^SyntaxError: /],
    ["x = 1\nreturn x", null, 2, /'return' outside function/],
    ["def f(n): pass", "f(1", null, /^SyntaxError in the call/],
    ["def f(n): pass", "g(1)", null, /'g' is not defined/],
    ["def f(n): pass", "m = 1", null, /takes just these arguments: m/],
    ["\n\nimport nowhere_to_be_found", null, 2, /needs the package 'nowhere_to_be_found'/],
    ["input()\ninput()", null, 2, /asked for more input/],
    ["def f(n):\n    m = n + 1\n    f(m)", "f(0)", 3, /^RecursionError/],
    ["import sys\nsys.exit('No.')", null, 2, /No\./],
  ];
  const recordings = recordAll(cases.map(([source, call]) => ({ source, call, input: "1" })));
  for (const [index, [source, , line, message]] of cases.entries()) {
    const { error } = readRecording(recordings[index]);
    assert.match(error.message, message);
    assert.equal(error.line, line, source);
  }
});

test("with a call, only the call is recorded; without one, a call is proposed", { skip }, () => {
  const source = `
    import time
    class Solution:
        def combine(self, nums: List[int], k: int) -> int:
            time.sleep(60)
            print(__name__ == "__main__", k)
            return k and self.combine(nums, k - 1) + len(nums)
    Solution().combine([], 0)`;
  const calls = [
    null,
    "Input: nums = [1,2], k = 1",
    "nums =\n[1,2]\nk =\n1",
    "s = Solution()\ns.combine([1, 2], 1)",
  ];
  const [whole, ...called] = recordAll(calls.map((call) => ({ source, call }))).map((it) =>
    readRecording(it),
  );
  assert.deepEqual(
    [whole.output, whole.proposal],
    ["True 0\n", "Solution().combine([1, 2, 3], 2)"],
  );
  for (const { output, nodes, result } of called)
    assert.deepEqual([output, nodes, result], ["False 1\nFalse 0\n", 2, "2"]);
});

test("a seek lands where stepping does", { skip }, () => {
  const source = "def f(n):\n    if n == 0: return 1\n    return f(n - 1) + f(n - 1)";
  const options = { problem: "python", recording: recordAll([{ source, call: "f(11)" }])[0] };
  const [walker, jumper, states] = [new Search(options), new Search(options), []];
  do states.push(walker.state());
  while (walker.step());
  assert.equal(states.length, 1 + 2 * 4094 + 2048);
  for (const step of [9000, 0, 1024, 1023, 2048, states.length - 1, 1, 5000, 3071]) {
    jumper.seek(step);
    assert.deepEqual(jumper.state(), states[step]);
    jumper.nextSolution();
    assert.deepEqual(
      jumper.state(),
      states.slice(step + 1).find((it) => it.event.type === "solution") ?? states.at(-1),
    );
  }
});
