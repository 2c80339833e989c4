// Sudoku: all that it has and supports.

import { firstSoundSudoku } from "../../../pkg/unchoose.js";
import { constraintProblem } from "../../constraints/problem.js";
import { remembering } from "../../setup/input.js";
import { oneOf } from "../../setup/values.js";
import { readWhole } from "../../text/numbers.js";
import { button, idleIf, row } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { BOARD, keypad } from "./board.js";
import { EXAMPLES } from "./examples.js";
import { PROGRAMS } from "./programs.js";
import { Cells, gridOf } from "./words.js";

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

const firstSound = remembering(firstSoundSudoku);

/** @type {(text: string, setup: import("../../setup/setup.js").Setup) => { pick: number }} */
function restated(text, { input, pick }) {
  // An edit of one puzzle in a file stays with that puzzle.
  const countOf = (/** @type {unknown} */ it) => gridOf(String(it), firstSound(String(it))).puzzles;
  const isSameFile = pick !== 1 && countOf(input) === countOf(text);
  return { pick: isSameFile ? Number(pick) : firstSound(text) };
}

/** @param {Cells} words */
function doubt(words) {
  const first = words.grid.puzzles > 1 ? firstSound(words.input) : 1;
  const remarks = [
    first > 1 && `The givens clash in every puzzle before number ${first}.`,
    words.suspects && `This puzzle has no solution. ${words.whyUnsolvable()}`,
  ];
  return remarks.filter(Boolean).join(" ");
}

export const sudoku = constraintProblem({
  id: "sudoku",
  title: "Sudoku",
  input: {
    noun: "puzzle",
    title: "Puzzle",
    use: "Use this puzzle",
    formats:
      "One line or a grid, with . or 0 for a blank: 4 × 4, 6 × 6, 9 × 9 or 16 × 16. A file may hold many.",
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
    restated,
    doubt,
    isGrid: true,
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
  words: (setup) => new Cells(setup),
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
  search: {
    restatement: (_setup, /** @type {Cells} */ words) => ({
      name: "an exact cover",
      change: { problem: "exact-cover", input: `sudoku:\n${words.written(words.grid.cells)}` },
      strategies: ["mrv"],
    }),
  },
  lessons: {
    programs: PROGRAMS,
    outgrowsSheet: ({ grid }) => grid.side > 9,
    solutionFormats: [["Grids", (values, words) => `${words.written(values)}\n`]],
  },
});
