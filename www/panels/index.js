import { code } from "./code.js";
import { compare } from "./compare.js";
import { costs } from "./costs.js";
import { counters } from "./counters.js";
import { exportPanel } from "./export.js";
import { keys } from "./keys.js";
import { masks } from "./masks.js";
import { pitfalls } from "./pitfalls.js";
import { place } from "./place.js";
import { predict } from "./predict.js";
import { settings } from "./settings.js";
import { solutions } from "./solutions.js";
import { stops } from "./stops.js";
import { trace } from "./trace.js";
import { worksheet } from "./worksheet.js";

/**
 * Opens a panel. What it returns gives the panel's content, and is called after every change.
 * @callback Panel
 * @param {import("../main.js").App} app
 * @param {AbortSignal} closed
 * @returns {(words: import("../words/conventions.js").Conventions) => import("../ui/dom.js").Children[]}
 */

/** @type {Record<import("../state/view.js").PanelName, Panel>} */
export const PANELS = {
  code,
  masks,
  trace,
  solutions,
  pitfalls,
  compare,
  costs,
  predict,
  place,
  stops,
  export: exportPanel,
  worksheet,
  settings,
  counters,
  keys,
};
