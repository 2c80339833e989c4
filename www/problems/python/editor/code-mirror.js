// The editor of `python.html`. It is bundled apart from the page, and hands itself over through its
// script element.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--cut)" },
  { tag: [tags.string, tags.escape], color: "var(--solution)" },
  { tag: tags.number, color: "var(--conflict)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    color: "var(--path)",
    fontWeight: "600",
  },
]);

/** Long enough to press Tab after Escape. */
const LEAVING_MS = 5000;

/**
 * Only the lines in view are drawn. A tool that selects all of them and inserts a text means the whole program.
 * @type {(event: InputEvent, view: EditorView) => boolean}
 */
function replaceAll({ inputType, data }, view) {
  const { anchorNode, focusNode, isCollapsed } = getSelection() ?? {};
  const isAll = !isCollapsed && anchorNode === view.contentDOM && focusNode === anchorNode;
  if (inputType !== "insertText" || !data || !isAll) return false;
  const insert = view.state.toText(data);
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert },
    selection: { anchor: insert.length },
  });
  return true;
}

/** @type {import("./program-box.js").MakeEditor} */
function makeEditor({ onInput, onBlur, onRun, attributes }) {
  const marks = new Compartment();
  let markedLine = 0;
  /** @param {() => void} action */
  const handled = (action) => () => {
    action();
    return true;
  };
  const view = new EditorView({
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      marks.of([]),
      keymap.of([
        { key: "Mod-Enter", run: handled(onRun) },
        { key: "Escape", run: handled(() => view.setTabFocusMode(LEAVING_MS)) },
        indentWithTab,
        // A clicker's keys step from anywhere.
        ...defaultKeymap.filter(({ key }) => !key?.startsWith("Page")),
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
      EditorView.domEventHandlers({
        blur: () => void onBlur(),
        beforeinput: replaceAll,
        // The page opens a dropped file.
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((it) => it.docChanged && !it.annotation(Transaction.remote)))
          onInput(state.doc.toString());
      }),
    ],
  });

  return {
    element: view.dom,
    show(text, faultyLine) {
      const { state } = view;
      const isNew = !state.doc.eq(state.toText(text));
      if (isNew) {
        const changes = { from: 0, to: state.doc.length, insert: text };
        view.dispatch({ changes, annotations: Transaction.remote.of(true) });
      }
      if (!isNew && faultyLine === markedLine) return;
      markedLine = faultyLine;
      const { doc } = view.state;
      const starts = faultyLine ? [doc.line(Math.min(faultyLine, doc.lines)).from] : [];
      const lines = starts.map((start) => Decoration.line({ class: "faulty" }).range(start));
      view.dispatch({
        effects: [
          marks.reconfigure(EditorView.decorations.of(Decoration.set(lines))),
          ...starts.map((start) => EditorView.scrollIntoView(start, { y: "nearest", yMargin: 40 })),
        ],
      });
    },
    reveal(line) {
      const [{ doc }, box] = [view.state, view.scrollDOM];
      // The editor's own way to centre a line would scroll the panel too.
      view.requestMeasure({
        read: () => view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from),
        write: ({ top, height }) => box.scrollTo(0, top - (box.clientHeight - height) / 2),
      });
    },
    goTo(line) {
      const { doc } = view.state;
      const anchor = doc.line(Math.min(line, doc.lines)).to;
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
      view.focus();
    },
  };
}

Object.assign(document.currentScript ?? {}, { makeEditor });
