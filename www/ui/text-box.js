// A box to type in, with line numbers and marked lines. It grows with its text.

import { el } from "./dom.js";

/** @typedef {"faulty" | "odd" | "passed"} Mark */

/** A longer text does not wrap, so its numbers need no element for each line. */
const [MOST_WRAPPED_LINES, MOST_WRAPPED_LETTERS] = [300, 20_000];

const LINE_END = /\r\n|[\r\n]/;

/**
 * The text lies over an unseen copy of its lines, which carries their numbers and marks.
 * @param {string} text
 * @param {Map<number, Mark>} marks By line, from 1.
 * @param {import("./dom.js").Attributes & { isGrid?: boolean }} attributes A grid's rows stay whole.
 */
export function textBox(text, marks, { isGrid, ...attributes }) {
  const lines = text.split(LINE_END);
  const isLong = lines.length > MOST_WRAPPED_LINES || text.length > MOST_WRAPPED_LETTERS;
  const wraps = !isLong && !(isGrid && lines.length > 3);
  /** @type {{ numbers: number[], text: string, mark?: Mark }[]} */
  const blocks = [];
  for (const [index, line] of lines.entries()) {
    const [mark, last] = [marks.get(index + 1), blocks[blocks.length - 1]];
    if (!wraps && last && last.mark === mark) last.numbers.push(index + 1);
    else blocks.push({ numbers: [index + 1], text: wraps ? line : "", mark });
  }
  const copy = blocks.map(({ numbers, text, mark }) =>
    el("div", { class: mark, "data-numbers": numbers.join("\n"), "data-text": text }),
  );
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
 * @param {boolean} [selects] It also takes the focus, with that line selected.
 */
export function showLine(line, selects) {
  const box = document.querySelector(".text-box");
  const area = box?.querySelector("textarea");
  if (!box || !area) return;
  const lines = area.value.split("\n");
  if (selects) {
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.focus({ preventScroll: true });
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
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
