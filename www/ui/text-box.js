// A box to type in, with line numbers and marked lines. It grows with its text.

import { el } from "./dom.js";

/** @typedef {"faulty" | "odd" | "passed"} Mark */

/** @typedef {{ line: number, column: number, endLine: number, endColumn: number, kind: "slip" | "broken" | "at-work" }} Span From 1, and up to its end. */

/** A longer text does not wrap, so its numbers need no element for each line. */
const [MOST_WRAPPED_LINES, MOST_WRAPPED_LETTERS] = [300, 20_000];

const LINE_END = /\r\n|[\r\n]/;

/** @type {(line: string, number: number, spans: Span[]) => HTMLElement} A line's copy, in pieces. */
function inPieces(line, number, spans) {
  /** @type {(string | undefined)[]} */
  const kinds = Array(line.length).fill(undefined);
  for (const it of spans) {
    const from = it.line < number ? 0 : it.column - 1;
    kinds.fill(it.kind, from, it.endLine > number ? line.length : it.endColumn - 1);
  }
  const starts = [...kinds.keys()].filter((at) => at === 0 || kinds[at] !== kinds[at - 1]);
  const pieces = starts.map((from, at) =>
    el(kinds[from] ? "mark" : "span", {
      class: kinds[from],
      "data-text": line.slice(from, starts[at + 1]),
    }),
  );
  return el("p", {}, pieces);
}

/**
 * The text lies over an unseen copy of its lines, which carries their numbers and marks.
 * @param {string} text
 * @param {Map<number, Mark>} marks By line, from 1.
 * @param {import("./dom.js").Attributes & { isGrid?: boolean }} attributes A grid's rows stay whole.
 * @param {Span[]} [spans] Marked within their lines. In a text that does not wrap, their lines are.
 */
export function textBox(text, marks, { isGrid, ...attributes }, spans = []) {
  const lines = text.split(LINE_END);
  const isLong = lines.length > MOST_WRAPPED_LINES || text.length > MOST_WRAPPED_LETTERS;
  const wraps = !isLong && !(isGrid && lines.length > 3);
  /** @type {{ numbers: number[], text: string, mark?: string, own: Span[] }[]} */
  const blocks = [];
  for (const [index, line] of lines.entries()) {
    const own = spans.filter((it) => it.line <= index + 1 && index < it.endLine);
    const mark = marks.get(index + 1) ?? (wraps ? undefined : own[0]?.kind);
    const last = blocks[blocks.length - 1];
    if (!wraps && last && last.mark === mark) last.numbers.push(index + 1);
    else blocks.push({ numbers: [index + 1], text: wraps ? line : "", mark, own });
  }
  const copy = blocks.map(({ numbers, text, mark, own }) => {
    const pieces = text && own.length > 0 && inPieces(text, numbers[0], own);
    const data = { "data-numbers": numbers.join("\n"), "data-text": !pieces && text };
    return el("div", { class: mark, ...data }, pieces);
  });
  return el(
    "div",
    { class: "text-box", style: `--digits: ${Math.max(2, String(lines.length).length)}` },
    el(
      "div",
      { class: wraps ? "lines" : "lines unwrapped" },
      el("div", { class: "copy", "aria-hidden": "true" }, copy),
      el(
        "textarea",
        { spellcheck: "false", autocapitalize: "off", wrap: !wraps && "off", ...attributes },
        text,
      ),
    ),
  );
}

/**
 * Scrolls the page's text box to a line.
 * @param {number} line From 1.
 * @param {boolean | number[]} [selects] It also takes the focus, with that line selected, or these columns of it.
 */
export function showLine(line, selects) {
  const box = document.querySelector(".text-box");
  const area = box?.querySelector("textarea");
  if (!box || !area) return;
  const lines = area.value.split("\n");
  if (selects) {
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.focus({ preventScroll: true });
    const [from, to] = selects === true ? [1, 1 + (lines[line - 1]?.length ?? 0)] : selects;
    area.setSelectionRange(start + from - 1, start + to - 1);
  }
  let first = 1;
  for (const block of box.querySelectorAll(".copy > div")) {
    const { offsetTop, offsetHeight, dataset } = /** @type {HTMLElement} */ (block);
    const count = String(dataset.numbers).split("\n").length;
    if (line >= first && line < first + count)
      box.scrollTop = offsetTop + (offsetHeight * (line - first)) / count - box.clientHeight / 3;
    first += count;
  }
}

/** Brings what a step has marked into view, unless the person is typing. */
export function followSpans() {
  const box = document.querySelector(".text-box:not(:focus-within)");
  const [outer, inner] = [box, box?.querySelector(".broken, .at-work")].map((it) =>
    it?.getBoundingClientRect(),
  );
  if (box && outer && inner && (inner.top < outer.top || inner.bottom > outer.bottom))
    box.scrollTop += inner.top - outer.top - outer.height / 2;
}
