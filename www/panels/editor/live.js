// A text and its fields, which are read at each key and put on the stage once the typing rests.

import { wordRefusal } from "../../player/refusals.js";
import { isSame, partOf } from "../../setup/setup.js";
import { el } from "../../ui/dom.js";
import { Draft } from "../../ui/draft.js";
import { watch } from "../../ui/pace.js";
import { followSpans, showLine, textBox } from "../../ui/text-box.js";
import { marksOf, report, slipOf } from "./report.js";

/** @import { App } from "../../main.js" */
/** @import { Setup } from "../../setup/setup.js" */
/** @import { Outcome } from "./report.js" */

/**
 * @typedef {object} Form
 * @property {string[]} drafts Their names, the text's first.
 * @property {(setup: Setup) => string} textOf The text of what is on the stage.
 * @property {(typed: (string | null)[], setup: Setup, isFile: boolean) => Outcome} read May throw a `RangeError`.
 * @property {(text: string) => void} [keep] For a text that says more than the setup holds.
 */

/** Longer than the gap between two keys. */
const REST_MS = 350;

/** A longer text would hold up the typing, so it is read on request. */
const LONGEST_LIVE = 100_000;

export class LiveEditor {
  #app;
  #form;
  #hasChanged = watch();
  /** @type {Outcome} */
  #outcome = {};
  #timer = 0;
  /** @type {string | null} A long text that the person has asked to be read. */
  #asked = null;
  /** @type {string | null} The latest text from a file. */
  #file = null;
  /** @type {Setup | null} What this spell of typing last put on the stage. One undo takes it all back. */
  #typed = null;
  /** @type {(() => boolean) | null} While its panel is open. */
  #isShown = null;

  /**
   * @param {App} app
   * @param {Form} form
   */
  constructor(app, form) {
    this.#app = app;
    this.#form = form;
    this.drafts = form.drafts.map((name) => new Draft(app.store, name));
  }

  /** @param {AbortSignal} closed Its panel's. */
  open(closed) {
    const { store } = this.#app;
    const { problem, setup } = store;
    this.#isShown = () => store.problem.id === problem.id && store.setup.panel === setup.panel;
    this.#hasChanged = watch();
    closed.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#isShown = null;
      if (store.unused && store.problem.id === problem.id && !store.notice)
        store.say("Your edit is kept, but it is not in use.");
      store.set({ unused: "" });
    });
  }

  get #hasDraft() {
    return this.drafts.some(({ text }) => text !== null);
  }

  get outcome() {
    const { setup } = this.#app.store;
    const typed = this.drafts.map(({ text }) => text);
    if (!this.#hasChanged(setup, this.#asked, ...typed)) return this.#outcome;
    const [text] = typed;
    try {
      const isWaiting = text !== null && text.length > LONGEST_LIVE && text !== this.#asked;
      this.#outcome = isWaiting ? {} : this.#form.read(typed, setup, text === this.#file);
    } catch (fault) {
      if (!(fault instanceof RangeError)) throw fault;
      this.#outcome = { fault };
    }
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#settle(), this.#hasDraft ? REST_MS : 0);
    return this.#outcome;
  }

  /** Puts the typing on the stage, or else says that the stage does not show it. */
  #settle() {
    const { store } = this.#app;
    if (!this.#isShown?.()) return;
    const { change, fault } = this.outcome;
    clearTimeout(this.#timer);
    let unused = "";
    if (this.#hasDraft && !change)
      unused = fault ? wordRefusal(fault, store.setup) : "It is long, so it is read when you ask.";
    else if (change && this.#hasDraft) {
      const isUsed = this.#stage(change, store.setup === this.#typed ? "again" : "quietly");
      [unused, this.#typed] = [isUsed ? "" : store.alert, store.setup];
    }
    // While presenting, the text is out of sight.
    if (store.setup.present && !store.setup.controls) unused = "";
    if (unused && store.isPlaying) this.#app.player.pause();
    if (unused !== store.unused) store.set({ unused, inspected: null });
  }

  /** @type {(change: Partial<Setup>, cause: "action" | "quietly" | "again") => boolean} */
  #stage(change, cause) {
    const { store, player } = this.#app;
    const isThere = isSame(change, partOf(store.setup, Object.keys(change)));
    if (!isThere && !player.show(change, cause)) return false;
    const [{ text }] = this.drafts;
    if (text !== null) this.#form.keep?.(text);
    for (const draft of this.drafts) draft.clear();
    store.set({ unused: "" });
    return true;
  }

  /**
   * What a button does: reads even a long text, and says how that went.
   * @param {Partial<Setup>} [also] Goes with whatever has been typed.
   */
  use(also = {}) {
    const { store } = this.#app;
    this.#asked = this.drafts[0].text;
    const { change, fault } = this.outcome;
    if (!change) {
      this.#settle();
      store.set({ alert: fault ? wordRefusal(fault, store.setup) : "" });
      requestAnimationFrame(() => fault?.line && showLine(fault.line));
      return false;
    }
    this.#typed = null;
    const old = store.notice;
    if (!this.#stage({ ...(this.#hasDraft && change), ...also }, "action")) return false;
    store.set({ alert: "" });
    // An offer of Undo that is still open is made again, and not lost.
    if (old?.action && store.notice === old) store.set({ notice: old });
    else if (!store.notice || store.notice === old) store.say(`In use: ${this.outcome.subject}.`);
    return true;
  }

  /**
   * Takes the place of the text. What was typed and not in use can be brought back.
   * @param {string} text
   * @param {string} source Such as "The file".
   */
  take(text, source) {
    const [draft] = this.drafts;
    const typed = draft.text;
    draft.set(text);
    this.#file = text;
    this.use();
    if (typed !== null && typed !== text) draft.offerBack(typed, `${source} replaced your edit.`);
  }

  /**
   * Puts something else on the stage. What was typed and not in use can be brought back.
   * @param {Partial<Setup>} change
   * @param {string} source Such as "The example".
   */
  replace(change, source) {
    const [draft] = this.drafts;
    const typed = draft.text;
    if (!this.#app.player.show(change)) return false;
    for (const it of this.drafts) it.clear();
    if (typed !== null) draft.offerBack(typed, `${source} replaced your edit.`);
    return true;
  }

  /** @param {Draft} draft That of the field which is to have them. */
  handlers(draft) {
    const onblur = () => {
      // The blur may come from the very redraw that removes the field.
      queueMicrotask(() => {
        this.#settle();
        this.#typed = null;
      });
    };
    return { oninput: draft.oninput, onblur };
  }

  /**
   * The box, and the report under it.
   * @param {string} label
   * @param {{ name: string, isGrid?: boolean }} attributes
   * @param {import("../../ui/text-box.js").Span[]} [lit] What the latest step is about, in the text on the stage.
   */
  view(label, attributes, lit = []) {
    const { store } = this.#app;
    const [{ outcome }, [draft]] = [this, this.drafts];
    const onpaste = () =>
      setTimeout(() => this.outcome.fault?.line && showLine(this.outcome.fault.line));
    /** @param {import("../../../pkg/unchoose.js").Reading} reading */
    const pick = ({ input }) => {
      draft.set(input);
      this.use();
      document.getElementById("text")?.focus({ preventScroll: true });
    };
    const spans = draft.text === null ? lit : slipOf(outcome);
    if (lit.length > 0) requestAnimationFrame(followSpans);
    return el(
      "div",
      { class: "editor" },
      el("h3", {}, el("label", { for: "text" }, label)),
      textBox(
        draft.text ?? this.#form.textOf(store.setup),
        marksOf(outcome),
        {
          id: "text",
          "aria-describedby": "report",
          "aria-invalid": Boolean(outcome.fault) && "true",
          onpaste,
          ...this.handlers(draft),
          ...attributes,
        },
        spans,
      ),
      report(outcome, store.setup, pick),
    );
  }
}
