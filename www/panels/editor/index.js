// The panel in which a person brings their own input, and all else that a problem with one needs.

import { fitsLink, inputSetting, remembering } from "../../setup/input.js";
import { isSame, partOf } from "../../setup/setup.js";
import { capitalise } from "../../text/phrases.js";
import { field, form, hint, note, row, submit } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { filePicker } from "../../ui/files.js";
import { editorButton, exampleButtons } from "./buttons.js";
import { LiveEditor } from "./live.js";

/** @import { App } from "../../main.js" */
/** @import { Editor, Setting, Words } from "../../setup/problem.js" */
/** @import { Setup } from "../../setup/setup.js" */
/** @import { Children } from "../../ui/dom.js" */

/**
 * @template {Words} W
 * @typedef {object} Input
 * @property {string} noun What a person calls it, such as "graph".
 * @property {string} title Of the panel.
 * @property {string} use The label of its button.
 * @property {string} formats What can be typed.
 * @property {({ title: string, input: string } & Partial<Setup>)[]} examples The first is the default.
 * @property {Record<string, Setting & { label?: string, applies?: (words: W) => boolean, whenMissing?: (value: unknown) => string }>} [options] Those with a label have a field. `whenMissing` is said of a link whose text lacks one.
 * @property {(text: string) => Partial<Setup>} [stated] The options that come with a new text.
 * @property {(text: string, setup: Setup) => Partial<Setup>} [restated] The same for an edit of the text in use. By default, those that the edit changed.
 * @property {boolean} [isGrid] Its rows must not wrap.
 * @property {(setup: Setup) => string} [textOf] If that is more than `input`.
 * @property {(words: W) => string} [doubt] What is odd about the puzzle itself.
 * @property {(store: App["store"], words: W) => import("../../ui/text-box.js").Span[]} [lit] What the latest step is about, in the text.
 * @property {(app: App, text: string) => Children} [elsewhere] For a text that is refused: a way to open it as another problem.
 * @property {(app: App, words: W) => Children} [extra]
 */

/**
 * @template {Words} W
 * @param {string} id The problem's.
 * @param {Input<W>} input
 */
export function withInput(id, input) {
  const { noun, examples, options = {} } = input;
  const fields = Object.keys(options).filter((key) => options[key].label);
  const initial = Object.fromEntries(Object.entries(options).map(([key, it]) => [key, it.initial]));
  const title = capitalise(noun);

  /** @param {string} text */
  const statedIn = (text) => input.stated?.(text) ?? {};
  // The text in use would otherwise be read again at each key.
  const statedInUse = remembering(statedIn);

  /** @type {(text: string, setup: Setup) => Partial<Setup>} */
  function changedOptions(text, setup) {
    const [before, after] = [statedInUse(String(setup.input)), statedIn(text)];
    return Object.fromEntries(Object.entries(after).filter(([key, it]) => it !== before[key]));
  }

  /** @type {LiveEditor | undefined} */
  let only;
  /** @param {App} app */
  function editorOf(app) {
    only ??= new LiveEditor(app, {
      drafts: ["input", ...fields].map((key) => `${id} ${key}`),
      textOf: input.textOf ?? ((setup) => String(setup.input)),
      read([text, ...typed], setup, isFile) {
        const restate = isFile ? input.stated : (input.restated ?? changedOptions);
        /** @type {Partial<Setup>} */
        const change = text === null ? {} : { input: text, ...restate?.(text, setup) };
        for (const [index, key] of fields.entries()) {
          const value = typed[index];
          if (value !== null) change[key] = options[key].read(value, key);
        }
        const { subject, notes } = app.store.problem.words({ ...setup, ...change });
        return { change, subject, notes };
      },
    });
    return only;
  }

  /** @type {import("../../setup/problem.js").Panel<W>} */
  function open(app, closed) {
    editorOf(app).open(closed);
    return (words) => content(app, words);
  }

  /** @type {(app: App, words: W) => Children[]} */
  function content(app, words) {
    const { setup, unused } = app.store;
    const editor = editorOf(app);
    const [text, ...others] = editor.drafts;
    const wanted = { ...setup, ...editor.outcome.change };
    const doubt = !unused && input.doubt?.(words);
    const extra = input.extra?.(app, words);
    return [
      form(
        () => editor.use(),
        editor.view(
          `${title}: type, paste or drop a file`,
          {
            name: "input",
            isGrid: input.isGrid,
          },
          input.lit?.(app.store, words),
        ),
        editor.outcome.fault && text.text !== null && input.elsewhere?.(app, text.text),
        doubt && el("p", { class: "doubt" }, doubt),
        fields.map(
          (key, index) =>
            (others[index].text !== null || (options[key].applies?.(words) ?? true)) &&
            field(
              options[key].label ?? key,
              key,
              others[index].text ?? String(wanted[key]),
              editor.handlers(others[index]),
            ),
        ),
        row(submit(input.use), filePicker(app), unused && text.discardButton(...others)),
      ),
      !fitsLink(String(setup.input)) &&
        note("This is too long for a link. To share it, save the offline file."),
      extra && el("div", { class: app.store.inspected ? "extra picking" : "extra" }, extra),
      exampleButtons(
        examples.map(({ title, ...example }) => [
          title,
          () => editor.replace({ ...initial, ...example, step: 0 }, "The example"),
          isSame(example, partOf(setup, Object.keys(example))),
        ]),
      ),
      hint(input.formats),
    ];
  }

  /** @type {Omit<Editor, "chips">} */
  const editor = {
    fallbacks: [{ ...initial, input: examples[0].input, step: 0 }],

    // A link without an option takes it from its text.
    fixLink(setup, stated) {
      if (!("input" in stated)) return [];
      try {
        const own = { ...input.stated?.(String(setup.input)), ...stated };
        return Object.entries(options).map(([key, { whenMissing }]) =>
          key in own ? [{ [key]: own[key] }, ""] : [{}, whenMissing?.(setup[key]) ?? ""],
        );
      } catch {
        // The engine refuses the text next, and says why.
        return [];
      }
    },

    takeText(app, text, source = "The file") {
      app.player.show({ panel: "input" });
      editorOf(app).take(text, source);
    },

    controls: (app) => editorButton(app, title),
  };
  const settings = { input: inputSetting(examples[0].input, noun), ...options };
  return { settings, panel: { title: input.title, open }, editor };
}
