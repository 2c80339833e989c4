// The picture of a program's data, as the stage asks for it.

import { crownAt } from "../../draw/boards.js";
import { MIDDLE, SAMPLE } from "../../draw/legend.js";
import { fitText } from "../../draw/measure.js";
import { box, lines, polygons, text } from "../../draw/shapes.js";
import { HEADROOM } from "../../draw/signs.js";
import { perStep } from "../../engine/lane.js";
import { clipped } from "../../text/phrases.js";
import { select } from "../../ui/controls.js";
import { JUST_CHANGED, TAKEN_BACK, USED } from "./picture/cell.js";
import { isGrid, pictureShapes } from "./picture/layout.js";
import { pointerShape } from "./picture/row.js";
import { summaryOf, tableOf } from "./picture/table.js";
import { linesShown } from "./place.js";

/** @import { DataPicture } from "../../../pkg/unchoose.js" */
/** @import { Picture, Style } from "../../draw/shapes.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Store } from "../../player/store.js" */
/** @import { Calls } from "./words.js" */

/** So many rows of a list take all the height that there is. */
const ROWS = 8;
/** Over a picture on its own. */
const TITLE = 26;

/** In letters. */
const LONGEST_SUMMARY = 120;

/** A grid or a row with more columns than this gets a larger share of the stage. */
const FEW_COLUMNS = 6;

/** @type {WeakMap<Lane, { share: number, narrowShare: number }>} */
const shares = new WeakMap();

/** @param {Lane} lane */
function sharesOf(lane) {
  if (!shares.has(lane)) {
    const [main] = lane.engine.dataPicture("", 0).parts;
    const columns = main && isGrid(main) ? main.room[1] : 0;
    const boxes = main?.form === "row" && main.isIndexed ? main.room[1] : columns;
    shares.set(lane, {
      share: boxes > FEW_COLUMNS ? 0.33 : 0.26,
      narrowShare: columns ? 0.41 : 0.26,
    });
  }
  return shares.get(lane);
}

const pictures = perStep(() => /** @type {{ key?: string, picture?: DataPicture }} */ ({}));

/** @type {(store: Store, lane: Lane) => DataPicture} */
function pictureOf(store, lane) {
  const preview = store.boardPreview?.lane === lane ? store.boardPreview.details : null;
  const node = preview ? ((preview.rejected ?? preview.path.at(-1))?.value ?? 0) : undefined;
  const [variable, lines] = [String(store.setup.variable), linesShown(store)];
  const [known, key] = [pictures(lane), [variable, lines, node].join()];
  if (!known.picture || known.key !== key)
    [known.key, known.picture] = [key, lane.engine.dataPicture(variable, lines, node)];
  return known.picture;
}

/** @type {(store: Store, lane: Lane) => boolean} */
const isSolved = (store, { scene }) =>
  scene.kind === "solution" && !store.part && !store.boardPreview;

/** @param {Calls} words The variables that can be shown, and the one that is. */
function variablesOf({ lane, variable }) {
  const names = lane?.engine.picturedVariables() ?? [];
  return { names, shown: names.includes(variable) ? variable : (names[0] ?? "Data") };
}

/** @type {(picture: DataPicture, width: number, height: number, isSolved: boolean) => Picture} */
function alone(picture, width, height, isSolved) {
  const { shapes, height: used } = pictureShapes(
    picture,
    { x: 4, y: TITLE, width, height },
    isSolved,
  );
  const title = fitText(picture.parts[0]?.name ?? "", width, 16, { bold: true });
  shapes.push(text(4, TITLE / 2, title, { fill: "ink", anchor: "start", size: 16, bold: true }));
  const foot = Math.max(
    TITLE + used,
    ...shapes.map((it) => (it.kind === "text" ? it.y + it.size : 0)),
  );
  return { width: width + 8, height: foot + 4, shapes };
}

/** @param {Style} style */
const sample = (style) => box(2, 3, 14, 12, style, 2);

/** @type {import("../../setup/problem.js").Board<Calls>} */
export const BOARD = {
  title: (words) => variablesOf(words).shown,
  titleControl({ player, store }, words) {
    const { names, shown } = variablesOf(words);
    /** @param {string} name */
    function pick(name) {
      player.show({ variable: name === names[0] ? "" : name });
      const [part] = words.lane.engine.dataPicture(name, linesShown(store)).parts;
      const held = part ? clipped(summaryOf(part), LONGEST_SUMMARY) : "no value yet";
      store.say(`The picture shows ${name}: ${held}.`);
    }
    return (
      names.length > 1 &&
      select(
        "Variable in the picture",
        names.map((it) => [it, it]),
        shown,
        pick,
      )
    );
  },
  legend: {
    chosen: ["chosen", sample({ fill: "path" })],
    queen: ["queen", polygons(crownAt(MIDDLE, MIDDLE, SAMPLE), { fill: "path" })],
    given: ["given", sample({ fill: "dark-square" })],
    wall: ["wall", sample({ fill: "muted" })],
    walked: ["path", lines([[2, MIDDLE, SAMPLE - 2, MIDDLE]], { stroke: "path", weight: 3 })],
    here: ["current square", sample({ stroke: "path", weight: 2.5 })],
    changed: ["just changed", sample({ ...JUST_CHANGED, weight: 1.5 })],
    takenBack: ["taken back", sample({ ...TAKEN_BACK, weight: 1.5 })],
    used: ["just used", sample(USED)],
    leftover: ["left by an earlier call", sample({ fill: "band", stroke: "muted" })],
    pointer: ["index", pointerShape(MIDDLE, 4)],
  },
  form: (lane) => ({ kind: "list", rows: ROWS, ...sharesOf(lane) }),
  spotAt: () => null,

  shapes(store, lane, { left, top, width, cell, rows }) {
    const room = { x: left, y: top - HEADROOM, width, height: rows * cell + HEADROOM };
    return pictureShapes(pictureOf(store, lane), room, isSolved(store, lane)).shapes;
  },
  grid: (store, lane) => tableOf(pictureOf(store, lane)),

  keys: (store, lane) =>
    pictureOf(store, lane).parts.flatMap(({ form, cells, trail, leftSquare, pointers }) => {
      const chosen =
        { queens: "queen", sudoku: "" }[String(form)] ?? (trail.length ? "" : "chosen");
      const keys = cells.flatMap(({ state, isNew, was }) => [
        { chosen, left: "leftover" }[String(state)] ?? state,
        isNew && state !== "gone" ? "changed" : "",
        typeof was === "string" ? (isNew ? "used" : "takenBack") : "",
      ]);
      if (trail.length > 0) keys.push("walked", "here");
      if (leftSquare) keys.push("takenBack");
      if (pointers.length > 0 && form === "row") keys.push("pointer");
      return [...new Set(keys)].filter((key) => key in (BOARD.legend ?? {}));
    }),

  picture: (store, lane) => alone(pictureOf(store, lane), 400, 560, isSolved(store, lane)),
  printed: ({ engine }, { variable }) =>
    alone({ ...engine.dataPicture(variable, 0), answers: [] }, 170, 320, false),
  // Text cannot be read at that size, so the solutions are listed in words.
  thumbnail: () => [],

  remark(store) {
    if (!store.inspected) return "";
    const { lane, spot } = store.inspected;
    const { rows, columns, texts } = tableOf(pictureOf(store, lane));
    const [row, text] = [rows[spot.variable], texts[spot.variable]?.[spot.value]];
    const column = columns.length > 1 ? `, ${columns[spot.value]?.toLowerCase()}` : "";
    return text ? `${row}${column}: ${text}.` : "";
  },
};
