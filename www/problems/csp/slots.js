// Words as values, and tables of the pairs that agree on a letter, make a crossword.

/** @import { Model } from "../../../pkg/unchoose.js" */

/** @typedef {{ row: number, column: number, isDown: boolean, length: number }} Slot Where a variable's word stands. */

/** @type {(slot: Slot, letter: number) => number[]} Its row and column. */
export const squareOf = ({ row, column, isDown }, letter) =>
  isDown ? [row + letter, column] : [row, column + letter];

/** @type {(text: string) => number[] | undefined} The two places at which every pair of a table has the same letter. */
function crossingIn(text) {
  if (!/^\([^()]*\) ?(in|∈) ?\{[^{}]*\}$/.test(text)) return undefined;
  const [, ...pairs] = text.matchAll(/\( ?"?([^(),"]+?)"? ?, ?"?([^(),"]+?)"? ?\)/g);
  const [, first = "", second = ""] = pairs[0] ?? [];
  return [...first]
    .flatMap((_, one) => [...second].map((_, other) => [one, other]))
    .find(([one, other]) => pairs.every((it) => it[1][one] && it[1][one] === it[2][other]));
}

/** @type {(model: Model) => Slot[] | null} Unless the crossings do not make one grid. */
export function slotsOf({ variables, constraints }) {
  const lengths = variables.map(({ values }) => String(values[0]).length);
  const hasWords = variables.every(({ values }, at) =>
    values.every((it) => typeof it === "string" && it.length === lengths[at] && it.length > 1),
  );
  if (!hasWords) return null;
  const crossings = constraints.flatMap(({ scope, text }) => {
    const letters = scope.length === 2 && crossingIn(text);
    return letters ? [[0, 1].map((end) => [scope[end], letters[end]])] : [];
  });
  /** @type {Map<number, Slot>} */
  const placed = new Map([[0, { row: 0, column: 0, isDown: false, length: lengths[0] }]]);
  const ways = crossings.flatMap(([one, other]) => [one.concat(other), other.concat(one)]);
  for (const [variable, slot] of placed) {
    for (const [, letter, other, back] of ways.filter(([from]) => from === variable)) {
      const [[row, column], isDown] = [squareOf(slot, letter), !slot.isDown];
      const [top, left] = squareOf({ ...slot, row, column, isDown }, -back);
      const own = { row: top, column: left, isDown, length: lengths[other] };
      if (!placed.has(other)) placed.set(other, own);
      if (JSON.stringify(placed.get(other)) !== JSON.stringify(own)) return null;
    }
  }
  const slots = variables.flatMap((_, at) => placed.get(at) ?? []);
  const squares = slots.flatMap((it) => Array.from(it, (_, at) => `${squareOf(it, at)}`));
  // Words may share a square only where a table says so.
  const shared = squares.length - new Set(squares).size;
  if (slots.length < Math.max(2, variables.length) || shared !== crossings.length) return null;
  const [top, left] = [0, 1].map((axis) => Math.min(...slots.map((it) => squareOf(it, 0)[axis])));
  return slots.map((it) => ({ ...it, row: it.row - top, column: it.column - left }));
}
