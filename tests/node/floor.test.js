// Holds the built page to the stated browsers, by MDN's data. esbuild sees to the syntax.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { FLOOR } from "../../build/floor.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const page = readFileSync("dist/index.html", "utf8");
const sheet = page.match(/<style>(.*?)<\/style>/s)[1];

/** The page's own code, where a name is followed by a bracket only if it is called. */
const script = page.slice(page.indexOf("</style>"));

const isSupported = ({ __compat }) =>
  Object.entries(FLOOR).every(([browser, floor]) =>
    [__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: added, flags, prefix }) =>
          added && !flags && !prefix && Number.parseFloat(added.replace("≤", "")) <= Number(floor),
      ),
  );

/** Those of the names that the data knows only as too new. A name may belong to several interfaces. */
function tooNew(pattern, text, ...tables) {
  const names = new Set([...text.matchAll(pattern)].map(([, name]) => name));
  assert.ok(names.size > 3);
  return [...names].filter((name) => {
    const features = tables.flatMap((table) =>
      [name, `${name}_static`].flatMap((key) =>
        Object.hasOwn(table, key) && table[key].__compat ? table[key] : [],
      ),
    );
    return features.length > 0 && !features.some(isSupported);
  });
}

const selectors = (text) => tooNew(/:([a-z-]+)[({ ,]/g, text, css.selectors);
const methods = (text) =>
  tooNew(
    /(?<!\.)\.(\w+)\(/g,
    text,
    ...[javascript.builtins, javascript.builtins.Intl, api].flatMap(Object.values),
  );

test("the check knows something newer when it sees it", () => {
  assert.deepEqual(selectors(`${sheet} a:has(b){}`), ["has"]);
  assert.ok(methods(`${script}.toSorted()`).includes("toSorted"));
});

test("the style sheet and the script use nothing that is newer than the floor", () => {
  // Safari lacks these, and also the forced colours and the scroll anchoring that they adjust.
  assert.deepEqual(tooNew(/[{;]([a-z-]+):/g, sheet, css.properties), [
    "forced-color-adjust",
    "overflow-anchor",
  ]);
  assert.deepEqual(selectors(sheet), []);
  assert.deepEqual(tooNew(/([a-z-]+)\(/g, sheet, css.types, css.types.color), []);
  assert.deepEqual(
    tooNew(
      /new (?:Intl\.)?([A-Z]\w+)/g,
      script,
      api,
      javascript.builtins,
      javascript.builtins.Intl,
    ),
    [],
  );
  // The page's own classes have methods of some of these names.
  const own = (name) => new RegExp(`[{};]${name}\\([^()]*\\)\\{|[{,]${name}:`).test(script);
  // As in `Error.captureStackTrace && Error.captureStackTrace(...)`.
  const isOptional = (name) => new RegExp(`\\b([A-Z]\\w{0,30}\\.${name})&&\\1\\(`).test(script);
  assert.deepEqual(
    methods(script).filter((name) => !own(name) && !isOptional(name)),
    [],
  );
});

test("the page and the README state that floor", () => {
  const stated = new RegExp(
    `Chrome ${FLOOR.chrome}, Firefox ${FLOOR.firefox}(,| or) Safari ${FLOOR.safari}`,
  );
  for (const text of [page, readFileSync("README.md", "utf8")]) assert.match(text, stated);
});
