// The program's text in colour, with the line that runs lit and the lines of its notes marked.

import { remembering } from "../../../setup/input.js";
import { clipped } from "../../../text/phrases.js";
import { el } from "../../../ui/dom.js";

/** @typedef {{ text: string, kind?: string }} Token */

/** Of a longer program, only this many lines around the lit one are shown. They move by the second. */
const [MOST_LINES, STRIDE] = [200, 50];

/** Only a line of data is longer than the first. The letters shrink to fit no more than the second. */
const [LONGEST_LINE, WIDEST_FITTED] = [240, 64];

const KEYWORDS =
  "False None True and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

/** Each group's name is a class. */
const TOKEN = new RegExp(
  String.raw`(?<comment>#.*)|(?<literal>"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d+)|(?<keyword>(?:${KEYWORDS.replaceAll(" ", "|")})\b)|\w+|[^]`,
  "g",
);

/** @type {(source: string) => Token[][]} By line. */
const tokensOf = remembering((source) => {
  /** @type {Token[][]} */
  const lines = [[]];
  for (const { 0: token, groups = {} } of source.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    for (const [index, text] of token.split("\n").entries()) {
      if (index > 0) lines.push([]);
      const line = lines[lines.length - 1];
      const last = line.at(-1);
      if (last && last.kind === kind) last.text += text;
      else line.push({ text, kind });
    }
  }
  return lines;
});

/** @type {(tokens: Token[], text: string) => import("../../../ui/dom.js").Child[]} */
const coloured = (tokens, text) =>
  text.length > LONGEST_LINE
    ? [clipped(text.slice(0, 2 * LONGEST_LINE), LONGEST_LINE)]
    : tokens.map(({ text, kind }) => (kind ? el("span", { class: kind }, text) : text));

/**
 * @param {import("../words.js").Calls} words
 * @param {{ line: number | null, stack: { line: number | null }[] }} place The line that made the newest call is shaded.
 * @param {{ line: number | null, name: string }[]} [findings]
 */
export function listing({ lines, report }, { line: lit, stack }, findings = []) {
  const tokens = tokensOf(report?.source.replace(/\r\n?/g, "\n") ?? "");
  const middle = Math.round((lit ?? 0) / STRIDE) * STRIDE;
  const first = Math.max(0, Math.min(middle - MOST_LINES / 2, lines.length - MOST_LINES));
  const shown = lines.slice(first, first + MOST_LINES);
  const digits = String(first + shown.length).length;
  const letters = Math.min(WIDEST_FITTED, Math.max(...shown.map(({ length }) => length)));
  const more = (/** @type {boolean} */ isSo) =>
    isSo && el("code", { class: "comment" }, "… Edit program shows the rest.\n");
  const style = `--letters: ${letters + digits + 1}; --lines: ${shown.length}; --digits: ${digits}`;
  const block = el(
    "pre",
    {
      class: "listing numbered follows",
      tabindex: 0,
      role: "group",
      "aria-label": "Listing",
    },
    more(first > 0),
    shown.map((text, index) => {
      const line = first + index + 1;
      const names = findings.filter((it) => it.line === line).map(({ name }) => name);
      return el(
        "code",
        {
          "data-line": line,
          class:
            names.length > 0 ? "noted" : line !== lit && line === stack.at(-2)?.line && "caller",
          "aria-current": line === lit && "true",
          style: `--indent: ${text.length - text.trimStart().length}`,
        },
        coloured(tokens[line - 1], text),
        names.map((name) => el("strong", {}, name)),
        "\n",
      );
    }),
    more(first + shown.length < lines.length),
  );
  return el("div", { class: "source", style }, block);
}
