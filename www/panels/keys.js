import { toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** Alternatives are parted by " or ". */
const GROUPS = {
  Anywhere: [
    ["→ or ←", "Step or back"],
    ["Page Down or Page Up", "The same, and on through the stops"],
    ["Space", "Play and pause"],
    ["Home or End", "The start or the end"],
    ["n or p", "Next or previous solution"],
    ["s", "Skip this subtree"],
    ["w", "Whole tree or close up"],
    ["c", "Back to the current node"],
    ["< or >", "Slower or faster"],
    ["[ or ]", "Previous or next stop"],
    ["f", "Present"],
    [". or b", "Blank the screen, while presenting"],
    ["?", "This list"],
    ["Ctrl Z or Ctrl Y", "Undo or redo what replaced your work"],
    ["Escape", "Cancel long work, or close"],
  ],
  "On the tree": [
    ["↑ or ↓", "Previous or next node"],
    ["→ or ←", "Open or close a node"],
    ["Shift and arrows", "Pan"],
    ["Enter", "Go to that node's step"],
  ],
  "On the board": [
    ["Arrows", "Move between cells"],
    ["Enter", "Ask about that cell"],
  ],
  "On the timeline": [["↑ or ↓", "Jump ahead or back"]],
  "For the tree, or the timeline if it has the focus": [
    ["+ or - or 0", "Zoom in, zoom out or fit"],
  ],
};

/** @param {string} text */
const caps = (text) => text.split(" or ").flatMap((key) => [el("kbd", {}, key), " "]);

/** @type {import("../setup/problem.js").Panel} */
export const keys =
  ({ store, player }) =>
  () => [
    toggle("Single-character shortcuts", store.setup.letters === "on", (isOn) =>
      player.show({ letters: isOn ? "on" : "off" }),
    ),
    ...Object.entries(GROUPS).map(([place, list]) => [
      el("h3", {}, place),
      el(
        "dl",
        {},
        list.flatMap(([text, action]) => [el("dt", {}, caps(text)), el("dd", {}, action)]),
      ),
    ]),
  ];
