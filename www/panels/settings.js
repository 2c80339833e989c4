import { choice, note, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { View } from "../state/view.js" */

/** @type {import("./index.js").Panel} */
export const settings =
  ({ store, player }) =>
  () => {
    const { view } = store;

    /** @type {<Key extends "from" | "levels" | "labels" | "conflicts" | "theme">(label: string, key: Key, options: [View[Key], string][]) => HTMLElement} */
    const oneOf = (label, key, options) =>
      choice(label, options, view[key], (value) => player.show({ [key]: value }));

    /** @type {<Key extends keyof View>(label: string, key: Key, on: View[Key], off: View[Key]) => HTMLElement} */
    const either = (label, key, on, off) =>
      toggle(label, view[key] === on, (isOn) => player.show({ [key]: isOn ? on : off }));

    return [
      el("h3", {}, "Match your book"),
      oneOf("Count from", "from", [
        [0, "0"],
        [1, "1"],
      ]),
      oneOf("One level per", "levels", [
        ["row", "Row"],
        ["column", "Column"],
      ]),
      oneOf("Label nodes", "labels", [
        ["choice", "By choice"],
        ["order", "In visit order"],
        ["board", "As small boards"],
      ]),
      oneOf("Conflicts in the tree", "conflicts", [
        ["auto", "As they fit"],
        ["shown", "All"],
        ["hidden", "None"],
      ]),
      el("h3", {}, "In class"),
      either("Hide what is ahead", "ahead", "hidden", "shown"),
      oneOf("Theme", "theme", [
        ["system", "As the system"],
        ["light", "Light"],
        ["dark", "Dark"],
      ]),
      either("Single-character shortcuts", "letters", "on", "off"),
      note("The link keeps every setting."),
    ];
  };
