// Dependencies point one way: a folder may use itself and those after it in its list.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const LAYERS = {
  www: {
    order: ["views", "panels", "export", "listings", "ui", "draw", "words", "state"],
    use: /^import [^;]*?from "\.\.\/(\w+)\//gm,
  },
  src: {
    order: ["wasm", "lesson", "view", "queens", "search"],
    use: /(?<!pub use )\bcrate::(\w+)/g,
  },
};

for (const [top, { order, use }] of Object.entries(LAYERS)) {
  test(`${top}/ depends downwards only`, () => {
    const uses = order.flatMap((layer) =>
      readdirSync(`${top}/${layer}`, { recursive: true })
        .filter((file) => /\.(js|rs)$/.test(file))
        .flatMap((file) => {
          const source = readFileSync(`${top}/${layer}/${file}`, "utf8");
          return [...source.matchAll(use)].map(([, used]) => ({ layer, file, used }));
        }),
    );
    assert.ok(uses.length > 20);
    assert.deepEqual(
      uses.filter(({ layer, used }) => order.indexOf(used) < order.indexOf(layer)),
      [],
    );
  });
}
