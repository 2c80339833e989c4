// How a program's calls are named, and what is written on their tree.

import { isByLine } from "../../setup/setup.js";
import { list } from "../../text/phrases.js";
import { briefOf, briefStanding, briefValue, rounded, shortValue } from "./brief.js";
import { isOver, isRootCall, textForFile, textOf, textOfMark } from "./nodes.js";
import { reportOf } from "./recording.js";
import { deedOf } from "./rules.js";
import { endingOf } from "./run.js";

/** @import { NodeText, TestResult } from "../../../pkg/unchoose.js" */
/** @import { Mark } from "../../draw/tree/marks.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Problem, Spot, Values, Words } from "../../setup/problem.js" */

/** The first nodes stand for all, in deciding how much room a node needs. */
const SAMPLED = 120;

/** A tree of so few calls is about what it prunes, so its close up keeps every cross. */
const FEW_CALLS = 100;

/** In letters. The card has the whole of a result. */
const LONGEST_RESULT = 14;

/** Of a longer path, only the end is written out. */
const MOST_CHOICES = 40;

/** @type {Problem["strategies"]} */
export const STRATEGIES = {
  program: {
    label: "Your program",
    order: "Depth first",
    pruning: "prunes what the program prunes",
    hasNoFullTree: true,
    pseudocode: "",
  },
};

/** @param {TestResult} reason The test as it is written, and then with its values. */
export function because({ test, result, fact }) {
  const isTurned = fact.replace(" not in ", " in ") === test.replace(" not in ", " in ");
  if (/ is (true|false|empty|not empty)$/.test(fact) || isTurned) return fact;
  if (/^(not )?\w+$/.test(test)) return rounded(fact);
  return `${test}${result ? "" : " is false"} (${rounded(fact)})`;
}

/** @implements {Words} */
export class Calls {
  from = 0;
  hasFreeText = true;
  nodeNoun = "call";
  treeTitle = "Tree of calls";

  /**
   * @param {import("../../setup/setup.js").Setup} setup
   * @param {Lane} [lane] Without it, only the report can be asked for.
   */
  constructor(setup, lane) {
    const report = reportOf(setup);
    this.report = report;
    this.lane = /** @type {Lane} */ (lane);
    this.subject = list.format(report?.circle ?? []) || "a program";
    this.slug = report?.function?.replace(/\W/g, "") || "python";
    /** The one that a person has picked for the picture, or "". */
    this.variable = String(setup.variable);
    this.isByLine = isByLine(setup);
    /** A class cannot look a line up by its number unless the code is in view. */
    this.citesLines = !(setup.present || setup.at) || ["code", "input"].includes(setup.panel);
    /** Why the program did not run to its end, unless it raised. */
    this.stopped = endingOf(setup) || (!report?.error && report?.stopped) || "";
    this.lines = report?.source.replace(/\s+$/, "").split(/\r\n?|\n/) ?? [];
    this.hasResults = Boolean(lane?.engine.hasResults());
    this.isRootUncounted = Boolean(lane && !isRootCall(lane));
    this.hasNoDeadEnds = ["none", "best"].includes(report?.rules[0].sign ?? "");
    const hasBounds = lane && this.#sample().some(({ bound }) => bound !== null);
    const result = this.hasResults && textOf(this.lane).standing ? "standing" : "result";
    this.treeKeys = [...(hasBounds ? ["bound"] : []), ...(this.hasResults ? [result] : [])];
    this.keepsConflicts = Boolean(
      lane && report && report.nodes <= FEW_CALLS && this.#sample().some((it) => !it.call),
    );
  }

  #sample() {
    return Array.from({ length: SAMPLED }, (_, value) => textOf(this.lane, value + 1));
  }

  hasRootReturned = () => this.lane.isDone && textOf(this.lane).result !== null;

  /** @param {string} text */
  fill = (text) => text;
  /** @param {Spot} spot */
  name = ({ value }) => {
    const { call, label } = textOf(this.lane, value);
    return call ? `the call ${call}` : label ? `the choice ${label}` : "a call";
  };
  /** @param {Spot} spot */
  action = (spot) => `is ${this.name(spot)}`;
  /** @param {Spot} spot */
  loopValue = ({ value }) => textOf(this.lane, value).label;
  /** @param {Values} values */
  vector = (values) => {
    const chosen = values.filter((value) => value !== null);
    const labels = chosen.slice(-MOST_CHOICES).map((value) => textOf(this.lane, value).label);
    return `[${chosen.length > MOST_CHOICES ? "…; " : ""}${labels.join("; ")}]`;
  };
  /** @param {number} variable */
  levelLabel = (variable) => `depth ${variable + 1}`;

  /** @type {(text: NodeText, hasReturned: boolean) => string} */
  #onNode({ bound, standing, result }, hasReturned) {
    if (!this.hasResults) return rounded(bound ?? "");
    const returned =
      hasReturned && result !== null && `→ ${shortValue(briefValue(result), LONGEST_RESULT)}`;
    return rounded([bound ?? standing, returned].filter(Boolean).join(" "));
  }

  /** @type {Words["label"]} */
  label = (mark, _, isBrief) => {
    const text = textOfMark(mark, this.lane);
    const label = this.#onNode(text, isOver(mark, this.lane));
    return isBrief && text.standing ? briefStanding(label) : label;
  };
  /** @param {Mark} mark */
  edgeLabel = (mark) => textOfMark(mark, this.lane).label;
  crossLabel = () => "";
  /** @param {Mark} mark */
  crossReason = (mark) => rounded(textOfMark(mark, this.lane).reason?.fact ?? "");

  /** @param {Mark} mark */
  nodeNotes = (mark) => {
    const { call, answer, reason } = textOfMark(mark, this.lane);
    if (!mark.parent)
      return [
        call ??
          (this.report?.nodes ? "the program: not a call" : this.report ? "no calls to draw" : ""),
      ];
    const ended = reason && isOver(mark, this.lane) ? rounded(reason.fact) : "";
    // Until the first call returns, only the recording knows which result is the best.
    const best = this.lane.isDone ? "best" : "will be best";
    const told = this.report?.rules[0].sign === "best" ? best : answer;
    return [(mark.state === "solution" && told) || "", ended];
  };

  /** @type {(text: string, mark: Mark) => string} */
  brief = (text, mark) =>
    mark.parent ? briefOf(text, textOfMark(mark, this.lane), mark.nodes === 0) : text;

  longestLabels = () => [
    "0000",
    ...this.#sample().flatMap((it) => {
      const texts = [it.label, it.answer, it.bound && it.reason?.fact];
      const briefs = texts.map((text) => briefOf(text ?? "", it, !it.call));
      return [...briefs, this.#onNode(it, true)];
    }),
  ];

  /** @param {Mark} mark */
  describe = (mark) => {
    const text = textOfMark(mark, this.lane);
    const { call, label, line, result, reason, bound } = text;
    if (mark.state === "untried") return ["Not tried yet"];
    if (!mark.parent && !call) return ["The program", "It is not a call, and is not counted"];
    if (!call)
      return [`Conflict${label && `: ${label}`}`, reason ? `Line ${line}: ${because(reason)}` : ""];
    const hasEnded = isOver(mark, this.lane);
    const rule = mark.state === "solution" && this.report?.rules[0];
    const isDecided = rule && rule.sign === "best" && this.lane.isDone;
    return [
      call,
      label && `Choice: ${label}`,
      `Depth ${mark.id.length}${line ? `, called on line ${line}` : ""}`,
      bound ? `Bound: ${bound}` : "",
      rule ? `A solution: it ${isDecided ? "is the best" : deedOf(rule, text)}` : "",
      reason && hasEnded ? `Line ${reason.line}: ${because(reason)}` : "",
      hasEnded && result !== null ? `Returned ${result}` : "",
    ];
  };

  /** @type {Words["restate"]} */
  restate = (told) => {
    const event = /** @type {import("../../../pkg/unchoose.js").AnyEvent} */ (told);
    const { type, step } = event;
    const values = "values" in event ? event.values : "value" in event ? [event.value] : [];
    const { label, call, line, result, reason, answer } = textForFile(this.lane, values.at(-1));
    const depth = "variable" in event ? event.variable + 1 : values.length;
    const shared = { type, step, depth, label, ...(call && { call }) };
    if (type === "solution") return { ...shared, number: event.number, answer };
    if (type === "backtrack") return { ...shared, result };
    return {
      ...shared,
      line,
      ...(type === "conflict" && { test: reason?.test, fact: reason?.fact }),
    };
  };
}
