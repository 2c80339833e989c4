// One box of the picture: how its state and its latest change look.

import { fitText } from "../../../draw/measure.js";
import { box, lines, text } from "../../../draw/shapes.js";

/** @import { DataCell } from "../../../../pkg/unchoose.js" */
/** @import { Rect } from "../../../draw/geometry.js" */
/** @import { Colour, Shape, Style } from "../../../draw/shapes.js" */

/**
 * @typedef {object} Block One part of the picture at some scale.
 * @property {number} height
 * @property {boolean} isCut It lacks the room to show all, or to be as large as it might.
 * @property {number} [lines] That a row wraps into.
 * @property {(left: number, top: number, colour: Colour) => Shape[]} draw `colour` is that of a choice.
 */

/** @type {Style} */
export const TAKEN_BACK = { stroke: "conflict", weight: 2, dashed: true };
/** @type {Style} */
export const JUST_CHANGED = { fill: "highlight", stroke: "ink", weight: 2.5 };

/** @type {Style} An item that a choice has just taken out. */
export const USED = { stroke: "muted", weight: 1.5, dashed: true };

/** @type {(cell: DataCell, colour: Colour) => { style: Style, ink: Colour }} */
function lookOf({ state, isNew, was }, colour) {
  if (state === "wall") return { style: { fill: "muted" }, ink: "paper" };
  if (state === "rejected") return { style: { fill: "conflict", stroke: "paper" }, ink: "paper" };
  if (isNew && state === "gone") return { style: USED, ink: "muted" };
  if (isNew) return { style: JUST_CHANGED, ink: "ink" };
  const edge = typeof was === "string" ? TAKEN_BACK : null;
  if (state === "chosen")
    return { style: { fill: colour, stroke: "paper", ...edge }, ink: "paper" };
  if (state === "left") return { style: { fill: "band", stroke: "muted", ...edge }, ink: "muted" };
  return { style: edge ?? { stroke: "muted" }, ink: state === "plain" ? "ink" : "muted" };
}

/** @param {DataCell} cell A box that is empty again still shows what was taken from it, struck out. */
const isStruck = ({ state, was }) =>
  typeof was === "string" && (state === "gone" || state === "blank");

/** @param {DataCell} cell */
export const textOf = (cell) => (isStruck(cell) ? String(cell.was) : cell.text);

/**
 * @param {DataCell} cell
 * @param {Rect & { radius?: number }} place
 * @param {{ label: string, size: number, colour: Colour }} writing A size of 0 leaves the label out.
 * @returns {Shape[]}
 */
export function cellShapes(cell, { x, y, width, height, radius }, { label, size, colour }) {
  const { style, ink } = lookOf(cell, colour);
  /** @type {Shape[]} */
  const shapes = [box(x, y, width, height, style, radius)];
  const [middleX, middleY, bold] = [
    x + width / 2,
    y + height / 2,
    (cell.isNew && cell.state !== "gone") || cell.state === "chosen",
  ];
  const fitted = size && cell.state !== "wall" ? fitText(label, width - 2, size, { bold }) : "";
  if (fitted) shapes.push(text(middleX, middleY, fitted, { fill: ink, size, bold }));
  if (!isStruck(cell) || cell.isNew) return shapes;
  const [across, down] = [width * 0.36, height * 0.22];
  const strike = [middleX - across, middleY + down, middleX + across, middleY - down];
  return [...shapes, lines([strike], { stroke: "conflict", weight: 1.5 })];
}
