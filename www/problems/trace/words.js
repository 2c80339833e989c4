// A printed search names things as its program did.

import { clipped } from "../../text/phrases.js";
import { noReading, readingOf } from "./reading.js";

/** @import { SomeEvent } from "../../../pkg/unchoose.js" */
/** @import { Spot, Values, Words } from "../../setup/problem.js" */

/** The board has more of a text than a sentence has room for. */
const LONGEST_QUOTED = 44;

/** @param {string} text */
export const quoted = (text) => `“${clipped(text, LONGEST_QUOTED)}”`;

/** @implements {Words} */
export class Printed {
  from = 0;
  slug = "printed";
  subject = "a printed search";
  hasFreeText = true;

  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor(setup) {
    const reading = readingOf(setup);
    this.isRead = Boolean(reading);
    const { search, report } = reading ?? noReading();
    this.search = search;
    this.report = report;
    /** The outermost call, if the text has one. */
    this.root = report.details.root === null ? "" : search.text(report.details.root);
  }

  /** @param {number} value */
  text(value) {
    return this.search.text(value) || "(no text)";
  }

  /** @param {Values} values The text of each choice that is made. */
  path(values) {
    return values.flatMap((value) => (value === null ? [] : this.text(value)));
  }

  /** @param {string} text */
  fill(text) {
    return text;
  }

  /** @param {Spot} spot */
  name({ value }) {
    return quoted(this.text(value));
  }

  /** @param {Spot} spot */
  action(spot) {
    return `chooses ${this.name(spot)}`;
  }

  /** @param {Spot} spot */
  loopValue({ value }) {
    return this.text(value);
  }

  /** @param {Values} values */
  vector(values) {
    return `[${this.path(values).join(" › ")}]`;
  }

  /** @type {Words["label"]} */
  label({ parent, value }) {
    const { root } = this.report.details;
    return parent ? this.search.label(value) : root === null ? "" : this.search.label(root);
  }

  /** @param {number} variable */
  levelLabel(variable) {
    return String(variable + 1);
  }

  /** @param {SomeEvent} event */
  restate(event) {
    return event;
  }
}
