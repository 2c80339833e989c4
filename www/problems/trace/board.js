// The board of a printed search: the choices from the root to where it stands, one to a row.

import { fitText } from "../../draw/measure.js";
import { box, TEXT_SIZE, text } from "../../draw/shapes.js";
import { boldCross, onItsOwn } from "../../draw/signs.js";
import { count, format } from "../../text/numbers.js";

/** @import { Colour, Shape } from "../../draw/shapes.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Store } from "../../player/store.js" */
/** @import { Board, Frame } from "../../setup/problem.js" */
/** @import { Printed } from "./words.js" */

/** @typedef {"chosen" | "solved" | "rejected" | "undone" | "earlier"} Kind */
/** @typedef {{ kind: Kind, depth: number, text: string }} Row */

const [TALLEST_BOX, LARGEST_TEXT, GUTTER] = [48, 22, 4];

/** @type {Record<Kind, { state: string, style: import("../../draw/shapes.js").Style, ink: Colour }>} */
const LOOKS = {
  chosen: { state: "chosen", style: { fill: "path" }, ink: "paper" },
  solved: { state: "in the solution", style: { fill: "solution" }, ink: "paper" },
  rejected: { state: "conflict", style: { stroke: "conflict", weight: 2 }, ink: "ink" },
  undone: {
    state: "taken back",
    style: { stroke: "muted", weight: 1.5, dashed: true },
    ink: "muted",
  },
  earlier: { state: "not shown", style: { fill: "band" }, ink: "ink" },
};

/** @type {(store: Store | null, lane: Lane, words: Printed, room: number) => Row[]} The latest, where not all have room. */
function rowsOf(store, lane, words, room) {
  const preview = store?.boardPreview?.lane === lane ? store.boardPreview.details : null;
  const { path, child, kind } = preview
    ? { path: preview.path, child: preview.rejected, kind: "conflict" }
    : lane.scene;
  const picks = child ? [...path, child] : path;
  const hidden = picks.length > room ? picks.length - room + 1 : 0;
  /** @type {Kind[]} */
  const [ofPath, ofChild] = [
    kind === "solution" ? "solved" : "chosen",
    kind === "conflict" ? "rejected" : "undone",
  ];
  /** @type {Row[]} */
  const rows = picks.slice(hidden).map((pick) => ({
    kind: pick === child ? ofChild : ofPath,
    depth: pick.variable,
    text: words.text(pick.value),
  }));
  if (hidden) rows.unshift({ kind: "earlier", depth: -1, text: count(hidden, "earlier choice") });
  return rows;
}

/** @type {(rows: Row[], frame: Frame, words: Printed) => Shape[]} */
function pathShapes(rows, { left, top, width, cell, rows: room }, words) {
  const height = Math.min(TALLEST_BOX, cell - Math.min(GUTTER, cell / 10));
  const size = Math.max(TEXT_SIZE, Math.min(LARGEST_TEXT, height / 2, width / 14));
  const { root } = words;
  /** @type {Shape[]} */
  const shapes = [];
  if (root)
    shapes.push(
      text(left + 8, top - 12, fitText(root, width - 16), { fill: "ink", anchor: "start" }),
    );
  for (let place = 0; place < room; place++) {
    const [row, y] = [rows[place], top + (place + 0.5) * cell];
    const style = row
      ? LOOKS[row.kind].style
      : { stroke: /** @type {Colour} */ ("band"), weight: 1.5 };
    shapes.push(box(left, y - height / 2, width, height, style, 6));
    if (!row) continue;
    const isRejected = row.kind === "rejected";
    const face = { bold: row.kind !== "earlier" };
    const fitted = fitText(row.text, width - (isRejected ? 40 : 16), size, face);
    shapes.push(
      text(left + 8, y, fitted, { fill: LOOKS[row.kind].ink, anchor: "start", size, ...face }),
    );
    if (isRejected) shapes.push(...boldCross(left + width - 16, y, Math.min(7, height / 4)));
  }
  return shapes;
}

/** @type {(lane: Lane, words: Printed, width: number) => import("../../draw/shapes.js").Picture} */
function alone(lane, words, width) {
  const room = Math.min(lane.depth, 30);
  const rows = rowsOf(null, lane, words, room);
  return onItsOwn(width, 32, (frame) => pathShapes(rows, frame, words), room);
}

/** @type {Board<Printed>} */
export const BOARD = {
  title: () => "Choices made",
  legend: { takenBack: ["taken back", box(1, 4, 16, 10, LOOKS.undone.style, 3)] },
  form: (lane) => ({ kind: "list", rows: lane.depth, hasLevels: true }),
  shapes(store, lane, frame, words) {
    const shapes = pathShapes(rowsOf(store, lane, words, frame.rows), frame, words);
    if (store.boardPreview?.lane !== lane) return shapes;
    const { left, top, width, rows, cell } = frame;
    const outline = { stroke: /** @type {Colour} */ ("ink"), weight: 2.5, dashed: true };
    return [...shapes, box(left - 2, top, width + 4, rows * cell + 2, outline)];
  },

  grid(store, lane, frame, words) {
    const rows = rowsOf(store, lane, words, frame.rows);
    const places = [...Array(frame.rows).keys()];
    const depthAt = (/** @type {number} */ place) => rows[place]?.depth ?? place;
    return {
      corner: "Level",
      columns: ["Choice"],
      rows: places.map((it) =>
        depthAt(it) < 0 ? "Higher levels" : `Level ${format(depthAt(it) + 1)}`,
      ),
      texts: places.map((it) => [
        rows[it] ? `${rows[it].text}: ${LOOKS[rows[it].kind].state}` : "empty",
      ]),
      spotAt: (place) => ({ variable: depthAt(place), value: 0 }),
    };
  },

  keys: (_store, { scene }) => (scene.kind === "backtrack" ? ["takenBack"] : []),
  picture: (_store, lane, words) => alone(lane, words, 440),
  printed: (lane, words) => alone(lane, words, 200),
  // Text cannot be read at that size, so this problem lists its solutions in words.
  thumbnail: () => [],

  remark({ inspected }, words) {
    if (!inspected) return "";
    const [{ variable }, { path, child }] = [inspected.spot, inspected.lane.scene];
    if (variable < 0) return "The choices of the higher levels are in the tree.";
    const pick = [...path, child][variable];
    return `Level ${format(variable + 1)}${pick ? `: “${words.text(pick.value)}”` : " has no choice now"}.`;
  },
};
