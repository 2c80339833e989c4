// Word search: all that it has and supports.

import { defineProblem } from "../../defaults/problem.js";
import { oneOf } from "../../setup/values.js";
import { toggle } from "../../ui/controls.js";
import { BOARD } from "./board.js";
import { EXAMPLES } from "./examples.js";
import { tallyOf, tallySentences } from "./found.js";
import { PROGRAMS } from "./programs.js";
import { Letters, sentence, test, traceCells, wordsIn } from "./words.js";

/** More than these would not fit a worksheet's first lines. */
const MOST_PRINTED_WORDS = 30;

/** @type {import("../../panels/editor/index.js").Input<Letters>} */
const INPUT = {
  noun: "letters",
  title: "Letters and words",
  use: "Use these letters",
  formats:
    "Rows of letters, then a blank line and the words. Lists as in code work too. Capitals do not matter.",
  examples: EXAMPLES,
  options: {
    words: { initial: "", read: (text) => wordsIn(text).join(","), workName: "letters" },
    moves: { initial: 4, read: oneOf([4, 8]) },
  },
  stated: () => ({ words: "" }),
  restated: () => ({ words: "" }),
  textOf: ({ input, words }) => (words ? `${input}\n\nwords: ${words}` : String(input)),
  extra: ({ store, player }) =>
    toggle("Letters also touch at their corners", store.setup.moves === 8, (isOn) =>
      player.show({ moves: isOn ? 8 : 4 }),
    ),
};

export const wordSearch = defineProblem({
  id: "word-search",
  input: INPUT,
  title: "Word search",
  strategies: {
    backtracking: {
      label: "Backtracking",
      order: "Depth first",
      pruning: "prunes a path that starts no word",
      testsChoices: true,
      pseudocode: `explore(partial):                    @start
  if partial spells a word:          @base
    record a copy of partial         @solution
  if no longer word starts that way: @guard
    return                           @return
  for each cell that touches its last: @loop
    if it is used, or not in the trie: @test
      skip it: a conflict            @conflict
    else:
      choose: add it to partial      @choose
      explore(partial)               @call
      unchoose: remove it again      @backtrack`,
    },
  },
  words: (setup) => new Letters(setup),
  board: BOARD,
  search: {
    optionsOf: ({ problem, input, words, moves }, strategy) => ({
      problem,
      input,
      moves,
      strategy,
      ...(words !== "" && { words: wordsIn(String(words)) }),
    }),
  },
  narration: {
    sentence,
    phrases: {
      guesses: {
        choose: "A letter joins the path",
        conflict: "The next letter is a conflict",
        backtrack: "A letter leaves the path",
        solution: "A word is recorded",
      },
      meanings: {
        choose: "A letter joins the path. Each one adds a node to the tree.",
        conflict: "A cell is on the path already, or no word starts that way.",
        backtrack: "A letter leaves the path: the search unchooses.",
        solution: "The path spells a word. A word that stands in two places counts twice.",
      },
      tested: { squares: "cells" },
    },
  },
  lessons: {
    test,
    programs: PROGRAMS,
    traceColumns: () => [
      ["Row", "Row"],
      ["Column", "Col"],
      ["Letter", "Letter"],
      ["Reason", "Reason"],
      ["Outcome", "Outcome"],
      ["Path", "Path"],
    ],
    traceCells,
    sheet: ({ options }, { subject, list }) => ({
      subject,
      task: `Look for the words ${list.slice(0, MOST_PRINTED_WORDS).join(", ")}${list.length > MOST_PRINTED_WORDS ? " and more" : ""}.`,
      rules: [
        `A path may start at any cell, and goes on to a cell that shares a side${options.moves === 8 ? " or a corner" : ""} with its last. Try cells row by row. Rows and columns count from 1. A path that spells a word is a solution, and goes on only if a longer word starts that way.`,
        "A cell is a conflict if it is on the path already (the reason is “used”), or else if no word starts with the letters that it would make (“prefix”).",
      ],
    }),
    outgrowsSheet: ({ list }) => list.length > MOST_PRINTED_WORDS,
    caption: (values, words) => words.spelt(values),
    tally: (store, words) => tallySentences(tallyOf(store, store.lane, words)),
    solutionFormats: [["Words", (values, words) => words.spelt(values)]],
  },
});
