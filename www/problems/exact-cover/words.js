// How exact cover names things.

import { HUES } from "../../draw/shapes.js";
import { puzzleIn } from "../../setup/input.js";
import { count, format } from "../../text/numbers.js";
import { list } from "../../text/phrases.js";

/** @import { CoverMatrix, Note, SomeEvent } from "../../../pkg/unchoose.js" */
/** @import { Spot, Values, Words } from "../../setup/problem.js" */

/** The most items and options whose links can be read from the back row. */
const [MOST_COLUMNS, MOST_ROWS] = [12, 11];

/** @type {Record<string, string>} By the first letter of an item's name. */
const UNITS = { r: "row", c: "column", b: "box" };

/** @implements {Words} */
export class Cover {
  from = 0;
  slug = "exact-cover";
  keepsEdgeLabels = true;

  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor(setup) {
    /** @type {CoverMatrix & { notes: Note[] }} */
    const matrix = puzzleIn("exact-cover", setup.input);
    const { format: kind, items, options, board } = matrix;
    this.matrix = matrix;
    this.notes = matrix.notes;
    this.kind = kind;
    this.items = items;
    this.options = options;
    this.board = board;
    this.isPacking = ["dominoes", "pentominoes", "pieces"].includes(kind);
    this.isSmall = items.length <= MOST_COLUMNS && options.length <= MOST_ROWS;
    /** The puzzle's board, if that is the picture. */
    this.shownBoard = setup.picture === "board" ? board : null;
    /** The editor is open on a packing's board. */
    this.isDrawing = setup.panel === "input" && this.isPacking && setup.picture === "board";
    this.picksFewest = setup.strategy === "mrv";
    this.showsLinks = this.isSmall && !this.shownBoard;
    const size = `${count(items.length, "item")} and ${count(options.length, "option")}`;
    this.subject = board ? `${this.#puzzleName(board)}, with ${size}` : size;
    /** @type {Words["tint"]} */
    this.tint =
      this.isPacking && kind !== "dominoes" ? ({ value }) => this.hueOf(value) : undefined;
  }

  /** @param {NonNullable<CoverMatrix["board"]>} board */
  #puzzleName({ shape, rows, pieces }) {
    if (this.isPacking) return `${this.kind} on ${count(shape.filter(Boolean).length, "cell")}`;
    if (this.kind === "langford") return `Langford pairs for ${pieces.length}`;
    return this.kind === "queens" ? count(rows, "queen") : `a ${rows} × ${rows} Sudoku`;
  }

  /** @param {string} text */
  fill(text) {
    return text;
  }

  /** @param {number} cell Such as "r1c2". */
  cellName(cell) {
    const columns = this.board?.columns ?? 1;
    return `r${Math.floor(cell / columns) + 1}c${(cell % columns) + 1}`;
  }

  /** @param {number} option */
  hueOf(option) {
    return HUES[(this.board?.placements[option].piece ?? 0) % HUES.length];
  }

  /** @param {number} item With its noun, for a sentence. */
  variableName(item) {
    const [name, { kind, board }] = [this.items[item], this];
    if (!board) return `item ${name}`;
    const isPiece = board.itemCells[item].length === 0;
    if (kind === "langford") return isPiece ? `number ${name}` : `slot ${name.slice(1)}`;
    if (kind === "queens")
      return item < this.matrix.primary ? `${UNITS[name[0]]} ${name.slice(1)}` : `diagonal ${name}`;
    const [unit, digit] = name.split("=");
    if (kind === "sudoku" && digit) return `the ${digit} of ${UNITS[unit[0]]} ${unit.slice(1)}`;
    return `${isPiece ? "piece" : "cell"} ${name}`;
  }

  /** @param {number} option As short as still tells it from all others. */
  valueName(option) {
    const { kind, board } = this;
    if (!board) return this.matrix.names[option];
    const { piece, cells } = board.placements[option];
    const [name, places] = [board.pieces[piece], cells.map((it) => this.cellName(it))];
    if (kind === "langford") return `${name}@${cells[0] + 1}`;
    if (kind === "sudoku") return `${places}=${name}`;
    return kind === "dominoes" || kind === "queens"
      ? places.join("-")
      : `${name}:${places.join("-")}`;
  }

  /** @param {number} option With its noun, for a sentence. */
  optionName(option) {
    const { kind, board } = this;
    if (!board) return `option ${this.matrix.names[option]}`;
    const { piece, cells } = board.placements[option];
    const name = { dominoes: "domino", langford: `${piece + 1}s` }[String(kind)];
    const places = cells.map((it) => (kind === "langford" ? String(it + 1) : this.cellName(it)));
    const where = kind === "langford" ? "in slots" : kind === "sudoku" ? "in" : "on";
    return `the ${name ?? board.pieces[piece]} ${where} ${places.length > 2 ? places.join(" ") : list.format(places)}`;
  }

  /** @param {Spot} spot */
  name({ value }) {
    return this.optionName(value);
  }

  /** @param {Spot} spot */
  action({ variable, value }) {
    return `covers ${this.variableName(variable)} with ${this.optionName(value)}`;
  }

  /** @param {Spot} spot */
  loopValue({ variable, value }) {
    return `${this.label({ variable, value, parent: true })} for ${this.items[variable]}`;
  }

  /** @param {Values} values An option stands once for each of its items. */
  chosenIn(values) {
    return [...new Set(values)].filter((it) => it !== null).sort((one, other) => one - other);
  }

  /** @param {Values} values */
  vector(values) {
    const name = (/** @type {number} */ value) =>
      this.tint ? this.label({ variable: 0, value, parent: true }) : this.valueName(value);
    return `[${this.chosenIn(values).map(name).join(" ")}]`;
  }

  /** @param {Spot & { parent: unknown }} mark */
  label({ parent, variable, value }) {
    const { board } = this;
    if (!parent) return "";
    if (!board || !this.isPacking) return this.valueName(value);
    const { piece, cells } = board.placements[value];
    if (this.kind !== "dominoes") return board.pieces[piece];
    // Which way it lies from the cell that the edge names.
    const isFirst = board.itemCells[variable][0] === cells[0];
    if (cells[1] - cells[0] === board.columns) return isFirst ? "down" : "up";
    return isFirst ? "right" : "left";
  }

  longestLabels() {
    if (this.kind === "dominoes") return ["down", "right"];
    if (this.board && this.isPacking) return this.board.pieces;
    const names = this.options
      .slice(-200)
      .map((_, at) => this.valueName(this.options.length - 1 - at));
    return names.sort((one, other) => other.length - one.length).slice(0, 5);
  }

  /** @param {Spot} spot */
  edgeLabel({ variable }) {
    return `for ${this.items[variable]}`;
  }

  /** @type {NonNullable<Words["crossReason"]>} */
  crossReason({ id }, { engine }) {
    return `none for ${this.items[engine.coverAt(id)?.item ?? 0]}`;
  }

  /** @param {number} level */
  levelLabel(level) {
    return format(level + 1);
  }

  /** @param {SomeEvent} event */
  restate(event) {
    return "variable" in event ? { ...event, name: this.items[Number(event.variable)] } : event;
  }
}
