// Text that a person has typed and not used yet. It outlasts its panel, a change of size and a reload.

import { tabStorage } from "../storage/tab-storage.js";
import { clearEntries, offerUndo } from "../undo/undo.js";
import { button } from "./controls.js";

/** @import { Store } from "../player/store.js" */

export class Draft {
  #key;

  /**
   * @param {Store} store
   * @param {string} name Unique among all problems.
   */
  constructor(store, name) {
    this.store = store;
    this.#key = `draft ${name}`;
  }

  /** @returns {string | null} */
  get text() {
    return tabStorage.get(this.#key);
  }

  /** The handler for its field's `input` event. */
  get oninput() {
    return (/** @type {Event} */ { target }) => {
      tabStorage.set(this.#key, /** @type {HTMLInputElement} */ (target).value);
      this.store.set();
    };
  }

  /** @param {string} text As if it had been typed. */
  set(text) {
    tabStorage.set(this.#key, text);
  }

  /** @type {(former: string, notice: string) => void} */
  offerBack(former, notice) {
    offerUndo(this.store, { subject: "edit", entries: [[this.#key, former]] }, notice);
  }

  /** @type {(text: string, source: string) => boolean} Whether that cost an edit, which is then offered back. */
  giveWayTo(text, source) {
    const typed = this.text ?? "";
    this.clear();
    const isLoss = typed.trim() !== "" && typed !== text;
    if (isLoss) this.offerBack(typed, `${source} replaced your edit.`);
    return isLoss;
  }

  /** Once it has been used. */
  clear() {
    tabStorage.set(this.#key, null);
    this.store.set();
  }

  /**
   * Offered while there is a draft.
   * @param {...Draft} others Those of the same form.
   */
  discardButton(...others) {
    const keys = [this, ...others].filter(({ text }) => text !== null).map((it) => it.#key);
    const discard = () => clearEntries(this.store, keys, "edit", "Your edit is discarded.");
    return keys.length > 0 && button("Discard my edit", discard);
  }
}
