// What the three pictures of a tree have in common. Points are in the picture's units.

/** @import { Point } from "../../draw/geometry.js" */
/** @import { Key } from "../../draw/legend.js" */
/** @import { Shape } from "../../draw/shapes.js" */

/**
 * @typedef {object} Setting
 * @property {import("../../player/store.js").Store} store
 * @property {import("../../engine/lane.js").Lane} lane
 * @property {import("../../setup/problem.js").Words} words
 * @property {import("../../draw/tree/near.js").TreeRoom} room
 */

/** @typedef {import("../../draw/shapes.js").Picture & { keys: Key[], warning?: string }} TreeFile */

/** @typedef {{ zoom: number, pan: number, view?: string }} TreeFraming */

/**
 * @typedef {object} Hit What is under a point.
 * @property {string} id
 * @property {import("../../../pkg/unchoose.js").Triangle} [triangle] Then `id` is its nearest subtree.
 */

/**
 * @typedef {object} Pane
 * @property {(setting: Setting) => void} update
 * @property {(context: CanvasRenderingContext2D, focus: string | null) => boolean} draw Whether it needs another frame.
 * @property {() => Shape[]} shapes The picture at rest.
 * @property {() => TreeFile} [forFile] If that may differ from the picture on the screen.
 * @property {() => Key[]} keys The kinds of mark in it.
 * @property {string} caption
 * @property {boolean} isAway The current node is out of view because a person moved the view.
 * @property {boolean} isMoved A person has zoomed or panned it.
 * @property {boolean} showsFuture It has nodes that the search has not come to.
 * @property {(point: Point) => Hit | null} hitAt
 * @property {(hit: Hit) => Point | null} placeOf
 * @property {() => string[]} opened The nodes whose children are drawn, if few enough to list.
 * @property {(id: string) => void} reveal
 * @property {(by: Point) => void} pan
 * @property {(factor: number, about?: Point) => void} zoom About the current node, unless told.
 * @property {TreeFraming} framing For the address.
 * @property {(framing: TreeFraming) => void} frame As a link has it.
 * @property {() => void} reset Back to the first zoom, with the current node in view.
 * @property {() => void} [dispose]
 */

export {};
