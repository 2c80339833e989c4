import { webAddress } from "../setup/values.js";
import { choice, field, form, note, submit, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { Setup } from "../setup/setup.js" */

/** @type {import("../setup/problem.js").Panel} */
export const settings =
  ({ store, player }) =>
  () => {
    const { setup, problem, lane } = store;

    /** @type {(label: string, key: string, options: [string | number, string][]) => HTMLElement} */
    const oneOf = (label, key, options) =>
      choice(label, options, /** @type {string} */ (setup[key]), (value) =>
        player.show({ [key]: value }, "quietly"),
      );

    /** @type {<Key extends keyof Setup>(label: string, key: Key, on: Setup[Key], off: Setup[Key]) => HTMLElement} */
    const either = (label, key, on, off) =>
      toggle(label, setup[key] === on, (isOn) => player.show({ [key]: isOn ? on : off }));

    const hasBoards = problem.board.fitsNode || setup.labels.startsWith("board");
    return [
      el("h3", {}, "Match your book"),
      Object.entries(problem.settings).map(
        ([key, { choice }]) => choice && oneOf(choice[0], key, choice[1]),
      ),
      oneOf("Label nodes", "labels", [
        ["choice", "By choice"],
        ["order", "In visit order"],
        .../** @type {[string, string][]} */ (
          hasBoards
            ? [
                ["board", "As small boards"],
                ["board-order", "As numbered boards"],
              ]
            : []
        ),
      ]),
      setup.labels.startsWith("board") &&
        !problem.board.fitsNode?.(lane) &&
        note("This board is too large to read on a node, so nodes have labels instead."),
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
      form(
        ({ site }) =>
          store.guard(
            () =>
              player.show({ site: String(webAddress(site, "site")) }) &&
              store.say(site.trim() ? "Links now point there." : "Links now point here."),
          ),
        field("Links point to", "site", setup.site, {
          inputmode: "url",
          placeholder: "https://… your hosted copy",
          class: "long",
        }),
        submit("Use this address"),
      ),
      note("The link keeps every setting."),
    ];
  };
