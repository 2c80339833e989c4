// A tree for a file. No window binds it, so it grows until it holds all its texts.

import { textWidth } from "../measure.js";
import { currentId } from "./marks.js";
import { halfHeightOf } from "./node.js";
import { bottomOf, evenSpacing, spacingBelow } from "./spacing.js";
import { inPlaces, marksOf } from "./textbook.js";
import { gutterFor, levelNames, nodeWidth, textsOf } from "./texts.js";
import { across, heightsOf, LARGE_RADIUS, write } from "./tidy.js";

/** @import { Shape } from "../shapes.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Inputs, Near } from "./near.js" */

/** No book could print a tree of more marks. */
export const MOST_MARKS = 300;

/** A legend needs the first. A finished tree up to the second gives every step the same places. */
const [NARROWEST, WIDEST_FIXED] = [480, 1300];

/** TeX can measure no further than about this. */
const LONGEST_SIDE = 16_000;
const [WIDEST_TEXT, LEVEL, SPREAD] = [640, 76, 1.1];

/** @type {(marks: Mark[], shown: Mark[], inputs: Inputs) => Near} `shown` take their places among `marks`. */
function laidOut(marks, shown, inputs) {
  const { lane, setup, words, room } = inputs;
  const roomy = { ...inputs, room: { ...room, spacing: evenSpacing(0, LEVEL, 0) } };
  const written = write(marks, { over: true, explains: true, most: WIDEST_TEXT }, roomy);
  const { writing, texts, edgesName } = written;
  const { xs, needed } = across(marks, texts, writing.label, false, true);
  const half = halfHeightOf({ label: writing.label, radius: LARGE_RADIUS });
  const depth = Math.max(...marks.map(({ id }) => id.length));
  const { level, foot } = heightsOf(marks, texts, half, () => true);
  // Edges that run far across need height to be told apart.
  const rise = Math.max(level, foot + half + 12) + Math.min(60, 16 + needed / 80);
  const spacing = spacingBelow(half + 6, rise, depth, Math.max(foot + 8, rise / 2));

  const hasGutter =
    room.namesLevels && !lane.strategy.picksVariables && !edgesName && !words.hasFreeText;
  const names = hasGutter ? levelNames(lane, words, Infinity).slice(0, depth) : [];
  const gutter = hasGutter ? gutterFor(names) : 0;
  const [{ label, under }] = texts;
  const besideRoot =
    nodeWidth(label, writing.label, LARGE_RADIUS) / 2 + textWidth(under.join(", "));
  const own = Math.max(needed * SPREAD, xs[0] * SPREAD + besideRoot + 12) + 8;
  const width = Math.max(NARROWEST, Math.ceil(own + gutter));
  const left = (width - gutter - own) / 2 + 4;
  const places = new Map(marks.map(({ id }, at) => [id, left + xs[at] * SPREAD]));
  const current = currentId(lane, setup.conflicts !== "hidden");
  return {
    ...inPlaces(shown, places, spacing, (mark) => textsOf(mark, writing, written.shown)),
    look: { ...writing, radius: LARGE_RADIUS, level: rise, current, slot: 0 },
    scale: 1,
    width,
    height: Math.ceil(bottomOf(spacing)),
    breadth: width,
    gutter,
    names,
  };
}

/** @type {(inputs: Inputs) => Near | null} The tree so far, unless it is too large. */
export function figure(inputs) {
  const marks = marksOf(inputs, false);
  const tried = marks?.filter(({ state }) => state !== "untried");
  if (!marks || !tried?.length || tried.length > MOST_MARKS) return null;
  const finished = inputs.lane.extent.isHidden ? null : marksOf(inputs, true);
  const fixed = finished && finished.length <= MOST_MARKS && laidOut(finished, marks, inputs);
  if (fixed && fixed.width <= WIDEST_FIXED) return fixed;
  const near = laidOut(tried, tried, inputs);
  return Math.max(near.width, near.height) <= LONGEST_SIDE ? near : null;
}

/** @type {(placed: Near["placed"], near: Near, shapes: Shape[]) => boolean} Whether a text of these marks is cut or left out. */
export function lacksTexts(placed, { look }, shapes) {
  const written = shapes.flatMap((it) => (it.kind === "text" ? it.text : []));
  const whole = { ...look, most: Infinity, isBrief: false };
  return placed.some(({ mark }) => {
    const { label, over, under } = textsOf(mark, whole, { over: true, under: "all" });
    return [label, over, ...(mark.parent ? under : [under.join(", ")])].some((line) => {
      const at = written.indexOf(line);
      if (at >= 0) written.splice(at, 1);
      return line && at < 0;
    });
  });
}
