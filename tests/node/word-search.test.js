import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { assertFollows } from "../support/agreement.js";
import { seeded } from "../support/random.js";
import { wordSearchEvents } from "../support/word-search.js";

test("word search agrees with plain recursion, where words begin other words too", () => {
  const random = seeded(25);
  const text = (length) => Array.from({ length }, () => random.pick("aabc")).join("");
  for (let round = 0; round < 250; round++) {
    const columns = 1 + random.below(4);
    const rows = Array.from({ length: 1 + random.below(4) }, () => text(columns));
    const words = Array.from({ length: 1 + random.below(12) }, () => text(1 + random.below(6)));
    const moves = random.pick([4, 8]);
    assertFollows(
      { problem: "word-search", input: rows.join("\n"), words, moves },
      wordSearchEvents(rows, words, moves),
      random,
    );
  }
});

test("a word is reported as it was given, whatever the case of the grid", () => {
  const search = new Search({
    problem: "word-search",
    input: "OAAN\nETAE\nIHKR\nIFLV",
    words: ["Oath", "pea", "eat", "rain"],
  });
  assert.deepEqual(
    [...search].filter(({ type }) => type === "solution").map(({ word, values }) => [word, values]),
    [
      ["Oath", [0, 1, 5, 9]],
      ["eat", [7, 6, 5]],
    ],
  );
});

test("12 × 12 letters and 30,000 words agree too", () => {
  const random = seeded(26);
  const text = (length) => Array.from({ length }, () => random.pick("abcdefghijklmnop")).join("");
  const rows = Array.from({ length: 12 }, () => text(12));
  const words = new Set(Array.from({ length: 40_000 }, () => text(3 + random.below(6))));
  const letters = rows.join("");
  const countFrom = (path, prefix) =>
    Number(words.has(prefix)) +
    (prefix.length === 8 ? [] : [-12, 12, path.at(-1) % 12 > 0 && -1, path.at(-1) % 12 < 11 && 1])
      .map((move) => path.at(-1) + move)
      .filter((cell) => letters[cell] && !path.includes(cell))
      .reduce((sum, cell) => sum + countFrom([...path, cell], prefix + letters[cell]), 0);
  assert.equal(
    new Search({ problem: "word-search", input: rows.join("\n"), words: [...words] }).totals()
      .solution,
    [...letters].reduce((sum, letter, cell) => sum + countFrom([cell], letter), 0),
  );
});
