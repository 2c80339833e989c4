// How SAT names things.

import { inferenceOf } from "../../constraints/domains.js";
import { removalSentence } from "../../constraints/reasons.js";
import { Variables } from "../../constraints/variables.js";
import { puzzleIn } from "../../setup/input.js";
import { count } from "../../text/numbers.js";
import { orderRemark } from "./order.js";

/** @import { Cnf, Note } from "../../../pkg/unchoose.js" */
/** @import { ConstraintWords } from "../../constraints/problem.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Spot, Values, Words } from "../../setup/problem.js" */

const TERMS = { variable: "variable", variables: "variables", value: "value", values: "values" };
/** A worksheet lists no more variables. */
const MOST_LISTED = 20;

const STATES = /** @type {const} */ (["open", "satisfied", "unit", "falsified"]);

/** A clause with more literals or more letters is named by its number alone. */
const [MOST_LITERALS, MOST_LETTERS] = [4, 48];

/** @type {(input: string) => Cnf & { notes: Note[] }} */
const formulaOf = (input) => puzzleIn("sat", input);

/** @type {(lane: Lane, values: Values) => (typeof STATES)[number][]} */
export const clauseStates = ({ engine }, values) =>
  Array.from(
    engine.clauseStates(Uint8Array.from(values, (value) => value ?? 2)),
    (code) => STATES[code],
  );

/** @type {(values: Values, spot: { variable: number, value: number | null }) => Values} */
export const withValue = (values, { variable, value }) =>
  values.map((old, at) => (at === variable ? value : old));

/** @implements {ConstraintWords} */
export class Clauses extends Variables {
  slug = "sat";
  culprits = "Under Culprits, list the other variables of the first such clause.";
  allowed = "that falsifies no clause";
  solved = "every variable has a value, and every clause is true";

  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor(setup) {
    const formula = formulaOf(String(setup.input));
    super(formula.names, ["F", "T"], TERMS);
    this.formula = formula;
    this.notes = formula.notes;
    this.subject = `${count(formula.names.length, "variable")}, ${count(formula.clauses.length, "clause")}`;
    this.task = formula.clauses.some(({ length }) => length === 0)
      ? "An empty clause can never be true, so there is nothing to try."
      : "Make at least one literal of every clause true.";
  }

  get order() {
    return this.names.length > MOST_LISTED ? "that of the formula" : this.names.join(", ");
  }

  notation() {
    return [
      `The usual order is ${this.order}; and true before false. A partial solution lists T and F in that order, with _ for a gap. A value breaks a rule if it makes all of a clause false.`,
    ];
  }

  /** @param {number} value */
  valueName(value) {
    return value ? "true" : "false";
  }

  /** @param {number} index */
  valueAt(index) {
    return 1 - index;
  }

  /** @param {number} literal */
  literal(literal) {
    return `${literal < 0 ? "¬" : ""}${super.levelLabel(Math.abs(literal) - 1)}`;
  }

  /** A node names its own variable. */
  levelLabel() {
    return "";
  }

  /** @type {Words["label"]} */
  label({ parent, variable, value }) {
    return parent ? this.literal((variable + 1) * (value ? 1 : -1)) : "";
  }

  /** @param {Spot} spot */
  action({ variable, value }) {
    return `makes ${this.names[variable]} ${this.valueName(value)}`;
  }

  /** @type {(literals: number[], isWhole?: boolean) => string} "" if it is too long for a sentence. */
  written(literals, isWhole) {
    const text = literals.map((it) => this.literal(it)).join(" ∨ ");
    return isWhole || (literals.length <= MOST_LITERALS && text.length <= MOST_LETTERS) ? text : "";
  }

  /** @param {number} index */
  clause(index, literals = this.formula.clauses[index]) {
    const text = this.written(literals);
    return `clause ${index + 1}${text && ` (${text})`}`;
  }

  /** @type {NonNullable<ConstraintWords["cause"]>} */
  cause({ by }) {
    return `that would falsify ${this.clause(by)}`;
  }

  /** @type {(lane: Lane, spot: Spot) => string} The first clause that a value would falsify. */
  #broken(lane, spot) {
    return this.clause(clauseStates(lane, withValue(lane.scene.values, spot)).indexOf("falsified"));
  }

  /** A node names its own variable. */
  edgeLabel() {
    return "";
  }

  /** @type {Variables["crossReason"]} */
  crossReason(mark, lane) {
    if (mark.state !== "conflict") return super.crossReason(mark, lane);
    const states = clauseStates(lane, withValue(lane.failureAt(mark).values, mark));
    return `clause ${states.indexOf("falsified") + 1}`;
  }

  /** @type {NonNullable<ConstraintWords["against"]>} */
  against(spot, _culprits, lane) {
    return `that would falsify ${this.#broken(lane, spot)}`;
  }

  /** @type {NonNullable<ConstraintWords["sentence"]>} */
  sentence(event, lane) {
    if (event?.type === "wipeout") return this.#wipeout(event.variable, lane);
    return event?.type === "choose" ? this.#choose(event, lane) : "";
  }

  /** @type {(variable: number, lane: Lane) => string} */
  #wipeout(variable, lane) {
    const [ifFalse, ifTrue] = [0, 1].map((value) => this.#broken(lane, { variable, value }));
    return `${ifFalse} needs ${this.names[variable]} true and ${ifTrue} needs it false: a dead end.`;
  }

  /** @type {(spot: Spot, lane: Lane) => string} */
  #choose(spot, lane) {
    const [name, value] = [this.names[spot.variable], this.valueName(spot.value)];
    if (inferenceOf(lane)?.selection?.valuesLeft === 1) {
      const clause = this.#broken(lane, { ...spot, value: 1 - spot.value });
      return `${name} is forced to be ${value}: nothing else can satisfy ${clause}.`;
    }
    if (spot.value === 0)
      return `${name} has been tried as true, so now it is false.${removalSentence(lane, this)}`;
    const guess = lane.frame.picksVariables
      ? `no clause is unit, so the search guesses that ${name} is ${value}.`
      : `${name} could go either way, so ${value} is a guess.`;
    const order = orderRemark(this.names, spot.variable, lane.scene.values);
    return guess + (removalSentence(lane, this) || order);
  }
}
