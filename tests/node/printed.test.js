// Any printed search, through the module and the command.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { checkTrace, readInput, Search } from "../../dist/unchoose.js";
import { LINES_TO_COPY } from "../../www/problems/trace/examples.js";

const problem = "trace";
const check = (text, read) => checkTrace(text, { problem, read });
const lines = (text) => text.replaceAll(";", "\n");

/** Such as "a(b! ×c) d": children in brackets, a solution with "!", and a conflict with "×". */
function treeOf(input, read) {
  const parts = { choose: (it) => ` ${it}(`, backtrack: () => ")", conflict: (it) => ` ×${it}` };
  const events = [...new Search({ problem, input, read })];
  const all = events.map(({ type, text }) => parts[type]?.(text) ?? "!").join("");
  return all.replaceAll("(!", "!(").replaceAll("( ", "(").replaceAll("()", "").trim();
}

const folder = mkdtempSync(join(tmpdir(), "printed-"));
after(() => rmSync(folder, { recursive: true }));

test("each event has its depth, its text and its line", () => {
  const input = lines(
    "Sums;choose a b;conflict c;choose d;solution [d];unchoose d;unchoose;choose a b",
  );
  const search = new Search({ problem, input: input.replace("conflict c", "conflict: c") });
  assert.deepEqual(
    [...search].map(({ type, variable, line, text }) => [type, variable, line, text]),
    [
      ["choose", 0, 2, "a b"],
      ["conflict", 1, 3, "c"],
      ["choose", 1, 4, "d"],
      ["solution", undefined, 5, "[d]"],
      ["backtrack", 1, 6, "d"],
      ["backtrack", 0, 7, "a b"],
      ["choose", 0, 8, "a b"],
    ],
  );
  assert.deepEqual(search.levels(), [1, 2, 1]);
  assert.equal(search.state().event.text, "a b");
  const { ok, complete, choices, solutions, message } = check(input);
  assert.deepEqual([ok, complete, choices, solutions], [true, false, 3, 1]);
  assert.match(message, /Line 1 is ignored\. It ends with 1 choice still made\./);
  assert.deepEqual(
    readInput({ problem, input }).notes.map((it) => it.lines),
    [[1]],
  );
});

test("a call log gives one tree however it is indented, and whatever else it prints", () => {
  function log(unit, extra = () => [], call = (text) => `permute(${text})`) {
    const permute = (rest, chosen, indent) => [
      indent + call(`"${rest}", "${chosen}"`),
      ...(rest ? [] : [chosen]),
      ...[...rest].flatMap((it) => permute(rest.replace(it, ""), chosen + it, indent + unit)),
      ...extra(indent, `"${rest}", "${chosen}"`),
    ];
    return ["Choose a word: abcd", ...permute("abcd", "", ""), "", "Total calls: 65", "Done"];
  }
  const units = [" ", "    ", "\t", ".", ". . ", "|  ", "|\t", "│   ", "--", "\u00a0\u00a0"];
  const logs = [
    ...units.map((unit) => log(unit).join("\n")),
    `\ufeff${log("  ").join("\r\n")}\r\n`,
    log("  ").join("\r"),
    log("  ")
      .map((it) => `\u001b[32m${it}\u001b[0m`)
      .join("\n"),
    log("  ", (indent, text) => [`${indent}permute(${text}) = 1`]).join("\n"),
    log(
      "  ",
      (indent) => [`${indent}<- 1`],
      (it) => `-> permute(${it})`,
    ).join("\n"),
    log(
      "  ",
      (indent) => [`${indent}Returning`],
      (it) => `Calling permute(${it})`,
    ).join("\n"),
    log("  ", undefined, (it) => `backtrack(${it})`).join("\n"),
    log("  ", undefined, (it) => `choose(${it})`).join("\n"),
  ];
  for (const input of logs) {
    const search = new Search({ problem, input });
    assert.deepEqual(search.levels(), [1, 4, 12, 24, 24], input.slice(0, 200));
    const answers = [...search].filter(({ type }) => type === "solution").map(({ text }) => text);
    assert.deepEqual([answers.length, answers[0], answers[23]], [24, "abcd", "dcba"]);
    const { shapes, lines, message } = check(input);
    assert.equal(
      shapes.reduce((sum, { count }) => sum + count, 0),
      lines,
    );
    assert.match(message, /line 2 is the root\. Each answer at the margin is read as a solution/);
  }
});

test("other ways to print a search", () => {
  for (const [text, tree] of [
    ["choose a;  choose b;  solution;  conflict c;choose d", "a(b! ×c) d"],
    ["✅ choose a;↩️ backtrack;✅ choose b;↩️ backtrack", "a b"],
    ["Choose a;Solution: a;Unchoose a;CHOOSE b;UNCHOOSE", "a! b"],
    ["choose(a);choose(b);unchoose(b);unchoose(a)", "choose(a)(choose(b))"],
    ["Choose a size: 1;choose a;solution a;unchoose;Solution count: 1", "a!"],
    ["choose a;  choose b;unchoose;     choose c;unchoose;unchoose", "a(b c)"],
    ["top;├── a;│   └── b;└── c", "a(b) c"],
    [";  a;    ab;    a;  ;    b", "a(ab a) (b)"],
    ["-1;  -2;  3;4", "-1(-2 3) 4"],
    ["Try 1;Q .;  Try 2;. Q;Try 3", "Try 1(Try 2) Try 3"],
    ["f(0);conflict x;  f(1);  conflict y;conflict z", "×x f(1)(×y) ×z"],
    ["f(0);  conflict x;  f(1);    conflict y;  conflict z", "×x f(1)(×y) ×z"],
    ["max(0);  min(1);    max(2);  min(3)", "min(1)(max(2)) min(3)"],
    ['f(0);  f(1);Traceback:;  File "f.py", line 3, in f;    f(n + 1);RecursionError', "f(1)"],
  ])
    assert.equal(treeOf(lines(text)), tree, text);
});

test("a solution that is late, or has no choice of its own, is kept and the report says how", () => {
  const late = lines("choose a;choose b;conflict c;solution;unchoose;solution;unchoose");
  assert.equal(treeOf(late), "a!(b!(×c))");
  assert.match(check(late).message, /printed late, as on line 4/);
  const twice = lines("choose a;solution x;solution y;unchoose;solution z");
  assert.equal(treeOf(twice), "a!(y!) z!");
  assert.match(check(twice).message, /no choice of its own, as on line 3/);
});

test("an unchoose with nothing chosen is the only mistake", () => {
  const input = lines("choose a;solution;unchoose b;unchoose;choose a;solution");
  const { ok, mistake, step, solutions, choices } = check(input);
  assert.deepEqual(
    [ok, mistake.line, mistake.kind, step, solutions, choices],
    [false, 4, "wrong-backtrack", 3, 1, 2],
  );
  assert.throws(() => new Search({ problem, input }), { name: "RangeError", line: 4 });
});

test("a text that makes no tree is refused with the cause, until its shapes have meanings", () => {
  for (const [text, message] of [
    ["", /no line that starts with “choose”/],
    ["f(0);    f(1);  f(2)", /^Line 3, “f\(2\)”, does not line up with line 2/],
    ["f(0);  f(1);    f(2);  f(3);      f(4)", /^Line 5, .* with line 3/],
    ["    f(2) = 1;  f(1) = 1;f(0) = 2", /no line that starts with “choose”/],
    ["  f(1);  f(2);f(0)", /^Line 3, “f\(0\)”, is indented less than the first choice/],
    ["f(0);    f(1);\tf(2)", /^Line 3, .* tabs/],
    ["choose a;\0", /NUL character on line 2/],
  ])
    assert.throws(() => check(lines(text)), { name: "RangeError", message }, text);
  assert.throws(() => check("f(0)\n    f(1)\n  f(2)"), { kind: "unclear-meaning" });
  const own = lines("Placing 1;Placing 2;Removing 2;Placing 3;Removing 3;Removing 1");
  assert.throws(() => check(own), /say which of your own lines means choose/);
  const read = { "Placing …": "choose", "Removing ...": "backtrack" };
  assert.equal(treeOf(own, read), "Placing 1(Placing 2 Placing 3)");
  assert.throws(() => checkTrace(own, { problem, n: 4 }), TypeError);
});

test("a million lines are read, and past a limit the report says how far", () => {
  const million = `choose a\n${"choose b\nunchoose\n".repeat(499)}unchoose\n`.repeat(1000);
  const whole = check(million);
  assert.deepEqual([whole.lines, whole.choices, whole.complete], [1e6, 500_000, true]);
  for (const [input, choices, message] of [
    [`${million}choose c`, 500_000, /limit of 1,000,000 lines/],
    ["choose a\n".repeat(3000), 1000, /Line 1,001, .* limit of 1,000 levels/],
    ["choose a\nunchoose\n".repeat(50_001), 50_000, /limit of 50,000 choices at one node/],
  ]) {
    const report = check(input);
    assert.deepEqual([report.truncated, report.complete, report.choices], [true, false, choices]);
    assert.match(report.message, message);
  }
  assert.throws(() => new Search({ problem, input: "choose a\n".repeat(3000) }), /1,000 levels/);
});

const command = (input, ...flags) =>
  spawnSync(process.execPath, ["bin/unchoose.js", "check", "--problem", "trace", ...flags], {
    input,
    encoding: "utf8",
  });

test("the command exits 0 for a tree, 1 for the mistake, and 2 for what it cannot read", () => {
  const [right, wrong] = ["choose a\nunchoose", "choose a\nunchoose\nunchoose"];
  const report = command(right, "--json");
  assert.deepEqual(JSON.parse(report.stdout), { file: "<stdin>", ...check(right) });
  const others = [command(wrong), command("hello"), command(right, "--all")];
  assert.deepEqual(
    [report, ...others].map((it) => it.status),
    [0, 1, 2, 2],
  );
  assert.match(others[0].stdout, /^<stdin>:3: .* nothing is chosen/);
  assert.match(others[2].stderr, /takes no --all/);
});

/** Strings of three bits with no two ones side by side, in what Java and C++ have in common. */
const body = (language) => {
  const [choose, unchoose, conflict, solution] = LINES_TO_COPY[language].split("\n");
  return `if (answer.length() == 3) { ${solution} return; }
    for (int choice = 0; choice < 2; choice++) {
      if (choice + last == 2) { ${conflict} continue; }
      ${choose} bits(answer + (choice == 0 ? "0" : "1"), choice); ${unchoose}
    }`;
};
const BITS = "0(0(0! 1!) 1(0! ×1)) 1(0(0! 1!) ×1)";

test("the lines to copy print a search from Java", () => {
  const file = join(folder, "Bits.java");
  writeFileSync(
    file,
    `class Bits { static void bits(String answer, int last) { ${body("Java")} }
    public static void main(String[] args) { bits("", 0); } }`,
  );
  assert.equal(treeOf(execFileSync("java", [file], { encoding: "utf8" })), BITS);
});

test("the lines to copy print a search from C++", { skip: Boolean(spawnSync("g++").error) }, () => {
  const program = join(folder, "bits");
  const input = `#include <iostream>
    void bits(std::string answer, int last) { ${body("C++")} }
    int main() { bits("", 0); }`;
  execFileSync("g++", ["-x", "c++", "-o", program, "-"], { input });
  assert.equal(treeOf(execFileSync(program, { encoding: "utf8" })), BITS);
});
