// Dependencies point one way, and each problem keeps to its own folders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circlesIn, importsOf, sourcesIn } from "../support/imports.js";

/** A folder may use itself and those after it. */
const LAYERS = {
  www: [
    "problems",
    "constraints",
    "defaults",
    "screen",
    "panels",
    "export",
    "ui",
    "draw",
    "words",
    "navigation",
    "player",
    "traces",
    "undo",
    "setup",
    "engine",
    "storage",
    "text",
  ],
  src: [
    "released",
    "wasm",
    "problems",
    "lab",
    "constraints",
    "lesson",
    "view",
    "search",
    "reading",
  ],
};

const sources = sourcesIn("src", "www", "lib", "bin");
const imports = importsOf(sources);
const pairs = [...imports].flatMap(([path, all]) => all.map((used) => [path, used]));

const isRegistry = (path) =>
  /^\w+\/(problems\/(mod\.rs|index\.js)|(reading\/)?lib\.rs)$/.test(path);
const isAdapter = (path) => path.startsWith("src/released/") || path === "lib/unchoose.d.ts";
const problemOf = (path) => path.match(/^(?:src|www)\/problems\/([^/]+)\//)?.[1];

test("the search for imports follows a re-export, and finds a circle", () => {
  const files = new Map([
    ["src/lib.rs", "mod one; mod two;"],
    ["src/one/mod.rs", "mod inner; pub use inner::Thing;"],
    ["src/one/inner.rs", "pub struct Thing; fn go() { crate::two::help() }"],
    ["src/two.rs", "use crate::{one::Thing as It, two}; // crate::one\npub fn help() {}"],
  ]);
  assert.deepEqual(circlesIn(importsOf(files)), [
    "src/one/inner.rs → src/two.rs → src/one/inner.rs",
  ]);
});

test("no files use each other in a circle", () => assert.deepEqual(circlesIn(imports), []));

for (const [top, order] of Object.entries(LAYERS)) {
  test(`${top}/ depends downwards only`, () => {
    // The registry and each problem's exports are part of the boundary.
    const rankOf = (path) =>
      order.indexOf(/^src\/problems\/(mod|.*exports)/.test(path) ? "wasm" : path.split("/")[1]);
    const isAdapted = ([path, used]) => path.includes("/exports") && isAdapter(used);
    const own = pairs.filter((pair) => pair.every((it) => it.startsWith(top) && rankOf(it) >= 0));
    assert.ok(own.length > 200);
    assert.deepEqual(
      own.filter(([path, used]) => rankOf(used) < rankOf(path) && !isAdapted([path, used])),
      [],
    );
    const folders = [...sources.keys()].flatMap((it) => it.match(`^${top}/(\\w+)/`)?.[1] ?? []);
    assert.deepEqual(
      [...new Set(folders)].filter((it) => it !== "style").sort(),
      [...order].sort(),
    );
  });
}

test("only a problem, its registry and the released names use its folder", () => {
  const isStray = ([path, used]) =>
    problemOf(used) && problemOf(used) !== problemOf(path) && !isRegistry(path) && !isAdapter(path);
  assert.deepEqual(pairs.filter(isStray), []);
});

test("shared code names no problem, and none of a problem's own settings and panels", () => {
  const isShared = (path) =>
    /^(src|www)\//.test(path) && !problemOf(path) && !isRegistry(path) && !isAdapter(path);
  const own =
    /queen|pitfall|(?<!\[)"place"|isPlacing|subset.?sum|sudoku|colouring|word.?search|\bsat\b/i;
  const found = [...sources]
    .filter(([path]) => isShared(path))
    .flatMap(([path, text]) =>
      text
        .split("\n")
        .filter((line) => own.test(line) && !/^\s*\/\/\/ /.test(line))
        .map((line) => `${path}: ${line.trim()}`),
    );
  assert.deepEqual(found, []);
});
