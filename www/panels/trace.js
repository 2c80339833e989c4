import { format } from "../text/numbers.js";
import { button, note, tableOf } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { Pager } from "../ui/pager.js";
import { cellsShown, eventName } from "../words/events.js";

const ROWS = 15;
const ROWS_AHEAD = 2;

/** From here on, a row has room for only the last digits of its step. The pager gives the rest. */
const LONG_STEP = 1e6;

/** A longer cell, such as a long name, takes more lines. */
const LONG_CELL = 10;

/** A vector of this many letters always fits its cell, and no cell fits more entries than this. */
const [SHORT_VECTOR, MOST_ENTRIES] = [9, 16];

/** @param {string} vector Laid out from its end, so that what does not fit is left out in whole entries. */
function tail(vector) {
  const entries = vector.match(/\S+ ?/g) ?? [];
  const kept = [entries.slice(0, -MOST_ENTRIES).join(""), ...entries.slice(-MOST_ENTRIES)].filter(
    Boolean,
  );
  return el(
    "div",
    {},
    kept.map((entry, index) => el("span", { style: `order: ${-index}` }, entry)),
  );
}

/** @type {import("../setup/problem.js").Panel} */
export function trace({ store, player }) {
  const pager = new Pager(store, ROWS);
  let side = 0;

  /** Side by side, the table is of one search at a time. */
  const sides = () =>
    el(
      "div",
      { class: "segments", role: "group", "aria-label": "Whose trace" },
      store.lanes.map(({ strategy }, index) =>
        button(
          strategy.label,
          () => {
            side = index;
            store.set();
          },
          { class: "small", "aria-pressed": String(index === side) },
        ),
      ),
    );

  return (words) => {
    const { lanes } = store;
    const lane = lanes[side] ?? store.lane;
    const { problem } = lane;
    const { first, last, controls } = pager.page(
      lane.step + ROWS_AHEAD,
      lane.extent.lastTold,
      "Steps",
    );
    const headings = [["Step", "Step"], ...problem.lessons.traceColumns(words)].map(
      ([heading, short]) =>
        el("th", { scope: "col", "aria-label": heading, title: heading }, short),
    );
    const rows = lane.trace(first, last).map((row) => {
      const { step } = row.event;
      const attributes = {
        class: step > lane.step && "ahead",
        "aria-current": step === lane.step && "true",
        onclick: () => player.goTo({ step }),
      };
      const cells = cellsShown(row, lane, words).map((text) =>
        text.startsWith("[")
          ? el("td", { class: "vector", title: text }, tail(text))
          : el(
              "td",
              {
                class:
                  text === eventName(row.event.type, problem)
                    ? row.event.type
                    : text.length > LONG_CELL && "wraps",
              },
              text,
            ),
      );
      const number = format(step);
      // The click of the button reaches the row.
      const link = el(
        "button",
        { type: "button", class: "plain", "aria-label": number },
        last < LONG_STEP ? number : `…${number.slice(-3)}`,
      );
      return el("tr", attributes, el("th", { scope: "row" }, link), cells);
    });
    const now = words.vector(lane.scene.values);
    return [
      lanes.length > 1 && sides(),
      el(
        "div",
        { class: "follows", tabindex: 0, role: "group", "aria-label": "Rows" },
        tableOf("Trace", headings, rows, { class: "decisions" }),
      ),
      el("p", { class: now.length <= SHORT_VECTOR && "in-table" }, el("b", {}, "Now: "), now),
      rows.length === 0 && note("Each step adds a row."),
      controls,
    ];
  };
}
