// A model's constraints as the person wrote them: an alldifferent is one, and not its pairs.

/** @import { Model, ModelPlace } from "../../../pkg/unchoose.js" */

/**
 * @typedef {object} Statement
 * @property {number[]} constraints
 * @property {number[]} scope
 * @property {string} text
 * @property {number} line
 * @property {number} number Among the statements, from 1.
 */

/** @type {(lines: string[], place: ModelPlace) => string} */
const textAt = (lines, { line, column, endLine, endColumn }) =>
  lines
    .slice(line - 1, endLine)
    .map((it, at) =>
      it.slice(at === 0 ? column - 1 : 0, line + at === endLine ? endColumn - 1 : undefined).trim(),
    )
    .join(" ");

/** @type {(model: Model, source: string) => Statement[]} The pairs of a chain stay apart. */
export function statementsOf({ constraints }, source) {
  const lines = source.split(/\r\n|[\r\n]/);
  /** @type {Map<string, number[]>} */
  const together = new Map();
  for (const [index, { place }] of constraints.entries()) {
    const key = `${place.line} ${place.column} ${place.endColumn}`;
    if (!together.get(key)?.push(index)) together.set(key, [index]);
  }
  return [...together.values()].map((own, index) => {
    const { text, place } = constraints[own[0]];
    return {
      constraints: own,
      scope: [...new Set(own.flatMap((it) => constraints[it].scope))],
      text: own.length > 1 ? textAt(lines, place) : text,
      line: place.line,
      number: index + 1,
    };
  });
}
