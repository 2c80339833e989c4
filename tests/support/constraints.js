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

/**
 * Constraints on any number of variables, each `{ scope, holds(values) }`. `lists` has each variable's values.
 */
export function modelRules(lists, constraints) {
  const others = (some, variable) =>
    upTo(lists.length).filter(
      (it) => it !== variable && some.some(({ scope }) => scope.includes(it)),
    );
  const about = (variable) => constraints.filter(({ scope }) => scope.includes(variable));
  return {
    start: lists.map(() => null),
    lists,
    constraints,
    neighbours: lists.map((_, variable) => others(about(variable), variable)),
    culprits(values, variable, value) {
      const next = values.with(variable, value);
      const broken = about(variable).filter(
        ({ scope, holds }) => scope.every((it) => next[it] !== null) && !holds(next),
      );
      return broken.length > 0 ? others(broken, variable) : null;
    },
  };
}

const openIn = (values) => upTo(values.length).filter((it) => values[it] === null);

/** The values of a variable that no move by hand has struck out. */
const listOf = ({ lists, options, struck = [] }, variable) =>
  (lists?.[variable] ?? options).filter(
    (value) => !struck.some((it) => it.variable === variable && it.value === value),
  );

/** Whether a constraint can hold, with values from these domains for its open variables. */
function canHold(constraint, values, domains) {
  const open = constraint.scope.find((it) => values[it] === null);
  if (open === undefined) return constraint.holds(values);
  return domains[open].some((value) => canHold(constraint, values.with(open, value), domains));
}

/** What forward checking leaves of each domain, or else arc consistency. */
export function domainsIn(rules, values, revisesArcs) {
  const { neighbours, clash, culprits, constraints } = rules;
  const domains = values.map((own, variable) =>
    own === null
      ? listOf(rules, variable).filter((value) => !culprits(values, variable, value))
      : [],
  );
  const isSupported = (one, value) =>
    constraints
      ? constraints.every(
          (it) => !it.scope.includes(one) || canHold(it, values.with(one, value), domains),
        )
      : neighbours[one].every(
          (other) =>
            values[other] !== null || domains[other].some((its) => !clash(one, value, other, its)),
        );
  for (let before = Infinity; revisesArcs && domains.flat().length < before; ) {
    before = domains.flat().length;
    for (const one of openIn(values))
      domains[one] = domains[one].filter((value) => isSupported(one, value));
  }
  return domains;
}

/** The rules after moves by hand, each `{ variable, value, isStruck }`. */
export const afterMoves = (rules, moves) => ({
  ...rules,
  start: rules.start.map(
    (own, variable) => moves.find((it) => it.variable === variable && !it.isStruck)?.value ?? own,
  ),
  struck: moves.filter((it) => it.isStruck),
});

/** The first of the items with the least key. */
const least = (items, keyOf) => items.reduce((best, it) => (keyOf(it) < keyOf(best) ? it : best));

/** Under arc consistency a wipeout has no `variable`, since any empty one would do. */
export function constraintEvents(rules, { strategy, heuristics = [] }) {
  const { start, neighbours, clash, culprits } = rules;
  const [events, values] = [[], [...start]];
  const emit = (type, fields) => events.push({ type, step: events.length + 1, ...fields });
  const open = () => openIn(values);
  const openNeighbours = (variable) => neighbours[variable].filter((it) => values[it] === null);
  const uses = (name) => strategy === name || heuristics.includes(name);
  let found = 0;
  const record = () => emit("solution", { number: ++found, values: [...values] });

  function lookBack() {
    const [variable] = open();
    if (variable === undefined) return record() && upTo(values.length);
    const blame = [];
    for (const value of listOf(rules, variable)) {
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

  function lookAhead() {
    if (open().length === 0) return record();
    const domains = domainsIn(rules, values, uses("arc-consistency"));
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
        domains[other].filter((its) => culprits(values.with(variable, value), other, its)),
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
