// What the page calls each type of event. The module and exported traces keep the engine's names.

/** @param {string} type */
export const eventName = (type) => (type === "wipeout" ? "dead end" : type);

/**
 * A row of the trace after its step, for people to read.
 * @type {(row: import("../../pkg/unchoose.js").Row, lane: import("../engine/lane.js").Lane, words: import("../setup/problem.js").Words) => string[]}
 */
export const cellsShown = (row, { problem, strategy }, words) =>
  problem.lessons
    .traceCells(row, strategy, words)
    .map((text) => (text === row.event.type ? eventName(text) : text));
