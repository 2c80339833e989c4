// Queens' part of the header.

import { boardLimits } from "../../../pkg/unchoose.js";
import { heuristicChips } from "../../constraints/strategies.js";
import { count, readWhole } from "../../text/numbers.js";
import { iconButton, idleIf } from "../../ui/controls.js";
import { byId, el } from "../../ui/dom.js";
import { restFocus } from "../../ui/focus.js";
import { hasCosts, lacksUnchoose, own } from "./setup.js";

/** @import { App } from "../../main.js" */
/** @import { Setup } from "../../setup/setup.js" */

/**
 * A text field, since a number field swallows "abc" before we can say what is wrong with it.
 * @param {App} app
 */
export function sizeField({ store, player }) {
  const { n } = own(store.setup);
  const largest = boardLimits().largestBoard;

  /** @param {string} text */
  function resize(text) {
    store.guard(() => player.show({ n: readWhole(text, "Board size", 1, largest) }));
    /** @type {HTMLInputElement} */ (byId("size")).value = String(store.setup.n);
  }

  /** @param {number} by */
  function nudge(by) {
    const size = own(store.setup).n + by;
    if (size >= 1 && size <= largest) resize(String(size));
    else store.say(`This is the ${by > 0 ? "largest" : "smallest"} board.`);
  }

  return el(
    "span",
    { class: "size", id: "size-field" },
    el("label", { for: "size" }, "Board size"),
    iconButton("minus", "Smaller", () => nudge(-1), idleIf(n === 1)),
    el("input", {
      id: "size",
      type: "text",
      role: "spinbutton",
      inputmode: "numeric",
      autocomplete: "off",
      value: n,
      "aria-valuenow": n,
      "aria-valuemin": 1,
      "aria-valuemax": largest,
      onchange: ({ target }) => {
        const { value } = /** @type {HTMLInputElement} */ (target);
        if (value !== String(store.setup.n)) resize(value);
      },
      onkeydown: (event) => {
        if (event.key === "Enter") {
          event.preventDefault();
          const field = /** @type {HTMLInputElement} */ (event.target);
          resize(field.value);
          if (!store.alert) restFocus();
        }
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
        event.preventDefault();
        nudge(event.key === "ArrowUp" ? 1 : -1);
      },
    }),
    iconButton("plus", "Larger", () => nudge(1), idleIf(n === largest)),
  );
}

/** @param {Setup} setup */
export function chips(setup) {
  const { given, panel } = own(setup);
  /** @type {[string, Partial<Setup>][]} */
  const all = [];
  // While placing, a chip would move the board under the finger, and the panel has this button.
  if (given.length > 0 && panel !== "place")
    all.push([
      `${count(given.length, "given queen")}${hasCosts(setup) ? " set aside" : ""}`,
      { given: [] },
    ]);
  if (lacksUnchoose(setup)) all.push(["Bug: no unchoose", { pitfall: "" }]);
  if (setup.pitfall === "no-copy") all.push(["Bug: no copy", { pitfall: "" }]);
  if (setup.pitfall === "linear-scan") all.push(["Slow: linear scan", { pitfall: "" }]);
  return [...all, ...heuristicChips(setup)];
}
