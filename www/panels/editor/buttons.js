// The buttons that every editor has.

import { closing, opening, shownPanel } from "../../setup/setup.js";
import { button } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";

/** @type {(app: import("../../main.js").App, label: string, panel?: string) => HTMLElement} For the header. */
export function editorButton({ store, player }, label, panel = "input") {
  const isOpen = () => shownPanel(store.setup) === panel;
  const toggle = () => player.show(isOpen() ? closing(store.setup) : opening(store.setup, panel));
  return button(label, toggle, { class: "compact", "aria-expanded": String(isOpen()) });
}

/** @type {(examples: [title: string, use: () => void, isInUse: boolean][]) => HTMLElement[]} */
export const exampleButtons = (examples) => [
  el("h3", { class: "backstage" }, "Examples"),
  el(
    "div",
    { class: "row backstage" },
    examples.map(([title, use, isInUse]) =>
      button(title, use, { class: "small", "aria-pressed": String(isInUse) }),
    ),
  ),
];
