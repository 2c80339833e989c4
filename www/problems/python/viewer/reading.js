// Which function the tree is of and which calls are solutions, and the way to change both.

import { select } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { ruleName } from "../rules.js";

/** @type {(app: import("../../../main.js").App, report: import("../recording.js").Report) => import("../../../ui/dom.js").Children} */
export function reading({ player }, { function: picked, circle, functions, rules }) {
  if (functions.length === 0) return null;
  const names = [...new Set([picked ?? "", ...functions.map(({ name }) => name)])].sort();
  // The engine lists the rule in use first, and a list must not change its order with the pick.
  const sorted = [...rules].sort((one, other) => one.id.localeCompare(other.id));
  return el(
    "p",
    { class: "reading backstage" },
    el(
      "span",
      {},
      "Each node is a call of ",
      select(
        "Search function",
        names.map((name) => [name, name || "no function"]),
        picked ?? "",
        (name) => player.show({ function: name, solutions: "" }),
      ),
      circle.length > 1 && ` or ${circle.slice(1).join(" or ")}`,
    ),
    " ",
    picked &&
      el(
        "span",
        {},
        "A solution is ",
        select(
          "Solution rule",
          sorted.map((rule) => [rule.id, ruleName(rule)]),
          rules[0].id,
          (solutions) => player.show({ solutions }),
        ),
      ),
  );
}
