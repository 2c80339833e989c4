// What the pictures show at one moment: at a step, part of the way through its links, or at a preview.

import { perStep } from "../../engine/lane.js";

/** @import { CoverLinks, CoverNode } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Store } from "../../player/store.js" */
/** @import { Cover } from "./words.js" */

/**
 * @typedef {object} Moment
 * @property {number | null} focus The item that the step is about.
 * @property {boolean} isDead That item has no option left.
 * @property {number | null} newest The option that has just been chosen.
 * @property {number | null} undone The option that has just been taken back.
 * @property {"path" | "solution" | "muted"} colour
 * @property {CoverLinks | null} links Those of a small matrix, unless it is a preview or on paper.
 * @property {CoverLinks | null} before The same before the step.
 */

/** @typedef {CoverNode & Moment} State */

const ALL_MOVES = 1e9;

export const nodeOf = perStep(
  ({ engine, scene }) => /** @type {CoverNode} */ (engine.coverAt(scene.node)),
);
export const stepOf = perStep(({ engine }) => engine.coverStep());

/** @param {Store} store Predict asks about whole steps, so it needs them whole. */
export const mayWalk = ({ setup, words, isByLine }) =>
  /** @type {Cover} */ (words).showsLinks && !isByLine && setup.panel !== "predict";

/** @param {Store} store Step goes through the links of the first lane. */
const walksLinks = (store) => store.setup.links === "each" && mayWalk(store) && !store.skipsParts;

/** @param {Store} store */
export const movesOf = (store) => (walksLinks(store) && stepOf(store.lane)?.moves) || 0;

/** @param {Store} store The one that has just been made, while a person walks through them. */
export const moveOf = (store) =>
  (store.part && movesOf(store) > 0 && store.lane.engine.coverLinks(store.part)?.move) || null;

/** @type {(store: Store | null, lane: Lane, words: Cover) => State} Without a store, the search alone. */
export function stateOf(store, lane, words) {
  const preview = store?.boardPreview?.lane === lane ? store.boardPreview : null;
  const node = (preview && lane.engine.coverAt(preview.id)) || nodeOf(lane);
  const { kind } = lane.scene;
  const step = preview ? null : stepOf(lane);
  const isDead = preview ? node.item !== null && node.counts[node.item] === 0 : kind === "wipeout";
  const isWalking = store?.lane === lane && movesOf(store) > 0;
  const hasLinks = store && !preview && words.showsLinks;
  const links = hasLinks ? lane.engine.coverLinks(isWalking ? (store.part ?? 0) : ALL_MOVES) : null;
  return {
    ...node,
    focus: isDead ? node.item : (step?.item ?? null),
    isDead,
    newest: step?.type === "choose" ? step.option : null,
    undone: step?.type === "backtrack" ? step.option : null,
    colour: preview ? "muted" : kind === "solution" ? "solution" : "path",
    links: links && { ...links, move: isWalking ? links.move : null },
    before: links && lane.engine.coverLinks(0),
    ...(links && {
      counts: links.counts,
      covered: node.covered.map((_, item) => links.nodes[item + 1].isOut),
    }),
  };
}

/** @type {(state: State, item: number, words: Cover) => string} For a screen reader or a click. */
export function describeItem({ covered, counts }, item, words) {
  if (covered[item]) return "covered";
  const left = `${counts[item] || "no"} option${counts[item] > 1 ? "s" : ""} left`;
  return item < words.matrix.primary ? left : `${left}, may stay uncovered`;
}
