// The clauses beside the graph, with the learned ones after the formula's own.

import { clamp, transformed } from "../../../draw/geometry.js";
import { textWidth } from "../../../draw/measure.js";
import { TEXT_SIZE, text } from "../../../draw/shapes.js";
import { count, format } from "../../../text/numbers.js";
import { listShapes } from "../picture.js";
import { literalsOf } from "./view.js";

/** @import { Rect } from "../../../draw/geometry.js" */
/** @import { Lane } from "../../../engine/lane.js" */
/** @import { Row, Truth } from "../picture.js" */
/** @import { View } from "./view.js" */

export const [ROW, GAP] = [23, 13];

/** @type {(area: Rect, wordings: string[]) => import("../../../draw/shapes.js").Shape[]} The first that fits over an area. */
export const heading = ({ x, y, width }, wordings) =>
  wordings
    .filter((it) => textWidth(it) <= width - 2)
    .slice(0, 1)
    .map((it) => text(x + 2, y - 11, it, { fill: "muted", anchor: "start" }));

/** @type {(name: string) => number} The width of a literal. */
export const slotFor = (name) => textWidth(`¬${name}`, TEXT_SIZE, { bold: true }) + 7;

/** @type {(view: View, lane: Lane, given: number, most: number) => Row[]} Those at work come first, and then those of the graph. */
export function rowsOf(
  { trail, standing, known, lit, due, cone, analysis, asks },
  lane,
  given,
  most,
) {
  const reasons = cone.map((place) => trail[place].reason).reverse();
  const newest = [1, 2].map((back) => known - back).filter((index) => index >= given);
  const wanted = [
    lit,
    due,
    analysis?.clause,
    ...newest,
    ...reasons,
    ...Array(Math.min(known, most)).keys(),
  ];
  const values = new Map(trail.slice(0, standing).map((it) => [it.literal, it]));
  /** @type {(literal: number) => Truth} */
  const truthOf = (literal) =>
    values.has(-literal)
      ? "false"
      : !values.has(literal)
        ? "open"
        : values.get(literal)?.reason === null
          ? "guessed"
          : "forced";
  return [...new Set(wanted.flatMap((index) => index ?? []))]
    .slice(0, most)
    .sort((one, other) => one - other)
    .map((index) => {
      const literals = literalsOf(lane, index).map((literal) => ({
        literal,
        truth: truthOf(literal),
      }));
      const left = literals.filter(({ truth }) => truth !== "false");
      const isTrue = left.some(({ truth }) => truth !== "open");
      const state = isTrue
        ? "satisfied"
        : (asks && index !== lit) || left.length > 1
          ? "open"
          : left.length > 0
            ? "unit"
            : "falsified";
      return { index, state, literals, isLearned: index >= given, isLit: index === lit };
    });
}

/** @type {(view: View, lane: Lane, area: Rect, about: { given: number, names: string[], scale: number }) => import("../../../draw/shapes.js").Shape[]} */
export function clauseList(view, lane, area, { given, names, scale }) {
  const [width, height] = [area.width / scale, area.height / scale];
  // Rows keep their height while the first few clauses are learned.
  const cell = clamp(height / (given + 3), ROW, 30);
  const rows = rowsOf(view, lane, given, Math.floor(height / cell + 0.01));
  const [start, slots] = [
    textWidth(String(Math.max(10, view.known)), TEXT_SIZE, { bold: true }) + 14,
    names.map(slotFor),
  ];
  const widest = Math.max(...slots);
  const slotOf = (/** @type {number} */ literal) =>
    widest <= 56 ? widest : slots[Math.abs(literal) - 1];
  const lettering = {
    isRoomy: false,
    size: TEXT_SIZE,
    start,
    end: 4,
    gap: GAP,
    room: width - start - 4,
    names,
    slotOf,
    lines: 1,
  };
  const frame = { left: 0, top: 0, width, cell, rows: rows.length };
  const shapes = listShapes(rows, { colour: view.colour, focus: null }, frame, lettering);
  const learned = view.known > given ? `, ${format(view.known - given)} learned` : "";
  const part = rows.length < view.known ? `${rows.length} of ` : "";
  const all = part + count(view.known, "clause");
  return [
    ...transformed(shapes, scale, area),
    ...heading(area, [all + learned, all, part + view.known]),
  ];
}
