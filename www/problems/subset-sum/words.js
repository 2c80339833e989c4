// How subset sum names things.

import { puzzleIn } from "../../setup/input.js";
import { compact, count, format } from "../../text/numbers.js";

/** @import { Note, Numbers, SomeEvent } from "../../../pkg/unchoose.js" */
/** @import { Spot, Values, Words } from "../../setup/problem.js" */

export const TAKE = 1;

/** @type {(input: string) => Numbers & { notes: Note[] }} */
export const numbersOf = (input) => puzzleIn("subset-sum", input);

/** @param {number} number Exact up to five digits, and then "120K". */
export const brief = (number) => (number < 100_000 ? String(number) : compact(number));

/** @implements {Words} */
export class Sums {
  from = 0;
  slug = "subset-sum";

  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor(setup) {
    const { numbers, target, notes } = numbersOf(String(setup.input));
    this.numbers = numbers;
    this.notes = notes;
    this.statedTarget = target;
    this.target = Number(setup.target);
    this.subject = `${count(this.numbers.length, "number")} to ${format(this.target)}`;
  }

  /** @param {number} variable */
  number(variable) {
    return format(this.numbers[variable]);
  }

  /** @param {string} text */
  fill(text) {
    return text;
  }

  /** @param {Spot} spot */
  name({ variable, value }) {
    return value === TAKE
      ? `taking ${this.number(variable)}`
      : `leaving ${this.number(variable)} out`;
  }

  /** @param {Spot} spot */
  action({ variable, value }) {
    return value === TAKE
      ? `takes ${this.number(variable)}`
      : `leaves ${this.number(variable)} out`;
  }

  /** @param {Spot} spot */
  loopValue({ variable, value }) {
    return `${value === TAKE ? "take" : "leave"} ${this.number(variable)}`;
  }

  /** @param {Values} values `[1 0 1]`, as far as they are decided. */
  vector(values) {
    return `[${values.filter((value) => value !== null).join(" ")}]`;
  }

  /** @param {Values} values */
  taken(values) {
    return this.numbers.filter((_, variable) => values[variable] === 1);
  }

  /** @type {Words["label"]} */
  label({ label }) {
    return brief(Number(label));
  }

  /** No sum passes the total, and `brief` writes at most five digits. */
  longestLabels() {
    const total = this.numbers.reduce((sum, number) => sum + number);
    return total < 100_000 ? ["0".repeat(String(total).length)] : ["00000", "000M", "0.00M"];
  }

  /** @param {Spot} spot */
  edgeLabel({ variable, value }) {
    return `${value === TAKE ? "with" : "without"} ${this.number(variable)}`;
  }

  /** @type {NonNullable<Words["crossLabel"]>} */
  crossLabel(mark) {
    return this.label(mark);
  }

  /** @type {NonNullable<Words["crossReason"]>} */
  crossReason(mark, lane) {
    const { objection, facts } = lane.failureAt(mark);
    const isOver = objection.reason === "over";
    const later = facts.sum > this.target ? 0 : isOver ? facts.smallest : facts.rest;
    const terms = later > 0 ? [facts.sum, later] : [facts.sum];
    return `${terms.map(format).join(" + ")} ${isOver ? ">" : "<"} ${format(this.target)}`;
  }

  /** @param {number} variable */
  levelLabel(variable) {
    return brief(this.numbers[variable]);
  }

  /** @param {SomeEvent} event */
  restate(event) {
    return event;
  }
}
