import assert from "node:assert/strict";
import { test } from "node:test";
import { fitText, shortNames, textWidth } from "../../www/draw/measure.js";
import { seeded } from "../support/random.js";

const within = (letters) => (text) => [...text].length <= letters;

test("a text is cut only when it does not fit, and then no further than it must be", () => {
  const name = "Northumberland";
  assert.equal(fitText(name, textWidth(name)), name);
  assert.equal(fitText(name, textWidth("Northu…")), "Northu…");
  assert.equal(fitText(name, 2), "");
});

test("names that begin alike keep what tells them apart", () => {
  assert.deepEqual(shortNames(["student11", "student12", "Tasmania", "WA"], within(7)), [
    "stude…1",
    "stude…2",
    "Tasman…",
    "WA",
  ]);
  assert.deepEqual(shortNames(["room 1 north", "room 2 north"], within(4)), ["ro#1", "ro#2"]);
});

test("different names never get the same form", () => {
  const { below, pick } = seeded(1);
  for (let round = 0; round < 500; round++) {
    const word = () => Array.from({ length: 1 + below(7) }, () => pick([..."ab…#1"])).join("");
    const [names, fits] = [[...new Set(Array.from({ length: 9 }, word))], within(below(8))];
    const forms = shortNames(names, fits);
    assert.equal(new Set(forms).size, names.length, String(names));
    for (const [index, name] of names.entries()) if (fits(name)) assert.equal(forms[index], name);
  }
});
