// What the panel says before there is a trace.

import { button, note, row } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";

/** @import { Assignment } from "./index.js" */

/** @type {Record<string, (word: string, variables: string[]) => string>} */
const PRINTS = {
  Python: (word, variables) => `print("${word}", ${variables.join(", ")})`,
  Java: (word, variables) =>
    `System.out.printf("${word}${" %s".repeat(variables.length)}%n", ${variables.join(", ")});`,
  "C++": (word, variables) =>
    `std::cout << "${word} " << ${variables.join(" << ' ' << ")} << '\\n';`,
  JavaScript: (word, variables) => `console.log("${word}", ${variables.join(", ")});`,
};

/** @type {(assignment: Assignment, tryOut: (example: Assignment["examples"][number]) => void) => HTMLElement[]} */
export const introduction = ({ variables, examples }, tryOut) => [
  el("h3", {}, "Try a trace with a bug"),
  row(examples.map((example) => button(example.title, () => tryOut(example), { class: "small" }))),
  el("h3", {}, "What to print"),
  note(
    "Add the first line where your program makes a choice. The second, where it takes that back, is optional. Your own wording works too.",
  ),
  ...Object.entries(PRINTS).map(([language, print]) =>
    el(
      "p",
      { class: "snippet" },
      el("b", {}, language),
      ["choose", "backtrack"].map((word) => el("code", {}, print(word, variables))),
    ),
  ),
];
