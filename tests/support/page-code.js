// The page's own models and drawing, for tests that need shapes and no browser.

export { clipLine, inkOf, overlap } from "../../www/draw/geometry.js";
export { nearModel, nearShapes } from "../../www/draw/tree/near.js";
export { loadEngine, seededCosts } from "../../www/state/engine.js";
export { Lane } from "../../www/state/lane.js";
export { DEFAULT_VIEW } from "../../www/state/view.js";
export { layOutLane } from "../../www/views/lane-layout.js";
export { Conventions } from "../../www/words/conventions.js";
