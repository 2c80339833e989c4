// The panel in which a person brings their own input, and all else that a problem with one needs.

import { fitsLink, inputSetting } from "../state/input.js";
import { isSame, partOf } from "../state/setup.js";
import { button, field, form, hint, note, row, submit } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { filePicker } from "../ui/files.js";

/** @import { App } from "../main.js" */
/** @import { Problem, Setting, Words } from "../state/problem.js" */
/** @import { Setup } from "../state/setup.js" */
/** @import { Children } from "../ui/dom.js" */

/**
 * @template {Words} W
 * @typedef {object} Input
 * @property {string} id The problem's.
 * @property {string} noun What a person calls it, such as "graph".
 * @property {string} title Of the panel.
 * @property {string} use The label of its button.
 * @property {string} formats What can be typed.
 * @property {({ title: string, input: string } & Partial<Setup>)[]} examples The first is the default.
 * @property {Record<string, Setting & { label?: string, applies?: (words: W) => boolean }>} options Those with a label have a field.
 * @property {(text: string) => Partial<Setup>} [stated] The options that come with a new text.
 * @property {(setup: Setup) => string} [textOf] If that is more than `input`.
 * @property {(words: W) => string} [doubt] What was odd about the text.
 * @property {(app: App, words: W) => Children} [extra]
 */

/**
 * @template {Words} W
 * @param {Input<W>} input
 */
export function withInput(input) {
  const { id, noun, examples, options } = input;
  const fields = Object.keys(options).filter((key) => options[key].label);
  const initial = Object.fromEntries(Object.entries(options).map(([key, it]) => [key, it.initial]));
  const title = noun[0].toUpperCase() + noun.slice(1);

  /** @param {App} app */
  const draftsOf = ({ store }) =>
    ["input", ...fields].map((key) => new Draft(store, `${id} ${key}`));

  /** @param {App} app Puts whatever has been typed on the stage. */
  function use(app) {
    const [{ store, player }, [text, ...others]] = [app, draftsOf(app)];
    let isUsed = false;
    store.guard(() => {
      const change = text.text === null ? {} : { input: text.text, ...input.stated?.(text.text) };
      const typed = fields.flatMap((key, index) => {
        const { text } = others[index];
        return text === null ? [] : [[key, options[key].read(text, key)]];
      });
      isUsed = player.show({ ...change, ...Object.fromEntries(typed) });
    });
    if (!isUsed) return false;
    for (const draft of [text, ...others]) draft.clear();
    if (!store.notice) store.say(`Read: ${store.words.subject}.`);
    return true;
  }

  /** @type {import("../state/problem.js").Panel<W>} */
  const open = (app) => (words) => {
    const { setup } = app.store;
    const [text, ...others] = draftsOf(app);
    const doubt = input.doubt?.(words);
    const extra = input.extra?.(app, words);
    return [
      // The tools for what was picked on the board must be in view on a phone.
      app.store.inspected && extra,
      form(
        () => use(app),
        el(
          "label",
          { class: "wide" },
          el("h3", {}, `${title}: type, paste or drop a file`),
          el(
            "textarea",
            { name: "input", rows: 4, spellcheck: "false", oninput: text.oninput },
            text.text ?? input.textOf?.(setup) ?? String(setup.input),
          ),
        ),
        fields.map(
          (key, index) =>
            (options[key].applies?.(words) ?? true) &&
            field(options[key].label ?? key, key, others[index].text ?? String(setup[key]), {
              oninput: others[index].oninput,
            }),
        ),
        row(
          submit(input.use, { class: "primary" }),
          filePicker(app),
          text.discardButton(...others),
        ),
      ),
      el("p", {}, `On the board: ${words.subject}.`, doubt && [" ", doubt].join("")),
      !fitsLink(String(setup.input)) &&
        note("This is too long for a link. To share it, save the offline file."),
      !app.store.inspected && extra,
      el("h3", { class: "backstage" }, "Examples"),
      el(
        "div",
        { class: "row backstage" },
        examples.map(({ title, ...example }) =>
          button(title, () => app.player.show({ ...initial, ...example, step: 0 }), {
            class: "small",
            "aria-pressed": String(isSame(example, partOf(setup, Object.keys(example)))),
          }),
        ),
      ),
      hint(input.formats),
    ];
  };

  return {
    id,
    settings: { input: inputSetting(examples[0].input, noun), ...options },
    panel: { title: input.title, open },
    retreats: [{ ...initial, input: examples[0].input, step: 0 }],

    /** @type {Problem["mend"]} A link without an option takes it from its text. */
    mend(setup, stated) {
      try {
        const own = Object.entries(
          ("input" in stated && input.stated?.(String(setup.input))) || {},
        );
        return [[Object.fromEntries(own.filter(([key]) => !(key in stated))), ""]];
      } catch {
        // The engine refuses the text next, and says why.
        return [];
      }
    },

    /** @type {NonNullable<Problem["takeText"]>} */
    takeText(app, text) {
      app.player.show({ panel: "input" });
      const [draft] = draftsOf(app);
      const typed = draft.text;
      draft.set(text);
      use(app);
      if (typed !== null && typed !== text) draft.offerBack(typed, "The file replaced your edit.");
    },

    /** @type {Problem["controls"]} */
    controls: ({ store, player }) =>
      button(title, () => player.show({ panel: store.setup.panel === "input" ? "" : "input" }), {
        class: "compact",
        "aria-expanded": String(store.setup.panel === "input"),
      }),
  };
}
