// The box that holds the program: CodeMirror in `python.html`, and a plain one in the small page.

import { byId, el } from "../../../ui/dom.js";
import { showLine, textBox } from "../../../ui/text-box.js";
import { hasPython } from "../sandbox/parts.js";

/** @typedef {{ onInput: (text: string) => void, onBlur: () => void, onRun: () => void }} Handlers */

/**
 * @callback MakeEditor
 * @param {Handlers & { attributes: Record<string, string> }} options
 * @returns {{ element: HTMLElement, show: (text: string, faultyLine: number) => void, goTo: (line: number) => void, reveal: (line: number) => void }}
 */

/**
 * @typedef {object} ProgramBox Lines count from 1, and 0 is none.
 * @property {(text: string, faultyLine: number) => HTMLElement} view
 * @property {(line: number) => void} goTo
 * @property {(line: number) => void} reveal Scrolls to it, and leaves the focus alone.
 */

const NAMING = { "aria-label": "Program", "aria-describedby": "no-python program-keys" };

/** @type {(handlers: Handlers) => ProgramBox} */
function richBox(handlers) {
  // Its script is only text until now, so that it costs the first screen nothing.
  const script = el("script", {}, byId("python-editor").textContent);
  document.head.appendChild(script).remove();
  const editor = /** @type {MakeEditor} */ (Reflect.get(script, "makeEditor"))({
    ...handlers,
    attributes: NAMING,
  });
  return {
    view(text, faultyLine) {
      editor.show(text, faultyLine);
      const { element } = editor;
      return el("div", { id: "program", "data-unmanaged": true }, !element.isConnected && element);
    },
    goTo: editor.goTo,
    reveal: editor.reveal,
  };
}

const INDENT = "    ";

/** @param {string} text Unlike setting the box's value, this can be undone. */
const insert = (text) => text && document.execCommand("insertText", false, text);

/** @param {string} before All up to the start of a new line. */
function indentAfter(before) {
  const line = before.split("\n").at(-2) ?? "";
  return line.replace(/\S.*/, /^[^#]*:\s*(#.*)?$/.test(line) ? INDENT : "");
}

/** @type {(handlers: Handlers) => ProgramBox} It has the keys of the other. */
function plainBox({ onInput, onBlur, onRun }) {
  let isLeaving = false;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    const box = /** @type {HTMLTextAreaElement} */ (event.target);
    const isIndent =
      key === "Tab" && !isLeaving && !shiftKey && box.selectionStart === box.selectionEnd;
    isLeaving = key === "Escape";
    if (key === "Enter" && (ctrlKey || metaKey)) onRun();
    else if (isIndent) insert(INDENT);
    else if (!isLeaving) return;
    event.preventDefault();
  }

  /** @param {Event} event A phone's keyboard may not name its keys, so Enter is known by what it does. */
  function oninput(event) {
    const box = /** @type {HTMLTextAreaElement} */ (event.target);
    if (/** @type {InputEvent} */ (event).inputType === "insertLineBreak")
      insert(indentAfter(box.value.slice(0, box.selectionStart)));
    onInput(box.value);
  }

  const attributes = { ...NAMING, isGrid: true, onkeydown, oninput, onblur: onBlur };
  return {
    view: (text, faultyLine) =>
      el("div", { id: "program" }, textBox(text, new Map([[faultyLine, "faulty"]]), attributes)),
    goTo: (line) => showLine(line, true),
    reveal: (line) => showLine(line, false),
  };
}

/** @param {Handlers} handlers */
export const programBox = (handlers) => (hasPython() ? richBox : plainBox)(handlers);
