// A list as a row of boxes, a set as chips, and a dict or some arguments as pairs. Each wraps.

import { clamp } from "../../../draw/geometry.js";
import { fitText, textWidth } from "../../../draw/measure.js";
import { box, polygons, TEXT_SIZE, text } from "../../../draw/shapes.js";
import { format } from "../../../text/numbers.js";
import { cellShapes, textOf } from "./cell.js";

/** @import { DataCell, DataPart } from "../../../../pkg/unchoose.js" */
/** @import { Shape } from "../../../draw/shapes.js" */

export const LINE = 19;
const [GAP, POINTER] = [3, 27];
const MOST_EMPTY = 100;
const BOLD = { bold: true };

/** @type {(part: DataPart, cell: DataCell) => string} */
const labelOf = ({ form }, cell) =>
  form === "pairs"
    ? `${cell.key}: ${textOf(cell)}`
    : form === "values"
      ? `${cell.key} = ${cell.text}`
      : textOf(cell);

/** @type {(x: number, y: number) => Shape} Its tip is at x, y. */
export const pointerShape = (x, y) =>
  polygons([[x, y, x + 7, y + 9, x - 7, y + 9]], { fill: "cut" });

/**
 * @param {DataPart} part
 * @param {{ width: number, unit: number, height: number }} room `unit` is a box's height.
 * @returns {import("./cell.js").Block } It is cut to the room's height.
 */
export function rowBlock(part, { width, unit, height }) {
  const { cells, form, pointers, isIndexed, longest } = part;
  const size = Math.max(TEXT_SIZE, Math.round(unit / 2));
  const labels = cells.map((cell) => labelOf(part, cell));
  const widest = Math.max(...[longest, ...labels].map((it) => textWidth(it, size, BOLD)));
  const boxWidth = clamp(widest + unit / (form === "row" ? 3 : 2), unit * 0.8, width - GAP);
  const across = Math.max(1, Math.floor((width + GAP) / (boxWidth + GAP)));

  const slots = Math.max(cells.length, Math.min(part.room[1], MOST_EMPTY), 1);
  const pitch = unit + GAP + (isIndexed ? LINE : 0) + (pointers.length ? POINTER : 0);
  const needed = Math.ceil(slots / across);
  const isPartial = (cells.at(-1)?.col ?? -1) + 1 < part.size[1] || cells[0]?.col > 0;
  const isCut = needed * pitch + (isPartial ? LINE : 0) > height;
  const shown = isCut ? clamp(Math.floor((height - LINE) / pitch), 1, needed) : needed;
  const offset = cells[0]?.col ?? 0;
  const changed = cells.map((it) => it.isNew || Boolean(it.was)).lastIndexOf(true);
  const latest = changed < 0 ? cells.length - 1 : changed;
  const focus = pointers.length ? pointers[0].index - offset : latest;
  const first = clamp(Math.floor(focus / across) - shown + 1, 0, needed - shown) * across;
  const last = Math.min(slots, first + shown * across);

  return {
    isCut: isCut || widest > boxWidth,
    lines: needed,
    height: shown * pitch + (isCut || isPartial ? LINE : 0),
    draw(left, top, colour) {
      /** @param {number} at */
      const placeOf = (at) => ({
        x: left + (at % across) * (boxWidth + GAP),
        y: top + Math.floor((at - first) / across) * pitch + (isIndexed ? LINE : 0),
        width: boxWidth,
        height: unit,
        radius: form === "set" ? Math.min(unit, boxWidth) / 2 : 4,
      });
      /** @type {Shape[]} */
      const shapes = [];
      for (let at = first; at < last; at++) {
        const [cell, place] = [cells[at], placeOf(at)];
        const { x, y, radius } = place;
        // An argument changes at almost every step, so it is marked more quietly than a choice.
        if (cell && form === "values")
          shapes.push(
            box(x, y, boxWidth, unit, { fill: cell.isNew ? "highlight" : "band" }, radius),
            text(x + boxWidth / 2, y + unit / 2, fitText(labels[at], boxWidth - 2, size), {
              fill: "ink",
              size,
            }),
          );
        else if (cell) shapes.push(...cellShapes(cell, place, { label: labels[at], size, colour }));
        else shapes.push(box(x, y, boxWidth, unit, { stroke: "faint", opacity: 0.6 }, radius));
        if (cell?.key && isIndexed && textWidth(cell.key) < boxWidth)
          shapes.push(text(x + boxWidth / 2, y - 9, cell.key, { fill: "muted" }));
      }
      /** @param {number} index */
      const slotOf = (index) => {
        const at = cells.findIndex(({ key }) => key === String(index));
        return at >= 0 ? at : index === part.size[1] && !isPartial ? cells.length : -1;
      };
      const places = pointers.map(({ index }) => slotOf(index));
      for (const at of new Set(places.filter((it) => it >= first && it <= last))) {
        if (at === last && last < slots) continue;
        // Just past the end, it points at the last box's edge.
        const { x: edge, y } = placeOf(Math.min(at, slots - 1));
        const x = Math.min(
          edge + boxWidth / 2 + (at === slots ? boxWidth / 2 + 9 : 0),
          left + width - 3,
        );
        const names = pointers.filter((_, it) => places[it] === at).map(({ name }) => name);
        const label = fitText(
          names.join(", "),
          new Set(places).size > 1 ? boxWidth : width,
          TEXT_SIZE,
          BOLD,
        );
        const half = textWidth(label, TEXT_SIZE, BOLD) / 2;
        shapes.push(
          pointerShape(x, y + unit + 2),
          text(clamp(x, left + half, left + width - half), y + unit + 20, label, {
            fill: "cut",
            bold: true,
          }),
        );
      }
      const seen = cells.slice(first, last).filter(({ state }) => state !== "gone").length;
      if (seen < part.size[1]) {
        const share = `${format(seen)} of ${format(part.size[1])}`;
        const forms = [`… ${share} shown`, `… ${share}`, share];
        const note = forms.find((it) => fitText(it, width) === it) ?? "…";
        shapes.push(
          text(left, top + shown * pitch + LINE / 2, note, { fill: "muted", anchor: "start" }),
        );
      }
      return shapes;
    },
  };
}
