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

/** @type {(app: App, words: ModelWords, generated: string) => Children[]} */
function generatedModel({ store, player }, words, generated) {
  const lit = litPlaces(store, words).map(({ line }) => line);
  function takeOver() {
    player.show({ input: generated, step: store.step });
    document.getElementById("text")?.focus();
  }
  const lines = generated.trimEnd().split("\n");
  return [
    row(
      el("h3", {}, "Its model, with carries"),
      button("Edit this model", takeOver, { class: "small backstage" }),
    ),
    el(
      "pre",
      {
        class: "listing follows",
        tabindex: 0,
        role: "group",
        "aria-label": "Its model",
        style: "--letters: 44",
      },
      lines.map((line, at) =>
        el("code", { "aria-current": lit.includes(at + 1) && "true" }, line, "\n"),
      ),
    ),
  ];
}

/** @type {(app: App, words: ModelWords) => Children} */
export function extra(app, words) {
  const [{ store, player }, { generated }] = [app, words.model];
  // These would be about the text on the stage, and not the one in the box.
  if (store.unused) return null;
  const copyMiniZinc = () =>
    store.guard(() => copy(store, "The MiniZinc model is", modelAsMiniZinc(words.input)));
  const showScheme = () =>
    player.show({ strategy: "backtracking", versus: "", panel: "code", listing: "scheme" });
  return [
    ...(generated ? generatedModel(app, words, generated).flat() : []),
    el(
      "div",
      { class: "row backstage" },
      button("Copy as MiniZinc", copyMiniZinc, { class: "small" }),
      button("Show as Scheme", showScheme, { class: "small" }),
    ),
  ];
}
