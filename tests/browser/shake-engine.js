// The page against a fresh engine.

import assert from "node:assert/strict";
import { grouped, stateAt } from "./page.js";

/** Runs in the page: all that the check needs, at one moment. */
function look() {
  // The address is written twice a second, or at once before a reload.
  dispatchEvent(new KeyboardEvent("keydown", { key: "F5" }));
  const textOf = (selector) => document.querySelector(selector).textContent;
  const { rows } = document.querySelector(".board-table tbody");
  return {
    hash: location.hash,
    isBusy: Boolean(document.querySelector("progress")),
    step: Number(document.querySelector("[role=slider]").ariaValueNow),
    shown: [...rows].map((row) => [...row.cells].slice(1).map((cell) => cell.textContent)),
    counters: textOf(location.hash.includes("&versus=") ? ".lane-title" : "#position"),
    sentence: textOf("[role=status]"),
    isAside: /Preview|Square/.test(textOf("#badge")),
    panel: textOf("#panel"),
  };
}

export async function agreesWithEngine({ page }) {
  const { hash, isBusy, step, shown, counters, sentence, isAside, panel } =
    await page.evaluate(look);
  const link = new URLSearchParams(hash.slice(1));
  assert.deepEqual([isBusy, link.has("present"), Number(link.get("step"))], [false, false, step]);

  const strategy = link.get("strategy") ?? "backtracking";
  if (link.has("problem")) {
    const options = {
      problem: link.get("problem"),
      input: link.get("input"),
      target: Number(link.get("target")),
    };
    const { values, counts } = stateAt({ ...options, strategy }, step);
    assert.match(counters, new RegExp(` ${grouped(counts.choose)} choice`));
    const numbers = options.input.split(" ");
    const expected = numbers.flatMap((number, at) =>
      values[at] === null ? [] : `${values[at] ? "taken" : "left out"}, number ${number}`,
    );
    const decided = shown.flat().filter((text) => /^(taken|left out),/.test(text));
    const isWhole = shown.length === numbers.length;
    if (!isAside)
      assert.deepEqual(
        decided,
        isWhole ? expected : decided.filter((text) => expected.includes(text)),
      );
    return;
  }
  const isScheme = panel.includes("Try again");
  const isTransposed = isScheme || link.get("levels") === "column";
  const from = isScheme ? 1 : Number(link.get("from"));
  const squares = isTransposed ? shown.map((_, col) => shown.map((row) => row[col])) : shown;
  const hasCosts = squares[0][0].includes("cost");
  const given = (link.get("given")?.split("_") ?? []).map((pair) => ({
    row: Number(pair.split(".")[0]),
    col: Number(pair.split(".")[1]),
  }));
  const { queens, counts, event } = stateAt(
    {
      n: Number(link.get("n") ?? 4),
      strategy,
      ...(hasCosts
        ? { costs: squares.map((row) => row.map((text) => Number(text.match(/\d+/)[0]))) }
        : { given }),
      ...(strategy === "backtracking" &&
        link.get("pitfall") === "missing-unchoose" && { pitfall: "missing-unchoose" }),
    },
    step,
  );

  // Best first, a question about a node's sibling shows the board of their parent.
  const question = strategy === "branch-and-bound" && /Is row .* safe|Which queen/.test(panel);
  if (question && event.type !== "expand" && event.type !== "conflict") {
    queens[queens.findLastIndex((col) => col !== null)] = null;
  }
  assert.deepEqual(
    squares.map((row) => row.findIndex((text) => text.includes("queen"))),
    queens.map((col) => col ?? -1),
  );
  assert.match(counters, new RegExp(` ${grouped(counts.choose)} choice`));
  assert.match(counters, new RegExp(` ${grouped(counts.solution)}( of [\\d,]+)? solution`));
  if (event && "col" in event && !isAside) {
    const [row, col] = isTransposed ? [event.col, event.row] : [event.row, event.col];
    assert.match(sentence, new RegExp(`row ${row + from}, column ${col + from}`, "i"));
  }
}
