// Where queens has sentences of its own, in place of the shared ones.

import { isSame } from "../../setup/setup.js";
import { count, format } from "../../text/numbers.js";
import { capitalise, list } from "../../text/phrases.js";
import { boundOf, inFigures, inWords } from "./bound.js";
import { Conventions, squaresOf } from "./conventions.js";
import {
  attackersOf,
  blockedLines,
  blockersOf,
  boardFactsOf,
  optionsIn,
  spotOf,
  squareOf,
} from "./setup.js";

/** @import { AnyEvent, Line, Square } from "../../../pkg/unchoose.js" */
/** @import { ConstraintWords } from "../../constraints/problem.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Spot } from "../../setup/problem.js" */

/** A longer solution would not keep to its line. */
const LARGEST_QUOTED_BOARD = 16;

/**
 * "the queen in row 0 (same column) and the queen in row 2 (diagonal)"
 * @param {(Square & { line: Line | null, removed?: boolean })[]} attackers One with no line stands in the same level.
 * @param {Conventions} words
 */
function nameAttackers(attackers, words) {
  const names = attackers.map((attacker) => {
    const line = attacker.line ? words.line(attacker.line) : words.level;
    const how = line.endsWith("diagonal") ? line : `same ${line}`;
    const who = attacker.removed
      ? `the removed queen on ${words.square(attacker)}`
      : `the queen in ${words.variableName(attacker.row)}`;
    return `${who} (${how})`;
  });
  return list.format(names);
}

/** @implements {ConstraintWords} */
export class QueensWords extends Conventions {
  task = `Place ${count(this.n, "queen")} so that none attacks another.`;

  /** @type {NonNullable<ConstraintWords["sentence"]>} */
  sentence(event, lane) {
    const { scene, strategy, options } = lane;
    const node = scene.path.length === 0 ? "the root" : `node ${this.vector(scene.values)}`;
    switch (event?.type) {
      case undefined: {
        if (strategy.isBestFirst) return "Each square has a cost. Find the cheapest solution.";
        const given = optionsIn(lane).given?.length;
        return given ? `The search starts from ${count(given, "given queen")}.` : "";
      }
      case "choose":
        return options.heuristics ? "" : this.#choose(event, lane);
      case "conflict": {
        const attack = `${this.name(event)} is attacked by ${nameAttackers(attackersOf(lane), this)}.`;
        return strategy.testsChoices ? attack : `the board is full, but ${attack}`;
      }
      case "backtrack":
        return "";
      case "solution":
        return this.#solution(event.number, lane);
      case "wipeout":
        return `${this.variableName(event.variable)} has no ${options.strategy === "arc-consistency" ? "" : "free "}square left, so this board is a dead end.`;
      case "expand":
        return `${node} has the lowest bound in the frontier, ${inFigures(boundOf(lane, scene.values))}, so its children are tried.`;
      case "cut":
        return `${node} is cut: ${inWords(boundOf(lane, scene.values), this.level)}${scene.path.length < this.n ? ` = ${event.bound}, which` : ""} cannot beat the best so far, ${bestCost(lane)}.`;
    }
  }

  /** @type {(event: Extract<AnyEvent, { type: "choose" }>, lane: Lane) => string} */
  #choose(event, lane) {
    const { options, strategy, scene } = lane;
    const square = this.name(event);
    if (strategy.isBestFirst)
      return `${square} is safe, so that node joins the frontier with bound ${event.bound}. That is ${inWords(boundOf(lane, scene.values), this.level)}.`;
    if (strategy.testsChoices) return `${square} is safe, so a queen goes there.`;
    /** @type {Record<string, string>} */
    const byStrategy = {
      "brute-force": `A queen goes on ${square}, untested.`,
      permutations: `A queen goes on ${square}, untested but in a ${this.choice} of her own.`,
      "forward-checking": `${square} is still free, so a queen goes there.`,
      mrv: `No ${this.level} has fewer free squares than ${this.variableName(event.variable)}, so a queen goes on ${square}.`,
    };
    return byStrategy[options.strategy] ?? "";
  }

  /** @type {(number: number, lane: Lane) => string} */
  #solution(number, lane) {
    const board = this.n <= LARGEST_QUOTED_BOARD ? ` ${this.vector(lane.scene.values)}` : "";
    const { cost } = boardFactsOf(lane);
    if (lane.strategy.isBestFirst)
      return `the board${board} is complete, and at cost ${cost} the best so far.`;
    return `every ${this.level} has a safe queen: solution ${format(number)}${board && ` is${board}`}${cost === null ? "" : `, at cost ${cost}`}.`;
  }

  /** @type {NonNullable<ConstraintWords["undoing"]>} */
  undoing(spot, { options }) {
    return `the queen comes off ${this.name(spot)}${options.pitfall ? ", but her lines stay marked as attacked" : ""}`;
  }

  /** @param {Lane} lane */
  outcome(lane) {
    const [{ pitfall, given }, best] = [optionsIn(lane), bestCost(lane)];
    if (best !== undefined) return `The search is over: the cheapest solution costs ${best}.`;
    if (lane.scene.counts.solution > 0) return "";
    if (pitfall) return "The search is over, and it found no solution.";
    return given?.length ? "The search is over: these queens lead to no solution." : "";
  }

  /** @param {Spot} spot */
  question(spot) {
    return `Which queen attacks ${this.name(spot)}?`;
  }

  /** @type {ConstraintWords["reasons"]} */
  reasons(spot, culprits, values, lane) {
    const attackers = lane.engine.attackers(squareOf(spot)).map(spotOf);
    /** @type {(queen: Square, isRight: boolean) => ReturnType<ConstraintWords["reasons"]>[number]} */
    const reason = (queen, isRight) => ({
      label: capitalise(this.square(queen)),
      guess: `the queen on ${this.square(queen)}`,
      isRight,
      spot: spotOf(queen),
    });
    return [
      ...squaresOf(values).map((queen) => reason(queen, culprits.includes(queen.row))),
      ...boardFactsOf(lane).ghosts.map((ghost) =>
        reason(
          ghost,
          attackers.some((it) => isSame(it, spotOf(ghost))),
        ),
      ),
    ];
  }
}

/** @param {Lane} lane Under branch and bound, once there is a solution. */
const bestCost = ({ engine }) => engine.frontier(0)?.best?.bound;

/**
 * What to say while queens are placed by hand, or of a square that was clicked.
 * @type {(store: import("../../player/store.js").Store, words: Conventions) => string}
 */
export function remarkOnBoard({ inspected, isChoosingByHand, lane: first, setup }, words) {
  if (!inspected) return placingSentence(first, words);
  const [{ lane }, square] = [inspected, squareOf(inspected.spot)];
  const name = capitalise(words.square(square));
  if (lane.scene.values[square.row] === square.col) return `${name} has a queen.`;
  if (setup.panel === "predict")
    return `${name}: whether it is safe stays hidden while you predict.`;
  const attackers = nameAttackers(blockersOf(lane, square), words);
  if (attackers && isChoosingByHand)
    return `No queen can go on ${words.square(square)}: it is attacked by ${attackers}.`;
  if (attackers) return `${name} is attacked by ${attackers}.`;
  if ((boardFactsOf(lane).free[square.row] >>> square.col) & 1)
    return `${name} is safe: no queen attacks it.`;
  return `${name} is safe, but the marks of a removed queen are still on it.`;
}

/** @type {(lane: Lane, words: Conventions) => string} */
function placingSentence(lane, words) {
  const { n } = words;
  const placed = optionsIn(lane).given?.length ?? 0;
  if (placed === n) return "Every queen is placed and none attacks another: a solution.";
  if (placed === 0) return "Pick a square to put a queen on it.";
  const { row, col } = blockedLines(lane);
  const full =
    row !== undefined ? words.variableName(row) : col !== undefined && words.valueName(col);
  if (full)
    return `${capitalise(full)} has no safe square left, so this board is a dead end. Take a queen off.`;
  return `${placed} of ${n} queens placed. A dot marks each attacked square.`;
}
