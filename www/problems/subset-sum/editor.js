// The panel in which a person brings their own numbers.

import { readNumbers } from "../../../pkg/unchoose.js";
import { count, format } from "../../text/numbers.js";
import { button, field, form, hint, row, submit } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { Draft } from "../../ui/draft.js";
import { EXAMPLES } from "./examples.js";
import { own, readTarget } from "./setup.js";

/** @type {import("../../state/problem.js").Panel<import("./words.js").Sums>} */
export function editor({ store, player }) {
  const [text, target] = [new Draft(store, "numbers"), new Draft(store, "target")];

  /** @param {Record<string, string>} fields */
  function use(fields) {
    const read = readNumbers(fields.input);
    // A target that was pasted with the numbers counts, unless one was typed as well.
    const wanted =
      target.text === null && read.target !== null ? read.target : readTarget(fields.target);
    if (!player.show({ input: read.numbers.join(" "), target: wanted })) return;
    for (const draft of [text, target]) draft.clear();
    if (!store.notice)
      store.say(`Read ${count(read.numbers.length, "number")}, with the target ${format(wanted)}.`);
  }

  return (words) => {
    const setup = own(store.setup);
    return [
      form(
        (fields) => store.guard(() => use(fields)),
        el(
          "label",
          { class: "wide" },
          el("h3", {}, "Numbers: type them, or paste a list"),
          el(
            "textarea",
            { name: "input", rows: 3, spellcheck: "false", oninput: text.oninput },
            text.text ?? setup.input,
          ),
        ),
        field("Target", "target", target.text ?? setup.target, { oninput: target.oninput }),
        row(submit("Use these numbers", { class: "primary" }), text.discardButton(target)),
      ),
      el("p", {}, `On the board: ${words.subject}.`),
      el("h3", { class: "backstage" }, "Examples"),
      el(
        "div",
        { class: "row backstage" },
        EXAMPLES.map(({ title, ...example }) =>
          button(title, () => player.show({ ...example, step: 0 }), {
            class: "small",
            "aria-pressed": String(
              example.input === setup.input && example.target === setup.target,
            ),
          }),
        ),
      ),
      hint("The search takes the numbers in the order given. Another order gives another tree."),
    ];
  };
}
