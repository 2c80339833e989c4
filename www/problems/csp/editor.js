// What the editor has besides the text: the model that a sum became, and ways to take a model out.

import { modelAsMiniZinc } from "../../../pkg/unchoose.js";
import { boardStateOf } from "../../constraints/board-state.js";
import { button, row } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { copy } from "../../ui/hand-over.js";
import { litOf } from "./lit.js";

/** @import { App } from "../../main.js" */
/** @import { Store } from "../../player/store.js" */
/** @import { Children } from "../../ui/dom.js" */
/** @import { Span } from "../../ui/text-box.js" */
/** @import { ModelWords } from "./words.js" */

/** @type {(store: Store, words: ModelWords) => Span[]} */
function litPlaces(store, { model }) {
  const { constraints, colour } = litOf(boardStateOf(store, store.lane), store.lane);
  const kind = colour === "cut" ? "at-work" : "broken";
  return constraints.map((it) => ({ ...model.constraints[it].place, kind }));
}

/** @type {(store: Store, words: ModelWords) => Span[]} */
export const litInText = (store, words) => (words.model.generated ? [] : litPlaces(store, words));

/** @type {(store: Store, words: ModelWords) => HTMLElement} The model to read, where it cannot be typed in. */
function listing(store, words) {
  const lit = litPlaces(store, words);
  const lines = (words.model.generated ?? words.input).trimEnd().split(/\r\n|[\r\n]/);
  const attributes = { tabindex: 0, role: "group", "aria-label": "Its model" };
  return el(
    "pre",
    { class: "listing follows", style: "--letters: 40", ...attributes },
    lines.map((text, at) => {
      const isLit = lit.some(({ line, endLine }) => line <= at + 1 && at < endLine);
      return el("code", { "aria-current": isLit && "true" }, text, "\n");
    }),
  );
}

/** @type {(app: App, words: ModelWords) => Children} */
export function extra({ store, player }, words) {
  const { generated } = words.model;
  // These would be about the text on the stage, and not the one in the box.
  if (store.unused) return null;
  function takeOver() {
    player.show({ input: generated, step: store.step });
    document.getElementById("text")?.focus();
  }
  const copyMiniZinc = () =>
    store.guard(() => copy(store, "The MiniZinc model is", modelAsMiniZinc(words.input)));
  const showScheme = () =>
    player.show({ strategy: "backtracking", versus: "", panel: "code", listing: "scheme" });
  const isBoxHidden = store.setup.present && !store.setup.controls;
  return [
    generated &&
      row(
        el("h3", {}, "Its model, with carries"),
        button("Edit this model", takeOver, { class: "small backstage" }),
      ),
    (generated || isBoxHidden) && listing(store, words),
    el(
      "div",
      { class: "row backstage" },
      button("Copy as MiniZinc", copyMiniZinc, { class: "small" }),
      button("Show as Scheme", showScheme, { class: "small" }),
    ),
  ];
}
