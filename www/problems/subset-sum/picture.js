// One bar for each number. Each starts where the sum stood, so the taken ones climb to the target.

import { clamp } from "../../draw/geometry.js";
import { textWidth } from "../../draw/measure.js";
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

const BOLD = { bold: true };

/** @type {(kind: Row["kind"], colour: Colour) => Style} */
export const barStyle = (kind, colour) =>
  /** @type {Record<Row["kind"], Style>} */ ({
    taken: { fill: colour },
    rejected: { fill: "conflict" },
    proof: { stroke: "conflict", weight: 1.75, dashed: true },
    open: { stroke: "muted", weight: 1 },
    left: {},
  })[kind];

/** @type {(model: Model, frame: Frame, words: Sums, movement?: Movement) => Shape[]} */
export function sumShapes(model, frame, words, movement) {
  const { left, top, width, cell } = frame;
  const { first, above, below } = windowOf(model, frame.rows);
  const write = width >= ROOMY ? format : brief;
  const size = clamp(cell * 0.36, 14, 22);
  const labels = Math.max(...words.numbers.map((number) => textWidth(write(number), size, BOLD)));
  const [start, right] = [left + 14 + labels, left + width];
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
      const [label, end] = [`${hidden} ${place === 0 ? "earlier" : "more"}`, xOf(sum)];
      const height = Math.max(thickness, 17);
      if (sum > 0)
        behind.push(
          box(start, y - height / 2, end - start, height, { fill: model.colour, opacity: 0.25 }),
        );
      // On its bar, or else after it.
      const isOn = Math.min(end, goal) - start > textWidth(label) + 8;
      inFront.push(
        text((isOn ? start : end) + 4, y, label, {
          fill: "ink",
          anchor: "start",
          halo: !isOn && end + 4 + textWidth(label) > goal,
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
      const isAfter = x + textWidth("left out") + 16 < goal;
      const gap = row.kind === "left" ? 7 : 14;
      if (isAfter || x - textWidth("left out") - gap > start)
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
  /** @type {(write: typeof brief, size: number) => { sum: string, target: string, size: number }} */
  const headed = (write, size) => ({
    sum: `Sum ${write(model.sum)}`,
    target: `Target ${write(words.target)}`,
    size,
  });
  // By the target alone, so that it stays the same from step to step.
  const heading =
    [headed(write, width >= ROOMY ? 18 : 14), headed(write, 14)].find(
      ({ target, size }) => 2 * textWidth(target, size, BOLD) < width,
    ) ?? headed(brief, 14);
  const target = textWidth(heading.target, heading.size, BOLD);
  return [
    ...behind,
    lines([[start, top + (above && cell), start, bottom - (below && cell)]], { stroke: "faint" }),
    ...inFront,
    lines([[goal, top + 1, goal, bottom]], { stroke: "ink", weight: 2 }),
    text(left + 2, top - 13, heading.sum, {
      fill: isRejected ? "conflict" : model.colour,
      size: heading.size,
      anchor: "start",
      bold: true,
    }),
    text(Math.min(goal + target / 2, right), top - 13, heading.target, {
      fill: "ink",
      size: heading.size,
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
