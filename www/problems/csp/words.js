// How a typed model names things: in the person's own names and values.

import { Variables } from "../../constraints/variables.js";
import { puzzleIn } from "../../setup/input.js";
import { count } from "../../text/numbers.js";
import { capitalise, clipped, list } from "../../text/phrases.js";
import { brokenBy } from "./lit.js";
import { gridOf, picturesFor, tableRowsOf } from "./pictures.js";
import { slotsOf } from "./slots.js";
import { statementsOf } from "./statements.js";

/** @import { Model, Note } from "../../../pkg/unchoose.js" */
/** @import { ConstraintWords } from "../../constraints/problem.js" */
/** @import { Values } from "../../setup/problem.js" */

const TERMS = { variable: "variable", variables: "variables", value: "value", values: "values" };

/** More answers than this would not fit Predict. */
const MOST_REASONS = 8;

/** Of a constraint: under a cross or in the queue, and in a sentence. */
const [LONGEST_NAME, LONGEST_TOLD] = [32, 72];

/** Of the domains, and of the constraints. */
export const LONGEST_PRINTED = 700;

/** @type {(labels: string[], to: string) => string[]} A long run of numbers as its two ends. */
function shortened(labels, to) {
  /** @type {string[][]} */
  const runs = [];
  for (const [at, label] of labels.entries()) {
    if (at > 0 && Number(label) === Number(labels[at - 1]) + 1) runs[runs.length - 1].push(label);
    else runs.push([label]);
  }
  return runs.flatMap((run) => (run.length > 3 ? run[0] + to + run.at(-1) : run));
}

/** @param {string[]} labels "1, 3..6, 9" */
export const inRanges = (labels) => shortened(labels, "..").join(", ");

/** @implements {ConstraintWords} */
export class ModelWords extends Variables {
  slug = "constraints";
  allowed = "that breaks no constraint";
  culprits = "Under Culprits, list the other {variables} of each constraint that a {value} breaks.";

  /** @param {import("../../setup/setup.js").Setup} setup */
  constructor({ input, picture }) {
    /** @type {Model & { notes: Note[] }} */
    const model = puzzleIn("csp", String(input));
    super(
      model.variables.map(({ name }) => name),
      [],
      TERMS,
    );
    this.input = String(input);
    /** @type {Model} */
    this.model = model;
    this.notes = model.notes;
    /** @type {string[][]} */
    this.labels = model.variables.map(({ values }) => values.map(String));
    this.statements = statementsOf(model, model.generated ?? this.input);
    this.grid = model.sum ? null : gridOf(this.names);
    this.tableRows = model.sum ? null : tableRowsOf(model, this.statements);
    this.slots = slotsOf(model);
    const has = { crossword: this.slots, grid: this.grid, table: this.tableRows };
    this.pictures = picturesFor(this.names.length, has);
    this.picture = this.pictures.find((it) => it === picture) ?? this.pictures[0];
    const constraints = count(this.statements.length, "constraint");
    this.subject = `${count(this.names.length, "variable")}, ${constraints}`;
    this.solved = "every constraint holds";
    this.task = model.sum
      ? `Give each letter a digit of its own, so that ${this.sumWith([])}.`
      : "Give each variable one of its values, so that every constraint holds.";
  }

  /** @param {string[]} values */
  inShort(values) {
    return shortened(values, " to ");
  }

  /** @param {number} variable */
  labelsOf(variable) {
    return this.labels[variable];
  }

  /** @type {NonNullable<ConstraintWords["placeOf"]>} */
  placeOf(value, variable) {
    return this.labels[variable].indexOf(String(value));
  }

  /** @param {string} sentence A name or a value keeps its spelling. */
  start(sentence) {
    const [first] = sentence.split(" ");
    const isOwn = this.names.includes(first) || this.labels.some((it) => it.includes(first));
    return isOwn ? sentence : capitalise(sentence);
  }

  /** @type {ConstraintWords["name"]} */
  name(spot) {
    return this.loopValue(spot);
  }

  /** @type {ConstraintWords["action"]} */
  action(spot) {
    return `sets ${this.loopValue(spot)}`;
  }

  /** @param {Values} values A sum of words, with digits for the letters that have one. */
  sumWith(values) {
    /** @param {number[]} word */
    const spelt = (word) =>
      word.map((it) => this.labels[it][values[it] ?? -1] ?? this.names[it]).join("");
    const { sum } = this.model;
    return sum ? `${sum.addends.map(spelt).join(" + ")} = ${spelt(sum.total)}` : "";
  }

  /** @param {Values} values "A = 1, B = 3" */
  spell(values) {
    return values
      .flatMap((value, variable) => (value === null ? [] : this.loopValue({ variable, value })))
      .join(", ");
  }

  /** @param {number} constraint */
  constraintName(constraint) {
    return clipped(this.model.constraints[constraint].text, LONGEST_NAME);
  }

  /** @type {NonNullable<ConstraintWords["against"]>} */
  against(spot, _culprits, lane) {
    const [first, ...others] = brokenBy(lane, lane.scene.values, spot);
    const more = others.length > 0 ? `. It also breaks ${count(others.length, "other")}` : "";
    return first.why + more;
  }

  /** @type {NonNullable<ConstraintWords["cause"]>} */
  cause({ variable, by }, values) {
    const { scope, text } = this.model.constraints[by];
    const others = scope.filter((it) => it !== variable);
    const open = others.filter((it) => values[it] === null).map((it) => this.names[it]);
    const facts = others.flatMap((it) => {
      const value = values[it];
      return value === null ? [] : `${this.names[it]} is ${this.valueName(value, it)}`;
    });
    if (open.length > 0)
      facts.push(`no value left for ${open.length > 3 ? "the others" : list.format(open)} fits`);
    return [clipped(text, LONGEST_TOLD), list.format(facts)].filter(Boolean).join(", and ");
  }

  /** @type {Variables["crossReason"]} */
  crossReason(mark, lane) {
    if (mark.state !== "conflict") return super.crossReason(mark, lane);
    const [first] = brokenBy(lane, lane.failureAt(mark).values, mark);
    return first ? this.constraintName(first.constraint) : "";
  }

  /** @type {ConstraintWords["reasons"]} The constraints that can be tested now. */
  reasons(spot, _culprits, values, lane) {
    const broken = brokenBy(lane, values, spot).map(({ constraint }) => constraint);
    const tested = this.model.constraints.flatMap(({ scope, text }, index) => {
      const isReady =
        scope.includes(spot.variable) &&
        scope.every((it) => it === spot.variable || values[it] !== null);
      const label = clipped(text, LONGEST_TOLD);
      return isReady ? { label, guess: label, isRight: broken.includes(index) } : [];
    });
    return tested.length > MOST_REASONS ? [] : tested;
  }

  /** The whole model, as two lines of a worksheet. */
  get printed() {
    const domains = this.labels.map(inRanges);
    const declarations = this.names.map((name, at) =>
      domains[at] === domains[at + 1] ? `${name},` : `${name} in {${domains[at]}};`,
    );
    return [
      declarations.join(" ").slice(0, -1),
      this.statements.map(({ text }) => text).join("; "),
    ];
  }

  notation(isForExam = false) {
    const [domains, constraints] = this.printed.map((it) => clipped(it, LONGEST_PRINTED));
    return [
      `The variables and their values, in the usual order: ${domains}.`,
      constraints && `The constraints: ${constraints}.`,
      this.statements.some(({ constraints }) => constraints.length > 1)
        ? "An alldifferent counts as one constraint for each two of its variables."
        : "",
      isForExam
        ? ""
        : "A constraint is tested once all its variables have values. A partial solution lists the values in the usual order, with _ for a gap.",
    ];
  }
}
