// What the words of all problems with named variables have in common.

import { capitalise } from "../text/phrases.js";

/** @import { SomeEvent } from "../../pkg/unchoose.js" */
/** @import { Mark } from "../draw/tree/marks.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Spot, Values, Words } from "../setup/problem.js" */

export class Variables {
  from = 0;
  verbs = ["is", "be"];

  /**
   * @param {string[]} names
   * @param {string[]} valueLabels Short ones, by value.
   * @param {Record<string, string>} terms For `{variable}`, `{value}` and their plurals.
   */
  constructor(names, valueLabels, terms) {
    this.names = names;
    this.valueLabels = valueLabels;
    this.terms = terms;
  }

  /** @param {string} text */
  fill(text) {
    return text.replace(/\{(\w+)\}/g, (_, term) => this.terms[term]);
  }

  /** @param {string} sentence */
  start(sentence) {
    return this.names.some(
      (name) => sentence.startsWith(`${name} `) && !Object.values(this.terms).includes(name),
    )
      ? sentence
      : capitalise(sentence);
  }

  /** @param {number} variable */
  variableName(variable) {
    return this.names[variable];
  }

  /** @param {number} variable */
  nameInFile(variable) {
    return this.variableName(variable);
  }

  /** @param {number} value */
  valueName(value) {
    return this.valueLabels[value];
  }

  /** @type {import("./problem.js").ConstraintWords["reasons"]} Predict then asks for none. */
  reasons(_spot, _culprits, _values, _lane) {
    return [];
  }

  /** @param {number} index */
  valueAt(index) {
    return index;
  }

  /** @param {Spot} spot */
  name({ variable, value }) {
    return `${this.valueName(value)} for ${this.variableName(variable)}`;
  }

  /** @param {Spot} spot */
  action({ variable, value }) {
    return `gives ${this.variableName(variable)} ${this.valueName(value)}`;
  }

  /** @param {Spot} spot */
  loopValue({ variable, value }) {
    return `${this.variableName(variable)} = ${this.valueName(value)}`;
  }

  /** @param {Values} values `[R _ G]`. Open variables at the end are left out. */
  vector(values) {
    return `[${values
      .map((value) => (value === null ? "_" : this.valueLabels[value]))
      .join(" ")
      .replace(/[ _]+$/, "")}]`;
  }

  /** @param {number} variable */
  levelLabel(variable) {
    return this.names[variable] ?? "";
  }

  /** @type {Words["label"]} */
  label({ parent, variable, value }, isPair) {
    if (!parent) return "";
    return isPair
      ? `${this.levelLabel(variable)}=${this.valueLabels[value]}`
      : this.valueLabels[value];
  }

  /** @type {(label: "choice" | "pair" | "bound", lane: Lane) => string[]} */
  longestLabels(label, lane) {
    const root = /** @type {Mark} */ ({});
    const values = this.valueLabels.map((_, value) => value);
    return (label === "pair" || this.levelLabel(0) === "" ? lane.frame.variables : [0]).flatMap(
      (variable) =>
        values.map((value) =>
          this.label({ ...root, parent: root, variable, value }, label === "pair"),
        ),
    );
  }

  /** @type {(mark: Mark, lane: Lane) => string} */
  edgeLabel({ variable, value }, _lane) {
    return `${this.names[variable]} = ${this.valueName(value)}`;
  }

  /** @type {(mark: Mark, lane: Lane) => string} */
  crossReason(mark, lane) {
    const { variable, objection, values } = lane.failureAt(mark);
    const culprit = objection.culprits?.[0];
    if (culprit !== undefined)
      return `${this.names[culprit]} is ${this.valueName(Number(values[culprit]))}`;
    const isWipedOut = mark.state === "deadEnd" && lane.strategy.looksAhead;
    return isWipedOut ? `no ${this.terms.value} for ${this.names[variable]}` : "";
  }

  /** @param {SomeEvent} event A file has the variable's own name beside its number. */
  restate(event) {
    return "variable" in event ? { ...event, name: this.names[Number(event.variable)] } : event;
  }
}
