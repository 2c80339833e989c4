// Knuth's estimate: the probes on their way down, and the running mean as it settles.

import { compact, roughly } from "../../text/numbers.js";
import { clamp } from "../geometry.js";
import { cross, dot, lines, polygons, text } from "../shapes.js";
import { bandShapes, yOf } from "./spacing.js";

/** @import { Estimate, Probe } from "../../../pkg/unchoose.js" */
/** @import { Shape } from "../shapes.js" */
/** @import { Spacing } from "./spacing.js" */

/** @typedef {Estimate & { probes: number }} Reading */

/**
 * @typedef {object} Probing
 * @property {Probe[]} recent The newest last.
 * @property {number} descent How many levels the newest has gone down.
 * @property {Reading[]} readings
 * @property {number} mostProbes
 * @property {number | null} exact The nodes as counted, if they have been.
 */

const FACTORS = 40;
const [AXIS, FOOT] = [66, 36];

/** @param {number} width Of the whole picture. */
const probesWidth = (width) => Math.min(width * 0.42, 340);

/**
 * A path runs through the place of its choice on each level, much as it does on the board.
 * @type {(path: number[], choices: number, spacing: Spacing, width: number) => number[]}
 */
function pointsAlong(path, choices, spacing, width) {
  const across = probesWidth(width) - FACTORS - 12;
  const points = path.map((choice, above) => [
    6 + ((choice + 0.5) / choices) * across,
    yOf(spacing, above + 1),
  ]);
  return [6 + across / 2, yOf(spacing, 0), ...points.flat()];
}

/** @type {(probing: Probing, choices: number, spacing: Spacing, size: { width: number, height: number }) => Shape[]} */
export function probeShapes({ recent, descent }, choices, spacing, { width, height }) {
  const right = probesWidth(width);
  const shapes = bandShapes(spacing, { x: 0, y: 0, width: right, height });
  const newest = recent.at(-1);
  if (!newest) return shapes;
  const older = recent.slice(0, -1).map(({ path }) => pointsAlong(path, choices, spacing, width));
  const line = pointsAlong(newest.path.slice(0, descent), choices, spacing, width);
  const [x, y] = line.slice(-2);
  const hasFailed = descent >= newest.path.length && !newest.solved;
  const factors = spacing.level < 11 ? [] : newest.branching.slice(0, descent);
  return [
    ...shapes,
    lines(older, { stroke: "faint", opacity: 0.7 }),
    lines([line], { stroke: "cut", weight: 2.5 }),
    lines(hasFailed ? cross(x, y, 5) : [dot(x, y)], { stroke: "cut", weight: hasFailed ? 3 : 9 }),
    ...factors.map((factor, above) =>
      text(right - 3, yOf(spacing, above + 1), `×${factor}`, {
        fill: "cut",
        anchor: "end",
        size: Math.min(14, spacing.level + 2),
      }),
    ),
  ];
}

/** @type {(path: number[], choices: number, spacing: Spacing, width: number) => Shape} */
export const currentPathShape = (path, choices, spacing, width) =>
  lines([pointsAlong(path, choices, spacing, width)], { stroke: "path", weight: 2 });

/** @type {(probing: Probing, spacing: Spacing, size: { width: number, height: number }) => Shape[]} */
export function settlingShapes({ readings, mostProbes, exact }, spacing, { width, height }) {
  const latest = readings.at(-1);
  if (!latest) return [];
  const [left, right] = [probesWidth(width) + AXIS + 10, width - 16];
  const [top, bottom] = [
    spacing.top + 8,
    Math.min(height, spacing.top + spacing.count * spacing.level + 12) - FOOT,
  ];
  // A round ceiling, so that the scale seldom changes while the mean moves.
  const wanted = 1.5 * Math.max(latest.nodes, exact ?? 0);
  const decade = 10 ** Math.floor(Math.log10(wanted));
  const ceiling = decade * ([2, 4, 6].find((step) => step * decade >= wanted) ?? 10);
  const across = (/** @type {number} */ probes) =>
    left + (Math.log(probes) / Math.log(mostProbes)) * (right - left);
  const up = (/** @type {number} */ nodes) =>
    bottom - clamp(nodes / ceiling, 0, 1) * (bottom - top);
  /** @type {(some: Reading[], errors: number) => number[]} */
  const curve = (some, errors) =>
    some.flatMap(({ probes, nodes, error }) => [
      across(probes),
      up(nodes + (errors && errors * error)),
    ]);
  const spread = readings.filter(({ probes }) => probes > 1);
  const decades = [1, 10, 100, 1000, 10_000].filter(
    (_, index) => right - left > 200 || index % 2 === 0,
  );
  const isRoomy = right - left > 200;

  return [
    text(right, yOf(spacing, 0), isRoomy ? "Estimated nodes" : "Estimate", {
      fill: "muted",
      anchor: "end",
    }),
    ...[0, ceiling / 2, ceiling].flatMap((nodes) => [
      lines([[left, up(nodes), right, up(nodes)]], { stroke: "faint", opacity: nodes ? 0.6 : 1 }),
      text(left - 6, up(nodes), nodes < 1e12 ? compact(nodes) : roughly(nodes, 1), {
        fill: "muted",
        anchor: "end",
      }),
    ]),
    ...decades.map((probes) =>
      text(across(probes), bottom + 12, compact(probes), { fill: "muted" }),
    ),
    text((left + right) / 2, bottom + 28, "Probes", { fill: "muted" }),
    polygons(
      spread.length > 0 ? [[...curve(spread, 1), ...curve([...spread].reverse(), -1)]] : [],
      { fill: "cut", opacity: 0.18 },
    ),
    lines(exact === null ? [] : [[left, up(exact), right, up(exact)]], {
      stroke: "ink",
      weight: 1.5,
      dashed: true,
    }),
    lines([curve(readings, 0)], { stroke: "cut", weight: 2.5 }),
    lines([dot(across(latest.probes), up(latest.nodes))], { stroke: "cut", weight: 9 }),
  ];
}
