import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const COMMAND = [resolve("bin/unchoose.js"), "check"];
const cwd = mkdtempSync(join(tmpdir(), "unchoose-"));
after(() => rmSync(cwd, { recursive: true }));
const check = (args, input) =>
  spawnSync(process.execPath, [...COMMAND, ...args.split(" ")], { cwd, input, encoding: "utf8" });

const RIGHT = "choose 0 1\nchoose 1 3\nchoose 2 0\nchoose 3 2\n";
writeFileSync(join(cwd, "right.txt"), RIGHT.replaceAll("\n", "\r\n"));
writeFileSync(join(cwd, "wrong.txt"), "\nchoose 0 0\nchoose 1 0\n");
writeFileSync(join(cwd, "essay.txt"), "My program works.");

test("it prints as a compiler does, and exits with the worst that it met", () => {
  assert.deepEqual([check("--n 4", RIGHT).status, check("--n 4 --all", RIGHT).status], [0, 1]);
  assert.match(check("--n 4 -", RIGHT).stdout, /^<stdin>: The search is right/);
  assert.equal(check("--n 4 right.txt wrong.txt").status, 1);
  const { status, stdout, stderr } = check("--n 4 absent.txt essay.txt wrong.txt right.txt");
  assert.equal(status, 2);
  assert.match(stdout, /^wrong\.txt:3: Line 3 puts a queen.*\nright\.txt: The search is right/);
  assert.match(stderr, /^absent\.txt: .*\nessay\.txt: This is not a trace/);
});

test("a folder stands for its files", () => {
  const { status, stdout } = check("--n 4 .");
  assert.equal(status, 2);
  assert.match(stdout, /^right\.txt: The search is right.*\nwrong\.txt:3:/);
});

test("--json has a line for each file", () => {
  const reports = check("--n 4 --json right.txt essay.txt wrong.txt")
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    reports.map(({ file, ok, mistake, error }) => [file, ok, mistake?.kind, Boolean(error)]),
    [
      ["right.txt", true, undefined, false],
      ["essay.txt", false, undefined, true],
      ["wrong.txt", false, "illegal", false],
    ],
  );
});

test("wrong flags exit 2, and no name steers the terminal", () => {
  for (const args of [
    "right.txt",
    "--n four right.txt",
    "--n 99 right.txt",
    "--n 4 --quick",
    "--problem sudoku --input absent.sdk right.txt",
  ])
    assert.equal(check(args).status, 2, args);
  assert.match(check("--n 4 a\u001b[2Jb").stderr, /^a\\u001b\[2Jb: /);
});

test("a program that prints for ever is read up to the limit", async () => {
  const child = spawn(process.execPath, [...COMMAND, "--n", "4"]);
  const print = () => child.stdin.write("choose 0 0\n".repeat(50_000), (error) => error || print());
  child.stdin.on("error", () => {});
  print();
  const [[output], [status]] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
  assert.match(String(output), /^<stdin>:2: .* past the limit of 1,000,000 lines/);
  assert.equal(status, 1);
});
