// Dependencies point one way, and each problem keeps to its own folders.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";

/** Each file under some folders, with its text. */
const sourcesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.(js|rs|ts|css|txt)$/.test(file))
      .map((file) => join(folder, file))
      .map((path) => ({ path: path.replaceAll(sep, "/"), text: readFileSync(path, "utf8") })),
  );

/** The paths, from the top folder, of what a file uses. */
function usesOf({ path, text }) {
  if (path.endsWith(".rs"))
    return [...text.matchAll(/(?<!pub use )\bcrate::([\w:]+)/g)].map(([, used]) => [
      "src",
      ...used.split("::"),
    ]);
  return [...text.matchAll(/^import [^;]*?from "(\.[^"]*)"/gm)].map(([, used]) =>
    join(dirname(path), used).split(sep),
  );
}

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
    "reading",
    "lesson",
    "view",
    "search",
  ],
};

for (const [top, order] of Object.entries(LAYERS)) {
  test(`${top}/ depends downwards only`, () => {
    const uses = sourcesIn(...order.map((layer) => `${top}/${layer}`)).flatMap((source) => {
      // The registry and each problem's exports are part of the boundary, and may name released events.
      const layer = /^src\/problems\/(mod|.*exports)/.test(source.path)
        ? "released"
        : source.path.split("/")[1];
      const own = usesOf(source).filter((used) => used[0] === top && order.includes(used[1]));
      return own.map((used) => ({ path: source.path, layer, used: used[1] }));
    });
    assert.ok(uses.length > 50);
    assert.deepEqual(
      uses.filter(({ layer, used }) => order.indexOf(used) < order.indexOf(layer)),
      [],
    );
  });
}

const everything = [
  ...sourcesIn("src", "www", "lib", "bin"),
  { path: "index.html", text: readFileSync("index.html", "utf8") },
];
const isRegistry = ({ path }) =>
  /^(src|www)\/(problems\/(mod\.rs|index\.js)|reading\/lib\.rs)$/.test(path);
const problemOf = ({ path }) => path.match(/^(?:src|www)\/problems\/([^/]+)\//)?.[1];

test("only a problem, its registry and the released names use its folder", () => {
  const strays = everything
    .filter((source) => !isRegistry(source) && !source.path.startsWith("src/released/"))
    .flatMap((source) =>
      usesOf(source)
        .filter(([, folder, name]) => folder === "problems" && !/^(PROBLEMS|index\.js)$/.test(name))
        .filter(([, , name]) => name !== problemOf(source))
        .map((used) => `${source.path} uses ${used.join("/")}`),
    );
  assert.deepEqual(strays, []);
});

test("at most six other files mention queens, and none another problem", () => {
  const shared = everything.filter(
    (source) =>
      !problemOf(source) && !isRegistry(source) && !source.path.startsWith("src/released/"),
  );
  const mentioning = (pattern) =>
    shared.filter(({ text }) => pattern.test(text)).map(({ path }) => path);
  assert.ok(shared.length > 100);
  assert.ok(mentioning(/queen/i).length <= 6, mentioning(/queen/i).join(", "));
  assert.deepEqual(mentioning(/subset.?sum|sudoku|colouring|word.?search|\bsat\b/i), []);
});
