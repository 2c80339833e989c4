// What to put on the board, in the engine's coordinates.

import { domainsOf } from "../../constraints/domains.js";
import { askedOf, currentLineStep } from "../../words/line-steps.js";
import { squaresOf } from "./conventions.js";
import { attackersOf, blockersOf, boardFactsOf, optionsIn, squareOf } from "./setup.js";

/** @import { Square } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Store } from "../../player/store.js" */

/**
 * @typedef {object} QueenState
 * @property {"placed" | "given" | "ghost" | "solved" | "cut" | "preview"} kind
 * @property {number} [away] From 0 on her square to 1 when she has faded out above it.
 */
/** @typedef {Square & QueenState} Queen */

/**
 * @typedef {object} BoardModel
 * @property {number} n
 * @property {Queen[]} queens
 * @property {{ row: number, isWipedOut: boolean }} [frame] The row that the step is about.
 * @property {Square[]} [rejected] Earlier conflicts in that row.
 * @property {Square[]} [tried] Squares of that row that have had a queen.
 * @property {Square[]} [attacked]
 * @property {Square[]} [unsupported] Not attacked, but out of their domain.
 * @property {Square[]} [removed] From their domain, by this step.
 * @property {number} [revisedBy] The row that gave them no support.
 * @property {{ square: Square, attackers: Square[] } | null} [conflict]
 * @property {(number | null)[]} [squaresLeft] By row.
 * @property {readonly (readonly number[])[]} [costs]
 * @property {Square | null} [asked]
 * @property {Square} [faulty] Where a student's trace first goes wrong.
 * @property {Square} [inspected]
 * @property {boolean} [isPreview]
 * @property {Square[] | null} [line] Its two ends.
 * @property {boolean} [isOutlined] Queens have no fill, so that fast playback does not flash.
 */

/**
 * The search alone, with nothing that a pointer or a panel adds.
 * @param {Lane} lane
 * @param {"none" | "below" | "all"} attacks Which attacked squares to mark.
 * @param {Store | null} [store] For the arc that it is at.
 * @returns {BoardModel}
 */
export function sceneModel(lane, attacks, store = null) {
  const { scene, event, strategy } = lane;
  const [options, { free, ghosts }] = [optionsIn(lane), boardFactsOf(lane)];
  const [{ n }, queens] = [options, scene.values];
  const kind = event?.type === "solution" ? "solved" : event?.type === "cut" ? "cut" : "placed";
  const isGiven = (/** @type {Square} */ queen) =>
    options.given?.some(({ row }) => row === queen.row);
  const isArriving = !event || event.type === "expand";
  const row = isArriving ? scene.variable : "variable" in event ? event.variable : null;
  const inRow = (/** @type {number[]} */ cols) =>
    row === scene.variable && row !== null ? cols.map((col) => ({ row, col })) : [];

  /** @type {Square[][]} */
  const [attacked, unsupported, removed] = [[], [], []];
  const domains = domainsOf(store?.boardPreview ? null : store, lane);
  const squaresLeft = queens.map((queen, other) => {
    const isMarked =
      attacks === "all" ||
      (queen === null && (strategy.looksAhead || (attacks === "below" && other !== row)));
    let left = 0;
    for (let col = 0; isMarked && col < n; col++) {
      const isFree = queen === null && (free[other] >>> col) & 1;
      if (isFree && (domains?.left[other].includes(col) ?? true)) left++;
      else if (queen !== col) (isFree ? unsupported : attacked).push({ row: other, col });
      if (domains?.removed[other].includes(col)) removed.push({ row: other, col });
    }
    return queen === null ? left : null;
  });

  const { fault } = lane;
  const clash = fault &&
    fault.culprit !== null && {
      square: squareOf(fault.spot),
      attackers: [{ row: fault.culprit, col: Number(queens[fault.culprit]) }],
    };

  return {
    n,
    queens: [
      ...ghosts.map((ghost) => /** @type {Queen} */ ({ ...ghost, kind: "ghost" })),
      ...squaresOf(queens).map(
        (queen) => /** @type {Queen} */ ({ ...queen, kind: isGiven(queen) ? "given" : kind }),
      ),
    ],
    frame:
      row === null || lane.isDone || attacks === "all"
        ? undefined
        : { row, isWipedOut: event?.type === "wipeout" },
    rejected: inRow(scene.rejected),
    tried: inRow(scene.tried),
    attacked,
    unsupported,
    removed,
    revisedBy: domains?.arc?.by,
    conflict:
      clash ||
      (event?.type === "conflict"
        ? { square: squareOf(event), attackers: attackersOf(lane) }
        : null),
    faulty: fault && !clash ? squareOf(fault.spot) : undefined,
    squaresLeft: strategy.looksAhead ? squaresLeft : undefined,
    costs: options.costs,
  };
}

/**
 * Marks on attacked squares would answer the questions of Predict.
 * @type {(store: Store, lane: Lane) => "none" | "below" | "all"}
 */
export function attacksShown(store, lane) {
  if (store.isChoosingByHand) return "all";
  return lane.extent.isHidden || !lane.strategy.testsChoices ? "none" : "below";
}

/**
 * The scene as the stage has it. Best first, a question may be about the parent of the latest node.
 * @type {(store: Store, lane: Lane) => BoardModel}
 */
export function stageModel(store, lane) {
  const model = sceneModel(lane, attacksShown(store, lane), store);
  const lineStep = lane === store.lane && currentLineStep(store);
  if (lineStep) {
    const [spot, frame] = [
      askedOf(store),
      lineStep.pick ? { row: lineStep.pick.variable, isWipedOut: false } : undefined,
    ];
    const latest = model.conflict && lane.strategy.testsChoices ? [model.conflict.square] : [];
    return {
      ...model,
      frame,
      conflict: null,
      rejected: [...(model.rejected ?? []), ...latest],
      asked: spot && squareOf(spot),
    };
  }
  const asked = lane === store.lane && store.asked;
  if (!asked) return model;
  const queens = model.queens
    .filter(({ row, kind }) => kind === "ghost" || lane.question?.values[row] !== null)
    .map((queen) =>
      lane.strategy.isBestFirst ? { ...queen, kind: /** @type {const} */ ("placed") } : queen,
    );
  return { ...model, queens, asked: squareOf(asked) };
}

/**
 * The board as the page shows it.
 * @param {Store} store
 * @param {Lane} lane
 * @returns {BoardModel}
 */
export function boardModel(store, lane) {
  const { setup, boardPreview: preview, inspected } = store;
  if (preview?.lane === lane) {
    const { path, rejected } = preview.details;
    const { n, given = [], costs } = optionsIn(lane);
    return {
      n,
      queens: [
        ...given.map((queen) => /** @type {Queen} */ ({ ...queen, kind: "given" })),
        ...path.map((pick) => /** @type {Queen} */ ({ ...squareOf(pick), kind: "preview" })),
      ],
      conflict: rejected && { square: squareOf(rejected), attackers: [] },
      costs,
      isPreview: true,
    };
  }
  const model = stageModel(store, lane);
  model.isOutlined = store.isRacing;
  if (inspected?.lane === lane) {
    const square = squareOf(inspected.spot);
    const isSilent = setup.panel === "predict" || lane.scene.values[square.row] === square.col;
    const attackers = isSilent ? [] : blockersOf(lane, square);
    const conflict = attackers.length > 0 ? { square, attackers } : null;
    return { ...model, conflict, inspected: store.isChoosingByHand ? undefined : square };
  }
  return lane === store.lane
    ? { ...model, line: /** @type {Square[] | null} */ (store.pointed) }
    : model;
}
