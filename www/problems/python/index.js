// A Python program: all that it has and supports.

import { defineProblem } from "../../defaults/problem.js";
import { BOARD } from "./board.js";
import { EDITOR, PROGRAM_PANEL } from "./editor/index.js";
import { optionsOf } from "./recording.js";
import { SETTINGS } from "./setup.js";
import { Calls, STRATEGIES, sentence } from "./words.js";

export const python = defineProblem({
  id: "python",
  title: "Python program",
  settings: SETTINGS,
  editor: EDITOR,
  panels: { input: PROGRAM_PANEL },
  search: { optionsOf },
  strategies: STRATEGIES,
  words: (setup) => new Calls(setup),
  board: BOARD,
  narration: { sentence },
});
