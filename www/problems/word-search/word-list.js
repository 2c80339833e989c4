// The words under the letters: found, not found yet, or missing.

import { fitText, shortNames, textWidth } from "../../draw/measure.js";
import { box, lines, text } from "../../draw/shapes.js";
import { format } from "../../text/numbers.js";

/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Tally } from "./found.js" */

const BOLD = { bold: true };
const [PADDING, GAP, MOST_LISTED] = [10, 4, 200];

/** @type {(size: number) => number} */
export const lineHeight = (size) => size + 7;

/** @type {(word: string, size: number) => number} */
const widthOf = (word, size) => textWidth(word, size, BOLD) + PADDING;

/** @type {(words: string[], width: number, size: number) => { x: number, line: number }[]} */
function flow(words, width, size) {
  let [x, line] = [0, 0];
  return words.map((word) => {
    if (x > 0 && x + widthOf(word, size) > width) [x, line] = [0, line + 1];
    x += widthOf(word, size) + GAP;
    return { x: x - widthOf(word, size) - GAP, line };
  });
}

/** @type {(words: string[], width: number, size: number) => number} With the heading's. */
export const linesFor = (words, width, size) =>
  2 + (flow(words.slice(0, MOST_LISTED), width, size).at(-1)?.line ?? 0);

/**
 * Words keep their places if all fit. Otherwise the latest finds come first, or at the end the missing.
 * @type {(tally: Tally, all: string[], rect: Rect, size: number) => Shape[]}
 */
export function listShapes(
  { found, others, areMissing, heading },
  all,
  { x, y, width, height },
  size,
) {
  const [pitch, isFound] = [lineHeight(size), new Set(found)];
  const room = Math.round(height / pitch) - 1;
  const [latest, waiting] = [found.slice(-MOST_LISTED).reverse(), others.slice(0, MOST_LISTED)];
  const ordered = areMissing ? [...waiting, ...latest] : [...latest, ...waiting];
  const listed =
    all.length <= MOST_LISTED && linesFor(all, width, size) <= room + 1 ? all : ordered;
  const labels = shortNames(listed, (word) => widthOf(word, size) <= width);
  const more = (/** @type {number} */ shown) =>
    shown < all.length ? [`+${format(all.length - shown)} more`] : [];
  let shown = flow(labels, width, size).filter(({ line }) => line < room).length;
  const placed = () => flow([...labels.slice(0, shown), ...more(shown)], width, size);
  while (shown > 0 && placed().some(({ line }) => line >= room)) shown--;

  /** @type {Shape[]} */
  const entries = (room > 0 ? placed() : []).flatMap(
    /** @returns {Shape | Shape[]} */ (place, at) => {
      const [left, middle] = [x + place.x, y + (place.line + 1.5) * pitch];
      if (at === shown)
        return text(left + PADDING / 2, middle, more(shown)[0], {
          fill: "muted",
          size,
          anchor: "start",
        });
      const [label, across] = [labels[at], widthOf(labels[at], size)];
      const centre = left + across / 2;
      if (isFound.has(listed[at]))
        return [
          box(left, middle - pitch / 2 + 1, across, pitch - 2, { fill: "solution" }, 4),
          text(centre, middle, label, { fill: "paper", size, bold: true }),
        ];
      if (!areMissing) return text(centre, middle, label, { fill: "ink", size });
      return [
        text(centre, middle, label, { fill: "conflict", size }),
        lines([[left + 3, middle + 1, left + across - 3, middle + 1]], { stroke: "conflict" }),
      ];
    },
  );
  const title = fitText(textWidth(heading) <= width ? heading : heading.split(": ")[1], width);
  return [text(x, y + pitch / 2, title, { fill: "muted", anchor: "start" }), ...entries];
}
