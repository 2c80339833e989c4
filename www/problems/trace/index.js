// Any search that a program printed: all that it has and supports.

import { defineProblem } from "../../defaults/problem.js";
import { editorButton } from "../../panels/editor/buttons.js";
import { SHARED_PANELS } from "../../panels/index.js";
import { format } from "../../text/numbers.js";
import { TRACE_SETTINGS } from "../../traces/traces.js";
import { BOARD } from "./board.js";
import { EXAMPLES } from "./examples.js";
import { panel, takeTrace } from "./panel.js";
import { noReading, readInSlices, readingOf, textOf } from "./reading.js";
import { sentence } from "./sentence.js";
import { solutions } from "./solutions.js";
import { Printed } from "./words.js";

const PSEUDOCODE = `explore(partial):                    @start
  if partial is a solution:          @base
    print "solution", partial        @solution
    return                           @return
  for each choice:                   @loop
    if it breaks a rule:             @test
      print "conflict", choice       @conflict
    else:
      print "choose", choice         @choose
      explore(partial + choice)      @call
      print "unchoose"               @backtrack`;

const TITLE = "Your program’s output";

export const trace = defineProblem({
  id: "trace",
  title: "Printed search",
  group: "Your own",
  invitation: ["program", "Draw what any program printed", "Any language: paste its output"],
  strategies: {
    printed: {
      label: "As printed",
      order: "Depth first",
      pruning: "prunes what its program does",
      testsChoices: true,
      hasNoFullTree: true,
      pseudocode: PSEUDOCODE,
    },
  },
  settings: {
    input: {
      initial: EXAMPLES[0].input,
      workName: "trace",
      isSubject: true,
      read(input) {
        if (textOf(input) !== null) return input;
        throw new RangeError("its trace was too long for a link. Ask for the offline file.");
      },
    },
    read: { ...TRACE_SETTINGS.read, workName: "trace" },
  },
  panels: {
    input: { title: TITLE, open: panel },
    // Whoever comes from another problem's checker finds the same place for a trace.
    check: { title: TITLE, open: panel },
    counters: { ...SHARED_PANELS.counters, tabOf: undefined },
    solutions: { title: "Solutions", listed: "Study", open: solutions },
  },
  words: (setup) => new Printed(setup),
  board: BOARD,
  search: {
    optionsOf: (setup, strategy) => ({
      strategy,
      input: setup.input,
      read: setup.read,
      isPending: !readingOf(setup),
    }),
    start: (options) => (readingOf(options) ?? noReading()).search.engine(),
    load: readInSlices,
  },
  editor: {
    takeTrace,
    controls: (app) => editorButton(app, "Trace"),
  },
  narration: { sentence },
  lessons: {
    traceColumns: () => [
      ["Line", "Line"],
      ["Outcome", "Outcome"],
      ["Text", "Text"],
    ],
    traceCells({ event }, _strategy, { search }) {
      const { line = 0, text = 0 } = search.step(event.step) ?? {};
      return [format(line), event.type, search.text(text)];
    },
  },
});

// Its rules are not known, so it cannot be run in another way or worked out by hand.
delete trace.panels.compare;
delete trace.panels.worksheet;
