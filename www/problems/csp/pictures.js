// The pictures that a model's text allows, besides its constraint graph.

/** @import { Statement } from "./statements.js" */
/** @import { Model } from "../../../pkg/unchoose.js" */

/** @typedef {{ rows: string[], columns: string[], places: number[][] }} Grid Each variable's row and column. */

/** @type {Record<string, string>} */
export const PICTURES = {
  crossword: "Crossword",
  grid: "Grid",
  table: "Table",
  graph: "Graph",
};

/** A graph of more variables is a tangle. */
export const MOST_IN_CLEAR_GRAPH = 12;

/** Fewer names, such as x1, x2, y1 and y2, may form a grid by chance. */
const FEWEST_IN_PLAIN_GRID = 8;

const [MOST_COLUMNS, MOST_ROWS] = [8, 8];

/** B3; r2c3 or x_2_3; and x23. What is not the row or the column must be the same in every name. */
const SPELLINGS = [/^()([a-z])(_?)(\d+)$/i, /^(\D+)(\d+)(\D+)(\d+)$/, /^(\D+)(\d)()(\d)$/];

/** @type {(names: string[]) => Grid | null} It may have holes, as a crossword does. */
export function gridOf(names) {
  for (const spelling of SPELLINGS) {
    const parts = names.map((name) => name.match(spelling) ?? []);
    if (!parts.every((it) => it[0] && it[1] === parts[0][1] && it[3] === parts[0][3])) continue;
    const [rows, columns] = [2, 4].map((at) =>
      [...new Set(parts.map((it) => it[at]))].sort((one, other) =>
        one.localeCompare(other, "en", { numeric: true }),
      ),
    );
    // In x10..x25 the digits are one number.
    const isRun = spelling === SPELLINGS[2] && columns.length === 10 && rows[0] !== "0";
    const isFull = 2 * names.length > rows.length * columns.length;
    if (isFull && !isRun && rows.length > 1 && columns.length > 1) {
      const places = parts.map((it) => [rows.indexOf(it[2]), columns.indexOf(it[4])]);
      return { rows, columns, places };
    }
  }
  return null;
}

/** @type {(model: Model, statements: Statement[]) => number[][] | null} Where all share a few values: the variables of each alldifferent, and then each of the rest alone. */
export function tableRowsOf({ variables, constraints }, statements) {
  const [{ values }] = variables;
  if (values.length > MOST_COLUMNS || variables.some((it) => `${it.values}` !== `${values}`))
    return null;
  const rest = new Set(variables.keys());
  const groups = statements.filter(
    ({ scope, constraints: [first, second] }) =>
      second !== undefined &&
      constraints[first].scope.length === 2 &&
      scope.every((it) => rest.has(it)) &&
      scope.every((it) => rest.delete(it)),
  );
  const rows = [...groups.map(({ scope }) => scope), ...[...rest].map((it) => [it])];
  return rows.length <= MOST_ROWS ? rows : null;
}

/** @type {(variables: number, has: Record<string, unknown>) => string[]} The best first. */
export function picturesFor(variables, has) {
  const own = Object.keys(has).filter((it) => has[it]);
  const fewest = has.crossword ? 0 : has.grid ? FEWEST_IN_PLAIN_GRID : MOST_IN_CLEAR_GRAPH + 1;
  return variables >= fewest ? [...own, "graph"] : ["graph", ...own];
}
