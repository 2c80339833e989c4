// Input on a picture: mouse, touch and wheel as a few gestures in its units.

import { theme } from "./theme.js";

/** @import { Point } from "../draw/geometry.js" */

/**
 * @typedef {object} Gestures
 * @property {(point: Point | null) => void} [hover]
 * @property {(point: Point, isMouse: boolean) => void} tap
 * @property {(point: Point, moved: Point) => void} drag
 * @property {(factor: number, about: Point) => void} zoom
 * @property {(moved: Point) => void} pan By a sideways wheel or trackpad.
 * @property {() => void} [release]
 */

/** A press that moves less than this is a tap. A finger rolls further than a mouse slips. */
const SLOP = { mouse: 7, finger: 12 };

/** @type {(a: Point, b: Point) => Point} */
const between = (a, b) => ({ x: b.x - a.x, y: b.y - a.y });

/** @param {Point} vector */
const length = ({ x, y }) => Math.hypot(x, y);

/**
 * @param {HTMLElement} element
 * @param {Gestures} on
 */
export function listenForGestures(element, on) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {"tap" | "drag" | "pinch"} */
  let gesture = "tap";

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return { x: (clientX - left) / theme.unit, y: (clientY - top) / theme.unit };
  }

  element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    gesture = pressed.size === 1 ? "tap" : "pinch";
  };
  element.onpointermove = (event) => {
    const [before, point] = [pressed.get(event.pointerId), pointOf(event)];
    if (!before) return on.hover?.(point);
    const moved = between(before, point);
    const slop = event.pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
    if (gesture === "tap" && length(moved) < slop) return;
    pressed.set(event.pointerId, point);
    const other = [...pressed.values()].find((it) => it !== point);
    if (other) {
      on.zoom(length(between(other, point)) / (length(between(other, before)) || 1), other);
    } else if (gesture !== "pinch") {
      gesture = "drag";
      on.drag(point, moved);
    }
  };
  element.onpointerup = element.onpointercancel = (event) => {
    const start = pressed.get(event.pointerId);
    if (!start) return;
    pressed.delete(event.pointerId);
    if (gesture === "tap" && event.type === "pointerup")
      on.tap(start, event.pointerType === "mouse");
    on.release?.();
  };
  element.onpointerleave = (event) => event.pointerType === "mouse" && on.hover?.(null);
  element.onwheel = (event) => {
    // In a frame the wheel scrolls the page around it. A pinch comes with the Control key.
    if (window.top !== window && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    // Firefox may count in lines.
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY))
      on.pan({ x: -event.deltaX * pixels, y: 0 });
    else on.zoom(2 ** ((-event.deltaY * pixels) / 300), pointOf(event));
  };
}
