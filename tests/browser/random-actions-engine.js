// The page against a fresh engine.

import assert from "node:assert/strict";
import { checkTrace, readInput } from "../../dist/unchoose.js";
import { page as code } from "../support/page.js";
import { grouped, stateAt } from "./page.js";
import { agreesWithRecording } from "./random-actions-python.js";

/** Runs in the page: all that the check needs, at one moment. */
async function look() {
  // An edit of the address must have arrived, or the page before it would be checked.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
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
    badge: textOf("#badge"),
    litLine: Number(document.querySelector(".numbered [aria-current]")?.dataset.line) || null,
    panel: textOf("#panel"),
  };
}

const isSubset = (some, all) =>
  assert.deepEqual(
    some.filter((it) => !all.includes(it)),
    [],
  );

function isRefused({ input, ...options }) {
  try {
    return !checkTrace(input, options);
  } catch (error) {
    if (error instanceof RangeError) return true;
    throw error;
  }
}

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

/** Returns the link that it checked, and the badge beside its sentence. */
export async function agreesWithEngine({ page }) {
  const view = await page.evaluate(look);
  const link = new URLSearchParams(view.hash.slice(1));
  assert.deepEqual([view.isBusy, Number(link.get("step"))], [false, view.step]);
  assert.notEqual(view.sentence, "");
  assert.doesNotMatch(`${view.sentence} ${view.panel}`, /undefined|NaN|\[object /);
  const { problem, stated } = code.readLink(view.hash);
  const setup = { ...code.initialSetup(problem), ...stated };
  if (problem.id === "python") await agreesWithRecording(page, setup, view);
  else agreesWithSearch(link, setup, view);
  return { link, badge: view.badge };
}

function agreesWithSearch(link, setup, { step, shown, counters, sentence, badge, panel }) {
  // These show another moment than the step's. An arc, or a part of an analysis, changes no value.
  const isAside = /Preview|Square|Detail|Link|Line/.test(badge);

  // A student's search is not the engine's.
  if (
    link.has("trace") &&
    /^(|check|trace|solutions|counters|export|stops|settings|keys)$/.test(link.get("panel") ?? "")
  )
    return;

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
      ...code.handFor(setup),
      ...(setup.problem === "trace" && { read: setup.read }),
    };
    // A text that is refused, or is given such meanings, has no tree.
    if (setup.problem === "trace" && isRefused(options))
      return assert.match(counters, /^Step 0 of 0 /);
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
