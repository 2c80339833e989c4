// The box that holds the program: CodeMirror in `python.html`, and a plain one in the small page.

import { byId, el } from "../../../ui/dom.js";
import { showLine, textBox } from "../../../ui/text-box.js";
import { hasPython } from "../sandbox/parts.js";

/** @typedef {{ onInput: (text: string) => void, onBlur: () => void, onRun: () => void }} Handlers */

/**
 * @callback MakeEditor
 * @param {Handlers & { attributes: Record<string, string> }} options
 * @returns {{ element: HTMLElement, show: (text: string, faultyLine: number) => void, goTo: (line: number) => void }}
 */

/**
 * @typedef {object} ProgramBox Lines count from 1, and 0 is none.
 * @property {(text: string, faultyLine: number) => HTMLElement} view
 * @property {(line: number) => void} goTo
 */

/** @type {(handlers: Handlers) => ProgramBox} */
function richBox(handlers) {
  // Its script is only text until now, so that it costs the first screen nothing.
  const script = el("script", {}, byId("python-editor").textContent);
  document.head.appendChild(script).remove();
  const attributes = { "aria-label": "Program", "aria-describedby": "program-keys" };
  const editor = /** @type {MakeEditor} */ (Reflect.get(script, "makeEditor"))({
    ...handlers,
    attributes,
  });
  return {
    view(text, faultyLine) {
      editor.show(text, faultyLine);
      const { element } = editor;
      return el("div", { id: "program", "data-unmanaged": true }, !element.isConnected && element);
    },
    goTo: editor.goTo,
  };
}

/** @type {(handlers: Handlers) => ProgramBox} */
const plainBox = ({ onInput, onBlur }) => ({
  view: (text, faultyLine) =>
    el(
      "div",
      { id: "program" },
      textBox(text, new Map([[faultyLine, "faulty"]]), {
        "aria-label": "Program",
        isGrid: true,
        oninput: ({ target }) => onInput(/** @type {HTMLTextAreaElement} */ (target).value),
        onblur: onBlur,
      }),
    ),
  goTo: (line) => showLine(line, true),
});

/** @param {Handlers} handlers */
export const programBox = (handlers) => (hasPython() ? richBox : plainBox)(handlers);
