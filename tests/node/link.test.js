import assert from "node:assert/strict";
import { test } from "node:test";
import { bundle } from "../../build/bundle.js";
import { seeded } from "../support/random.js";

// The parser never calls the engine, so it is bundled without the binary.
const code = await bundle("www/state/link.js", "esm", { wasm: "" });
const { readLink, writeLink } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
const { DEFAULT_VIEW } = await import(
  `data:text/javascript,${encodeURIComponent(await bundle("www/state/view.js", "esm", { wasm: "" }))}`
);

const read = (link) => readLink(link, { largestBoard: 32, highestCost: 99 });
const viewOf = (link) => ({ ...DEFAULT_VIEW, ...read(link).settings });

/** People keep links. This one has every key, and must always open as this view. */
const EVERY_KEY =
  "n=2&step=7&strategy=mrv&versus=brute-force&given=0.1&seed=9&costs=1.2_3.99&pitfall=no-copy" +
  "&panel=code&listing=java&from=1&levels=column&tree=whole&overlay=pruning&conflicts=hidden&labels=order&ahead=hidden" +
  "&speed=max&pause=solution&theme=dark&letters=off&present=1&controls=1&embed=1&tour=1&at=1" +
  "&stop=n%3D5%26step%3D3%7EFive+%7E+%26+more";

test("every key keeps its meaning", () => {
  assert.deepEqual(read(EVERY_KEY).problems, []);
  assert.deepEqual(viewOf(EVERY_KEY), {
    n: 2,
    step: 7,
    strategy: "mrv",
    versus: "brute-force",
    given: [{ row: 0, col: 1 }],
    seed: 9,
    costs: [
      [1, 2],
      [3, 99],
    ],
    pitfall: "no-copy",
    panel: "code",
    listing: "java",
    from: 1,
    levels: "column",
    tree: "whole",
    overlay: "pruning",
    conflicts: "hidden",
    labels: "order",
    ahead: "hidden",
    speed: Infinity,
    pause: "solution",
    theme: "dark",
    letters: "off",
    present: true,
    controls: true,
    embed: true,
    tour: true,
    at: 1,
    stops: [{ link: "n=5&step=3", caption: "Five ~ & more" }],
  });
  assert.equal(writeLink(viewOf(EVERY_KEY)), EVERY_KEY);
  assert.equal(writeLink(DEFAULT_VIEW), "");
});

test("a link survives what mail and people do to it", () => {
  for (const link of ["#n=8&amp;step=7300", "step=7,300&n=8&", "n=%208&step=7+300"]) {
    assert.deepEqual(read(link).settings, { n: 8, step: 7300, stops: [] }, link);
  }
});

test("a damaged link reads as a view that writes and reads back the same", () => {
  const { below, pick } = seeded(12);
  const scraps = [
    ..."&=%_.~#09-+ x♛\0",
    "%FF",
    "&n=",
    "&stop=",
    "__proto__",
    "&constructor=1",
    "1e9",
    "",
  ];
  let complaints = 0;
  for (let round = 0; round < 10_000; round++) {
    const letters = [...EVERY_KEY];
    for (let edit = 1 + below(6); edit > 0; edit--) {
      letters.splice(below(letters.length), pick([0, 1, 1, 30]), pick(scraps));
    }
    const link = letters.join("");
    const view = viewOf(link);
    complaints += read(link).problems.length;
    assert.deepEqual(Object.keys(view), Object.keys(DEFAULT_VIEW), link);
    assert.deepEqual(read(writeLink(view)).problems, [], link);
    const costs = view.costs.length === view.n ? view.costs : [];
    assert.deepEqual(viewOf(writeLink(view)), { ...view, costs }, link);
  }
  assert.ok(complaints > 10_000);
});
