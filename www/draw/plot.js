import { powerOfTen } from "../text/numbers.js";
import { dot, lines, text } from "./shapes.js";

/** @import { Colour, Picture, Shape } from "./shapes.js" */

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {Colour} colour
 * @property {number[][]} points Each is N and a value.
 * @property {boolean} [isFormula] Drawn dashed and without dots, as nothing was run.
 */

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [440, 44, 140, 12, 28];
const LINE_HEIGHT = 16;

/**
 * Values against N, each line named at its right-hand end.
 * @param {Series[]} series
 * @param {{ height: number, isLog: boolean }} style
 * @returns {Picture}
 */
export function plotPicture(series, { height, isLog }) {
  const scale = isLog ? Math.log10 : Number;
  const drawn = series.filter(({ points }) => points.length > 0);
  const points = drawn.flatMap((it) => it.points);
  const [first, last] = [Math.min, Math.max].map((pick) => pick(...points.map(([n]) => n)));
  const highest = Math.ceil(Math.max(1, ...points.map(([, value]) => scale(value))));
  const xOf = (/** @type {number} */ n) =>
    LEFT + ((n - first) / (last - first || 1)) * (WIDTH - LEFT - RIGHT);
  const yOf = (/** @type {number} */ scaled) =>
    height - BOTTOM - (scaled / highest) * (height - TOP - BOTTOM);

  /** @type {Shape[]} */
  const shapes = [text(WIDTH - RIGHT + 22, height - 10, "N", { fill: "muted", bold: true })];
  for (let tick = 0; tick <= highest; tick += Math.ceil(highest / 5)) {
    shapes.push(
      lines([[LEFT, yOf(tick), WIDTH - RIGHT, yOf(tick)]], { stroke: "faint", opacity: 0.6 }),
      text(LEFT - 8, yOf(tick), isLog ? powerOfTen(tick) : tick, { fill: "muted", anchor: "end" }),
    );
  }
  for (let n = first; n <= last; n += last - first > 8 ? 2 : 1) {
    shapes.push(text(xOf(n), height - 10, n, { fill: "muted" }));
  }

  const placed = drawn.map((it) => ({
    ...it,
    places: it.points.map(([n, value]) => [xOf(n), yOf(scale(value))]),
  }));
  const endOf = (/** @type {{ places: number[][] }} */ { places }) => places[places.length - 1];
  let labelY = -Infinity;
  for (const line of placed.sort((a, b) => endOf(a)[1] - endOf(b)[1])) {
    const { label, colour, isFormula, places } = line;
    labelY = Math.max(endOf(line)[1], labelY + LINE_HEIGHT);
    shapes.push(
      lines([[...endOf(line), WIDTH - RIGHT + 8, labelY]], { stroke: "faint" }),
      lines([places.flat()], { stroke: colour, weight: 2, dashed: isFormula }),
      lines(isFormula ? [] : places.map(([x, y]) => dot(x, y)), { stroke: colour, weight: 6 }),
      text(WIDTH - RIGHT + 11, labelY, label, { fill: colour, anchor: "start" }),
    );
  }
  return { width: WIDTH, height, shapes };
}
