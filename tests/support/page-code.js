// The page's own models and drawing, for tests that need no browser. `page.js` loads it.

export { runLab } from "../../lib/lab.js";
export {
  Engine,
  FewestColours,
  readCosts,
  Sheets,
  seededCosts,
  setGiven,
  suspectGivens,
  toggleEdge,
} from "../../pkg/unchoose.js";
export { boardStateOf } from "../../www/constraints/board-state.js";
export { handFor } from "../../www/constraints/moves.js";
export { nameRemoval } from "../../www/constraints/reasons.js";
export { defineProblem } from "../../www/defaults/problem.js";
export { clipLine, inkOf, overlap } from "../../www/draw/geometry.js";
export { ownFrame } from "../../www/draw/signs.js";
export { figure, lacksTexts } from "../../www/draw/tree/figure.js";
export { currentId, readMarks } from "../../www/draw/tree/marks.js";
export { nearModel, nearShapes, withWholeNodes } from "../../www/draw/tree/near.js";
export { treeSoFar } from "../../www/draw/tree/printed.js";
export { loadEngine, strategiesOf } from "../../www/engine/engine.js";
export { Lane } from "../../www/engine/lane.js";
export { classSet } from "../../www/export/class-set.js";
export { TRACE_FORMATS } from "../../www/export/trace.js";
export { followUp } from "../../www/player/quiz.js";
export { tableOf as namesTableOf } from "../../www/problems/csp/table.js";
export { BUILT_IN, REGISTRY } from "../../www/problems/index.js";
export { pictureShapes } from "../../www/problems/python/picture/layout.js";
export { tableOf } from "../../www/problems/python/picture/table.js";
export { bytesOf, latestRunOf } from "../../www/problems/python/recording.js";
export { layOutLane } from "../../www/screen/lane-layout.js";
export { readLink, writeLink } from "../../www/setup/link.js";
export { LECTURES, PROBLEMS, problemOf } from "../../www/setup/problem.js";
export { initialSetup } from "../../www/setup/setup.js";
export { holdRecording } from "../../www/storage/recordings.js";
export { lineStepSentence } from "../../www/words/line-steps.js";
export { programsOf } from "../../www/words/listing.js";
