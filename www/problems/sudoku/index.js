// Sudoku: all that it has and supports.

import { readSudoku } from "../../../pkg/unchoose.js";
import { constraintProblem } from "../../constraints/problem.js";
import { remembering } from "../../state/input.js";
import { oneOf } from "../../state/readers.js";
import { onLine } from "../../state/refusals.js";
import { count, readWhole } from "../../text/numbers.js";
import { button, idleIf, row } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { BOARD, keypad, LEGEND } from "./board.js";
import { EXAMPLES } from "./examples.js";
import { PROGRAMS } from "./programs.js";
import { Cells } from "./words.js";

const MOST_PASSED_OVER = 10;

const EMPTY = Array(9).fill(".........").join("\n");

/** @type {(app: import("../../main.js").App, words: Cells) => import("../../ui/dom.js").Children} */
function turner({ store, player }, { grid: { puzzles } }) {
  /** @type {(label: string, pick: number) => HTMLElement} */
  const turn = (label, pick) =>
    button(
      label,
      () => (pick > 0 ? player.show({ pick }) : store.say("This is the first puzzle.")),
      { class: "small", ...idleIf(pick < 1 || pick > puzzles) },
    );
  const pick = Number(store.setup.pick);
  return puzzles > 1 && row(turn("Previous puzzle", pick - 1), turn("Next puzzle", pick + 1));
}

/** In a file of many, the first puzzle whose givens do not clash. */
const firstSound = remembering((/** @type {string} */ text) => {
  for (let pick = 1; pick <= MOST_PASSED_OVER; pick++) {
    try {
      readSudoku(text, pick);
      return pick;
    } catch (error) {
      if (/** @type {import("../../state/problem.js").Refusal} */ (error).kind !== "clash") break;
    }
  }
  return 1;
});

export const sudoku = constraintProblem(
  {
    id: "sudoku",
    noun: "puzzle",
    title: "Puzzle",
    use: "Use this puzzle",
    formats:
      "One line or a grid, with . or 0 for a blank: 4 × 4, 6 × 6, 9 × 9 or 16 × 16. A file may hold many. r2c3 is row 2, column 3.",
    examples: EXAMPLES,
    options: {
      pick: {
        label: "Number in the file",
        initial: 1,
        applies: (/** @type {Cells} */ { grid }) => grid.puzzles > 1,
        read: (text) => readWhole(text, "The puzzle's number", 1, 1e6),
      },
    },
    stated: (text) => ({ pick: firstSound(text) }),
    doubt: (/** @type {Cells} */ { input }) =>
      firstSound(input) > 1
        ? `The givens clash in every puzzle before number ${firstSound(input)}.`
        : "",
    extra: (app, /** @type {Cells} */ words) =>
      el(
        "div",
        { class: "column" },
        turner(app, words),
        keypad(app, words),
        row(
          button("Start an empty 9 × 9", () => app.player.show({ input: EMPTY, pick: 1 }), {
            class: "small",
          }),
        ),
      ),
  },
  {
    title: "Sudoku",
    words: (setup) => new Cells(setup),
    programs: PROGRAMS,
    settings: { from: { initial: 0, read: oneOf([0, 1]) } },
    assignment: {
      variables: ["row", "col", "digit"],
      examples: [
        {
          title: "It gives up too soon",
          input: EXAMPLES[0].input,
          pick: 1,
          from: 0,
          print: () => "choose 0 0 1\nchoose 0 1 4\nbacktrack 0 1\nbacktrack 0 0",
        },
        {
          title: "A wrong digit",
          input: EXAMPLES[0].input,
          pick: 1,
          from: 0,
          print: () => "choose 0 0 1\nchoose 0 1 4\nchoose 0 3 2",
        },
      ],
    },
    board: BOARD,
    legend: LEGEND,
    solutionFormats: [["Grids", (values, words) => `${words.written(values)}\n`]],
    refusals: {
      clash: onLine(
        ({ row, col, otherRow, otherCol, puzzles }) =>
          `is given in row ${row}, column ${col} and in row ${otherRow}, column ${otherCol}, which clash.${puzzles > 1 ? ` The file has ${puzzles} puzzles: another number may do.` : ""}`,
      ),
      cells: onLine(
        ({ found, wanted }) => `has ${count(found, "cell")}, where ${wanted} are needed.`,
      ),
      rows: onLine(
        ({ found, wanted }) =>
          `ends ${count(found, "row")} of cells, but a grid this wide has ${wanted}.`,
      ),
      digit: onLine(({ side }) => `is too large for a grid of ${side} × ${side}.`),
      letter: onLine(() => "has a letter among its cells. A blank is . or 0."),
      pick: ({ facts }) => `The file has ${count(facts.puzzles, "puzzle")}, and they count from 1.`,
      empty: () => "There is no puzzle here. Type its rows, with a dot for each blank.",
    },
  },
);
