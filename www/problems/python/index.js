// A Python program: all that it has and supports.

import { defineProblem } from "../../defaults/problem.js";
import { node } from "../../draw/legend.js";
import { BOARD } from "./board.js";
import { galleryPanel } from "./editor/gallery.js";
import { EDITOR, PROGRAM_PANEL, runAction } from "./editor/index.js";
import { LESSONS } from "./lessons.js";
import { countersOf } from "./nodes.js";
import { partsOf } from "./place.js";
import { optionsOf } from "./recording.js";
import { lineSentence, PHRASES, sentence } from "./sentence.js";
import { SETTINGS } from "./setup.js";
import { codePanel, comparePanel, countersPanel, predictPanel } from "./viewer/panels.js";
import { Calls, STRATEGIES } from "./words.js";

/** @type {typeof BOARD.legend} */
const TREE_LEGEND = {
  path: ["open call", node("path", { fill: "path" })],
  undone: ["returned", node("muted")],
  result: ["→ value returned"],
  standing: ["arguments → value returned"],
};

export const python = defineProblem({
  id: "python",
  title: "Python program",
  group: "Your own",
  invitation: ["program", "Step through Python", "Any recursive program: paste its code"],
  settings: SETTINGS,
  editor: EDITOR,
  panels: {
    code: { title: "Code", listed: "Study", open: codePanel },
    input: { ...PROGRAM_PANEL, tabOf: "code" },
    gallery: { title: "Gallery", listed: "Study", open: galleryPanel },
    predict: { title: "Predict", listed: "Practise", open: predictPanel },
    compare: { title: "Compare strategies", open: comparePanel },
    counters: { title: "Counters", open: countersPanel },
  },
  search: { optionsOf },
  strategies: STRATEGIES,
  words: (setup, lane) => new Calls(setup, lane),
  board: {
    ...BOARD,
    legend: { ...TREE_LEGEND, ...BOARD.legend },
  },
  narration: {
    sentence,
    action: runAction,
    hasOwnLines: true,
    parts: partsOf,
    aside: lineSentence,
    counters: (lane) =>
      countersOf(lane, lane.scene.counts, lane.isDone).filter(
        ({ type }) => type !== "solution" || lane.engine.marksSolutions(),
      ),
    phrases: PHRASES,
  },
  lessons: LESSONS,
});
