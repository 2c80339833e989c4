// Which part of a picture a view shows. A point p of the picture is at p × zoom + offset.

/** @import { Point } from "../ui/gestures.js" */

/** @typedef {{ zoom: number, x: number, y: number }} Camera */
/** @typedef {{ width: number, height: number }} Size */

/** @type {Camera} */
export const HOME = { zoom: 1, x: 0, y: 0 };

const [LEAST_ZOOM, MOST_ZOOM] = [0.25, 5];

/** A point that comes nearer to an edge than this is brought well inside, so that moves are rare. */
const MARGIN = 18;

/** @type {(camera: Camera, point: Point) => Point} */
export const toPicture = ({ zoom, x, y }, point) => ({
  x: (point.x - x) / zoom,
  y: (point.y - y) / zoom,
});

/** @type {(camera: Camera, by: Point) => Camera} */
export const panned = (camera, by) => ({ ...camera, x: camera.x + by.x, y: camera.y + by.y });

/** @type {(camera: Camera, factor: number, about: Point) => Camera} */
export function zoomed(camera, factor, about) {
  const zoom = Math.min(Math.max(camera.zoom * factor, LEAST_ZOOM), MOST_ZOOM);
  const fixed = toPicture(camera, about);
  return { zoom, x: about.x - fixed.x * zoom, y: about.y - fixed.y * zoom };
}

/**
 * Leaves no gap between the picture and an edge that it could cover.
 * @type {(camera: Camera, picture: Size, view: Size) => Camera}
 */
export function confined({ zoom, x, y }, picture, view) {
  const [spareX, spareY] = [view.width - picture.width * zoom, view.height - picture.height * zoom];
  return {
    zoom,
    x: spareX > 0 ? spareX / 2 : Math.min(0, Math.max(x, spareX)),
    y: Math.min(0, Math.max(y, spareY)),
  };
}

/** @type {(camera: Camera, point: Point, view: Size) => Camera} */
export function showing({ zoom, x, y }, point, view) {
  /** @type {(offset: number, place: number, length: number, share: number) => number} */
  const along = (offset, place, length, share) => {
    const shown = place * zoom + offset;
    return shown < MARGIN || shown > length - MARGIN ? length * share - place * zoom : offset;
  };
  // More of the way that led to a node matters than of the empty levels under it.
  return { zoom, x: along(x, point.x, view.width, 0.5), y: along(y, point.y, view.height, 0.65) };
}

/** @type {(from: Camera, to: Camera, progress: number) => Camera} */
export function between(from, to, progress) {
  const mix = (/** @type {keyof Camera} */ key) => from[key] + (to[key] - from[key]) * progress;
  return { zoom: mix("zoom"), x: mix("x"), y: mix("y") };
}
