// What of a graph fits a frame: all of it, with names cut only if they must be, or else one vertex
// among its neighbours.

import { clamp } from "../geometry.js";
import { shortNames, textWidth } from "../measure.js";
import { TEXT_SIZE } from "../shapes.js";
import { HEADROOM } from "../signs.js";
import { fitted } from "./layout.js";
import { clearest, clearestOutline, inOutline } from "./placing.js";
import { untangle } from "./untangle.js";

/** @import { Rect } from "../geometry.js" */
/** @import { Frame } from "../../setup/problem.js" */
/** @import { Drawing, Room } from "./untangle.js" */
/** @import { Layout } from "./layout.js" */

/**
 * @typedef {object} Figure A graph, and how much room its vertices take.
 * @property {Layout} layout
 * @property {string[]} names
 * @property {number[][]} neighbours
 * @property {number[][]} edges
 * @property {string} key It differs between figures that share a layout.
 * @property {number} looks How many ways there are to draw the vertices. The first takes the most room.
 * @property {(names: string[], look: number) => Pick<Room, "widths" | "above" | "below">} sizes For any step, so that nothing moves.
 */

/**
 * @typedef {object} Arrangement In the graph's own units.
 * @property {number} scale From those to the frame's.
 * @property {string[]} names By vertex.
 * @property {number} look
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

/** Enlarged vertices cover no more of the frame than the first, and a look that can be spared than the second. */
const [AIRY, ROOMY] = [0.2, 0.36];
const NAME_WIDTHS = [Infinity, 200, 150, 116, 90, 70, 54];

/** The height of a caption. */
const CAPTION = 20;

/** A label that is pushed further, as a share of the map's width, has left its region. */
const MOST_DRIFT = 0.07;
const [MOST_NEIGHBOURS, ROOM_FOR_OVERVIEW, MOST_KEPT] = [16, 400, 64];

/** @type {WeakMap<object, Map<string, any>>} */
const known = new WeakMap();

/** @type {<T>(figure: Figure, key: unknown[], work: () => T) => T} Arranging takes too long to do for every frame. */
export function kept({ layout, key: own }, key, work) {
  const [results, name] = [known.get(layout) ?? new Map(), [own, ...key].join()];
  known.set(layout, results);
  const result = results.has(name) ? results.get(name) : work();
  // The one that was used last is dropped last.
  results.delete(name);
  if (results.size >= MOST_KEPT) results.delete(results.keys().next().value);
  results.set(name, result);
  return result;
}

/** @type {(figure: Figure, width: number) => string[]} */
const namesWithin = (figure, width) =>
  kept(figure, ["names", width], () =>
    shortNames(figure.names, (name) => textWidth(name, TEXT_SIZE, BOLD) <= width),
  );

/** @type {(frame: Frame) => number} */
const scaleOf = ({ width, cell }) => clamp(Math.sqrt(width * cell) / AMPLE_SIDE, LEAST_SCALE, 1);

/** @type {(frame: Frame, scale: number) => Rect} */
const rectOf = ({ left, top, width, cell }, scale) => ({
  x: left / scale,
  y: (top - HEADROOM) / scale,
  width: width / scale,
  height: (cell + HEADROOM) / scale,
});

/** Boards from the narrowest that a projector has, beside a panel. */
const USUAL_BOARDS = [330, 460, 700].map((width) => ({ x: 0, y: 0, width, height: 380 }));

/** A name wider than this decides where its vertex can stand. */
const LONG_NAME = 60;

/**
 * A graph takes one shape, whatever the strategy and the room. Long names are settled in a narrow
 * board with a domain under each, since what fits there fits a wider one.
 * @type {(figure: Figure) => import("./placing.js").Outline | null}
 */
export function outlineOf({ layout, names, edges }) {
  if (layout.outline !== undefined) return layout.outline;
  const lengths = names.map((name) => textWidth(name, TEXT_SIZE, BOLD));
  const areLong = Math.max(...lengths) > LONG_NAME;
  const sizes = {
    widths: lengths.map((length) => length + 2.5 * PADDING),
    above: RADIUS + 1.5,
    below: RADIUS + (areLong ? PIP + 3 : 1.5),
  };
  const own = { places: layout.diagram ?? layout.places };
  layout.outline = null;
  for (const rect of USUAL_BOARDS.slice(areLong ? 0 : 1))
    layout.outline ??= clearestOutline(own, { rect, edges, ...sizes });
  return layout.outline;
}

/** @type {(figure: Figure, frame: Frame) => Arrangement | null} Unless it does not fit. */
export const whole = (figure, frame) =>
  kept(figure, Object.values(frame), () => {
    const { layout, edges, looks } = figure;
    const [vertices, plain] = [[...figure.names.keys()], scaleOf(frame)];
    /** @type {(scale: number, names: string[], look: number) => Omit<Arrangement, "drawing">} */
    const plan = (scale, names, look) => ({
      scale,
      names,
      look,
      vertices,
      room: { rect: rectOf(frame, scale), edges, ...figure.sizes(names, look) },
    });
    /** @param {{ room: Room }} plan The share of the frame that its vertices cover. */
    const fullness = ({ room: { rect, widths, above, below } }) =>
      widths.reduce((sum, width) => sum + width * (above + below), 0) / (rect.width * rect.height);
    const large = plan(ENLARGED, figure.names, 0);
    const plans = [
      ...(plain === 1 && fullness(large) < AIRY ? [large] : []),
      ...Array.from({ length: looks }, (_, look) => plan(plain, figure.names, look)).filter(
        (it) => it.look === looks - 1 || fullness(it) < ROOMY,
      ),
    ];
    for (const it of layout.borders ? plans : []) {
      const map = onMap(it.room, layout);
      if (map) return { ...it, ...map };
    }
    let former = figure.names;
    for (const width of NAME_WIDTHS) {
      const names = namesWithin(figure, width);
      if (names.join() !== former.join()) plans.push(plan(plain, names, looks - 1));
      former = names;
    }
    const outline = outlineOf(figure);
    for (const it of plans) {
      // Another shape is better only than cut names, or none.
      const isLast = it.look === looks - 1 && it.scale === plain;
      const drawing =
        (outline && inOutline(outline, it.room)) ??
        ((isLast || !outline) && clearest({ places: layout.diagram ?? layout.places }, it.room));
      if (drawing) return { ...it, drawing };
    }
    return null;
  });

/** @type {(room: Room, layout: Layout) => Pick<Arrangement, "drawing" | "borders"> | null} */
function onMap(room, layout) {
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

/**
 * One vertex among as many of its neighbours as fit, those of the lowest rank first.
 * @type {(figure: Figure, frame: Frame, centre: number, rank: (vertex: number) => number) => Arrangement}
 */
export function neighbourhood(figure, frame, centre, rank) {
  const [scale, look] = [scaleOf(frame), figure.looks - 1];
  const all = rectOf(frame, scale);
  const aside =
    all.width >= ROOM_FOR_OVERVIEW
      ? (Math.max(...figure.names.map(({ length }) => length)) > 4 ? 0.35 : 0.5) * all.width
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
  const wanted = [...figure.neighbours[centre]]
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, MOST_NEIGHBOURS);

  /** @type {(vertices: number[], names: string[]) => Room} */
  function roomFor(vertices, names) {
    const { widths, above, below } = figure.sizes(names, look);
    const edges = vertices.slice(1).map((_, at) => [0, at + 1]);
    return { rect, edges, widths: vertices.map((it) => widths[it]), above, below };
  }

  return kept(figure, [...Object.values(frame), centre, ...wanted], () => {
    // Whole names matter more than a seventh neighbour.
    const attempts = [...Array(wanted.length + 1).keys()]
      .reverse()
      .flatMap((count) => (count > 6 ? [Infinity] : NAME_WIDTHS).map((width) => [count, width]));
    for (const [count, width] of attempts) {
      const vertices = [centre, ...wanted.slice(0, count).sort((one, other) => one - other)];
      const names = namesWithin(figure, width);
      const room = roomFor(vertices, names);
      const drawing = onRing(room);
      if (drawing) return { scale, names, look, vertices, room, drawing, centre, overview };
    }
    const names = namesWithin(figure, NAME_WIDTHS[NAME_WIDTHS.length - 1]);
    const room = roomFor([centre], names);
    const drawing = { places: [[rect.x + rect.width / 2, rect.y + room.above]], routes: [] };
    return { scale, names, look, vertices: [centre], room, drawing, centre };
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

/** A click this near to a vertex means it. */
const REACH = 34;

/** @type {(arrangement: Arrangement, point: import("../geometry.js").Point) => number | null} */
export function vertexAt({ scale, vertices, room, drawing }, { x, y }) {
  const [nearest] = drawing.places
    .map((place, at) => {
      // A long name is as good to click at its ends.
      const aside = Math.max(0, Math.abs(place[0] - x / scale) - (room.widths[at] - REACH) / 2);
      return { vertex: vertices[at], distance: Math.hypot(aside, place[1] - y / scale) };
    })
    .sort((one, other) => one.distance - other.distance);
  return nearest.distance < REACH ? nearest.vertex : null;
}
