// The domains as they are shown: at this step, part of the way through its arcs, or at a preview.

import { perStep } from "../engine/lane.js";
import { byHandOf } from "./moves.js";

/** @import { Removed } from "../../pkg/unchoose.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Store } from "../player/store.js" */

/**
 * @typedef {object} Domains Values are numbered in the order that the problem tries them.
 * @property {number[][]} left By variable.
 * @property {number[][]} removed By what has just happened.
 * @property {Removed | null} arc The revision that is being shown.
 */

/** @type {(some: number[], others: number[]) => number[]} */
const union = (some, others) => [...some, ...others].sort((one, other) => one - other);

export const inferenceOf = perStep(({ engine, scene }) => engine.inference(scene.node));

/** @param {Lane} lane Whether its latest step is about arriving at its node. */
export const showsRemovals = ({ strategy, scene: { kind } }) =>
  strategy.looksAhead && (kind === null || kind === "choose" || kind === "wipeout");

/**
 * What the latest step removed: by the choice itself, and then by revising arcs.
 * @param {Lane} lane
 */
export function removalsOf(lane) {
  return (showsRemovals(lane) && inferenceOf(lane)) || { direct: [], arcs: [] };
}

/** @type {WeakMap<Lane, number[][] | null>} */
const openings = new WeakMap();

/**
 * The domains before anything was removed, if some lose values before the first choice.
 * @param {Lane} lane Without moves by hand.
 * @returns {number[][] | null}
 */
export function openingOf(lane) {
  if (!openings.has(lane)) {
    const { domains = [], direct = [], arcs = [] } = lane.engine.inference("") ?? {};
    const all = [...domains];
    for (const { variable, values } of [...direct, ...arcs])
      all[variable] = union(all[variable], values);
    openings.set(lane, direct.length + arcs.length > 0 ? all : null);
  }
  return openings.get(lane) ?? null;
}

/** @param {Store} store How many of the first lane's arcs are applied, or `null` for all at once. */
export function arcsShown({ part, setup, lane, skipsParts, isByLine }) {
  if (isByLine) return null;
  const walks = setup.arcs === "each" && !skipsParts && lane.scene.kind !== "wipeout";
  return part ?? (walks && removalsOf(lane).arcs.length > 0 ? 0 : null);
}

/** @type {(store: Store | null, lane: Lane) => Domains | null} Without a store, the step alone. */
export function domainsOf(store, lane) {
  if (!lane.strategy.looksAhead) return null;
  const preview = store?.boardPreview?.lane === lane ? store.boardPreview : null;
  const inference = preview ? lane.engine.inference(preview.id) : inferenceOf(lane);
  if (!inference) return null;
  const left = [...inference.domains];
  const removed = left.map(() => /** @type {number[]} */ ([]));
  if (preview) return { left, removed, arc: null };
  const { direct, arcs } = removalsOf(lane);
  const shown = store?.lane === lane ? arcsShown(store) : null;
  for (const { variable, values } of arcs.slice(shown ?? Infinity))
    left[variable] = union(left[variable], values);
  const arc = shown ? arcs[shown - 1] : null;
  for (const { variable, values } of arc ? [arc] : [...direct, ...arcs.slice(0, shown ?? Infinity)])
    removed[variable] = union(removed[variable], values);
  const { moves, before } = byHandOf(lane);
  const move = !arc && lane.scene.path.length === 0 && showsRemovals(lane) ? moves.at(-1) : null;
  if (move?.isStruck && before.at(-1)?.[move.variable].includes(move.value))
    removed[move.variable] = union(removed[move.variable], [move.value]);
  return { left, removed, arc };
}

/** @type {NonNullable<import("../setup/problem.js").Problem["narration"]["parts"]>} */
export const parts = (store) =>
  store.setup.arcs === "each" && arcsShown(store) !== null ? removalsOf(store.lane).arcs.length : 0;

/** @type {import("../setup/problem.js").Problem["narration"]["option"]} */
export const arcByArc = ({ setup: { strategy, arcs }, isByLine }) =>
  strategy === "arc-consistency" && !isByLine
    ? {
        label: "Arc by arc",
        isOn: arcs === "each",
        change: { arcs: arcs === "each" ? "all" : "each" },
      }
    : null;
