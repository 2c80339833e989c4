// What the picture shows at one moment: after a step, part of the way through an analysis, or at a preview.

import { perStep } from "../../../engine/lane.js";

/** @import { GraphCut, Implications } from "../../../../pkg/unchoose.js" */
/** @import { Lane } from "../../../engine/lane.js" */
/** @import { Store } from "../../../player/store.js" */

/**
 * @typedef {object} Moment
 * @property {string | null} kind The type of the step.
 * @property {GraphCut | null} cut The one that is drawn.
 * @property {boolean} marksUip
 * @property {boolean} jumps
 * @property {number | null} lit The index of the clause that is at work.
 * @property {"path" | "solution" | "muted"} colour
 * @property {boolean} [asks] Predict asks which clause is unit or false, so none is marked.
 */

/** @typedef {Implications & Moment} View */

export const implicationsOf = perStep(({ engine, step }) => engine.implications(step));

/** @type {(lane: Lane, index: number) => number[]} */
export const literalsOf = ({ engine }, index) => [...(engine.clause(index) ?? [])];

/** @param {Lane} lane It stands at a conflict that has a decision to blame. */
export const hasAnalysis = ({ scene }) => scene.kind === "conflict" && scene.path.length > 0;

/**
 * One part draws the first cut, one each resolution, and one marks the implication point. In Predict
 * they would give the answer away.
 * @param {Store} store
 */
export const partsOf = ({ setup, lane }) =>
  setup.analysis === "each" && setup.panel !== "predict" && hasAnalysis(lane)
    ? Number(implicationsOf(lane).analysis?.cuts.length) + 1
    : 0;

/** @param {Store} store */
export const partShown = (store) => Math.min(store.part ?? 0, partsOf(store));

/** @type {(graph: Implications, kind: string | null, part?: number) => View} */
export function viewAt(graph, kind, part = 0) {
  const cuts = graph.analysis?.cuts ?? [];
  const jumps = cuts.length > 1 && kind !== "conflict";
  const marksUip = jumps || part > cuts.length;
  const cut = (marksUip ? cuts.at(-1) : cuts[part - 1]) ?? null;
  const resolved = cut && !marksUip ? graph.trail[cut.pivot]?.reason : null;
  const colour = kind === "solution" ? "solution" : "path";
  return { ...graph, kind, cut, marksUip, jumps, lit: resolved ?? graph.clause, colour };
}

/** @type {(store: Store, lane: Lane) => View} */
export function viewOf(store, lane) {
  const preview = store.boardPreview?.lane === lane && store.boardPreview.details;
  if (preview) {
    const graph = lane.engine.implications(preview.step ?? 0);
    return { ...viewAt(graph, preview.rejected ? "conflict" : "choose"), colour: "muted" };
  }
  const part = store.lane === lane ? partShown(store) : 0;
  const asks = store.setup.panel === "predict";
  return { ...viewAt(implicationsOf(lane), lane.scene.kind, part), asks };
}
