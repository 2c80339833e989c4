// What of a graph fits a frame: all of it, with names cut only if they must be, or else one vertex
// among its neighbours.

import { clamp } from "../../draw/geometry.js";
import { shortNames, textWidth } from "../../draw/measure.js";
import { TEXT_SIZE } from "../../draw/shapes.js";
import { HEADROOM } from "../../draw/signs.js";
import { fitted } from "./layout.js";
import { clearest } from "./placing.js";
import { untangle } from "./untangle.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Frame } from "../../setup/problem.js" */
/** @import { Drawing, Room } from "./untangle.js" */
/** @import { Colours } from "./words.js" */

/**
 * @typedef {object} Arrangement In the graph's own units.
 * @property {number} scale From those to the frame's.
 * @property {string[]} names By vertex.
 * @property {number[]} vertices Those that are shown. The room and the drawing number them by their place here.
 * @property {Room} room
 * @property {Drawing} drawing
 * @property {number[][]} [borders]
 * @property {number} [centre] If only its neighbours are shown.
 * @property {Rect} [overview] Where the whole graph then goes, if anywhere.
 */

export const [RADIUS, PIP, PADDING] = [14, 16, 16];
export const BOLD = { bold: true };

/** A smaller board shrinks its labels, down to this share. A few vertices are enlarged. */
const [AMPLE_SIDE, LEAST_SCALE, ENLARGED] = [270, 0.78, 1.25];

/** Enlarged vertices cover no more of the frame than this. */
const AIRY = 0.2;
const NAME_WIDTHS = [Infinity, 200, 150, 116, 90, 70, 54];

/** The height of a caption. */
const CAPTION = 20;

/** A label that is pushed further, as a share of the map's width, has left its region. */
const MOST_DRIFT = 0.07;
const [MOST_NEIGHBOURS, ROOM_FOR_OVERVIEW, MOST_KEPT] = [16, 400, 64];

/** @type {WeakMap<object, Map<string, any>>} */
const known = new WeakMap();

/** @type {<T>(words: Colours, key: unknown[], work: () => T) => T} Arranging takes too long to do for every frame. */
export function kept({ layout, valueLabels }, key, work) {
  const [results, name] = [known.get(layout) ?? new Map(), [valueLabels.length, ...key].join()];
  known.set(layout, results);
  const result = results.has(name) ? results.get(name) : work();
  // The one that was used last is dropped last.
  results.delete(name);
  if (results.size >= MOST_KEPT) results.delete(results.keys().next().value);
  results.set(name, result);
  return result;
}

/** @type {(words: Colours) => number} */
export const pipWidth = ({ valueLabels }) => (valueLabels.length > 9 ? 21 : PIP);

/** @type {(words: Colours, width: number) => string[]} */
const namesWithin = (words, width) =>
  kept(words, ["names", width], () =>
    shortNames(words.names, (name) => textWidth(name, TEXT_SIZE, BOLD) <= width),
  );

/** @type {(names: string[], edges: number[][], rect: Rect, makesRoom: boolean, words: Colours) => Room} For any colour, so that nothing moves. */
function roomFor(names, edges, rect, makesRoom, words) {
  const { length } = words.valueLabels;
  const value = Math.max(...words.valueLabels.map((it) => textWidth(`=${it}`, TEXT_SIZE, BOLD)));
  const pips = makesRoom ? clamp(length > 5 ? 4 : length, 3, 5) * PIP : 0;
  return {
    rect,
    edges,
    widths: names.map(
      (name) => Math.max(pips, textWidth(name, TEXT_SIZE, BOLD) + value + PADDING) + 3,
    ),
    above: RADIUS + 1.5,
    below: RADIUS + (makesRoom ? PIP + 3 : 1.5),
  };
}

/** @type {(frame: Frame) => number} */
const scaleOf = ({ width, cell }) => clamp(Math.sqrt(width * cell) / AMPLE_SIDE, LEAST_SCALE, 1);

/** @type {(frame: Frame, scale: number) => Rect} */
const rectOf = ({ left, top, width, cell }, scale) => ({
  x: left / scale,
  y: (top - HEADROOM) / scale,
  width: width / scale,
  height: (cell + HEADROOM) / scale,
});

/** @type {(frame: Frame, makesRoom: boolean, words: Colours) => Arrangement | null} Unless it does not fit. */
export const whole = (frame, makesRoom, words) =>
  kept(words, [...Object.values(frame), makesRoom], () => {
    const { layout, edges } = words;
    const [vertices, plain] = [[...words.names.keys()], scaleOf(frame)];
    /** @type {(scale: number, names: string[]) => Omit<Arrangement, "drawing">} */
    const plan = (scale, names) => ({
      scale,
      names,
      vertices,
      room: roomFor(names, edges, rectOf(frame, scale), makesRoom, words),
    });
    const large = plan(ENLARGED, words.names);
    const { rect, widths, above, below } = large.room;
    const covered = widths.reduce((sum, width) => sum + width * (above + below), 0);
    const plans = [
      ...(plain === 1 && covered < AIRY * rect.width * rect.height ? [large] : []),
      plan(plain, words.names),
    ];
    for (const it of layout.borders ? plans : []) {
      const map = onMap(it.room, words);
      if (map) return { ...it, ...map };
    }
    let former = words.names;
    for (const width of NAME_WIDTHS) {
      const names = namesWithin(words, width);
      if (names.join() !== former.join()) plans.push(plan(plain, names));
      former = names;
    }
    for (const it of plans) {
      const drawing = clearest({ places: layout.diagram ?? layout.places }, it.room);
      if (drawing) return { ...it, drawing };
    }
    return null;
  });

/** @type {(room: Room, words: Colours) => Pick<Arrangement, "drawing" | "borders"> | null} */
function onMap(room, { layout }) {
  const { x, y, width, height } = room.rect;
  const inner = { x: x + 1, y: y + 1, width: width - 16, height: height - room.below + 8 };
  const { places, borders } = fitted(layout, inner);
  const drawing = untangle(places, room, false, 3);
  const reach = MOST_DRIFT * Math.min(width, height);
  const isNear = drawing?.places.every(
    ([x, y], at) => Math.hypot(x - places[at][0], y - places[at][1]) < reach,
  );
  return drawing && isNear ? { drawing, borders } : null;
}

/** @type {(state: BoardState, frame: Frame, words: Colours) => Arrangement} */
export const arrange = (state, frame, words) =>
  whole(frame, state.makesRoom, words) ?? neighbourhood(state, frame, words);

/** @type {(state: BoardState, frame: Frame, words: Colours) => Arrangement} */
function neighbourhood({ focus, culprits, domains, values, makesRoom }, frame, words) {
  const [centre, scale] = [focus ?? 0, scaleOf(frame)];
  const all = rectOf(frame, scale);
  const aside =
    all.width >= ROOM_FOR_OVERVIEW
      ? (Math.max(...words.names.map(({ length }) => length)) > 4 ? 0.35 : 0.5) * all.width
      : 0;
  const overview =
    aside > 0
      ? { ...all, y: all.y + CAPTION, width: aside - 12, height: all.height - CAPTION - 1 }
      : undefined;
  const rect = {
    x: all.x + aside,
    y: all.y + CAPTION,
    width: all.width - aside,
    height: all.height - CAPTION,
  };
  /** @param {number} it */
  function weight(it) {
    if (culprits.includes(it) || domains?.arc?.by === it) return 0;
    if (domains?.removed[it].length) return 1;
    return values[it] === null ? 3 : 2;
  }
  const wanted = [...words.graph.neighbours[centre]]
    .sort((one, other) => weight(one) - weight(other))
    .slice(0, MOST_NEIGHBOURS);

  return kept(words, [...Object.values(frame), makesRoom, centre, ...wanted], () => {
    // Whole names matter more than a seventh neighbour.
    const attempts = [...Array(wanted.length + 1).keys()]
      .reverse()
      .flatMap((count) => (count > 6 ? [Infinity] : NAME_WIDTHS).map((width) => [count, width]));
    for (const [count, width] of attempts) {
      const vertices = [centre, ...wanted.slice(0, count).sort((one, other) => one - other)];
      const names = namesWithin(words, width);
      const spokes = vertices.slice(1).map((_, at) => [0, at + 1]);
      const room = roomFor(
        vertices.map((it) => names[it]),
        spokes,
        rect,
        makesRoom,
        words,
      );
      const drawing = onRing(room);
      if (drawing) return { scale, names, vertices, room, drawing, centre, overview };
    }
    const names = namesWithin(words, NAME_WIDTHS[NAME_WIDTHS.length - 1]);
    const room = roomFor([names[centre]], [], rect, makesRoom, words);
    const drawing = { places: [[rect.x + rect.width / 2, rect.y + room.above]], routes: [] };
    return { scale, names, vertices: [centre], room, drawing, centre };
  });
}

/** @type {(room: Room) => Drawing | null} The first vertex stands in the middle. */
function onRing(room) {
  const { rect, widths, above, below } = room;
  if (Math.max(...widths) > rect.width) return null;
  const down = (rect.height - above - below) / 2;
  const [x, y] = [rect.x + rect.width / 2, rect.y + above + down];
  const ring = widths.slice(1).map((width, at) => {
    // Four on the diagonals leave the middle row to the centre.
    const angle = (2 * Math.PI * (at + (widths.length % 4 === 1 ? 0.5 : 0))) / (widths.length - 1);
    const across = Math.min((rect.width - width) / 2, 1.6 * down + width / 2);
    return [x + across * Math.sin(angle), y - Math.min(down, 0.55 * rect.width) * Math.cos(angle)];
  });
  const drawing = untangle([[x, y], ...ring], room, true);
  return drawing?.routes.every(({ length }) => length === 4) ? drawing : null;
}
