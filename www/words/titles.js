/** @type {Record<import("../state/view.js").PanelName, string>} */
export const PANEL_TITLES = {
  code: "Code",
  masks: "Masks",
  trace: "Trace table",
  solutions: "Solutions",
  pitfalls: "Break it on purpose",
  compare: "Compare strategies",
  costs: "Costs and frontier",
  predict: "Predict",
  place: "Place by hand",
  stops: "Saved stops",
  export: "Export",
  worksheet: "Worksheet",
  settings: "Settings",
  counters: "Counters",
  keys: "Keys",
};
