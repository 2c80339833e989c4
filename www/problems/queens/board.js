// The chessboard, as the stage asks for it.

import { MIDDLE, SAMPLE } from "../../draw/legend.js";
import { cross, disc, dot, lines } from "../../draw/shapes.js";
import { answer } from "../../player/quiz.js";
import { isSame } from "../../setup/setup.js";
import { attacksShown, boardModel, sceneModel, stageModel } from "./board-model.js";
import { boardPicture, boardShapes, GUTTER, queenShapes, thumbnailShapes } from "./board-shapes.js";
import { placeQueen } from "./panels/place.js";
import { boardFactsOf, optionsIn, spotOf, squareOf } from "./setup.js";
import { remarkOnBoard } from "./words.js";

/** @import { Square } from "../../../pkg/unchoose.js" */
/** @import { Board } from "../../setup/problem.js" */
/** @import { BoardModel, Queen } from "./board-model.js" */
/** @import { Conventions } from "./conventions.js" */

/** Beyond this size, a node's board is too small to read. */
const LARGEST_PICTURED_BOARD = 6;

const PRINTED_SIDE = 180;

/** @type {(kind: Queen["kind"]) => import("../../draw/shapes.js").Shape[]} */
const sample = (kind) => queenShapes({ row: 0, col: 0, kind }, [MIDDLE, MIDDLE], SAMPLE);

/** @type {Board<any>["legend"]} */
const LEGEND = {
  queen: ["queen", ...sample("placed")],
  given: ["given", ...sample("given")],
  ghost: ["removed", ...sample("ghost")],
  attacked: ["attacked", lines([dot(MIDDLE, MIDDLE)], { stroke: "muted", weight: 6 })],
  removed: ["just removed", disc(MIDDLE, MIDDLE, 6, { stroke: "conflict", weight: 1.75 })],
  unsupported: ["no support", lines([[5, MIDDLE, 13, MIDDLE]], { stroke: "muted", weight: 2 })],
  rejected: ["earlier conflict", lines(cross(MIDDLE, MIDDLE, 4), { stroke: "muted", weight: 1.5 })],
  tried: ["tried", disc(MIDDLE, MIDDLE, 4.5, { stroke: "muted", weight: 1.5 })],
  pair: ["Nodes show row, column"],
};

/** @type {Board<Conventions>} */
export const BOARD = {
  legend: LEGEND,
  form: (_lane, { n }) => ({ kind: "squares", rows: n, hasLevels: true }),
  margin: ({ lanes }) => (lanes.some(({ strategy }) => strategy.looksAhead) ? GUTTER : 0),

  shapes(store, lane, frame, words, { arriving, leaving, progress }) {
    const model = boardModel(store, lane);
    const queens = [
      ...model.queens.map((queen) =>
        arriving.some(({ variable }) => variable === queen.row) && queen.kind !== "ghost"
          ? { ...queen, away: 1 - progress }
          : queen,
      ),
      ...leaving.map(
        (spot) => /** @type {Queen} */ ({ ...squareOf(spot), kind: "placed", away: progress }),
      ),
    ];
    return boardShapes({ ...model, queens }, frame, words);
  },

  grid(store, lane, _frame, words) {
    const numbers = Array.from({ length: words.n }, (_, index) => index + words.from);
    return {
      corner: "Row",
      columns: numbers.map((col) => `Column ${col}`),
      rows: numbers.map((row) => `Row ${row}`),
      texts: words.turnRows(describeSquares(stageModel(store, lane))),
      spotAt: (row, col) => spotOf(words.turn({ row, col })),
    };
  },

  keys(store, lane) {
    const [{ scene, strategy }, { costs, given }] = [lane, optionsIn(lane)];
    const hasDots = !costs && (strategy.looksAhead || attacksShown(store, lane) !== "none");
    const counts = {
      queen: scene.path.length,
      given: given?.length,
      ghost: boardFactsOf(lane).ghosts.length,
      attacked: hasDots && scene.values.some((col) => col !== null),
      rejected: scene.rejected.length > (scene.kind === "conflict" ? 1 : 0),
      tried: scene.tried.length,
      removed: strategy.looksAhead && scene.path.length,
      unsupported: lane.options.strategy === "arc-consistency",
    };
    return Object.entries(counts).flatMap(([key, isThere]) => (isThere ? [key] : []));
  },

  picture: (store, lane, words) =>
    boardPicture(stageModel(store, lane), Math.max(400, 24 * words.n), words),

  printed: (lane, words) =>
    boardPicture(
      { ...sceneModel(lane, "none"), frame: undefined },
      Math.max(PRINTED_SIDE, lane.options.costs ? 30 * words.n : 0),
      words,
    ),

  thumbnail: thumbnailShapes,
  fitsNode: ({ frame }) => frame.choices <= LARGEST_PICTURED_BOARD,
  remark: remarkOnBoard,

  picker(app) {
    if (app.store.setup.panel === "place") return (spot) => placeQueen(app, spot);
    return app.store.asked ? (spot) => nameAttacker(app, spot) : null;
  },
};

/** @type {(app: import("../../main.js").App, spot: import("../../setup/problem.js").Spot) => void} */
function nameAttacker(app, spot) {
  const { lane, problem, words } = app.store;
  const reason = problem.lessons.test(lane, words).reasons.find((it) => isSame(it.spot, spot));
  if (reason) answer(app, reason.isRight, reason.guess);
  else app.store.say("No queen stands there. Pick one that attacks the square.");
}

/**
 * What the picture shows on each square, in the engine's coordinates.
 * @param {BoardModel} model
 */
function describeSquares({ n, queens, attacked, unsupported, rejected, conflict, faulty, costs }) {
  const texts = Array.from({ length: n }, () => Array(n).fill("empty"));
  /** @type {(squares: Square[] | undefined, text: string) => void} */
  const mark = (squares = [], text) => {
    for (const { row, col } of squares) texts[row][col] = text;
  };
  mark(attacked, "attacked");
  mark(unsupported, "no support");
  mark(rejected, "earlier conflict");
  for (const queen of queens)
    mark(
      [queen],
      queen.kind === "ghost" ? "ghost" : queen.kind === "given" ? "given queen" : "queen",
    );
  if (faulty) texts[faulty.row][faulty.col] += ", mistake";
  if (conflict) {
    // The picture draws its cross over whoever stands there, so the text keeps her too.
    const { row, col } = conflict.square;
    const isTaken = queens.some((queen) => queen.row === row && queen.col === col);
    texts[row][col] = isTaken ? `${texts[row][col]}, conflict` : "conflict";
  }
  return texts.map((cells, row) =>
    cells.map((text, col) => (costs ? `${text}, cost ${costs[row][col]}` : text)),
  );
}
