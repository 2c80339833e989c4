// The engine's nodes, conflicts and untried choices as objects.

/** @import { NodeState } from "../../../pkg/unchoose.js" */

/**
 * @typedef {object} Mark See `NodeSummary` in `src/search/tree_cursor.rs`.
 * @property {string} id One character for each choice from the root, so its length is its depth.
 * @property {Mark | null} parent
 * @property {number} x In the units of the layout that it came from.
 * @property {number} choice
 * @property {number} variable
 * @property {number} value
 * @property {NodeState} state
 * @property {number} order
 * @property {number} nodes At or below it; 0 unless it was chosen.
 * @property {number} solutions
 * @property {number | null} bound
 * @property {string | null} label See `Puzzle::label`.
 * @property {boolean} [isAtEnd] It is of the finished tree, whatever the step.
 */

/** @type {NodeState[]} As they are declared. */
const STATES = ["untried", "conflict", "waiting", "explored", "solution", "deadEnd", "cut"];

const FIELDS = 11;
const FIRST_LETTER = "0".charCodeAt(0);

/** @type {(id: string, choice: number) => string} */
export const childId = (id, choice) => id + String.fromCharCode(FIRST_LETTER + choice);

/** @param {string} id */
export const choicesOf = (id) => [...id].map((letter) => letter.charCodeAt(0) - FIRST_LETTER);

/**
 * Reads what `with_marks` in `src/wasm/tree.rs` wrote.
 * @param {Float64Array} numbers
 */
export function readMarks(numbers) {
  /** @type {Mark[]} */
  const marks = [];
  for (let at = 0; at < numbers.length; at += FIELDS + Math.max(0, numbers[at + 10])) {
    const parent = numbers[at] < 0 ? null : marks[numbers[at]];
    const [choice, letters] = [numbers[at + 2], numbers[at + 10]];
    marks.push({
      id: parent ? childId(parent.id, choice) : "",
      parent,
      x: numbers[at + 1],
      choice,
      variable: numbers[at + 3],
      value: numbers[at + 9],
      state: STATES[numbers[at + 4]],
      order: numbers[at + 5],
      nodes: numbers[at + 6],
      solutions: numbers[at + 7],
      bound: numbers[at + 8] < 0 ? null : numbers[at + 8],
      label:
        letters < 0
          ? null
          : String.fromCodePoint(...numbers.subarray(at + FIELDS, at + FIELDS + letters)),
    });
  }
  return marks;
}

/** @param {import("../../engine/lane.js").Lane} lane The id of the mark of a student's first mistake. */
export const faultyId = ({ faultyMark: it }) =>
  it && (it.choice === undefined ? it.node : childId(it.node, it.choice));

/**
 * The id of the mark that the latest event is about.
 * @type {(lane: import("../../engine/lane.js").Lane, showsConflicts: boolean) => string}
 */
export const currentId = ({ scene: { node, child, kind } }, showsConflicts) =>
  child && (showsConflicts || kind !== "conflict") ? childId(node, child.choice) : node;
