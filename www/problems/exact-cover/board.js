// The picture, as the stage asks for it: a puzzle's board, a small matrix or an overview.

import { toggleCoverCell } from "../../../pkg/unchoose.js";
import { clamp } from "../../draw/geometry.js";
import { box, disc, dot, lines } from "../../draw/shapes.js";
import { boldCross, HEADROOM } from "../../draw/signs.js";
import { capitalise, list } from "../../text/phrases.js";
import { select } from "../../ui/controls.js";
import { bitsView } from "./bits.js";
import { describeOption, matrixView, NODES, sizeOf } from "./matrix.js";
import { overview } from "./overview.js";
import { painterOf, riseOf } from "./painters.js";
import { arrowOn } from "./pointers.js";
import { CELL, describeCell, puzzleView } from "./puzzle.js";
import { describeItem, stateOf } from "./state.js";

/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Picture, Shape } from "../../draw/shapes.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Store } from "../../player/store.js" */
/** @import { Board, Frame, Grid } from "../../setup/problem.js" */
/** @import { Cover } from "./words.js" */

/** @typedef {{ shapes: () => Shape[], grid: () => Grid }} View */

const SAMPLE = [
  [0, 9],
  [18, 9],
];

/** @type {Board<any>["legend"]} */
const LEGEND = {
  counts: ["Headers count their options"],
  link: ["two pointers", ...arrowOn(SAMPLE, true, "ink", 1.25)],
  out: ["unlinked", disc(9, 9, 6, NODES.out)],
  kept: ["pointer kept", ...arrowOn(SAMPLE, false, "cut", 1.75)],
  band: ["chosen", box(0, 3, 18, 12, { fill: "path", opacity: 0.25 }, 3)],
  left: ["Numbers count the options left"],
  listed: ["An item's number counts its options"],
  brackets: ["In brackets: options left"],
  dotted: ["option left", lines([dot(9, 9)], { stroke: "muted", weight: 6 })],
  newest: ["just chosen", box(2, 2, 14, 14, { stroke: "path", weight: 3 })],
  lifted: ["just taken back", box(2, 2, 14, 14, { stroke: "ink", weight: 1.5, dashed: true })],
  none: ["no option left", ...boldCross(9, 9, 5)],
  pair: ["Nodes show the option"],
};

/** @type {(store: Store | null, lane: Lane, room: Rect, words: Cover) => View} */
function viewOf(store, lane, room, words) {
  const state = stateOf(store, lane, words);
  // A worksheet needs the order of the options, which only the matrix shows.
  if (words.shownBoard && (store || !words.isSmall))
    return puzzleView(
      state,
      room,
      words.shownBoard,
      words,
      words.isDrawing && store?.lane === lane,
    );
  return (
    matrixView(state, room, words) ?? bitsView(state, room, words) ?? overview(state, room, words)
  );
}

/** @type {(frame: Frame) => Rect} */
const roomIn = ({ left, top, width, cell }) => ({
  x: left,
  y: top - HEADROOM,
  width,
  height: cell + HEADROOM,
});

/** @param {Cover} words The width and height at which it is easy to read. */
function sizeWanted(words) {
  const { shownBoard: board, kind, isPacking } = words;
  if (!board) return words.isSmall ? sizeOf(words) : { width: 640, height: 420 };
  const cell = clamp(560 / Math.max(board.rows, board.columns), 30, 48);
  const more =
    kind === "langford"
      ? riseOf(board.pieces.length - 1, cell) + 50
      : isPacking && kind !== "dominoes"
        ? 125
        : 0;
  return {
    width: Math.max(more > 0 ? 340 : 0, board.columns * cell + 24),
    height: board.rows * cell + 24 + more,
  };
}

/** @type {(store: Store | null, lane: Lane, words: Cover, size: { width: number, height: number }) => Picture} */
const onItsOwn = (store, lane, words, { width, height }) => ({
  width: width + 8,
  height: height + 8,
  shapes: viewOf(store, lane, { x: 4, y: 4, width, height }, words).shapes(),
});

/** @type {Board<Cover>} */
export const BOARD = {
  title: ({ shownBoard }) => (shownBoard ? "Board" : "Matrix"),
  titleControl: ({ store, player }, { board }) =>
    board &&
    select(
      "Picture",
      [
        ["board", "Board"],
        ["matrix", "Matrix"],
      ],
      String(store.setup.picture),
      (picture) => player.show({ picture }),
    ),
  legend: LEGEND,

  form(_lane, words) {
    if (words.isDrawing) return { kind: "free", rows: 1, narrowShare: 0.8 };
    const { width, height } = sizeWanted(words);
    const isWide = width > 1.45 * height || !words.shownBoard;
    const share = words.showsLinks && width > 520 ? 0.64 : isWide ? 0.56 : 0.46;
    return {
      kind: "free",
      rows: 1,
      share,
      narrowShare: words.showsLinks ? 0.72 : share,
      isTall: !words.board,
      aspect: clamp(height / width, words.shownBoard ? 0.6 : 0.9, 1),
    };
  },
  shapes: (store, lane, frame, words) => viewOf(store, lane, roomIn(frame), words).shapes(),
  grid: (store, lane, frame, words) => viewOf(store, lane, roomIn(frame), words).grid(),

  keys(store, { scene: { kind } }) {
    const words = /** @type {Cover} */ (store.words);
    if (words.showsLinks) return ["counts", "link", ...(kind ? ["out", "kept", "band"] : [])];
    if (!words.shownBoard) return ["listed"];
    const marks = { choose: "newest", backtrack: "lifted", wipeout: "none" };
    const open = words.kind === "langford" ? "brackets" : painterOf(words).open ? "dotted" : "left";
    return [open, marks[/** @type {"choose"} */ (kind)]];
  },

  picture: (store, lane, words) => onItsOwn(store, lane, words, sizeWanted(words)),
  printed(lane, words) {
    return onItsOwn(null, lane, words, words.isSmall ? sizeOf(words, 16, 22) : sizeWanted(words));
  },

  thumbnail(values, { left, top, width }, colour, words) {
    const { board } = words;
    if (!board) return [];
    const [painter, { rows, columns }] = [painterOf(words), board];
    const cell = width / Math.max(rows, columns);
    const cells = {
      left: left + (width - columns * cell) / 2,
      top: top + (width - rows * cell) / (words.kind === "langford" ? 1.6 : 2),
      cell,
      columns,
    };
    return [
      ...painter.ground(cells, board),
      ...words.chosenIn(values).flatMap((option) => painter.chosen(option, cells, board, colour)),
    ];
  },

  remark(store, words) {
    if (!store.inspected) return "";
    const {
      lane,
      spot: { variable, value },
    } = store.inspected;
    const state = stateOf(store, lane, words);
    if (words.board && value === CELL) {
      const name =
        words.kind === "langford" ? `Slot ${variable + 1}` : `Cell ${words.cellName(variable)}`;
      return `${name} is ${describeCell(state, variable, words.board, words)}.`;
    }
    if (value >= 0) {
      const items = list.format(words.options[value].map((it) => words.items[it])) || "nothing";
      return `${capitalise(words.optionName(value))} covers ${items}. It is ${describeOption(state, value)}.`;
    }
    if (variable < 0) return "No item stands there.";
    return `${capitalise(words.variableName(variable))}: ${describeItem(state, variable, words)}.`;
  },

  picker({ store, player }) {
    if (!(/** @type {Cover} */ (store.words).isDrawing)) return null;
    return ({ variable: row, value: col }) =>
      store.guard(() =>
        player.show({ input: toggleCoverCell(String(store.setup.input), row, col) }, "quietly"),
      );
  },
};
