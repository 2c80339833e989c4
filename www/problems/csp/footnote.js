// A grid or a table has no edges, so the constraint at work is written under it.

import { fitText } from "../../draw/measure.js";
import { text } from "../../draw/shapes.js";
import { HEADROOM } from "../../draw/signs.js";

/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Frame } from "../../setup/problem.js" */
/** @import { Lit } from "./lit.js" */
/** @import { ModelWords } from "./words.js" */

/** The height of a line of headings, and of the footnote. */
export const MARGIN = 19;

/** @type {(frame: Frame) => Rect} What headings and footnote leave of a frame. */
export const bodyOf = ({ left, top, width, cell }) => ({
  x: left,
  y: top - HEADROOM + MARGIN,
  width,
  height: cell + HEADROOM - 2 * MARGIN,
});

/** @type {(lit: Lit, words: ModelWords) => number[]} The one that the sentence names. Of many that remove values, those of an alldifferent go without saying. */
export function pointedOut({ constraints, colour }, { statements }) {
  if (colour === "conflict" || constraints.length === 1) return constraints.slice(0, 1);
  const alone = statements.flatMap((it) => (it.constraints.length > 1 ? [] : it.constraints));
  return constraints.filter((it) => alone.includes(it));
}

/** @type {(lit: Lit, words: ModelWords, frame: Frame, bottom: number) => Shape} */
export function footnote(lit, words, { left, width }, bottom) {
  const all = pointedOut(lit, words).map((it) => words.model.constraints[it].text);
  const [style, size] = [{ fill: lit.colour, bold: true }, width > 400 ? 16 : 14];
  const label = fitText(all.join(";  "), width, size, style);
  return text(left + width / 2, bottom + MARGIN / 2 + 1, label, { ...style, size });
}
