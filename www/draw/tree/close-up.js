// A tree of any size near one of its nodes, with a slot for each leaf.

import { clamp } from "../geometry.js";
import { UNDER_NODE } from "./captions.js";
import { MARGINS, marginFor } from "./margin.js";
import { currentId, readMarks } from "./marks.js";
import { halfHeightOf } from "./node.js";
import { bottomOf, riseOf, spacingBelow, stretched, yOf } from "./spacing.js";
import {
  depthsWithRoom,
  gutterFor,
  LINE,
  labelFor,
  levelFor,
  levelNames,
  nodeWidth,
  TEXT_GAP,
  textsOf,
} from "./texts.js";

/** @import { Mark } from "./marks.js" */
/** @import { Aim, Inputs, Near } from "./near.js" */
/** @import { Look } from "./node.js" */
/** @import { Writing } from "./texts.js" */

/** A room lower than the first is on a phone, which is held near, so a tree that scrolls shrinks. */
const [SMALL_ROOM, CRAMPED_SCALE] = [260, 0.85];

/** In a narrower room, the names of the levels would shrink the tree past reading. */
const NARROWEST_NAMED = 130;
const FEWEST_SLOTS = 4;
const SLOT_GAP = 5;

/** @type {(room: number, isFree: boolean) => number} A view holds several nodes this wide. */
const widestNode = (room, isFree) => Math.round(clamp(room / (isFree ? 5 : 4), 84, 190));

/** @type {WeakMap<Writing["words"], { lane: Writing["lane"], label: string, width: number }>} */
const widest = new WeakMap();

/**
 * All slots are as wide as the widest label can be, so that none changes with what it holds.
 * @type {(writing: Writing, radius: number) => number}
 */
export function slotFor({ lane, words, label, most }, radius) {
  const { choose, cut, solution } = lane.scene.counts;
  const visits = "0".repeat(String(choose + cut + solution + words.from).length);
  if (label === "board" || (label === "order" && !words.hasFreeText))
    return nodeWidth(visits, label, radius) + SLOT_GAP;
  const key = `${label} ${radius}`;
  let known = widest.get(words);
  if (known?.lane !== lane || known.label !== key) {
    const labels = words.longestLabels?.(label === "order" ? "choice" : label, lane);
    const width = labels?.reduce(
      (sofar, it) => Math.max(sofar, nodeWidth(it, label, radius)),
      2 * radius,
    );
    known = { lane, label: key, width: width ?? Infinity };
    widest.set(words, known);
  }
  return Math.min(known.width, most) + (words.hasFreeText ? TEXT_GAP + 1 : SLOT_GAP);
}

/**
 * Free text takes all the room up to a mark's neighbours. Under a leaf there is only its slot.
 * @type {(placed: { mark: Mark, x: number }[], look: Look, span: number[]) => number[]}
 */
function roomsOf(placed, { slot }, [left, right]) {
  const parents = new Set(placed.map(({ mark }) => mark.parent));
  const rooms = placed.map(({ mark, x }) =>
    parents.has(mark) ? Math.max(slot, 2 * Math.min(x - left, right - x)) : slot,
  );
  /** @type {Map<number, number>} */
  const latest = new Map();
  for (const [index, { mark, x }] of placed.entries()) {
    const before = latest.get(mark.id.length);
    latest.set(mark.id.length, index);
    if (before === undefined) continue;
    for (const at of [before, index]) rooms[at] = Math.min(rooms[at], x - placed[before].x);
  }
  return rooms.map((room) => room - TEXT_GAP);
}

/** @type {(inputs: Inputs, aim: Aim) => Near} */
export function closeUp({ lane, setup, words, room }, aim) {
  const { place, target } = aim;
  const isFree = Boolean(words.hasFreeText);
  const writing = {
    lane,
    words,
    most: widestNode(room.width, isFree),
    isBrief: true,
    ...labelFor(lane, setup, room.spacing.level),
  };
  const radius = isFree ? 11 : clamp(room.spacing.level * 0.3, 10.5, 13);
  const half = halfHeightOf({ label: writing.label, radius });
  const [root, foot] = [half + 5, half + UNDER_NODE + 2 * LINE];
  const level = Math.max(
    Math.min(room.spacing.level, (room.height - root - foot) / Math.max(1, lane.depth)),
    levelFor(half, true, Number(Boolean(words.nodeNotes))),
  );
  const levels = isFree ? spacingBelow(root, level, lane.depth, foot) : room.spacing;
  const isCramped = room.height < Math.min(SMALL_ROOM, levels.top + levels.count * levels.level);
  const zoom = aim.zoom * (isCramped ? CRAMPED_SCALE : 1);
  const slot = slotFor(writing, radius);
  const hasGutter =
    !room.isAligned && !lane.strategy.picksVariables && !isFree && room.width >= NARROWEST_NAMED;
  const names = hasGutter ? levelNames(lane, words, room.width) : [];
  const gutter = hasGutter ? gutterFor(names) : 0;
  const fewest = slot > 70 ? FEWEST_SLOTS - 1 : FEWEST_SLOTS;
  const scale = Math.min(zoom, room.width / (MARGINS.narrow + fewest * slot + gutter));
  // As marks shrink, levels keep as much of their height as fits, so they stay beside their rows.
  const spacing = stretched(levels, clamp(room.height / bottomOf(levels) / scale, 1, 1 / scale));
  const width = room.width / scale;
  const margin = marginFor(width - gutter, spacing.level, slot);
  const current = currentId(lane, setup.conflicts !== "hidden");
  const [numbers, { earlier, later, anchor, from, panned }] = lane.engine.closeUp(
    (width - margin - gutter) / slot,
    setup.conflicts === "auto" && words.keepsConflicts ? "shown" : setup.conflicts,
    target ?? current,
    target !== null,
    place?.from ?? 0,
    place?.anchor,
  );
  const crossesDeadEnds = setup.conflicts === "auto" && !words.keepsConflicts;
  const look = { ...writing, radius, level: spacing.level, current, slot, crossesDeadEnds };
  const placed = readMarks(numbers).map((mark) => ({
    mark,
    x: margin + mark.x * slot,
    y: yOf(spacing, mark.id.length),
  }));
  const overAt =
    !isFree && riseOf(spacing) >= levelFor(half, true, 0)
      ? depthsWithRoom(placed, writing)
      : new Set();
  const rooms = isFree ? roomsOf(placed, look, [margin, width]) : [];
  // Crosses stand too close for their reasons, so the room under them is left to the nodes.
  const nodes = placed.filter(({ mark }) => mark.nodes > 0);
  const wider = words.keepsConflicts ? roomsOf(nodes, look, [margin, width]) : null;
  /** @type {(it: (typeof placed)[0], index: number) => import("./texts.js").Texts} */
  function freeTexts(it, index) {
    /** @param {number} most */
    const within = (most) => textsOf(it.mark, { ...writing, most }, { over: true, under: "all" });
    const own = within(rooms[index]);
    if (!wider) return own;
    return { ...own, under: it.mark.nodes > 0 ? within(wider[nodes.indexOf(it)]).under : [] };
  }
  return {
    placed: placed.map((it, index) => ({
      ...it,
      texts: isFree
        ? freeTexts(it, index)
        : textsOf(it.mark, writing, {
            over: writing.numbersBoards || overAt.has(it.mark.id.length),
          }),
    })),
    look,
    spacing,
    scale,
    width,
    height: room.height / scale,
    breadth: width,
    margin,
    gutter,
    names,
    // Best first, what lies to the right was not searched later, so both sides share the margin.
    triangles: lane.strategy.isBestFirst ? [...earlier, ...later] : earlier,
    place: numbers.length > 0 ? { anchor, from } : null,
    panned: panned === null ? null : panned * slot,
  };
}
