// Exact cover: all that it has and supports.

import { coverAsKnuth } from "../../../pkg/unchoose.js";
import { defineProblem } from "../../defaults/problem.js";
import { oneOf } from "../../setup/values.js";
import { button, hint, row } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { BOARD } from "./board.js";
import { EXAMPLES } from "./examples.js";
import { LESSONS } from "./lessons.js";
import { linksPanel } from "./links-panel.js";
import { linkSentence, sentence } from "./sentence.js";
import { mayWalk, movesOf } from "./state.js";
import { STRATEGIES } from "./strategies.js";
import { Cover } from "./words.js";

/** One cell, and room to draw the rest. */
const BLANK = ["#.........", ...Array(5).fill("..........")].join("\n");

/** @type {(input: string, words: Cover) => string} A packing keeps its pieces. */
function withBlankShape(input, { kind, board }) {
  const pieces = kind === "pieces" && input.match(/^[\s\S]*?^[ \t]*(?:board|shape)\b/im);
  if (pieces) return `${pieces[0]}:\n${BLANK}`;
  const some = kind === "pentominoes" && board && board.pieces.length < 12 ? board.pieces : [];
  return `${[kind === "dominoes" ? "dominoes:" : "pentominoes:", ...some].join(" ")}\n${BLANK}`;
}

const ORDINARY = ["backtracking", "forward-checking", "mrv", "arc-consistency"];

/** @type {(app: import("../../main.js").App, words: Cover) => HTMLElement} */
function tools({ store, player }, words) {
  const { board, shownBoard, isPacking } = words;
  /** @type {(label: string, make: () => string) => HTMLElement} */
  const rewrite = (label, make) =>
    button(label, () => player.isHeld() || player.show({ input: make(), picture: "board" }), {
      class: "small",
    });
  return el(
    "div",
    { class: "column" },
    isPacking && shownBoard && hint("Pick a cell on the board to add it or take it away."),
    row(
      rewrite("Draw a new shape", () => withBlankShape(String(store.setup.input), words)),
      board && rewrite("Write out its options", () => coverAsKnuth(String(store.setup.input))),
    ),
  );
}

/** @type {(setup: unknown, words: Cover) => import("../../setup/problem.js").Restatement | null} */
function restatement(_setup, { kind, board }) {
  if (!board || (kind !== "queens" && kind !== "sudoku")) return null;
  const { rows, givens } = board;
  const input = givens.map((it, at) => `${it || "."}${(at + 1) % rows ? " " : "\n"}`).join("");
  return kind === "queens"
    ? { name: "N-Queens", change: { problem: kind, n: rows, given: [] }, strategies: ORDINARY }
    : {
        name: "a Sudoku",
        change: { problem: kind, input: input.trim(), pick: 1 },
        strategies: ORDINARY,
      };
}

export const exactCover = defineProblem({
  id: "exact-cover",
  title: "Exact cover",
  group: "Classic problems",
  input: {
    noun: "options",
    title: "Items and options",
    use: "Use these options",
    formats:
      "Named sets, as in A = {p, q}; or a matrix of 0 and 1; or a line of items and then an option on each line. A puzzle starts with dominoes:, pentominoes:, pieces:, langford:, queens: or sudoku:. In a shape, # is a cell and . is none.",
    examples: EXAMPLES,
    isGrid: true,
    extra: tools,
  },
  settings: {
    picture: { initial: "board", read: oneOf(["board", "matrix"]), splitsSteps: true },
    links: { initial: "all", read: oneOf(["all", "each"]), splitsSteps: true },
  },
  panels: { links: { title: "Links", listed: "Study", tabOf: "code", open: linksPanel } },
  strategies: STRATEGIES,
  words: (setup) => new Cover(setup),
  board: BOARD,
  search: { restatement },
  narration: {
    sentence,
    parts: movesOf,
    aside: linkSentence,
    partName: "link",
    option(store) {
      const isOn = store.setup.links === "each";
      return mayWalk(store)
        ? { label: "Link by link", isOn, change: { links: isOn ? "all" : "each" } }
        : null;
    },
    phrases: {
      guesses: {
        choose: "An option is chosen",
        wipeout: "The next item has no option left",
        backtrack: "A choice is undone",
        solution: "A solution is recorded",
      },
      meanings: {
        choose: "An option is chosen, and its items are covered. Each one adds a node to the tree.",
        wipeout: "The item that is picked has no option left.",
        backtrack: "A choice is undone: the search unchooses, and relinks in reverse.",
        solution: "The chosen options cover every item once.",
      },
      tested: { partialBoards: "nodes" },
    },
  },
  lessons: LESSONS,
});
