import { clipped } from "../text/phrases.js";
import { el } from "./dom.js";

/** @import { Line } from "../words/listing.js" */

/** Only a line of data is longer. It is cut short here, and copied whole. */
const LONGEST_LINE = 52;

const KEYWORDS =
  "and call/cc class const continue def define else false False for function if import in is lambda let new None not or public return set! static true True void while";

/** Each group's name is a class. A semicolon starts a comment only at the start of a line. */
const TOKEN = new RegExp(
  `(?<comment>^ *;.*|(?:#|//) .*)|(?<literal>"(?:\\\\.|[^"])*"|\\b\\d+n?\\b)|(?<keyword>\\b(?:${KEYWORDS.replaceAll(" ", "|")})(?![\\w-]))|\\w+|.`,
  "gs",
);

/** @param {string} text */
function coloured(text) {
  /** @type {(string | HTMLElement)[]} */
  const parts = [];
  for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    if (kind) parts.push(el("span", { class: kind }, token));
    else parts.push(typeof parts.at(-1) === "string" ? parts.pop() + token : token);
  }
  return parts;
}

/** @param {string} text Pseudocode is English, so only the word that starts a line is a keyword. */
function colouredProse(text) {
  const [, indent, keyword, rest] = text.match(
    /^( *)(else if|if|else|for each|for|while|return|)\b(.*)/,
  ) ?? ["", "", "", text];
  return [indent, keyword && el("span", { class: "keyword" }, keyword), rest];
}

/** @type {(lines: Line[], current: Line | Line[] | undefined, isProse?: boolean) => HTMLElement} */
export function codeBlock(lines, current, isProse = false) {
  const texts = lines.map(({ text, isWhole }) =>
    text.length > LONGEST_LINE && !isWhole ? clipped(text.slice(0, 99), 40) : text,
  );
  return el(
    "pre",
    {
      class: "listing follows",
      tabindex: 0,
      role: "group",
      "aria-label": "Listing",
      style: `--letters: ${Math.min(LONGEST_LINE, Math.max(...texts.map(({ length }) => length)))}; --lines: ${lines.length}`,
    },
    lines.map((line, index) =>
      el(
        "code",
        {
          class: line.isFaulty && "faulty",
          "aria-current": [current].flat().includes(line) && "true",
        },
        (isProse ? colouredProse : coloured)(texts[index]),
        "\n",
      ),
    ),
  );
}
