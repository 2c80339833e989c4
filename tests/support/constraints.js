// The shared strategies by plain recursion, straight from their rules. Nothing is kept between nodes.

const upTo = (length) => [...Array(length).keys()];

/** A problem whose rules each hold between two variables. */
function pairwise(start, options, areNeighbours, clash) {
  const neighbours = start.map((_, one) =>
    upTo(start.length).filter((other) => other !== one && areNeighbours(one, other)),
  );
  const culprits = (values, variable, value) => {
    const found = neighbours[variable].filter(
      (other) => values[other] !== null && clash(variable, value, other, values[other]),
    );
    return found.length > 0 ? found : null;
  };
  return { start, options, neighbours, clash, culprits };
}

const isSame = (_one, value, _other, its) => value === its;

export const queensRules = (n, given = []) =>
  pairwise(
    upTo(n).map((row) => given.find((queen) => queen.row === row)?.col ?? null),
    upTo(n),
    () => true,
    (row, col, other, its) => col === its || Math.abs(row - other) === Math.abs(col - its),
  );

export const colouringRules = (vertices, edges, colours) =>
  pairwise(
    Array(vertices).fill(null),
    upTo(colours),
    (one, other) => edges.some((ends) => ends.includes(one) && ends.includes(other)),
    isSame,
  );

export function sudokuRules(cells) {
  const side = Math.sqrt(cells.length);
  const [high, wide] = { 4: [2, 2], 6: [2, 3], 9: [3, 3] }[side];
  const unitsOf = (cell) => {
    const [row, col] = [Math.floor(cell / side), cell % side];
    return [row, col, `${Math.floor(row / high)} ${Math.floor(col / wide)}`];
  };
  return pairwise(
    cells.map((digit) => digit || null),
    upTo(side).map((index) => index + 1),
    (one, other) => unitsOf(one).some((unit, kind) => unit === unitsOf(other)[kind]),
    isSame,
  );
}

export const satRules = (variables, clauses) => ({
  start: Array(variables).fill(null),
  options: [1, 0],
  culprits(values, variable, value) {
    const indexOf = (literal) => Math.abs(literal) - 1;
    const isFalse = (literal) =>
      (indexOf(literal) === variable ? value : values[indexOf(literal)]) === Number(literal < 0);
    const clause = clauses.find((it) => it.every(isFalse));
    return clause
      ? upTo(variables).filter((it) => it !== variable && clause.map(indexOf).includes(it))
      : null;
  },
});

/** The first of the items with the least key. */
const least = (items, keyOf) => items.reduce((best, it) => (keyOf(it) < keyOf(best) ? it : best));

/** Under arc consistency a wipeout has no `variable`, since any empty one would do. */
export function constraintEvents(rules, { strategy, heuristics = [] }) {
  const { start, options, neighbours, clash, culprits } = rules;
  const [events, values] = [[], [...start]];
  const emit = (type, fields) => events.push({ type, step: events.length + 1, ...fields });
  const open = () => upTo(values.length).filter((it) => values[it] === null);
  const openNeighbours = (variable) => neighbours[variable].filter((it) => values[it] === null);
  const uses = (name) => strategy === name || heuristics.includes(name);
  let found = 0;
  const record = () => emit("solution", { number: ++found, values: [...values] });

  function lookBack() {
    const [variable] = open();
    if (variable === undefined) return record() && upTo(values.length);
    const blame = [];
    for (const value of options) {
      const against = culprits(values, variable, value);
      if (against) {
        emit("conflict", { variable, value, culprits: against });
        if (!clash) blame.push(...against);
        else if (against.every((it) => start[it] === null)) blame.push(against[0]);
        continue;
      }
      values[variable] = value;
      emit("choose", { variable, value });
      const below = lookBack();
      values[variable] = null;
      const jumped = uses("backjumping") && !below.includes(variable);
      emit("backtrack", { variable, value, ...(uses("backjumping") && { jumped }) });
      if (jumped) return below;
      blame.push(...below.filter((it) => it !== variable));
    }
    return [...new Set(blame)];
  }

  function narrow(domains) {
    const before = domains.flat().length;
    for (const one of open())
      for (const other of openNeighbours(one))
        domains[one] = domains[one].filter((value) =>
          domains[other].some((its) => !clash(one, value, other, its)),
        );
    if (domains.flat().length < before) narrow(domains);
  }

  function lookAhead() {
    if (open().length === 0) return record();
    const domains = values.map((own, variable) =>
      own === null ? options.filter((value) => !culprits(values, variable, value)) : [],
    );
    if (uses("arc-consistency")) narrow(domains);
    const empty = open().find((it) => domains[it].length === 0);
    if (empty !== undefined)
      return emit("wipeout", uses("arc-consistency") ? {} : { variable: empty });
    const variable = least(
      open(),
      (it) =>
        (uses("mrv") ? 1000 * domains[it].length : 0) -
        (uses("degree") ? openNeighbours(it).length : 0),
    );
    const removedBy = (value) =>
      openNeighbours(variable).flatMap((other) =>
        domains[other].filter((its) => clash(variable, value, other, its)),
      ).length;
    if (uses("lcv")) domains[variable].sort((one, other) => removedBy(one) - removedBy(other));
    for (const value of domains[variable]) {
      values[variable] = value;
      emit("choose", { variable, value });
      lookAhead();
      values[variable] = null;
      emit("backtrack", { variable, value });
    }
  }

  if (uses("backtracking") || uses("backjumping")) lookBack();
  else lookAhead();
  return events;
}
