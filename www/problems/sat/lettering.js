// How large the clauses are written. The letters shrink before a name is cut.

import { clamp } from "../../draw/geometry.js";
import { shortNames, textWidth } from "../../draw/measure.js";
import { TEXT_SIZE } from "../../draw/shapes.js";
import { remembering } from "../../setup/input.js";

/** @import { Cnf } from "../../../pkg/unchoose.js" */

const BOLD = { bold: true };

/** A row this wide also says what state its clause is in. */
const ROOMY = 300;

/** Names are cut to make room for this many literals, but not to less than this width. */
const [WHOLE_LITERALS, SHORTEST_NAME] = [3, 44];

/** The room to say how many literals are left off. */
const REST = 40;

/** Names that differ less than this in width share one, so that literals stand in columns. */
const ALIKE = 16;

/** @type {(formula: Cnf, names: string[], size: number, isRoomy: boolean) => { start: number, end: number, gap: number, slotOf: (literal: number) => number }} */
function spacing({ clauses }, names, size, isRoomy) {
  const widths = names.map(
    (name) => textWidth(`¬${name}`, size, BOLD) + size * (isRoomy ? 0.7 : 0.45),
  );
  const widest = Math.max(...widths);
  const isEven = widest - Math.min(...widths) < ALIKE;
  return {
    start: textWidth(String(clauses.length)) + 12,
    end: isRoomy ? textWidth("falsified", TEXT_SIZE, BOLD) + 12 : 4,
    gap: size * (isRoomy ? 1.2 : 0.9),
    slotOf: (literal) => (isEven ? widest : widths[Math.abs(literal) - 1]),
  };
}

/** @type {(formula: Cnf, spaces: ReturnType<typeof spacing>, literals: number) => number} Of the widest row, with at most so many literals. */
const widestRow = ({ clauses }, { start, end, gap, slotOf }, literals) =>
  clauses.reduce((most, clause) => {
    const row = clause
      .slice(0, literals)
      .reduce((sum, it) => sum + slotOf(it) + gap, start + end - gap);
    return Math.max(most, row + (clause.length > literals ? REST : 0));
  }, 0);

/** @type {(formula: Cnf, literals: number) => number} The width in which no name is cut. */
export const widthFor = (formula, literals) =>
  clamp(
    Math.ceil(widestRow(formula, spacing(formula, formula.names, TEXT_SIZE, true), literals)) + 1,
    ROOMY,
    1200,
  );

export const letteringOf = remembering(
  (/** @type {Cnf} */ formula, /** @type {number} */ width, /** @type {number} */ cell) => {
    const isRoomy = width >= ROOMY;
    /** @param {number} size A high row takes a long clause on several lines. */
    const linesAt = (size) => Math.max(1, Math.floor((cell - 4) / (size * 1.6 + 2)));
    let [size, names] = [
      isRoomy ? Math.floor(clamp(cell * 0.42, TEXT_SIZE, 22)) : TEXT_SIZE,
      formula.names,
    ];
    /** @param {number} literals */
    const overflows = (literals) =>
      widestRow(formula, spacing(formula, names, size, isRoomy), literals) > width;
    while (size > TEXT_SIZE && overflows(Infinity)) size = Math.max(TEXT_SIZE, size - 2);
    const needsCut = () => {
      const spaces = spacing(formula, names, size, isRoomy);
      const longest = Math.max(...names.map((_, at) => spaces.slotOf(at + 1)));
      return linesAt(size) > 1
        ? spaces.start + spaces.gap + longest + REST + spaces.end > width
        : overflows(WHOLE_LITERALS);
    };
    for (let most = width; most >= SHORTEST_NAME && needsCut(); most *= 0.9)
      names = shortNames(formula.names, (name) => textWidth(name, size, BOLD) <= most);
    const spaces = spacing(formula, names, size, isRoomy);
    return {
      ...spaces,
      isRoomy,
      size,
      names,
      lines: linesAt(size),
      room: width - spaces.start - spaces.end,
    };
  },
);
