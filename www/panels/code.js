import { codeBlock } from "../ui/code-block.js";
import { button, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { copy } from "../ui/hand-over.js";
import { callsOf, currentMark, linesOf } from "../words/listing.js";

/** @import { Children } from "../ui/dom.js" */

export const STACK_HEADING = "Call stack, newest last";

/**
 * @typedef {object} Program
 * @property {import("../words/listing.js").Line[]} lines
 * @property {string[][]} stack Pairs of a call and its variables.
 * @property {string} [name] Of the stack.
 * @property {string} [heading] If that says something else.
 * @property {Children} [before] Controls on either side of Copy.
 * @property {Children} [after]
 */

/** @type {(store: import("../state/store.js").Store, program: Program) => Children[]} */
export function programAtWork(
  store,
  { lines, stack, name = STACK_HEADING, heading = name, before, after },
) {
  const text = lines.map((line) => `${line.text}\n`).join("");
  return [
    row(
      before,
      button("Copy", () => copy(store, "Listing", text), { class: "backstage" }),
      after,
    ),
    codeBlock(lines, currentMark(store.lane)),
    el("h3", {}, heading),
    el(
      "ol",
      { class: "stack follows", tabindex: 0, "aria-label": name },
      stack.map(([call, variables], index) =>
        el(
          "li",
          { "aria-current": index === stack.length - 1 && "true" },
          el("span", {}, call),
          " ",
          el("span", {}, variables),
        ),
      ),
    ),
  ];
}

/** @type {import("../state/problem.js").Panel} */
export const code =
  ({ store }) =>
  (words) =>
    programAtWork(store, {
      lines: linesOf(words.fill(store.lane.strategy.pseudocode)),
      stack: callsOf(store.lane, words),
    });
