// The board as a table, laid over its picture. It is also what is clicked and keyed.

import { stageModel } from "../draw/board-model.js";
import { el } from "../ui/dom.js";
import { watch } from "../ui/pace.js";
import { theme } from "../ui/theme.js";

/** @import { Square } from "../../pkg/unchoose.js" */
/** @import { BoardFrame } from "../draw/board.js" */
/** @import { Lane } from "../state/lane.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Conventions } from "../words/conventions.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {string} text */
const unseen = (text) => el("span", { class: "unseen" }, text);

export class BoardTable {
  element = el("table", { class: "board-table" });
  #store;
  #hasShapeChanged = watch();
  /** @type {HTMLElement[][]} As on screen. */
  #cells = [];

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @type {(lane: Lane, frame: BoardFrame, words: Conventions) => void} */
  update(lane, { left, top, cell }, words) {
    const store = this.#store;
    const { n } = lane.options;
    const isGrid = Boolean(store.onSquare) && lane === store.lane;
    if (this.#hasShapeChanged(n, words.from, words.isTransposed, isGrid))
      this.#build(n, words, isGrid);
    this.element.setAttribute(
      "aria-label",
      store.lanes.length > 1 ? `Board of ${lane.strategy.label}` : "Board",
    );
    const [x, y, side] = [left, top, n * cell].map((length) => `${length * theme.unit}px`);
    Object.assign(this.element.style, { left: x, top: y, width: side, height: side });

    for (const [row, texts] of words.turnRows(describeSquares(store, lane)).entries()) {
      for (const [col, text] of texts.entries()) {
        // Orca skips a grid's row headings and gives its own count, which includes the headings.
        const said = isGrid ? `${text}, row ${row + words.from}` : text;
        const label = /** @type {Element} */ (this.#cells[row][col].firstChild);
        if (label.textContent !== said) label.textContent = said;
      }
    }
  }

  /** @type {(n: number, words: Conventions, isGrid: boolean) => void} */
  #build(n, words, isGrid) {
    const numbers = [...Array(n).keys()];
    /** @param {Square} square */
    const handlers = (square) => ({
      tabindex: square.row + square.col === 0 ? 0 : -1,
      onclick: () => this.#store.onSquare?.(words.turn(square)),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event, square),
    });
    // A table that is laid out as boxes keeps its meaning in every browser only by explicit roles.
    /** @type {(square: Square) => HTMLElement} */
    const cell = (square) =>
      el("td", isGrid ? { role: "gridcell", ...handlers(square) } : { role: "cell" }, unseen(""));
    /** @type {(scope: "column" | "row", text: string) => HTMLElement} */
    const heading = (scope, text) => el("th", { role: `${scope}header` }, unseen(text));
    /** @type {(first: HTMLElement, others: HTMLElement[]) => HTMLElement} */
    const line = (first, others) => el("tr", { role: "row" }, first, others);

    this.#cells = numbers.map((row) => numbers.map((col) => cell({ row, col })));
    const columns = numbers.map((col) => heading("column", `Column ${col + words.from}`));
    const rows = this.#cells.map((cells, row) =>
      line(heading("row", `Row ${row + words.from}`), cells),
    );
    this.element.setAttribute("role", isGrid ? "grid" : "table");
    this.element.replaceChildren(
      el("thead", { role: "rowgroup" }, line(heading("column", "Row"), columns)),
      el("tbody", { role: "rowgroup" }, rows),
    );
  }

  /** @type {(event: KeyboardEvent, square: Square) => void} */
  #press(event, { row, col }) {
    const here = this.#cells[row][col];
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!arrow) return here.click();
    const there = this.#cells[row + arrow[0]]?.[col + arrow[1]] ?? here;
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
