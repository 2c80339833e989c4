// One bar for each number. Each starts where the sum stood, so the taken ones climb to the target.

import { clamp } from "../../draw/geometry.js";
import { box, cross, disc, lines, polygons, text } from "../../draw/shapes.js";
import { format } from "../../text/numbers.js";
import { windowOf } from "./rows.js";
import { brief } from "./words.js";

/** @import { Colour, Shape, Style } from "../../draw/shapes.js" */
/** @import { Frame, Movement, Values } from "../../setup/problem.js" */
/** @import { Model, Row } from "./rows.js" */
/** @import { Sums } from "./words.js" */

/** The target stands this far along the track, which leaves room to go over it. */
const TARGET_SHARE = 0.76;

/** In a narrower picture, long numbers are rounded. */
const ROOMY = 380;

/** The width of the words "left out". */
const LEFT_OUT = 56;

/** @type {(kind: Row["kind"], colour: Colour) => Style} */
export const barStyle = (kind, colour) =>
  /** @type {Record<Row["kind"], Style>} */ ({
    taken: { fill: colour },
    rejected: { fill: "conflict" },
    proof: { stroke: "conflict", weight: 1.75, dashed: true },
    open: { stroke: "faint", weight: 1.25 },
    left: {},
  })[kind];

/** @type {(model: Model, frame: Frame, words: Sums, movement?: Movement) => Shape[]} */
export function sumShapes(model, frame, words, movement) {
  const { left, top, width, cell } = frame;
  const { first, above, below } = windowOf(model, frame.rows);
  const write = width >= ROOMY ? format : brief;
  const size = clamp(cell * 0.36, 14, 22);
  const labels = Math.max(...words.numbers.map((number) => write(number).length));
  const [start, right] = [left + 14 + 0.6 * size * labels, left + width];
  const goal = start + (right - start) * TARGET_SHARE;
  /** @param {number} sum */
  const xOf = (sum) =>
    Math.min(right - 9, start + ((goal - start) * sum) / Math.max(1, words.target));
  const thickness = clamp(cell * 0.5, 7, 34);

  /** @type {(row: Row, y: number, grown: number) => Shape[]} */
  function bar({ kind, from, length }, y, grown) {
    const [x, end] = [xOf(from), xOf(from + length * grown)];
    const style = barStyle(kind, model.colour);
    if (kind === "left")
      return [lines([[x, y - cell / 2, x, y + cell / 2]], { stroke: model.colour, weight: 2 })];
    const arm = clamp(thickness / 3, 3.5, 8);
    // A bar that runs past the edge ends in a point.
    const tip = [end, y - thickness / 2, end + 8, y, end, y + thickness / 2];
    const middle = length > 0 ? Math.min(end + arm + 6, right - arm - 12) : x;
    return [
      ...(length > 0
        ? [box(x, y - thickness / 2, Math.max(1.5, end - x), thickness, style, 0)]
        : []),
      ...(length > 0 && end >= right - 9 ? [polygons([tip], style)] : []),
      ...(kind === "rejected"
        ? [
            lines(cross(middle, y, arm), { stroke: "paper", weight: 6 }),
            lines(cross(middle, y, arm), { stroke: "conflict", weight: 3 }),
          ]
        : []),
    ];
  }

  /** @type {Shape[][]} */
  const [behind, inFront] = [[], []];
  for (let place = 0; place < frame.rows; place++) {
    const [variable, y] = [first + place, top + (place + 0.5) * cell];
    const row = model.rows[variable];
    if (place % 2 === 0) behind.push(box(left, y - cell / 2, width, cell, { fill: "band" }));
    const hidden = place === 0 ? above : place === frame.rows - 1 ? below : 0;
    if (hidden > 0) {
      const sum = place === 0 ? model.rows[variable + 1].from : 0;
      if (sum > 0)
        behind.push(
          box(start, y - thickness / 2, xOf(sum) - start, thickness, {
            fill: model.colour,
            opacity: 0.25,
          }),
        );
      inFront.push(
        text(left + 4, y, `${hidden} ${place === 0 ? "earlier" : "more"}`, {
          fill: "ink",
          anchor: "start",
        }),
      );
      continue;
    }
    const grown = movement?.arriving.some((it) => it.variable === variable) ? movement.progress : 1;
    const label = write(words.numbers[variable]);
    const fill = /** @type {const} */ ({
      taken: model.colour,
      rejected: "conflict",
      left: "muted",
      open: "ink",
      proof: "ink",
    })[row.kind];
    inFront.push(
      ...bar(row, y, grown),
      text(start - 8, y, label, {
        fill,
        size,
        anchor: "end",
        bold: row.kind === "taken" || row.kind === "rejected",
      }),
    );
    if (row.kind === "left" || (row.kind === "rejected" && row.length === 0)) {
      const x = xOf(row.from);
      const isAfter = x + LEFT_OUT + 16 < goal;
      const gap = row.kind === "left" ? 7 : 14;
      if (isAfter || x - LEFT_OUT - gap > start)
        inFront.push(
          text(isAfter ? x + gap : x - gap, y, "left out", {
            fill,
            anchor: isAfter ? "start" : "end",
          }),
        );
    }
    if (variable === model.asked) {
      const x = Math.min(xOf(row.from) + 14, right - 12);
      inFront.push(
        disc(x, y, size * 0.7, { fill: "highlight", stroke: "ink", weight: 2 }),
        text(x, y, "?", { fill: "ink", size, bold: true }),
      );
    }
  }

  const bottom = top + frame.rows * cell;
  const isRejected = model.rows.some(({ kind }) => kind === "rejected");
  const target = `Target ${write(words.target)}`;
  const heading = width >= ROOMY && labels < 6 ? 18 : 14;
  return [
    ...behind,
    lines([[start, top + (above && cell), start, bottom - (below && cell)]], { stroke: "faint" }),
    ...inFront,
    lines([[goal, top - 2, goal, bottom]], { stroke: "ink", weight: 2 }),
    text(left + 2, top - 13, `Sum ${write(model.sum)}`, {
      fill: isRejected ? "conflict" : model.colour,
      size: heading,
      anchor: "start",
      bold: true,
    }),
    text(Math.min(goal + 0.3 * heading * target.length, right), top - 13, target, {
      fill: "ink",
      size: heading,
      anchor: "end",
      bold: true,
    }),
  ];
}

/**
 * The taken numbers alone.
 * @type {(values: Values, frame: Frame, colour: Colour, words: Sums) => Shape[]}
 */
export function thumbnail(values, { left, top, width, cell }, colour, { numbers, target }) {
  const scale = width / Math.max(1, target);
  let sum = 0;
  const bars = numbers.flatMap((number, variable) => {
    if (!values[variable]) return [];
    sum += number;
    return box(left + (sum - number) * scale, top + variable * cell, number * scale, cell, {
      fill: colour,
    });
  });
  return [box(left, top, width, width, { fill: "band", stroke: colour, weight: 1.5 }), ...bars];
}
