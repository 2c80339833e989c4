// What the tree says of one mark in full, with the defaults for what a problem's words leave out.

/** @import { Mark } from "../draw/tree/marks.js" */
/** @import { Lane } from "../engine/lane.js" */
/** @import { Words } from "../setup/problem.js" */

/** @type {(mark: Mark, words: Words, lane: Lane) => string} */
export const edgeLabelOf = (mark, words, lane) =>
  (mark.parent && mark.state !== "untried" && words.edgeLabel?.(mark, lane)) || "";

/**
 * The lines under a cross or a node.
 * @param {Mark} mark
 * @param {Words} words
 * @param {Lane} lane
 * @param {boolean} needsChoice Nothing else says what a cross tried.
 * @param {boolean} explains With reasons and notes.
 */
export function linesUnder(mark, words, lane, needsChoice, explains) {
  const { state, nodes, parent } = mark;
  const fails = state === "conflict" || (state === "deadEnd" && parent);
  const lines = [
    state === "conflict" && (words.crossLabel?.(mark, lane) ?? (needsChoice && words.label(mark))),
    ...((explains && nodes > 0 && words.nodeNotes?.(mark, lane)) || []),
    explains && fails && words.crossReason?.(mark, lane),
  ];
  return lines.flatMap((line) => line || []);
}

/**
 * For a card or a screen reader: all that the picture may have cut or left out.
 * @type {(mark: Mark, words: Words, lane: Lane) => string[]}
 */
export function inFull(mark, words, lane) {
  const own = words.hasFreeText
    ? [edgeLabelOf(mark, words, lane), mark.nodes > 0 ? words.label(mark) : ""]
    : [];
  const under = linesUnder(mark, words, lane, false, true);
  const isBare = mark.state === "conflict" && !words.hasFreeText;
  const value = isBare && words.crossLabel?.(mark, lane);
  return [...new Set([...own, ...under])].filter((line) => line && line !== value);
}
