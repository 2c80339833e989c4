// One plain sentence for each step.

import { chooseSentence, jumpSentence } from "../../constraints/reasons.js";
import { count, format } from "../../text/numbers.js";
import { capitalise, list } from "../../text/phrases.js";
import { optionsIn, sceneOf, spotOf, squareOf } from "./setup.js";
import { STRATEGIES } from "./strategies.js";

/** @import { Event, Line, Square } from "../../../pkg/unchoose.js" */
/** @import { Lane } from "../../engine/lane.js" */
/** @import { Conventions } from "./conventions.js" */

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
      : `the queen in ${words.levelAt(attacker.row)}`;
    return `${who} (${how})`;
  });
  return list.format(names);
}

/**
 * @param {Lane} lane
 * @param {Conventions} words
 */
export function sentenceOf(lane, words) {
  const { event, done } = sceneOf(lane).state;
  if (!event) return opening(lane);
  const sentence = capitalise(describe(event, lane, words));
  return done ? `${sentence} ${closing(lane)}` : sentence;
}

/**
 * The queens that leave no room on a square. One with no line stands in its level.
 * @type {(lane: Lane, square: Square) => (Square & { line: Line | null })[]}
 */
export const blockersOf = (lane, square) =>
  lane.engine.blockers(square).map(({ queen, line }) => ({ ...queen, line }));

/**
 * What to say while queens are placed by hand, or of a square that was clicked.
 * @type {(store: import("../../player/store.js").Store, words: Conventions) => string}
 */
export function remarkOnBoard({ inspected, isPlacing, lane: first, setup }, words) {
  if (!inspected) return placingSentence(optionsIn(first).given?.length ?? 0, words.n);
  const [{ lane }, square] = [inspected, squareOf(inspected.spot)];
  const name = capitalise(words.square(square));
  const { state, free } = sceneOf(lane);
  if (state.queens[square.row] === square.col) return `${name} has a queen.`;
  if (setup.panel === "predict")
    return `${name}: whether it is safe stays hidden while you predict.`;
  const attackers = nameAttackers(blockersOf(lane, square), words);
  if (attackers && isPlacing)
    return `No queen can go on ${words.square(square)}: it is attacked by ${attackers}.`;
  if (attackers) return `${name} is attacked by ${attackers}.`;
  if ((free[square.row] >>> square.col) & 1) return `${name} is safe: no queen attacks it.`;
  return `${name} is safe, but the bits of a removed queen still mark it.`;
}

/** @type {(placed: number, n: number) => string} */
function placingSentence(placed, n) {
  if (placed === n) return "Every queen is placed and none attacks another: a solution.";
  if (placed === 0) return "Pick a square to put a queen on it.";
  return `${placed} of ${n} queens placed. A dot marks each attacked square.`;
}

/** @param {Lane} lane */
function opening(lane) {
  const [options, { strategy }] = [optionsIn(lane), lane];
  const given = options.given?.length ?? 0;
  if (strategy.isBestFirst) return "Each square has a cost. Find the cheapest solution.";
  if (given > 0) return `The search starts from ${count(given, "given queen")}.`;
  return `Place ${count(options.n, "queen")} so that none attacks another.`;
}

/** @param {Lane} lane */
function closing(lane) {
  const [options, { scene, engine }] = [optionsIn(lane), lane];
  const found = scene.counts.solution;
  const best = engine.frontier(0)?.best;
  if (best) return `The search is over: the cheapest solution costs ${best.bound}.`;
  if (found > 0) return `The search is over: ${count(found, "solution")}.`;
  if (options.pitfall) return "The search is over, and it found no solution.";
  return `The search is over: ${options.given?.length ? "these queens lead to" : "there is"} no solution.`;
}

/**
 * @param {Event} event
 * @param {Lane} lane
 * @param {Conventions} words
 */
function describe(event, lane, words) {
  const [scene, strategy] = [sceneOf(lane), STRATEGIES[lane.options.strategy]];
  switch (event.type) {
    case "choose":
      if (!strategy.choose || lane.options.heuristics)
        return chooseSentence(lane, spotOf(event), words);
      return words
        .fill(strategy.choose)
        .replace("{square}", words.square(event))
        .replace("{own level}", words.levelAt(event.row))
        .replace("{bound}", String(event.bound));
    case "conflict": {
      const attack = `${words.square(event)} is attacked by ${nameAttackers(event.attackers, words)}.`;
      return strategy.testsChoices ? attack : `the board is full, but ${attack}`;
    }
    case "backtrack": {
      if (lane.scene.jump) return jumpSentence(lane, words);
      const leaves = `the queen comes off ${words.square(event)}`;
      const bits = lane.options.pitfall ? ", but her bits stay in the masks" : "";
      if (scene.cause?.type === "exhausted") {
        return `${words.levelAt(scene.cause.row)} ran out of squares, so ${leaves}${bits}.`;
      }
      const reason =
        scene.cause?.type === "solution" ? "a solution was just recorded" : "that was a dead end";
      return `${reason}, so ${leaves}${bits}.`;
    }
    case "solution": {
      const board = scene.state.n <= 16 ? ` ${words.vector(event.queens)}` : "";
      if (strategy.isBestFirst)
        return `the board${board} is complete, and at cost ${event.cost} the best so far.`;
      const cost = event.cost === undefined ? "" : `, at cost ${event.cost}`;
      return `every ${words.level} has a safe queen: solution ${format(event.number)}${board && ` is${board}`}${cost}.`;
    }
    case "wipeout":
      return `${words.levelAt(event.row)} has no ${lane.options.strategy === "arc-consistency" ? "" : "free "}square left, so this board is a dead end.`;
    case "expand":
      return `${nameNode(event, words)} has the lowest bound in the frontier, ${event.bound}, so its children are tried.`;
    case "cut": {
      const best = lane.engine.frontier(0)?.best?.bound;
      return `${nameNode(event, words)} is cut: its bound of ${event.bound} cannot beat the best cost, ${best}.`;
    }
  }
}

/**
 * @param {Extract<Event, { type: "expand" | "cut" }>} event
 * @param {Conventions} words
 */
function nameNode({ queens }, words) {
  return queens[0] === null ? "the root" : `node ${words.vector(queens)}`;
}
