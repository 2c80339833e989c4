// The order of a formula's variables, where it is not the one that their names suggest.

import { button, hint, row } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";

/** @import { Values } from "../../setup/problem.js" */
/** @import { Clauses } from "./words.js" */

const MOST_SHOWN = 30;

const { compare } = new Intl.Collator("en", { numeric: true });

/** @type {(names: string[], variable: number, values: Values) => string} If an open variable seems to be passed over. */
export function orderRemark(names, variable, values) {
  const name = names[variable];
  // Words such as "rain" have no order that anyone expects.
  const [skipped] = names
    .filter((it, at) => at > variable && values[at] === null && compare(it, name) < 0)
    .filter((it) => !/\p{L}{2}/u.test(`${it} ${name}`))
    .sort(compare);
  return skipped ? ` ${name} is written before ${skipped}; press Formula to change the order.` : "";
}

/** @type {(app: import("../../main.js").App, words: Clauses) => HTMLElement} For the editor. */
export function orderTools({ store, player }, { names, notes }) {
  const sorted = [...names].sort(compare);
  const isListed = notes.some(({ what }) => what.startsWith("is read as the variables"));
  const isImplied = !isListed && sorted.some((it, at) => it !== names[at]);
  const shown = `${names.slice(0, MOST_SHOWN).join(", ")}${names.length > MOST_SHOWN ? ", …" : ""}`;
  const sort = () =>
    player.isHeld() ||
    player.show({ input: `variables: ${sorted.join(", ")}\n${store.setup.input}` });
  return el(
    "div",
    { class: "column" },
    names.length > 1 && el("p", {}, `Order of the variables: ${shown}`),
    isImplied && [
      hint("That is how they first appear. A line such as “variables: a, b, c” sets the order."),
      row(button("Sort them by name", sort, { class: "small" })),
    ],
  );
}
