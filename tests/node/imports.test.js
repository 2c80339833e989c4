import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";

test("no circle of imports runs through the page's files", async () => {
  const { metafile } = await build({
    entryPoints: ["www/main.js"],
    bundle: true,
    write: false,
    metafile: true,
    packages: "external",
    external: ["inline:*"],
  });
  const cleared = new Set();
  function visit(file, importers) {
    assert.ok(!importers.includes(file), [...importers, file].join(" imports "));
    if (cleared.has(file)) return;
    for (const { path } of metafile.inputs[file]?.imports ?? []) visit(path, [...importers, file]);
    cleared.add(file);
  }
  visit("www/main.js", []);
  assert.ok(cleared.size > 100);
});
