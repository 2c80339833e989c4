import { format } from "../state/numbers.js";
import { iconButton, idleIf, row } from "./controls.js";
import { el } from "./dom.js";
import { watch } from "./pace.js";

/** Pages of a numbered list. It shows the page of the current item until a person turns it. */
export class Pager {
  #turned = 0;
  #hasMoved = watch();

  /**
   * @param {import("../state/store.js").Store} store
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
    if (this.#hasMoved(this.store.lane, current)) this.#turned = 0;
    const pageOf = (/** @type {number} */ item) => Math.floor(Math.max(item - 1, 0) / this.size);
    const page = Math.min(Math.max(pageOf(current) + this.#turned, 0), pageOf(total));
    const [first, last] = [page * this.size + 1, Math.min((page + 1) * this.size, total)];
    const turn = (/** @type {number} */ by) => () => {
      this.#turned = page + by - pageOf(current);
      this.store.set();
    };
    const controls = row(
      iconButton("left", "Earlier page", turn(-1), idleIf(page === 0)),
      iconButton("right", "Later page", turn(1), idleIf(last === total)),
      el("span", { class: "note" }, `${noun} ${format(first)} to ${format(last)}`),
    );
    return { first, last, controls: total > this.size && controls };
  }
}
