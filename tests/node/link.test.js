import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "../support/page.js";
import { seeded } from "../support/random.js";

const { initialSetup, readLink: read, writeLink } = page;
const setupOf = (link) => ({ ...initialSetup(read(link).problem), ...read(link).stated });

/** People keep links. This one has every key, and must always open as this view. */
const EVERY_KEY =
  "n=2&step=7&part=2&strategy=mrv&versus=brute-force&given=0.1&seed=9&set=3&costs=1.2_3.99&pitfall=no-copy" +
  "&heuristics=degree%2Clcv&arcs=each&from=1&levels=column&all=1&read=%7B%22a+%23%22%3A%22ignore%22%7D&listing=java&by=line&panel=code&over=export&tree=whole&overlay=pruning&zoom=2.5&pan=0.25&view=-2.5_40_3_1&measured=1&window=3-40&conflicts=hidden&labels=order&ahead=hidden" +
  "&speed=max&pause=solution&theme=dark&letters=off&present=1&controls=1&embed=1&sheets=4&source=search&clicker=play&until=9&tour=1&at=1" +
  "&stop=n%3D5%26step%3D3%7EFive+%7E+%26+more";

test("every key keeps its meaning", () => {
  assert.deepEqual(read(EVERY_KEY).faults, []);
  assert.deepEqual(setupOf(EVERY_KEY), {
    problem: "queens",
    heuristics: ["degree", "lcv"],
    arcs: "each",
    zoom: 2.5,
    pan: 0.25,
    window: [3, 40],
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
    over: "export",
    listing: "java",
    from: 1,
    levels: "column",
    tree: "whole",
    overlay: "pruning",
    conflicts: "hidden",
    view: "-2.5_40_3_1",
    measured: true,
    labels: "order",
    ahead: "hidden",
    speed: Infinity,
    pause: "solution",
    theme: "dark",
    letters: "off",
    present: true,
    controls: true,
    embed: true,
    tour: 1,
    part: 2,
    site: "",
    trace: "",
    all: true,
    exact: [],
    read: { "a #": "ignore" },
    set: 3,
    sheets: 4,
    source: "search",
    by: "line",
    clicker: "play",
    until: 9,
    at: 1,
    stops: [{ link: "n=5&step=3", caption: "Five ~ & more" }],
  });
  assert.equal(writeLink(setupOf(EVERY_KEY)), EVERY_KEY);
  assert.equal(writeLink(initialSetup()), "");
});

test("a link survives what mail and people do to it", () => {
  for (const link of ["#n=8&amp;step=7300", "step=7,300&n=8&", "n=%208&step=7+300"]) {
    assert.deepEqual(read(link).stated, { n: 8, step: 7300, stops: [] }, link);
  }
});

test("a damaged link reads as a setup that writes and reads back the same", () => {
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
  for (let round = 0; round < 4000; round++) {
    const letters = [...EVERY_KEY];
    for (let edit = 1 + below(6); edit > 0; edit--) {
      letters.splice(below(letters.length), pick([0, 1, 1, 30]), pick(scraps));
    }
    const link = letters.join("");
    const setup = setupOf(link);
    complaints += read(link).faults.length;
    assert.deepEqual(Object.keys(setup), Object.keys(initialSetup()), link);
    assert.deepEqual(read(writeLink(setup)).faults, [], link);
    assert.deepEqual(setupOf(writeLink(setup)), setup, link);
  }
  assert.ok(complaints > 4000);
});
