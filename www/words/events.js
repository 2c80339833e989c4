// What the page calls each type of event. The module and exported traces keep the engine's names.

/** @type {(type: string, problem: import("../setup/problem.js").Problem) => string} */
export const eventName = (type, { narration }) =>
  narration.phrases.events?.[type] ?? (type === "wipeout" ? "dead end" : type);

/**
 * A row of the trace after its step, for people to read.
 * @type {(row: import("../../pkg/unchoose.js").Row, lane: import("../engine/lane.js").Lane, words: import("../setup/problem.js").Words) => string[]}
 */
export const cellsShown = (row, { problem, strategy }, words) =>
  problem.lessons
    .traceCells(row, strategy, words)
    .map((text) => (text === row.event.type ? eventName(text, problem) : text));
