// The page against a fresh engine.

import assert from "node:assert/strict";
import { readInput } from "../../dist/unchoose.js";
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
    isAside: /Preview|Square|Detail|Arc|Link|Line/.test(textOf("#badge")),
    panel: textOf("#panel"),
  };
}

const isSubset = (some, all) =>
  assert.deepEqual(
    some.filter((it) => !all.includes(it)),
    [],
  );

/** For each problem but queens: holds the texts of its board to the engine's values. */
const BOARDS = {
  "subset-sum"(texts, values, input) {
    const expected = input
      .split(" ")
      .flatMap((number, at) =>
        values[at] === null ? [] : `${values[at] ? "taken" : "left out"}, number ${number}`,
      );
    const decided = texts.filter((text) => /^(taken|left out),/.test(text));
    if (texts.length === 2 * values.length) assert.deepEqual(decided, expected);
    else isSubset(decided, expected);
  },
  colouring: (texts, values) =>
    assert.deepEqual(
      texts.map((text) => ["red", "green", "blue", "yellow"].indexOf(text.split(",")[0])),
      values.map((value) => value ?? -1),
    ),
  csp: (texts, values) =>
    assert.deepEqual(
      texts
        .filter((_, at) => at % 3 === 0)
        .map((text) => text.match(/^(?!open,)([^, ]+),/)?.[1] ?? null),
      values.map((value) => value?.toString() ?? null),
    ),
  sudoku: (texts, values) =>
    assert.deepEqual(
      texts.map((text) => Number(text.match(/^(?:given )?(\d)(,|$)/)?.[1]) || null),
      values,
    ),
  sat(texts, values) {
    // Clause learning has a row for each variable, after three of its own.
    if (/^(Level \d|No variable)/.test(texts[0]))
      return assert.deepEqual(
        texts
          .slice(3)
          .map((text) => (text.startsWith("open") ? null : Number(text.startsWith("true")))),
        values,
      );
    const literals = texts.join("; ").matchAll(/(\w+) is (?:true|forced|false)/g);
    // A rejected value is shown in place.
    assert.ok(
      new Set([...literals].map(([, name]) => name)).size <=
        values.filter((it) => it !== null).length + 1,
    );
  },
  "word-search": (texts, values) =>
    assert.deepEqual(
      values.map((_, place) => texts.findIndex((text) => text.includes(`letter ${place + 1} of`))),
      values.map((cell) => cell ?? -1),
    ),
  "exact-cover"(texts, values, input) {
    const { board, items } = readInput({ problem: "exact-cover", input });
    const chosen = new Set(values.filter((it) => it !== null));
    const saying = (pattern) => texts.filter((text) => pattern.test(text)).length;
    // Its board, its matrix or a list of its items may be shown.
    if (saying(/^(open,|covered by) /) > 0)
      assert.equal(
        saying(/^covered by /),
        [...chosen].flatMap((it) => board.placements[it].cells).length,
      );
    else if (saying(/, headers$/) === items.length)
      assert.equal(saying(/^chosen,/), values.filter((it) => it !== null).length);
    else assert.ok(saying(/ left/) <= values.filter((it) => it === null).length);
  },
  trace(texts, values) {
    const made = texts.filter((text) => /: (chosen|in the solution),/.test(text));
    if (texts.length === values.length)
      assert.equal(made.length, values.filter((it) => it !== null).length);
  },
};

export async function agreesWithEngine({ page }) {
  const { hash, isBusy, step, shown, counters, sentence, isAside, panel } =
    await page.evaluate(look);
  const link = new URLSearchParams(hash.slice(1));
  assert.deepEqual([isBusy, link.has("present"), Number(link.get("step"))], [false, false, step]);

  // A student's search is not the engine's. It must still be put in words.
  assert.doesNotMatch(`${sentence} ${panel}`, /undefined|NaN/);
  if (
    link.has("trace") &&
    /^(|check|trace|solutions|counters|export|stops|settings|keys)$/.test(link.get("panel") ?? "")
  )
    return assert.notEqual(sentence, "");

  // A lecture may open a recorded program, which has no rules to run again.
  if (link.get("problem") === "python") return assert.notEqual(sentence, "");

  // Meanings given at random may leave a printed search without a tree.
  if (link.has("read") && link.get("problem") === "trace") return;

  const strategy = link.get("strategy") ?? (link.has("problem") ? undefined : "backtracking");
  const looksAhead = /forward|mrv|arc/.test(strategy);
  const heuristics = (link.get("heuristics")?.split(",") ?? []).filter((name) =>
    name === "vsids" ? strategy === "cdcl" : looksAhead && link.get("problem") !== "subset-sum",
  );
  const method = { strategy, ...(heuristics.length > 0 && { heuristics }) };
  if (link.has("problem")) {
    const numbers = ["target", "colours", "moves", "pick"]
      .filter((key) => link.has(key))
      .map((key) => [key, Number(link.get(key))]);
    const options = {
      problem: link.get("problem"),
      input: link.get("input"),
      ...Object.fromEntries(numbers),
    };
    const { values, counts } = stateAt({ ...options, ...method }, step);
    assert.match(counters, new RegExp(` ${grouped(counts.choose)} choice`));
    if (!isAside) BOARDS[options.problem](shown.flat(), values, options.input);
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
      ...method,
      ...(hasCosts
        ? { costs: squares.map((row) => row.map((text) => Number(text.match(/\d+/)[0]))) }
        : { given }),
      ...(strategy === "backtracking" &&
        link.get("pitfall") === "missing-unchoose" && { pitfall: "missing-unchoose" }),
    },
    step,
  );

  // Best first, a question about a node's sibling shows the board of their parent.
  const question = strategy === "branch-and-bound" && /Which queen/.test(panel);
  if (question && event.type !== "expand" && event.type !== "conflict") {
    queens[queens.findLastIndex((col) => col !== null)] = null;
  }
  assert.deepEqual(
    squares.map((row) => row.findIndex((text) => text.includes("queen"))),
    queens.map((col) => col ?? -1),
  );
  assert.match(counters, new RegExp(` ${grouped(counts.choose)} choice`));
  assert.match(
    counters,
    new RegExp(` ${grouped(counts.solution)}( of [\\d,]+)? (solution|improvement)`),
  );
  if (event && "col" in event && !isAside) {
    const [row, col] = isTransposed ? [event.col, event.row] : [event.row, event.col];
    assert.match(sentence, new RegExp(`row ${row + from}\\b.* column ${col + from}`, "i"));
  }
}
