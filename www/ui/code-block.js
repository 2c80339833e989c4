import { el } from "./dom.js";

/**
 * @param {import("../words/listing.js").Line[]} lines
 * @param {string} current The mark of the line to highlight.
 */
export const codeBlock = (lines, current) =>
  el(
    "pre",
    {
      class: "listing follows",
      tabindex: 0,
      role: "group",
      "aria-label": "Listing",
      style: `--letters: ${Math.max(...lines.map(({ text }) => text.length))}`,
    },
    lines.map(({ text, mark, isFaulty }) =>
      el(
        "code",
        { class: isFaulty && "faulty", "aria-current": mark === current && "true" },
        `${text}\n`,
      ),
    ),
  );
