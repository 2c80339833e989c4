// The trail in one line: every value in the order it was given, grouped by decision level.

import { textWidth } from "../../../draw/measure.js";
import { lines, TEXT_SIZE, text } from "../../../draw/shapes.js";
import { valueShapes } from "./graph.js";
import { chipWidth } from "./layout.js";

/** @import { Rect } from "../../../draw/geometry.js" */
/** @import { Shape } from "../../../draw/shapes.js" */

export const TRAIL_HEIGHT = 46;
const [WITHIN, BETWEEN] = [3, 14];

/** @type {(view: import("./view.js").View, area: Rect, labelOf: (literal: number) => string) => Shape[]} Its end, if it is too long. */
export function trailShapes(view, area, labelOf) {
  const { trail, analysis, standing } = view;
  const size = area.width >= 700 && trail.length <= 14 ? 16 : TEXT_SIZE;
  const [end, y, height] = [analysis ? trail.length : standing, area.y + 3, size * 1.5];
  const widthOf = (/** @type {number} */ place) => chipWidth(labelOf(trail[place].literal), size);
  const gapBefore = (/** @type {number} */ place) =>
    trail[place].reason === null ? BETWEEN : WITHIN;
  const start = area.x + textWidth("Trail") + 6;
  // During a jump, it follows the value that is taken back.
  const last = Math.min(
    end,
    Math.max(
      standing + 2,
      Math.floor((area.width - 140) / (BETWEEN + Math.max(...trail.map((_, at) => widthOf(at))))),
    ),
  );
  let [first, room] = [last, area.x + area.width - start - (last < end ? 40 : 0)];
  while (first > 0 && room >= widthOf(first - 1) + gapBefore(first - 1) + (first > 1 ? 40 : 0))
    room -= widthOf(--first) + gapBefore(first);

  /** @type {(x: number, label: string) => Shape} */
  const aside = (x, label) => text(x, y + height / 2, label, { fill: "muted", anchor: "start" });
  const shapes = [
    aside(area.x + 2, "Trail"),
    ...(first > 0 ? [aside(start + 2, `+${first}`)] : []),
  ];
  let [x, from] = [start + (first > 0 ? 40 : 0), 0];
  for (let place = first; place < last; place++) {
    const [{ literal, level }, width] = [trail[place], widthOf(place)];
    x += gapBefore(place);
    if (place === first || trail[place].reason === null) from = x;
    shapes.push(...valueShapes(view, place, { x, y, width, height }, labelOf(literal), size));
    x += width;
    if (place + 1 < last && trail[place + 1].level === level) continue;
    const isLeft = analysis && view.jumps && level > analysis.level;
    const name = `level ${level}`;
    const fill = isLeft ? "cut" : "muted";
    shapes.push(
      lines([[from, y + height + 3, x, y + height + 3]], {
        stroke: fill,
        weight: 1.5,
        dashed: Boolean(isLeft),
      }),
      text((from + x) / 2, y + height + 13, textWidth(name) <= x - from + 6 ? name : level, {
        fill,
      }),
    );
  }
  return last < end ? [...shapes, aside(x + 5, `+${end - last}`)] : shapes;
}
