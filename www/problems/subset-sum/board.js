// The numbers' picture, as the stage asks for it.

import { box } from "../../draw/shapes.js";
import { format } from "../../text/numbers.js";
import { barStyle, sumShapes, thumbnail } from "./picture.js";
import { modelOf, windowOf } from "./rows.js";
import { TAKE } from "./words.js";

/** @import { Lane } from "../../engine/lane.js" */
/** @import { Board } from "../../setup/problem.js" */
/** @import { Row } from "./rows.js" */
/** @import { Sums } from "./words.js" */

/** @type {Record<Row["kind"], string>} */
const STATES = {
  taken: "taken",
  left: "left out",
  open: "open",
  rejected: "conflict",
  proof: "shows the bound",
};

const SEVERAL = -1;

/** @param {Row["kind"]} kind */
const sample = (kind) => box(1, 5, 16, 8, barStyle(kind, "path"));

/** @type {Board<any>["legend"]} */
const LEGEND = {
  taken: [STATES.taken, sample("taken")],
  open: [STATES.open, sample("open")],
  proof: [STATES.proof, sample("proof")],
  choice: ["Nodes show the sum; taking comes first"],
};

/** @type {(store: import("../../player/store.js").Store | null, lane: Lane, words: Sums, width: number, height: number) => import("../../draw/shapes.js").Picture} */
function onItsOwn(store, lane, words, width, height) {
  const rows = words.numbers.length;
  const frame = { left: 4, top: 28, width, cell: Math.max(18, height / rows), rows };
  const shapes = sumShapes(modelOf(store, lane, words), frame, words);
  return { width: width + 8, height: frame.top + rows * frame.cell + 4, shapes };
}

/** @type {Board<Sums>} */
export const BOARD = {
  title: () => "Numbers",
  legend: LEGEND,
  form: (_lane, { numbers }) => ({ kind: "list", rows: numbers.length, hasLevels: true }),

  shapes(store, lane, frame, words, movement) {
    const shapes = sumShapes(modelOf(store, lane, words), frame, words, movement);
    if (store.boardPreview?.lane !== lane) return shapes;
    const { left, top, width, rows, cell } = frame;
    return [
      ...shapes,
      box(left - 2, top, width + 4, rows * cell + 2, { stroke: "ink", weight: 2.5, dashed: true }),
    ];
  },

  grid(store, lane, frame, words) {
    const model = modelOf(store, lane, words);
    const { first, above, below } = windowOf(model, frame.rows);
    const entries = model.rows.slice(first, first + frame.rows).map(({ kind, length }, place) => {
      const state =
        kind === "rejected"
          ? `${length > 0 ? "taking it" : "leaving it out"} is a conflict`
          : STATES[kind];
      return [`Number ${words.number(first + place)}`, state];
    });
    const taken = words.taken(lane.scene.values.slice(0, above)).map(format).join("; ") || "none";
    if (above > 0) entries[0] = [`${above} earlier numbers`, `taken: ${taken}`];
    if (below > 0) entries[frame.rows - 1] = [`${below} more numbers`, STATES.open];
    return {
      corner: "Number",
      columns: [`Sum ${format(model.sum)}, target ${format(words.target)}`],
      rows: entries.map(([heading]) => heading),
      texts: entries.map(([, state]) => [state]),
      // A row that stands for several has no choice of its own.
      spotAt: (row) => ({
        variable: first + row,
        value: (row === 0 && above) || (row === frame.rows - 1 && below) ? SEVERAL : TAKE,
      }),
    };
  },

  keys: (store, lane) =>
    modelOf(null, lane, /** @type {Sums} */ (store.words)).rows.map(({ kind }) => kind),
  picture: (store, lane, words) => onItsOwn(store, lane, words, 440, 300),
  printed: (lane, words) => onItsOwn(null, lane, words, 200, 160),
  thumbnail,

  remark({ inspected }, words) {
    if (!inspected) return "";
    const { variable } = inspected.spot;
    const { values } = inspected.lane.scene;
    if (inspected.spot.value === SEVERAL)
      return `Taken so far: ${words.taken(values).map(format).join(" + ") || "nothing"}.`;
    const value = values[variable];
    const state = value === null ? "not decided yet" : STATES[value ? "taken" : "left"];
    return `Level ${variable + 1} of the tree decides about ${words.number(variable)}. It is ${state}.`;
  },
};
