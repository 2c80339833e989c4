// The board as an ARIA grid, laid over its picture. It is also what is clicked and keyed.

import { clamp } from "../draw/geometry.js";
import { HEADROOM } from "../draw/signs.js";
import { boardTitle } from "../setup/problem.js";
import { isSame } from "../setup/setup.js";
import { el } from "../ui/dom.js";
import { isPointerFocus } from "../ui/focus.js";
import { watch } from "../ui/pace.js";
import { theme } from "../ui/theme.js";

/** @import { Lane } from "../engine/lane.js" */
/** @import { Frame, Grid, Spot } from "../setup/problem.js" */

/** @param {string} [text] */
const unseen = (text) => el("span", { class: "unseen" }, text);

export class BoardTable {
  element = el("table", { class: "board-table", role: "grid" });
  #app;
  #hasShapeChanged = watch();
  /** @type {HTMLElement[][]} As on screen. */
  #cells = [];
  /** @type {HTMLElement[]} */
  #rowHeadings = [];
  /** @type {WeakMap<Element, string>} What they say, which is quicker to compare than their nodes. */
  #texts = new WeakMap();
  /** @type {{ lane: Lane, grid: Grid } | null} */
  #shown = null;

  /** @param {import("../main.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @type {(lane: Lane, frame: Frame) => void} */
  update(lane, frame) {
    const { store } = this.#app;
    const grid = lane.problem.board.grid(store, lane, frame, store.words);
    this.#shown = { lane, grid };
    this.element.classList.toggle("apart", Boolean(lane.problem.board.spotAt));
    if (this.#hasShapeChanged(grid.corner, grid.rows.length, ...grid.columns)) this.#build(grid);
    this.element.setAttribute(
      "aria-label",
      boardTitle(lane.problem, store.words) +
        (store.lanes.length > 1 ? ` of ${lane.strategy.label}` : ""),
    );
    // A picture that lies apart from its grid may use the room over its frame, and the focus goes round it all.
    const over = lane.problem.board.spotAt ? HEADROOM : 0;
    const area = grid.area ?? {
      x: frame.left,
      y: frame.top - over,
      width: frame.width,
      height: frame.rows * frame.cell + over,
    };
    const [left, top, width, height] = [area.x, area.y, area.width, area.height].map(
      (length) => `${length * theme.unit}px`,
    );
    Object.assign(this.element.style, { left, top, width, height });

    for (const [row, heading] of grid.rows.entries()) {
      this.#write(this.#rowHeadings[row], heading);
      // Orca skips a grid's row headings and gives its own count, which includes the headings.
      const ending = `, ${heading[0].toLowerCase()}${heading.slice(1)}`;
      for (const [col, text] of grid.texts[row].entries())
        this.#write(this.#cells[row][col], text + ending);
    }
  }

  /** @type {(cell: Element, text: string) => void} */
  #write(cell, text) {
    if (this.#texts.get(cell) === text) return;
    this.#texts.set(cell, text);
    /** @type {Element} */ (cell.firstChild).textContent = text;
  }

  /** @param {Grid} grid */
  #build({ corner, columns, rows }) {
    // A table that is laid out as boxes keeps its meaning in every browser only by explicit roles.
    /** @type {(row: number, col: number) => HTMLElement} */
    const cell = (row, col) =>
      el(
        "td",
        {
          role: "gridcell",
          tabindex: row + col === 0 ? 0 : -1,
          onclick: () =>
            this.#shown && this.pick(this.#shown.lane, this.#shown.grid.spotAt(row, col)),
          onkeydown: (event) => this.#press(event, { row, col }),
        },
        unseen(),
      );
    /** @type {(scope: "column" | "row", text?: string) => HTMLElement} */
    const heading = (scope, text) => el("th", { role: `${scope}header` }, unseen(text));
    /** @type {(first: HTMLElement, others: HTMLElement[]) => HTMLElement} */
    const line = (first, others) => el("tr", { role: "row" }, first, others);

    // A board that grows under the keys keeps their place.
    const holds = (/** @type {HTMLElement} */ it) => it === document.activeElement;
    const focusedRow = this.#cells.findIndex((cells) => cells.some(holds));
    const focusedCol = this.#cells[focusedRow]?.findIndex(holds);
    this.#cells = rows.map((_, row) => columns.map((_, col) => cell(row, col)));
    this.#rowHeadings = rows.map(() => heading("row"));
    const top = line(
      heading("column", corner),
      columns.map((text) => heading("column", text)),
    );
    this.element.replaceChildren(
      el("thead", { role: "rowgroup" }, top),
      el(
        "tbody",
        { role: "rowgroup" },
        this.#cells.map((cells, row) => line(this.#rowHeadings[row], cells)),
      ),
    );
    const kept = this.#cells[focusedRow]?.[focusedCol];
    if (kept) this.#focus(kept);
  }

  /** @param {HTMLElement} there */
  #focus(there) {
    for (const cell of this.#cells.flat()) cell.tabIndex = cell === there ? 0 : -1;
    there.focus();
  }

  /** What a panel does with a click on this board, if it is waiting for one. */
  get #picker() {
    const { lane, problem } = this.#app.store;
    return this.#shown?.lane === lane && problem.board.picker?.(this.#app);
  }

  /** @type {(lane: Lane, spot: Spot) => void} */
  pick(lane, spot) {
    const [{ store, player }, picker] = [this.#app, this.#picker];
    if (player.isHeld()) return;
    if (picker) return picker(spot);
    if (store.inspected?.lane === lane && isSame(store.inspected.spot, spot))
      return store.set({ inspected: null });
    if (store.isPlaying) player.pause();
    store.set({ preview: null, inspected: { lane, spot } });
  }

  /** @type {(event: KeyboardEvent, cell: { row: number, col: number }) => void} */
  #press(event, { row, col }) {
    const spot = this.#shown?.grid.spotAt(row, col);
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (spot && isPlain && this.#shown?.lane.problem.board.type?.(this.#app, spot, event.key))
      return event.preventDefault();
    // After a click, the arrows and Space go on driving the search.
    if ((isPointerFocus() && !this.#picker) || event.altKey || event.metaKey) return;
    const last = [this.#cells.length - 1, this.#cells[0].length - 1];
    const place = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? last[0] : row, last[1]],
    }[event.key]?.map((index, axis) => clamp(index, 0, last[axis]));
    if (!place && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!place) return this.#cells[row][col].click();
    this.#focus(this.#cells[place[0]][place[1]]);
  }
}
