// A tree small enough to be seen whole, with as many of its texts as there is room for.

import { currentId, readMarks } from "./marks.js";
import { yOf } from "./spacing.js";
import { textsOf } from "./texts.js";
import { layOut } from "./tidy.js";

/** @import { Mark } from "./marks.js" */
/** @import { Inputs, Near, TreeRoom } from "./near.js" */
/** @import { Detail, Layout } from "./tidy.js" */

/** @type {Detail[]} The first that fits is drawn. */
const DETAILS = [
  { over: true, explains: true },
  { over: true },
  { explains: true },
  {},
  { isTight: true },
];

/** @type {Detail[]} Free text is cut shorter and shorter, and never left out. */
const FREE_DETAILS = [320, 240, 180, 140, 110, 90].map((most) => ({
  over: true,
  explains: true,
  most,
}));

/** @type {Detail[]} Where it has short forms, those are better than a cut. */
const BRIEF_DETAILS = [
  ...FREE_DETAILS.slice(0, 4),
  ...[140, 90, 64].map((most) => ({ over: true, explains: true, isBrief: true, most })),
];

/** @type {(inputs: Inputs, atEnd: boolean) => Mark[] | null} */
export function marksOf({ lane, setup }, atEnd) {
  const numbers = lane.engine.smallTree(atEnd);
  if (!numbers) return null;
  const hidesConflicts = setup.conflicts === "hidden";
  // Look-ahead lists only the choices that it will make, which would give its next step away.
  const hidesUntried =
    lane.extent.isHidden &&
    (hidesConflicts || lane.strategy.looksAhead || lane.strategy.hasNoFullTree);
  const marks = readMarks(numbers);
  for (const mark of marks) mark.isAtEnd = atEnd;
  return marks.filter(
    ({ state }) => !(state === "conflict" ? hidesConflicts : state === "untried" && hidesUntried),
  );
}

/** @type {(marks: Mark[] | null, inputs: Inputs) => Layout | null} */
function bestLayout(marks, inputs) {
  if (!marks) return null;
  const { brief, hasFreeText } = inputs.words;
  for (const detail of brief ? BRIEF_DETAILS : hasFreeText ? FREE_DETAILS : DETAILS) {
    const layout = layOut(marks, detail, inputs);
    if (layout) return layout;
  }
  return null;
}

/** @type {WeakMap<TreeRoom, Inputs & { layout: Layout | null }>} */
const finished = new WeakMap();

/** @param {Inputs} inputs The places of the finished tree, which are the same at every step. */
function fixedLayout(inputs) {
  const { lane, setup, words, room } = inputs;
  const known = finished.get(room);
  if (known?.lane === lane && known.setup === setup && known.words === words) return known.layout;
  const marks = marksOf(inputs, true);
  const layout = bestLayout(marks, inputs);
  if (marks) finished.set(room, { ...inputs, layout });
  return layout;
}

/**
 * What any tree with fixed places has. Where conflicts are hidden, an untried choice may have none.
 * @param {Mark[]} marks
 * @param {Map<string, number>} places
 * @param {Near["spacing"]} spacing
 * @param {(mark: Mark) => import("./texts.js").Texts} write
 */
export const inPlaces = (marks, places, spacing, write) => ({
  placed: marks
    .filter(({ id }) => places.has(id))
    .map((mark) => ({
      mark,
      x: Number(places.get(mark.id)),
      y: yOf(spacing, mark.id.length),
      texts: write(mark),
    })),
  spacing,
  margin: 0,
  triangles: [],
  place: null,
  panned: 0,
});

/**
 * Each mark keeps its place to the end. While that is hidden, the tree so far is laid out instead.
 * @type {(inputs: Inputs, zoom: number) => Near | null}
 */
export function textbook(inputs, zoom) {
  const { lane, setup, room } = inputs;
  const fixed = lane.extent.isHidden ? null : fixedLayout(inputs);
  const marks = fixed || lane.extent.isHidden ? marksOf(inputs, false) : null;
  const layout = fixed ?? bestLayout(marks, inputs);
  if (!marks || !layout) return null;
  const { places, writing, shown, overAt, spacing, radius, width, gutter, names } = layout;
  const [current, scale] = [currentId(lane, setup.conflicts !== "hidden"), layout.scale * zoom];
  return {
    ...inPlaces(marks, places, spacing, (mark) =>
      textsOf(mark, writing, { ...shown, over: shown.over || overAt.has(mark.id.length) }),
    ),
    look: { ...writing, radius, level: spacing.level, current, slot: 0 },
    scale,
    width: room.width / scale,
    height: room.height / scale,
    breadth: width + gutter,
    gutter,
    names,
  };
}
