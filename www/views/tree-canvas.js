import { paint, prepare } from "../draw/canvas.js";
import { levelsOf, treeShapes, yOf } from "../draw/tree.js";
import { el } from "../ui/dom.js";
import { progressSince } from "../ui/pace.js";
import { theme } from "../ui/theme.js";
import { between, confined, HOME, showing, toPicture } from "./camera.js";

/** @import { TreeNode } from "../../pkg/unchoose.js" */
/** @import { TreeModel } from "../draw/tree-model.js" */
/** @import { Point } from "../ui/gestures.js" */
/** @import { Conventions } from "../words/conventions.js" */
/** @import { Camera } from "./camera.js" */
/** @import { LaneLayout } from "./lane-layout.js" */

/** A tree that is too wide shrinks this far. Beyond that, the camera follows the search. */
const [LEAST_WHOLE_SCALE, LEAST_SCALE] = [0.55, 0.85];

/** How near to a mark a pointer must be. */
const REACH = 20;

/** A tree on a canvas: its camera, and the easing from one layout to the next. */
export class TreeCanvas {
  element = el("canvas", { "aria-hidden": "true" });
  /** Where the camera is heading. It acts on the tree as it is fitted to the layout. */
  camera = HOME;
  /** @type {{ camera: Camera, places: Map<string, number>, startedAt: number }} */
  #origin = { camera: HOME, places: new Map(), startedAt: -Infinity };

  /**
   * @param {TreeModel} model
   * @param {LaneLayout} layout
   */
  constructor(model, layout) {
    this.model = model;
    this.layout = layout;
  }

  get #scale() {
    const { width, isWhole } = this.model.tree;
    return Math.max(
      Math.min(1, this.layout.tree.width / width),
      isWhole ? LEAST_WHOLE_SCALE : LEAST_SCALE,
    );
  }

  get #size() {
    const { top, level } = this.layout;
    return {
      width: this.model.tree.width * this.#scale,
      height: top + levelsOf(this.model) * level + 10,
    };
  }

  /** @type {(node: TreeNode) => Point} */
  #pointOf(node) {
    return { x: node.x * this.#scale, y: yOf(this.layout, node.id.length) };
  }

  /** @type {(node: TreeNode, progress: number) => number} */
  #easedX({ id, x }, progress) {
    const from = this.#origin.places.get(id) ?? x;
    return from + (x - from) * progress;
  }

  /**
   * Starts the next movement from what is on screen now.
   * @param {boolean} isEased
   */
  depart(isEased) {
    const progress = progressSince(this.#origin.startedAt);
    const nodes = isEased ? this.model.tree.nodes : [];
    this.#origin = {
      camera: between(this.#origin.camera, this.camera, progress),
      places: new Map(nodes.map((node) => [node.id, this.#easedX(node, progress)])),
      startedAt: isEased ? performance.now() : -Infinity,
    };
  }

  /** @param {Camera} camera */
  aim(camera) {
    this.camera = confined(camera, this.#size, this.layout.tree);
  }

  /** @param {string} id */
  reveal(id) {
    const node = this.model.byId.get(id);
    this.aim(node ? showing(this.camera, this.#pointOf(node), this.layout.tree) : this.camera);
  }

  /** Shows all of it. */
  fit() {
    const [{ width, height }, view] = [this.#size, this.layout.tree];
    this.aim({ ...HOME, zoom: Math.min(1, view.width / width, view.height / height) });
  }

  /**
   * Where a node is in the view.
   * @param {TreeNode} node
   */
  placeOf(node) {
    const [{ x, y }, camera] = [this.#pointOf(node), this.camera];
    return { x: x * camera.zoom + camera.x, y: y * camera.zoom + camera.y };
  }

  /**
   * The id of the mark nearest to a point of the view, if one is in reach.
   * @param {Point} point
   */
  markAt(point) {
    const { x, y } = toPicture(this.camera, point);
    let nearest = { id: /** @type {string | null} */ (null), distance: REACH };
    for (const node of this.model.tree.nodes) {
      const place = this.#pointOf(node);
      const distance = Math.hypot(place.x - x, place.y - y);
      if (distance < nearest.distance) nearest = { id: node.id, distance };
    }
    return nearest.id;
  }

  /**
   * @param {string | null} focus
   * @param {Conventions} words
   * @returns {boolean} Whether it is still moving.
   */
  draw(focus, words) {
    const progress = progressSince(this.#origin.startedAt);
    const camera = between(this.#origin.camera, this.camera, progress);
    const scale = this.#scale;
    const context = prepare(this.element, this.layout.tree, devicePixelRatio * theme.unit);
    context.translate(camera.x, camera.y);
    context.scale(camera.zoom * scale, camera.zoom * scale);
    // Levels keep their height when the marks shrink, so that they stay beside their rows.
    const frame = {
      top: this.layout.top / scale,
      level: this.layout.level / scale,
      xOf:
        progress < 1 ? (/** @type {TreeNode} */ node) => this.#easedX(node, progress) : undefined,
      focus,
    };
    paint(context, treeShapes(this.model, frame, words), theme.palette);
    return progress < 1;
  }
}
