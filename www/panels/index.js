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

export const SHARED_PANELS = {
  code: { title: "Code", open: code() },
  trace: { title: "Trace table", open: trace },
  solutions: { title: "Solutions", open: solutions },
  compare: { title: "Compare strategies", open: comparison() },
  predict: { title: "Predict", open: predict },
  stops: { title: "Saved stops", open: stops },
  export: { title: "Export", open: exportPanel },
  worksheet: { title: "Worksheet", open: worksheets() },
  settings: { title: "Settings", open: settings },
  counters: { title: "Counters", open: counters },
  keys: { title: "Keys", open: keys },
};
