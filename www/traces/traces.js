// A student's trace: its settings, and its check. A setup has only the name of its text.

import { runLab, withNewlines } from "../../lib/lab.js";
import { heldAs, hold, remembering } from "../setup/input.js";
import { problemOf } from "../setup/problem.js";
import { flag, oneOf } from "../setup/values.js";
import { offerUndo } from "../undo/undo.js";

/** @import { Setting } from "../setup/problem.js" */
/** @import { Setup } from "../setup/setup.js" */

/** @typedef {ReturnType<typeof runLab> & { name: string }} Checked */

/** One more than the engine reads, so that it can tell that there was more. */
const MOST_LINES = 1_000_001;

/** A shorter text is checked before the next frame. */
const LONGEST_AT_ONCE = 100_000;

/** Every other panel is about the page's own search. */
const PANELS = [
  "",
  "check",
  "trace",
  "solutions",
  "counters",
  "export",
  "stops",
  "settings",
  "keys",
];

/** The checker finds these out for itself, unless a person has set them. */
const CONVENTIONS = ["from", "levels"];

/** @type {Record<string, Setting>} */
export const TRACE_SETTINGS = {
  trace: {
    initial: "",
    read(text) {
      if (heldAs(text) !== null) return text;
      throw new RangeError(
        "a link cannot hold a trace. Paste it again, or ask for the offline file.",
      );
    },
  },
  all: { initial: false, read: flag },
  // A link leaves out a default, so this lists the conventions that were set to theirs.
  exact: {
    initial: [],
    read: (text, key) => text.split(",").map((it) => oneOf(CONVENTIONS)(it, key)),
    write: (keys) => keys.join(","),
  },
  read: {
    initial: {},
    read(text, key) {
      try {
        const meanings = Object.entries(JSON.parse(text));
        if (
          meanings.every(
            ([, it]) =>
              /^(choose|conflict|backtrack|solution|ignore)( [1-9]\d?)*$/.test(it) &&
              typeof it === "string",
          )
        )
          return Object.fromEntries(meanings);
      } catch {
        // It is refused below.
      }
      throw new RangeError(`${key} must give a meaning for each shape.`);
    },
    write: (meanings) => JSON.stringify(meanings),
  },
};

/** @param {Setup} setup */
export const showsTrace = ({ trace, panel }) =>
  Boolean(trace) && PANELS.includes(panel) && heldAs(String(trace)) !== null;

/** @param {string} text Where each line starts, and where one more would. */
const startsOf = (text) => {
  const starts = [0];
  for (
    let end = text.indexOf("\n");
    end >= 0 && starts.length <= MOST_LINES;
    end = text.indexOf("\n", end + 1)
  )
    starts.push(end + 1);
  return starts;
};

/** @param {string} trace Returns its name. */
export function holdTrace(trace) {
  const text = withNewlines(trace);
  return hold(text.slice(0, startsOf(text)[MOST_LINES]));
}

const indexed = remembering((/** @type {string} */ name) => {
  const text = withNewlines(heldAs(name) ?? "");
  return { text, starts: startsOf(text) };
});

/** @type {(name: string, line: number) => string | undefined} From 1, without its colour codes. */
export function lineOfTrace(name, line) {
  const { text, starts } = indexed(name);
  const start = starts[line - 1];
  if (!(start < text.length)) return undefined;
  return text
    .slice(start, Math.min(starts[line] ?? Infinity, start + 300))
    .replace(/\p{Cc}\[[\d;]*[a-z]|[^\P{Cc}\t]/giu, "");
}

/** @param {Setup} setup Those of the page's own search of the same puzzle. */
export const puzzleOf = (setup) =>
  problemOf(setup).search.optionsOf(
    { ...setup, strategy: "backtracking", versus: "", hand: [] },
    "backtracking",
    false,
  );

/** @param {Setup} setup */
export function pruningOf(setup) {
  if (!problemOf(setup).strategies[setup.strategy]?.looksAhead) return "backtracking";
  return setup.strategy === "arc-consistency" ? setup.strategy : "forward-checking";
}

/** @type {(setup: Setup, key: string) => boolean} Whether a person has set a convention. */
export const isStated = (setup, key) =>
  key in setup &&
  (setup[key] !== problemOf(setup).settings[key].initial || exactOf(setup).includes(key));

/** @param {Partial<Setup>} setup */
const exactOf = ({ exact = [] }) => /** @type {string[]} */ (exact);

/** @type {(setup: Setup, key: string, value: unknown) => Partial<Setup>} "" leaves it to the checker. */
export function stating(setup, key, value) {
  const { initial } = problemOf(setup).settings[key];
  const others = exactOf(setup).filter((it) => it !== key);
  return {
    [key]: value === "" ? initial : value,
    exact: value === initial ? [...others, key] : others,
  };
}

/** @type {(setup: Setup, stated: Partial<Setup>) => Setup} A link to the checker means each convention that it gives. */
export function withStated(setup, stated) {
  const all = { ...setup };
  for (const key of CONVENTIONS)
    if (key in stated && setup.panel === "check")
      Object.assign(all, stating(all, key, stated[key]));
  return all;
}

/** @type {(setup: Setup, checked?: Checked | null) => Setup} With the conventions in which its trace was read. */
export const asRead = (setup, checked) => ({ ...setup, ...checked?.report.readAs });

/** @param {Setup} setup Those of `checkTrace`. */
export function checkOptions(setup) {
  const { all, read } = setup;
  const [from, levels] = CONVENTIONS.map((key) => (isStated(setup, key) ? setup[key] : undefined));
  return { ...puzzleOf(setup), from, levels, all, read, strategy: pruningOf(setup) };
}

/** @param {Setup} setup */
export const checkKey = (setup) => JSON.stringify([setup.trace, checkOptions(setup)]);

/** @type {{ key: string, checked: Checked } | null} */
let latest = null;

/** @type {(setup: Setup, result: ReturnType<typeof runLab>) => void} */
export function keepCheck(setup, result) {
  latest = { key: checkKey(setup), checked: { ...result, name: String(setup.trace) } };
}

/** @type {(setup: Setup) => Checked | null} `null` if there is no trace, or a long one that has not been checked. */
export function checkOf(setup) {
  if (!showsTrace(setup)) return null;
  const [key, text] = [checkKey(setup), heldAs(String(setup.trace)) ?? ""];
  if (latest?.key !== key && text.length <= LONGEST_AT_ONCE)
    keepCheck(setup, runLab(text, checkOptions(setup)));
  return latest?.key === key ? latest.checked : null;
}

/** @param {import("../main.js").App} app */
export function putTraceAway({ store, player }) {
  const { problem, trace } = store.setup;
  player.show({ trace: "" });
  offerUndo(store, { subject: "trace", settings: { problem, trace } }, "Your trace is put away.");
}
