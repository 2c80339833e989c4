// The recorder and its reader, against what Python itself prints and counts.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { findPython } from "../../build/programs.js";
import { Engine, initSync, readRecording } from "../../pkg/unchoose.js";
import { dedent, recordAll, skip } from "../support/python.js";
import { seeded } from "../support/random.js";

initSync({ module: readFileSync("pkg/optimised.wasm") });

const python = (script, input = "") =>
  execFileSync(findPython(), ["-c", script], {
    input,
    encoding: "utf8",
    env: { ...process.env, PYTHONHASHSEED: "0", PYTHONIOENCODING: "utf8" },
  });

/** Every moment of a run, line by line. */
function* momentsOf(recording) {
  const engine = new Engine({ problem: "python", recording });
  do {
    for (let lines = 0; lines <= engine.linesAhead(); lines++) yield engine.moment(lines);
  } while (engine.step());
  engine.free();
}

const GALLERY = JSON.parse(readFileSync("www/problems/python/gallery/programs.json", "utf8")).map(
  ({ id, call }) => ({
    id,
    call,
    source: readFileSync(`www/problems/python/gallery/${id}.py`, "utf8"),
  }),
);

/** Counts calls by depth with Python's own profiling hook, and shares nothing with the recorder. */
const PROFILED = `
import contextlib, io, json, sys
for program in json.load(sys.stdin):
    names, levels, depth, out = {"__name__": "program"}, [], 0, io.StringIO()
    def hook(frame, event, _):
        global depth
        if frame.f_code.co_name in program["circle"] and event in ("call", "return"):
            if event == "call":
                levels.extend([0] * (depth + 1 - len(levels)))
                levels[depth] += 1
            depth += 1 if event == "call" else -1
    exec(program["source"], names)
    with contextlib.redirect_stdout(out):
        sys.setprofile(hook)
        result = eval(program["call"], names)
        sys.setprofile(None)
    print(json.dumps({"levels": levels, "output": out.getvalue(), "result": repr(result)}))
`;

test("each program of the gallery has the calls, output and result that Python sees", {
  skip,
}, () => {
  const reports = recordAll(GALLERY).map((it) => readRecording(it));
  const asked = GALLERY.map((it, index) => ({ ...it, circle: reports[index].circle }));
  const expected = python(PROFILED, JSON.stringify(asked)).trim().split("\n").map(JSON.parse);
  for (const [
    index,
    { levels, output, result, nodes, error, notes, mistake },
  ] of reports.entries()) {
    const { id } = GALLERY[index];
    assert.deepEqual({ id, levels, output, result }, { id, ...expected[index] });
    assert.deepEqual([id, nodes > 5, error, notes, mistake], [id, true, null, [], null]);
  }
});

const CHANGES = [
  ...["a.append(N)", "a.append((N, 'x'))", "a.insert(1, N)", "a += [N, N]", "a.extend('pq')"],
  ...["a and a.pop()", "a and a.pop(0)", "a.reverse()", "a[1:2] = [N, None]", "a = a + [N]"],
  ...[
    "if a: a[-1] = N",
    "if a: del a[0]",
    "if a: a[0], a[-1] = a[-1], a[0]",
    "push(N)",
    "del a[3:]",
  ],
  ...["if len(a) > 2: del a[0], a[-1]", "a.append(g[0])", "operator.setitem(g, 1, [N, 2.5])"],
  ...["g[0][N % 2] = N", "g[1][0] += N", "g[0], g[1] = g[1], g[0]", "g[0] += [N]", "g[1] = g[0]"],
  ...[
    "d[N] = N",
    "d[N, 1] = [N]",
    "d.pop(N, 0)",
    "d.pop((N, 1), 0)",
    "d.update(k=N)",
    "d[1.0] = N",
  ],
  ...[
    "d.setdefault('s', []).append(N)",
    "d and d.popitem()",
    "d |= {N: True}",
    "[d.pop(k) for k in list(d)[:1]]",
  ],
  ...["heapq.heappush(h, N)", "h and heapq.heappop(h)", "h.sort()", "for h[:1] in [[N]]: pass"],
  ...[
    "o.x = N",
    "o.y.append(N)",
    "o.y += [N]",
    "o.set(N)",
    "setattr(o, 'x', 'é\\n')",
    "x = (y := N) + 1",
  ],
  ...["x, *y = N, N, N", "x = 10 ** 12 + N", "x = -N", "with nullcontext(N) as x: pass"],
  ...["d[N], d[N], d[7] = N, N, N", "o.x, d[N] = d[N] = N, N"],
  "try: a[99] = 1\n    except IndexError: g[0][0] = N",
];

test("every variable is shown as Python would print it at that moment", { skip }, () => {
  const random = seeded(Number(process.env.SEED ?? 23));
  const programs = Array.from({ length: Number(process.env.ROUNDS ?? 25) }, () => {
    const change = () => random.pick(CHANGES).replace(/\bN\b/g, () => random.below(4));
    const lines = Array.from(
      { length: 14 },
      () => `    ${change()}\n    print(a, g, d, h, o, repr(x), y, sep='|')`,
    );
    const head = `
import heapq, operator
from contextlib import nullcontext
from dataclasses import dataclass
@dataclass
class Box:
    x: int
    y: list
    def set(self, x): self.x = x
def main(a, g, d, h, o, x, y):
    push = a.append`;
    return {
      source: [head, ...lines].join("\n"),
      call: "main([], [[0, 0], [0, 0]], {}, [], Box(0, []), 0, 0)",
    };
  });
  for (const [index, recording] of recordAll(programs).entries()) {
    assert.equal(readRecording(recording).error, null, programs[index].source);
    let compared = 0;
    for (const { newOutput, stack } of momentsOf(recording)) {
      if (!newOutput) continue;
      const shown = stack[1].variables.slice(0, 7).map((it) => it.value);
      assert.equal(`${shown.join("|")}\n`, newOutput, programs[index].source);
      compared++;
    }
    assert.equal(compared, 13);
  }
});

const UNDISTURBED = [
  // None of its own code is called.
  `
  class Loud(list):
      def __repr__(self): print("repr"); return "loud"
      def __len__(self): print("len"); return 1
      def __iter__(self): print("iter"); return iter([])
      def __getitem__(self, key): print("item"); return self
      def __eq__(self, other): print("eq"); return True
      def __hash__(self): print("hash"); return 1
      def __bool__(self): print("bool"); return True
      def __getattribute__(self, name): print("attribute", name); return super().__getattribute__(name)
      size = property(lambda self: print("property"))
  def f(n, loud, seen):
      seen[loud] = n
      loud[0][0:0] = [n]
      loud.append(n)
      for c in range(2):
          if loud and n:
              f(n - 1, loud, seen)
  f(2, Loud(), {})`,
  // No iterator is used up, and nothing is kept alive.
  `
  class Noisy:
      def __del__(self): print("gone")
  def numbers():
      try: yield from range(5)
      finally: print("closed")
  def f(n, it, rest):
      noisy, own = Noisy(), numbers()
      print(next(it), next(own))
      if n: f(n - 1, it, rest)
  rest = map(str, [1, 2])
  f(2, iter("abc"), rest)
  print(list(rest), f.__doc__, sorted(k for k in globals() if k[0] != "_"))`,
  `
  import weakref
  class Node: pass
  def f(n):
      node = Node()
      return weakref.ref(node) if n == 0 else f(n - 1)
  print(f(2)())`,
  // Each part of a statement runs once, in its order.
  `
  "Its docstring."
  def say(x): print(x); return x
  def echo(n):
      "Its own."
      got = yield n
      got = yield from echo(n - 1) if n else [got]
      return got
  a = [[0, 0], [0, 0]]
  say(a)[say(0)][say(1)], say(a)[say(1)][0] = say(5), say(6)
  say(a)[say(0)][say(0)] += say(2)
  g = echo(1)
  print(a, next(g), g.send(7), g.send(8), __doc__, echo.__doc__, __name__)
  match a:
      case [[first, _], *others]: print(first, others)`,
  // It may recurse as deep as Python lets it.
  "def f(n): return n and 1 + f(n - 1)\nprint(f(990))",
  "import sys\nsys.setrecursionlimit(9000)\nf = lambda n: n and 1 + f(n - 1)\nprint(f(8000))",
];

test("recording does not change what a program does", { skip }, () => {
  const recordings = recordAll(UNDISTURBED.map((source) => ({ source })));
  for (const [index, source] of UNDISTURBED.entries()) {
    const { output, error } = readRecording(recordings[index]);
    assert.deepEqual({ output, error }, { output: python(dedent(source)), error: null });
  }
});

test("cycles and huge values are cut short, visibly", { skip }, () => {
  const source = `
    def f(ring, many, text, deep):
        ring.append(ring)
        many.append(1)
        pass
    f([1], list(range(10 ** 6)), "ab" * 10 ** 6, reduce(lambda it, _: [it], range(5000), 0))`;
  const last = [...momentsOf(recordAll([{ source }])[0])].at(-1);
  const [ring, many, text, deep] = last.stack[1].variables.map((it) => it.value);
  assert.equal(ring, "[1, […]]");
  assert.match(many, /^\[0, 1, 2, .*, 49, … 999,951 more\]$/);
  assert.match(text, /^'(ab)+…'$/);
  assert.equal(deep, "[[[[[[[…]]]]]]]");
});

test("at a limit the program is stopped, and all so far is kept", { skip }, () => {
  const tree = "def f(n):\n    if n: f(n - 1); f(n - 1)\n";
  const cases = [
    [`${tree}f(99)`, /500 calls of one function/, 500],
    [`${tree}f(2)\nwhile True: pass`, /run for 1 seconds/, 7],
    [
      `${tree}f(2)\nwhile True:\n    try: print("x" * 99)\n    except: pass`,
      /printed 5,000 bytes/,
      7,
    ],
  ];
  const limits = { MOST_CALLS: 500, MOST_OUTPUT: 5000, MOST_SECONDS: 1, MOST_LINES: 10_000 };
  const recordings = recordAll(
    cases.map(([source]) => ({ source })),
    limits,
  );
  for (const [index, [, why, nodes]] of cases.entries()) {
    const report = readRecording(recordings[index]);
    assert.match(report.stopped, why);
    assert.deepEqual([report.truncated, report.nodes, report.error], [true, nodes, null]);
  }
});

test("past the limit on lines, the calls, labels and solutions are the same", { skip }, () => {
  const queens = { ...GALLERY.find((it) => it.id === "queens") };
  queens.call = queens.call.replace("4", "6");
  const stepsOf = (recording) => {
    const [engine, steps] = [new Engine({ problem: "python", recording }), []];
    for (let event = engine.step(); event; event = engine.step())
      if (event.type !== "conflict") steps.push(`${event.type} ${event.label}`);
    return [steps, engine.moment(0).hasLines, readRecording(recording).omissions.length];
  };
  const [whole, brief] = [{}, { MOST_LINES: 300 }].map((it) => stepsOf(recordAll([queens], it)[0]));
  assert.deepEqual(brief, [whole[0], false, 1]);
  assert.deepEqual([whole[0].length, whole[1], whole[2]], [152 * 2 + 4, true, 0]);
});

/** The pieces of a recording, unpacked. */
function piecesOf(recording) {
  const [bytes, pieces] = [Buffer.from(recording), []];
  for (let at = bytes.indexOf("\n") + 1; at < bytes.length; at += 4 + bytes.readUInt32LE(at))
    pieces.push(inflateSync(bytes.subarray(at + 4, at + 4 + bytes.readUInt32LE(at))));
  return pieces;
}

function packed(pieces) {
  const withLength = (piece) => [Buffer.from(Uint32Array.of(piece.length).buffer), piece];
  const rest = pieces.flatMap((piece) => withLength(deflateSync(piece)));
  return new Uint8Array(Buffer.concat([Buffer.from("unchoose recording 1\n"), ...rest]));
}

const STORED = new Uint8Array(readFileSync("tests/support/version-1.unchoose"));

test("a recording of version 1 opens whole", () => {
  const { function: name, levels, solutions, output, result, call } = readRecording(STORED);
  assert.deepEqual(
    { name, levels, solutions, output, result, call },
    {
      name: "place",
      levels: [1, 4, 6, 4, 2],
      solutions: 2,
      output: "[1, 3, 0, 2]\n[2, 0, 3, 1]\n",
      result: "2",
      call: "Queens(4).count()",
    },
  );
  const engine = new Engine({ problem: "python", recording: STORED });
  assert.deepEqual([engine.step().label, engine.step().label], ["columns + 0", "column = 0"]);
  assert.equal(engine.nodeText(engine.event().value).reason.fact, "self.is_safe(0) is false");
});

test("a recording that is cut anywhere is read up to there, and other bytes are refused", () => {
  let nodes = 0;
  for (let length = 21; length < STORED.length; length += 97) {
    const report = readRecording(STORED.slice(0, length));
    assert.ok(report.truncated && report.nodes >= nodes);
    nodes = report.nodes;
  }
  assert.ok(nodes > 0);
  const bytes = (text) => new TextEncoder().encode(text);
  assert.throws(() => readRecording(bytes("print(1)")), /not a recording/);
  assert.throws(() => readRecording(bytes("unchoose recording 2\n")), /newer version/);
  assert.throws(() => readRecording("text"), TypeError);
});

test("a damaged recording is refused or read, and never ends the engine", () => {
  const random = seeded(Number(process.env.SEED ?? 7));
  let read = 0;
  for (let round = 0; round < Number(process.env.ROUNDS ?? 300); round++) {
    const pieces = piecesOf(STORED);
    for (let left = 1 + random.below(4); left > 0; left--) {
      const piece = random.pick(pieces);
      piece[random.below(piece.length) & ~random.pick([0, 3, 3])] = random.below(
        random.pick([40, 256]),
      );
    }
    const recording = packed(pieces);
    try {
      readRecording(recording);
    } catch (error) {
      assert.match(String(error), /^RangeError: This recording is damaged/, `round ${round}`);
      continue;
    }
    const engine = new Engine({ problem: "python", recording });
    for (let steps = 0; steps < 25 && engine.step(); steps++) {
      engine.moment(engine.linesAhead());
      engine.nodeText(engine.event().value);
    }
    engine.free();
    read++;
  }
  assert.ok(read > 30);
});
