import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "unchoose";
import { page } from "../support/page.js";
import { referenceEvents } from "../support/reference.js";

function sheetsOf(n, set, most) {
  const [sheets, all] = [new page.Sheets(n, set), []];
  for (let given = sheets.take(); given && all.push(given) < most; ) given = sheets.take();
  return all;
}

test("thirty sheets are thirty problems, each with a backtrack before its sheet ends", () => {
  for (const n of [5, 6, 7, 8, 12, 16, 20]) {
    const sheets = sheetsOf(n, n, 30);
    assert.equal(new Set(sheets.map((it) => JSON.stringify(it))).size, 30, `N = ${n}`);
    for (const given of sheets) {
      const search = new Search({ n, given });
      const types = Array.from({ length: 32 }, () => search.step()?.type);
      assert.equal(
        types.find((type) => type === "backtrack" || type === "solution"),
        "backtrack",
      );
    }
  }
});

test("a small board has as many as a plain count finds", () => {
  const boards = (row) =>
    row === 4
      ? [[]]
      : boards(row + 1).flatMap((rest) => [
          rest,
          ...[0, 1, 2, 3].map((col) => [{ row, col }, ...rest]),
        ]);
  const isSafe = (given) =>
    given.every((one, at) =>
      given
        .slice(at + 1)
        .every((it) => ![0, it.row - one.row].includes(Math.abs(it.col - one.col))),
    );
  const fitting = boards(0)
    .filter(isSafe)
    .filter((given) => {
      const types = referenceEvents({ n: 4, given }).map(({ type }) => type);
      const sheet = types.slice(0, types.indexOf("solution") + 1 || Infinity);
      return sheet.length >= 12 && sheet.length <= 32 && sheet.includes("backtrack");
    });
  assert.deepEqual(
    [new page.Sheets(4, 1).existing(), sheetsOf(4, 1, 99).length],
    [fitting.length, fitting.length],
  );
});

test("a set's number keeps its sheets, since a link names only that", () => {
  const first = (n) =>
    sheetsOf(n, 1, 2).map((given) => given.map(({ row, col }) => `${row}.${col}`).join("_"));
  assert.deepEqual(
    [first(6), first(8)],
    [
      ["2.4_4.5", "1.5_3.4_5.3"],
      ["2.5_3.0_4.2_5.4_6.6", "1.5_2.1_3.6_6.7"],
    ],
  );
});
