// The open calls with their variables, and what has been printed.

import { count } from "../../../text/numbers.js";
import { button } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { shortValue } from "../brief.js";

/** @import { Moment, ShownFrame, ShownVariable } from "../../../../pkg/unchoose.js" */
/** @import { Store } from "../../../player/store.js" */
/** @import { Children } from "../../../ui/dom.js" */

/** A definition is no data. */
const isData = (/** @type {ShownVariable} */ { value }) =>
  !/^<(function|class|module)\b/.test(value);

/** In letters: a value or a call that fits about one line, and a call beside which some variables do. */
const [LONGEST_VALUE, LONGEST_ALONE, LONGEST_CALL] = [52, 48, 28];

/** @type {Set<string>} The names of long variables that a person has asked to see in full. */
const opened = new Set();

/** @type {(store: Store, variable: ShownVariable) => import("../../../ui/dom.js").Child[]} */
function variableOf(store, { name, value, isChanged }) {
  const short = shortValue(value, LONGEST_VALUE);
  const isOpen = opened.has(name);
  function toggle() {
    opened[isOpen ? "delete" : "add"](name);
    store.set();
  }
  const attributes = {
    class: "plain",
    "aria-expanded": String(isOpen),
    title: "Show or hide all of it",
  };
  return [
    " ",
    el(
      isChanged ? "mark" : "span",
      { class: "variable" },
      isChanged && el("span", { class: "unseen" }, "changed: "),
      short === value
        ? `${name} = ${value}`
        : button(`${name} = ${isOpen ? value : short}`, toggle, attributes),
    ),
  ];
}

/** @type {(store: Store, frame: ShownFrame, isNewest: boolean, attributes?: import("../../../ui/dom.js").Attributes) => HTMLElement} */
function frameOf(store, { call, short, line, isSearch, variables }, isNewest, attributes) {
  // The call of a frame that waits already shows its arguments.
  const shown = variables.filter((it) => isNewest || !isSearch || !it.isArgument).filter(isData);
  const isListed = isNewest || !isSearch;
  const fits = (/** @type {string | null} */ text) =>
    Number(text?.length) <= (isListed ? LONGEST_CALL : LONGEST_ALONE);
  const title = [call, short].find(fits) ?? (isListed ? call?.replace(/\(.*/s, "(…)") : short);
  return el(
    "li",
    { "aria-current": isNewest && "true", ...attributes },
    line && el("small", {}, `line ${line}`),
    " ",
    el("b", { title: call ?? undefined }, title ?? "Global"),
    shown.flatMap((it) => variableOf(store, it)),
  );
}

/** @type {(label: string, frames: Children[], look: string) => Children} */
const framesList = (label, frames, look) =>
  frames.length > 0 &&
  el("ol", { class: `frames ${look}`, tabindex: 0, "aria-label": label }, ...frames);

/**
 * The frames around the search stay in view, since its calls share their variables.
 * @type {(store: Store, moment: Moment) => Children[]}
 */
export function stackOf(store, { stack, hiddenFrames }) {
  const frames = stack.filter((it) => it.call || it === stack.at(-1) || it.variables.some(isData));
  const start = Math.max(
    0,
    frames.findIndex((it) => it.isSearch),
  );
  const { node } = store.lane.scene;
  const calls = frames.filter((it) => it.isSearch);
  const isOnPath = !store.part && !store.lane.isDone;
  const ring = (/** @type {string | null} */ ringed) => () => store.set({ ringed });
  const inner = frames.slice(start).map((frame) => {
    const depth = node.length - (calls.length - 1 - calls.indexOf(frame));
    const id = isOnPath && frame.isSearch && depth >= 0 ? node.slice(0, depth) : null;
    const pointing = { onpointerenter: ring(id), onpointerleave: ring(null) };
    return frameOf(store, frame, frame === frames.at(-1), pointing);
  });
  const hidden = hiddenFrames > 0 && el("li", {}, `… ${count(hiddenFrames, "earlier call")}`);
  return [
    framesList(
      "Frames around the search",
      frames.slice(0, start).map((it) => frameOf(store, it, false)),
      "outer",
    ),
    framesList("Call stack, newest last", hidden ? [hidden, ...inner] : inner, "inner follows"),
  ];
}

/** @type {(moment: Moment, result: string | null) => HTMLElement} */
export const outputOf = ({ output, newOutput, isOutputCut }, result) =>
  el(
    "div",
    { class: "so-far" },
    el("h3", {}, "Output"),
    el(
      "pre",
      { tabindex: 0, role: "group", "aria-label": "Output" },
      el(
        "div",
        {},
        isOutputCut && "…",
        output,
        newOutput && el("mark", {}, newOutput),
        result !== null && el("b", {}, `Result: ${result}`),
      ),
    ),
  );
