import { webAddress } from "../setup/values.js";
import { button, choice, field, form, note, row, submit, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @type {import("../setup/problem.js").Panel} */
export function settings({ store, player }) {
  let isHosting = Boolean(store.setup.site);
  function toggleHosting() {
    isHosting = !isHosting;
    store.set();
  }

  return () => {
    const { setup, problem, lane } = store;

    /** @type {(label: string, key: string, options: [string | number, string][]) => HTMLElement} */
    const oneOf = (label, key, options) =>
      choice(label, options, /** @type {string} */ (setup[key]), (value) =>
        player.show({ [key]: value }, "quietly"),
      );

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
      toggle("Hide what is ahead", setup.ahead === "hidden", (isOn) =>
        player.show({ ahead: isOn ? "hidden" : "shown" }),
      ),
      oneOf("Theme", "theme", [
        ["system", "As the system"],
        ["light", "Light"],
        ["dark", "Dark"],
      ]),
      row(
        button("Links to a hosted copy", toggleHosting, {
          class: "small",
          "aria-expanded": String(isHosting),
        }),
      ),
      isHosting &&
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
}
