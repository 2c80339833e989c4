// The tree of a worksheet's key.

import { clamp } from "../geometry.js";
import { withLegend } from "../legend.js";
import { slotFor } from "./close-up.js";
import { familyShapes } from "./family.js";
import { gutterShapes } from "./gutter.js";
import { keysOf } from "./keys.js";
import { currentId, readMarks } from "./marks.js";
import { bandShapes, evenSpacing, yOf } from "./spacing.js";
import { gutterFor, labelFor, levelFor, levelNames, textsOf } from "./texts.js";

/** @import { Lane } from "../../engine/lane.js" */
/** @import { Setup } from "../../setup/setup.js" */
/** @import { Words } from "../../setup/problem.js" */
/** @import { Picture } from "../shapes.js" */
/** @import { Mark } from "./marks.js" */

const [WIDTH, HEIGHT, RADIUS, WIDEST_NODE] = [560, 280, 11, 110];

/** Of a deeper tree, a sheet has room to draw this many. */
const FEWEST_LEVELS = 10;

/** More than a worksheet's steps can fill. */
const SLOTS = 200;

/** @type {(marks: Mark[], lane: Lane, setup: Setup, words: Words) => Picture} Marks stand in slots. */
function picture(marks, lane, setup, words) {
  const depth = Math.min(lane.depth, Math.max(FEWEST_LEVELS, ...marks.map(({ id }) => id.length)));
  const isFree = Boolean(words.hasFreeText);
  const level = clamp(HEIGHT / (depth + 1), isFree ? levelFor(RADIUS, true, 0) : 29, 64);
  const spacing = evenSpacing(level, level, depth);
  const writing = {
    lane,
    words,
    most: WIDEST_NODE,
    isBrief: true,
    ...labelFor(lane, setup, level),
  };
  const [first, last] = [Math.min, Math.max].map((pick) => pick(...marks.map(({ x }) => x)));
  const hasGutter = !lane.strategy.picksVariables && !isFree;
  const names = hasGutter ? levelNames(lane, words, Infinity).slice(0, depth) : [];
  const gutter = hasGutter ? gutterFor(names) : 0;
  const slot = Math.max(
    slotFor(writing, RADIUS) + 3,
    Math.max(WIDTH / 2, WIDTH - gutter) / (last - first + 1),
  );
  const area = {
    x: 0,
    y: 0,
    width: slot * (last - first + 1),
    height: (depth + 1) * level + 14,
  };
  const placed = marks.map((mark) => ({
    mark,
    x: (mark.x - first + 0.5) * slot,
    y: yOf(spacing, mark.id.length),
    texts: textsOf(mark, writing, { over: isFree || writing.numbersBoards }),
  }));
  const current = currentId(lane, setup.conflicts !== "hidden");
  const look = { ...writing, radius: RADIUS, level, current, slot: 30 };
  const whole = { ...area, width: area.width + gutter };
  const shapes = [
    ...bandShapes(spacing, whole),
    ...familyShapes(placed, look, area),
    ...gutterShapes({ ...whole, names, spacing, margin: 0, look }, 0, []),
  ];
  const keys = keysOf(placed, look, setup).filter((key) => key !== "jump");
  return withLegend({ ...whole, shapes }, lane.problem, keys);
}

/** @type {(lane: Lane, setup: Setup, words: Words) => Picture} */
export function treeSoFar(lane, setup, words) {
  const conflicts = setup.conflicts === "hidden" ? "hidden" : "shown";
  const [numbers] = lane.engine.closeUp(SLOTS, conflicts, "", true, 0, undefined);
  return picture(readMarks(numbers), lane, setup, words);
}
