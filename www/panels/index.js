// The panels that serve any problem. Each problem lists those that it has.

import { code } from "./code.js";
import { comparison } from "./compare.js";
import { counters } from "./counters.js";
import { exportPanel } from "./export.js";
import { keys } from "./keys.js";
import { predict } from "./predict.js";
import { settings } from "./settings.js";
import { solutions } from "./solutions.js";
import { stops } from "./stops.js";
import { trace } from "./trace.js";
import { worksheets } from "./worksheet.js";

/** @satisfies {Record<string, import("../setup/problem.js").PanelEntry>} */
export const SHARED_PANELS = {
  code: { title: "Code", listed: "Study", open: code() },
  trace: { title: "Trace table", listed: "Study", open: trace },
  solutions: { title: "Solutions", listed: "Study", open: solutions },
  compare: { title: "Compare strategies", listed: "Study", open: comparison() },
  predict: { title: "Predict", listed: "Practise", open: predict },
  stops: { title: "Saved stops", listed: "Share", open: stops },
  export: { title: "Export", listed: "Share", open: exportPanel },
  worksheet: { title: "Worksheet", listed: "Share", open: worksheets() },
  settings: { title: "Settings", open: settings },
  counters: { title: "Counters", tabOf: "compare", open: counters },
  keys: { title: "Keys", tabOf: "settings", open: keys },
};
