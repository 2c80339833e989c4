// A graph, with the path that the program's choices make through it.

import { arrow } from "../../../draw/arrow.js";
import { inkOf, overlap, padded } from "../../../draw/geometry.js";
import { fitted, layOut } from "../../../draw/graph/layout.js";
import { fitText, textWidth } from "../../../draw/measure.js";
import { disc, lines, TEXT_SIZE, text } from "../../../draw/shapes.js";
import { boldCross } from "../../../draw/signs.js";
import { remembering } from "../../../setup/input.js";
import { JUST_CHANGED, TAKEN_BACK } from "./cell.js";

/** @import { DataCell, DataPart } from "../../../../pkg/unchoose.js" */
/** @import { Shape, Style } from "../../../draw/shapes.js" */
/** @import { Block } from "./cell.js" */

const RADIUS = 12;
const BOLD = { bold: true };

/** Where along its edge a length may stand. */
const SHARES = [0.5, 0.36, 0.64, 0.26, 0.74];

const layoutOf = remembering((/** @type {string} */ neighbours) => layOut(JSON.parse(neighbours)));

/** @param {DataCell} cell */
const isMarked = ({ state, was }) => state !== "plain" || typeof was === "string";

/** @type {(part: DataPart, room: { width: number, unit: number }) => Block} */
export function graphBlock({ rows: names, cells, visited }, { width, unit }) {
  const height = Math.min(width, 5.5 * unit + 20);
  /** @param {DataCell} cell */
  const backOf = ({ row, col }) => cells.find((it) => it.row === col && it.col === row);
  const neighbours = names.map((_, vertex) => [
    ...new Set(cells.flatMap(({ row, col }) => (row === vertex ? col : col === vertex ? row : []))),
  ]);
  // One line stands for both ways. The way that is marked is drawn, and the path before all.
  const edges = cells.filter((it) => {
    const back = backOf(it);
    if (!back) return true;
    if (isMarked(it)) return it.state === "chosen" || back.state !== "chosen";
    return !isMarked(back) && it.row < it.col;
  });
  const labels = names.map((name) => fitText(name, width / 3, TEXT_SIZE, BOLD));
  const widths = labels.map((it) => Math.max(2 * RADIUS, textWidth(it, TEXT_SIZE, BOLD) + 10));
  const inset = Math.max(...widths) / 2 + 2;

  /** @type {Block["draw"]} */
  function draw(left, top, colour) {
    const { places } = fitted(layoutOf(JSON.stringify(neighbours)), {
      x: left + inset,
      y: top + RADIUS + 2,
      width: width - 2 * inset,
      height: height - 2 * RADIUS - 4,
    });
    /** @type {(edge: DataCell, share: number) => { x: number, y: number }} */
    function along({ row, col }, share) {
      const [x, y] = places[row].map((from, axis) => from + share * (places[col][axis] - from));
      return { x, y };
    }
    const taken = places.map(([x, y], at) =>
      padded({ x, y, width: 0, height: 0 }, widths[at] / 2, RADIUS),
    );
    /** @type {Shape[][]} */
    const [strokes, marks] = [[], []];
    for (const edge of edges.sort((one, other) => +isMarked(one) - +isMarked(other))) {
      const isChosen = edge.state === "chosen";
      /** @type {Style} */
      const style = isChosen
        ? { stroke: colour, weight: 5 }
        : isMarked(edge)
          ? TAKEN_BACK
          : { stroke: "muted", weight: 1.25 };
      strokes.push(lines([[...places[edge.row], ...places[edge.col]]], style));
      if (!backOf(edge)) {
        const ends = /** @type {const} */ ([along(edge, 0), along(edge, 1), { x: 0, y: 0 }]);
        strokes.push(arrow(...ends, RADIUS, style.stroke ?? colour)[1]);
      }
      const middle = along(edge, 0.5);
      if (edge.state === "rejected") marks.push(...boldCross(middle.x, middle.y, 5));
      // Where the two ways differ in length, only a way that is taken has one.
      if (!edge.text || (!isMarked(edge) && (backOf(edge) ?? edge).text !== edge.text)) continue;
      const isClear = (/** @type {{ x: number, y: number }} */ { x, y }) =>
        edges.every(
          (it) => it === edge || Math.hypot(along(it, 0.5).x - x, along(it, 0.5).y - y) > 9,
        );
      const length = SHARES.map((share) => along(edge, share))
        .filter(isClear)
        .map(({ x, y }) => text(x, y, edge.text, { fill: "ink", bold: isChosen, halo: true }))
        .find((it) => !taken.some((other) => overlap(other, inkOf(it)) > 0));
      if (!length) continue;
      const ink = padded(inkOf(length), 2, 0);
      taken.push(ink);
      marks.push(disc(length.x, length.y, 8, { fill: "paper" }, Math.max(16, ink.width)), length);
    }
    const vertices = places.flatMap(([x, y], at) => {
      const isLast = at === visited.at(-1) && colour !== "solution";
      const isFilled = visited.includes(at) && !isLast;
      /** @type {Style} */
      const style = isLast
        ? JUST_CHANGED
        : { fill: isFilled ? colour : "paper", stroke: isFilled ? colour : "muted", weight: 1.5 };
      return [
        disc(x, y, RADIUS, style, widths[at]),
        text(x, y, labels[at], { fill: isFilled ? "paper" : "ink", bold: true }),
      ];
    });
    return [...strokes, ...marks, ...vertices];
  }
  return { height, isCut: false, lines: 1, draw };
}
