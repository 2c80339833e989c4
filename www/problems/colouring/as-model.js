// A graph as variables and constraints, to be edited as those.

import { readInput } from "../../../pkg/unchoose.js";
import { HUES } from "../../draw/shapes.js";
import { remembering } from "../../setup/input.js";
import { button, row } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";

/** @import { Graph } from "../../../pkg/unchoose.js" */
/** @import { App } from "../../main.js" */

/** A line that compares, as "WA = green" does. An arrow is an edge. */
const COMPARES = /[=≠≤≥]|<(?!-)|(?<!-)>/;
const NAME = /[\p{L}_][\p{L}\p{N}_]*/gu;

/** Words that mean something else in a model. */
const TAKEN =
  /^(and|or|not|in|abs|min|max|all_?diff(erent)?|distinct|div|mod|xor|true|false|var|constraint|solve)$/i;

/** @type {(problem: string, input: string) => any} */
function readOrNull(problem, input) {
  try {
    return readInput({ problem, input });
  } catch (fault) {
    if (fault instanceof RangeError) return null;
    throw fault;
  }
}

/** @type {(names: string[]) => string[]} "New York" becomes New_York, and 7 becomes v7. */
function asVariables(names) {
  /** @type {Set<string>} */
  const used = new Set(HUES);
  return names.map((name) => {
    let own = name.replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^(?!\p{L})/u, "v");
    while (used.has(own) || TAKEN.test(own)) own += "_";
    used.add(own);
    return own;
  });
}

/** @type {(graph: Pick<Graph, "names" | "neighbours">, colours: number, byName: boolean, more?: string[]) => string} */
function modelOf({ names, neighbours }, colours, byName, more = []) {
  const own = asVariables(names);
  const mentioned = (more.join(" ").replace(/#.*/g, "").match(NAME) ?? []).filter(
    (it) => !TAKEN.test(it) && !HUES.some((hue) => hue === it),
  );
  const domain = byName ? `{${HUES.slice(0, colours).join(", ")}}` : `1..${colours}`;
  const edges = neighbours.flatMap((others, vertex) =>
    others.filter((it) => it > vertex).map((it) => `${own[vertex]} != ${own[it]}`),
  );
  // Beside a graph, an unknown name is a slip, which the other editor then marks.
  const declared = own.length > 0 ? own : [...new Set(mentioned)];
  return [`${declared.join(", ")} in ${domain}`, "", ...edges, ...more].join("\n");
}

/** The model that a refused text may have been meant as, or "". */
const meantAs = remembering((/** @type {string} */ text, /** @type {number} */ colours) => {
  const lines = text.split(/\r?\n/);
  const more = lines.filter((it) => COMPARES.test(it));
  if (more.length === 0) return "";
  if (readOrNull("csp", text)) return text;
  const rest = lines.filter((it) => !COMPARES.test(it)).join("\n");
  const graph = rest.trim() ? readOrNull("colouring", rest) : { names: [], neighbours: [] };
  if (!graph) return "";
  const models = (colours > HUES.length ? [false] : [true, false]).map((byName) =>
    modelOf(graph, colours, byName, more),
  );
  return models.find((it) => readOrNull("csp", it)) ?? (graph.names.length > 0 ? models[0] : "");
});

/** @type {(app: App, model: string) => void} */
function open(app, model) {
  if (app.player.show({ problem: "csp", panel: "input" }))
    app.store.problem.editor.takeText?.(app, model, "The graph");
}

/** @type {(app: App, text: string) => HTMLElement | null} */
export function offerModel(app, text) {
  const model = meantAs(text, Number(app.store.setup.colours));
  if (!model) return null;
  return row(
    el("p", {}, "This says more than a graph can."),
    button("Open it as constraints", () => open(app, model), { class: "small" }),
  );
}

/** @param {App} app */
export function editAsModel(app) {
  function edit() {
    const { graph, valueLabels } = /** @type {import("./words.js").Colours} */ (app.store.words);
    open(app, modelOf(graph, valueLabels.length, valueLabels.length <= HUES.length));
  }
  return !app.store.unused && button("Edit as constraints", edit, { class: "small" });
}
