import { format } from "../text/numbers.js";
import { iconButton, idleIf, row } from "./controls.js";
import { el } from "./dom.js";
import { watch } from "./pace.js";

/** Pages of a numbered list. The page ends at the current item until a person turns it. */
export class Pager {
  #shift = 0;
  #hasMoved = watch();

  /**
   * @param {import("../player/store.js").Store} store
   * @param {number} size Items to a page.
   */
  constructor(store, size) {
    this.store = store;
    this.size = size;
  }

  /**
   * Items count from 1.
   * @param {number} current
   * @param {number} total
   * @param {string} noun Plural, to start a label.
   */
  page(current, total, noun) {
    if (this.#hasMoved(this.store.lane, current)) this.#shift = 0;
    const confine = (/** @type {number} */ last) => Math.min(Math.max(last, this.size), total);
    const last = confine(current + this.#shift);
    const first = Math.max(1, last - this.size + 1);
    const turn = (/** @type {number} */ by) => () => {
      this.#shift = confine(last + by * this.size) - current;
      this.store.set();
    };
    const controls = row(
      iconButton("left", "Earlier page", turn(-1), idleIf(first === 1)),
      iconButton("right", "Later page", turn(1), idleIf(last === total)),
      el("span", { class: "note" }, `${noun} ${format(first)} to ${format(last)}`),
    );
    return { first, last, controls: total > this.size && controls };
  }
}
