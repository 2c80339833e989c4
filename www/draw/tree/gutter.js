// The names of the levels, at the right edge.

import { clipLine, inkOf, overlap, padded } from "../geometry.js";
import { textWidth } from "../measure.js";
import { text } from "../shapes.js";
import { yOf } from "./spacing.js";
import { LINE } from "./texts.js";

/** @import { Rect } from "../geometry.js" */
/** @import { Shape } from "../shapes.js" */
/** @import { Near } from "./near.js" */

/** @type {(shape: Shape, rect: Rect) => boolean} */
function meets(shape, rect) {
  if (shape.kind === "lines") return shape.lines.some((line) => clipLine(line.slice(0, 4), rect));
  return overlap(shape.kind === "text" ? inkOf(shape) : shape, rect) > 0;
}

/** @type {(name: string) => string[][]} Each way to break it after a space or a hyphen, the narrowest first. */
const inTwoLines = (name) =>
  [...name.matchAll(/[ _-](?=.)/g)]
    .map(({ index }) => [name.slice(0, index + 1).trim(), name.slice(index + 1)])
    .sort((one, other) => widthOf(one) - widthOf(other));

/** @param {string[]} lines */
const widthOf = (lines) => Math.max(...lines.map((line) => textWidth(line)));

/**
 * A name too long for the gutter is still whole if its level has room, on one line or two.
 * @type {(near: Pick<Near, "names" | "spacing" | "width" | "height" | "margin" | "look">, down: number, drawn: Shape[]) => Shape[]}
 */
export function gutterShapes({ names, spacing, width, height, margin, look }, down, drawn) {
  return names.slice(0, spacing.bands.length).flatMap((short, index) => {
    const y = yOf(spacing, index + 1) - down;
    if (y <= 7 || y >= height - 7) return [];
    /** @param {string[]} lines */
    const shapesOf = (lines) =>
      lines.map((line, at) =>
        text(width - 4, y + (at - (lines.length - 1) / 2) * LINE, line, {
          fill: "muted",
          anchor: "end",
        }),
      );
    const name = look.words.levelLabel(look.lane.frame.variables[index]);
    if (name === short) return shapesOf([name]);
    const mayBreak = spacing.level >= 2 * LINE + 4 && y > LINE && y < height - LINE;
    const whole = [[name], ...(mayBreak ? inTwoLines(name).slice(0, 1) : [])]
      .map(shapesOf)
      .find((shapes) =>
        shapes
          .map((it) => padded(inkOf(it), 4, 1))
          .every((ink) => ink.x >= margin && !drawn.some((it) => meets(it, ink))),
      );
    return whole ?? shapesOf([short]);
  });
}
