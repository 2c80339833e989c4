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

  /** @type {(variable: number) => string[]} They are the same for all, unless a problem says otherwise. */
  labelsOf(_variable) {
    return this.valueLabels;
  }

  /** @type {(value: number, variable: number) => string} */
  valueLabel(value, variable) {
    return this.labelsOf(variable)[value];
  }

  /** @type {(value: number, variable: number) => string} */
  valueName(value, variable) {
    return this.valueLabel(value, variable);
  }

  /** @param {number} variable Its values' names, in order. */
  valueNamesOf(variable) {
    return this.labelsOf(variable).map((_, value) => this.valueName(value, variable));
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
    return `${this.valueName(value, variable)} for ${this.variableName(variable)}`;
  }

  /** @param {Spot} spot */
  action({ variable, value }) {
    return `gives ${this.variableName(variable)} ${this.valueName(value, variable)}`;
  }

  /** @param {Spot} spot */
  loopValue({ variable, value }) {
    return `${this.variableName(variable)} = ${this.valueName(value, variable)}`;
  }

  /** @param {Values} values `[R _ G]`. Open variables at the end are left out. */
  vector(values) {
    return `[${values
      .map((value, variable) => (value === null ? "_" : this.valueLabel(value, variable)))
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
    const label = this.valueLabel(value, variable);
    return isPair ? `${this.levelLabel(variable)}=${label}` : label;
  }

  /** @type {(label: "choice" | "pair" | "bound", lane: Lane) => string[]} */
  longestLabels(label, lane) {
    const root = /** @type {Mark} */ ({});
    return lane.frame.variables.flatMap((variable) =>
      this.labelsOf(variable).map((_, value) =>
        this.label({ ...root, parent: root, variable, value }, label === "pair"),
      ),
    );
  }

  /** @type {(mark: Mark, lane: Lane) => string} */
  edgeLabel({ variable, value }, _lane) {
    return `${this.names[variable]} = ${this.valueName(value, variable)}`;
  }

  /** @type {(mark: Mark, lane: Lane) => string} */
  crossReason(mark, lane) {
    const { variable, objection, values } = lane.failureAt(mark);
    const culprit = objection.culprits?.[0];
    if (culprit !== undefined)
      return `${this.names[culprit]} is ${this.valueName(Number(values[culprit]), culprit)}`;
    const isWipedOut = mark.state === "deadEnd" && lane.strategy.looksAhead;
    return isWipedOut ? `no ${this.terms.value} for ${this.names[variable]}` : "";
  }

  /** @param {SomeEvent} event A file has the variable's own name beside its number. */
  restate(event) {
    return "variable" in event ? { ...event, name: this.names[Number(event.variable)] } : event;
  }
}
