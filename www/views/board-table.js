// The board as an ARIA grid, laid over its picture. It is also what is clicked and keyed.

import { stageModel } from "../draw/board-model.js";
import { clamp } from "../draw/geometry.js";
import { el } from "../ui/dom.js";
import { isPointerFocus } from "../ui/focus.js";
import { watch } from "../ui/pace.js";
import { theme } from "../ui/theme.js";

/** @import { Square } from "../../pkg/unchoose.js" */
/** @import { BoardFrame } from "../draw/board.js" */
/** @import { Lane } from "../state/lane.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Conventions } from "../words/conventions.js" */

/** @param {string} text */
const unseen = (text) => el("span", { class: "unseen" }, text);

export class BoardTable {
  element = el("table", { class: "board-table", role: "grid" });
  #store;
  #player;
  #hasShapeChanged = watch();
  /** @type {HTMLElement[][]} As on screen. */
  #cells = [];
  /** @type {string[][]} What they say, which is quicker to compare than their elements. */
  #texts = [];
  /** @type {Lane | null} */
  #lane = null;

  /** @param {import("../main.js").App} app */
  constructor({ store, player }) {
    this.#store = store;
    this.#player = player;
  }

  /** @type {(lane: Lane, frame: BoardFrame, words: Conventions) => void} */
  update(lane, { left, top, cell }, words) {
    const store = this.#store;
    const { n } = lane.options;
    this.#lane = lane;
    if (this.#hasShapeChanged(n, words.from, words.isTransposed)) this.#build(n, words);
    this.element.setAttribute(
      "aria-label",
      store.lanes.length > 1 ? `Board of ${lane.strategy.label}` : "Board",
    );
    const [x, y, side] = [left, top, n * cell].map((length) => `${length * theme.unit}px`);
    Object.assign(this.element.style, { left: x, top: y, width: side, height: side });

    for (const [row, texts] of words.turnRows(describeSquares(store, lane)).entries()) {
      for (const [col, text] of texts.entries()) {
        if (this.#texts[row][col] === text) continue;
        this.#texts[row][col] = text;
        // Orca skips a grid's row headings and gives its own count, which includes the headings.
        /** @type {Element} */ (this.#cells[row][col].firstChild).textContent =
          `${text}, row ${row + words.from}`;
      }
    }
  }

  /** @type {(n: number, words: Conventions) => void} */
  #build(n, words) {
    const numbers = [...Array(n).keys()];
    /** @param {Square} square */
    const handlers = (square) => ({
      tabindex: square.row + square.col === 0 ? 0 : -1,
      onclick: () => this.#pick(words.turn(square)),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event, square),
    });
    // A table that is laid out as boxes keeps its meaning in every browser only by explicit roles.
    /** @type {(square: Square) => HTMLElement} */
    const cell = (square) => el("td", { role: "gridcell", ...handlers(square) }, unseen(""));
    /** @type {(scope: "column" | "row", text: string) => HTMLElement} */
    const heading = (scope, text) => el("th", { role: `${scope}header` }, unseen(text));
    /** @type {(first: HTMLElement, others: HTMLElement[]) => HTMLElement} */
    const line = (first, others) => el("tr", { role: "row" }, first, others);

    this.#cells = numbers.map((row) => numbers.map((col) => cell({ row, col })));
    const columns = numbers.map((col) => heading("column", `Column ${col + words.from}`));
    const rows = this.#cells.map((cells, row) =>
      line(heading("row", `Row ${row + words.from}`), cells),
    );
    this.#texts = numbers.map(() => []);
    this.element.replaceChildren(
      el("thead", { role: "rowgroup" }, line(heading("column", "Row"), columns)),
      el("tbody", { role: "rowgroup" }, rows),
    );
  }

  /** Whether a panel is waiting for a square of this board. */
  get #isPicking() {
    return Boolean(this.#store.onSquare) && this.#lane === this.#store.lane;
  }

  /** @param {Square} square */
  #pick(square) {
    const [store, lane] = [this.#store, this.#lane];
    if (this.#isPicking) return store.onSquare?.(square);
    const { inspected, view } = store;
    const isAgain =
      inspected?.lane === lane &&
      inspected?.square.row === square.row &&
      inspected.square.col === square.col;
    if (!lane || isAgain) return store.set({ inspected: null });
    if (store.isPlaying) this.#player.pause();
    const isSilent = view.panel === "predict" || lane.scene.state.queens[square.row] === square.col;
    const attackers = isSilent
      ? []
      : lane.engine.blockers(square).map(({ queen, line }) => ({ ...queen, line }));
    store.set({ preview: null, inspected: { lane, square, attackers } });
  }

  /** @type {(event: KeyboardEvent, square: Square) => void} */
  #press(event, { row, col }) {
    // After a click, the arrows and Space go on driving the search.
    if ((isPointerFocus() && !this.#isPicking) || event.altKey || event.metaKey) return;
    const last = this.#cells.length - 1;
    const place = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? last : row, last],
    }[event.key]?.map((index) => clamp(index, 0, last));
    if (!place && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!place) return this.#cells[row][col].click();
    const there = this.#cells[place[0]][place[1]];
    for (const cell of this.#cells.flat()) cell.tabIndex = cell === there ? 0 : -1;
    there.focus();
  }
}

/**
 * What the picture shows on each square, in the engine's coordinates.
 * @param {Store} store
 * @param {Lane} lane
 */
function describeSquares(store, lane) {
  const { n, queens, attacked, rejected, conflict, costs } = stageModel(store, lane);
  const texts = Array.from({ length: n }, () => Array(n).fill("empty"));
  /** @type {(squares: Square[] | undefined, text: string) => void} */
  const mark = (squares = [], text) => {
    for (const { row, col } of squares) texts[row][col] = text;
  };
  mark(attacked, "attacked");
  mark(rejected, "rejected");
  for (const queen of queens)
    mark(
      [queen],
      queen.kind === "ghost" ? "ghost" : queen.kind === "given" ? "given queen" : "queen",
    );
  if (conflict) {
    // The picture draws its cross over whoever stands there, so the text keeps her too.
    const { row, col } = conflict.square;
    const isTaken = queens.some((queen) => queen.row === row && queen.col === col);
    texts[row][col] = isTaken ? `${texts[row][col]}, conflict` : "conflict";
  }
  return texts.map((cells, row) =>
    cells.map((text, col) => (costs ? `${text}, cost ${costs[row][col]}` : text)),
  );
}
