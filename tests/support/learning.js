// A plain clause-learning solver and a proof checker. Neither shares anything with the engine: they
// read every clause at every step, and find the implication point by its definition.

export const dimacs = ({ variables, clauses }) =>
  `p cnf ${variables} ${clauses.length}\n${clauses.map((it) => [...it, 0].join(" ")).join("\n")}`;

const upTo = (length) => [...Array(length).keys()];

/** With repeated literals and tautologies where the dice give them. */
export const randomFormula = ({ below }, variables, count, lengthOf = () => 3) => ({
  variables,
  clauses: upTo(count).map(() =>
    upTo(lengthOf()).map(() => (1 + below(variables)) * (below(2) ? 1 : -1)),
  ),
});

/** One bird more than holes. */
export function pigeons(holes) {
  const sits = (bird, hole) => bird * holes + hole + 1;
  const birds = upTo(holes + 1);
  const apart = upTo(holes).flatMap((hole) =>
    birds.flatMap((bird) => upTo(bird).map((other) => [-sits(other, hole), -sits(bird, hole)])),
  );
  const housed = birds.map((bird) => upTo(holes).map((hole) => sits(bird, hole)));
  return { variables: birds.length * holes, clauses: [...apart, ...housed] };
}

/** The edges of a ring-shaped ladder. An odd number is true at one corner, an even one at the rest. */
export function parityLadder(rungs) {
  const edge = (rung, kind) => 3 * (rung % rungs) + kind + 1;
  const clauses = upTo(2 * rungs).flatMap((corner) => {
    const [rung, side] = [corner >> 1, 1 + (corner & 1)];
    const edges = [edge(rung, 0), edge(rung, side), edge(rung + 1, side)];
    return upTo(8)
      .filter((bits) => ((bits ^ (bits >> 1) ^ (bits >> 2)) & 1) !== Number(corner === 0))
      .map((bits) => edges.map((it, at) => ((bits >> at) & 1 ? -it : it)));
  });
  return { variables: 3 * rungs, clauses };
}

/** The latest value that lies on every path from the decision to the conflict, and its cut. */
function firstUipClause(conflict, trail) {
  const entryOf = (literal) => trail.find((it) => it.literal === -literal);
  const { level } = trail.at(-1);
  const cutAt = (point) => {
    const [sources, seen] = [[], new Set()];
    const visit = (literal) => {
      const entry = entryOf(literal);
      if (!entry || seen.has(entry)) return;
      seen.add(entry);
      if (entry === point || entry.level < level || !entry.reason) sources.push(literal);
      else entry.reason.forEach(visit);
    };
    conflict.forEach(visit);
    return sources;
  };
  const isAlone = (point) => {
    const latest = cutAt(point).filter((it) => entryOf(it).level === level);
    return latest.length === 1 && latest[0] === -point.literal;
  };
  const clause = cutAt(trail.findLast(isAlone)).sort((a, b) => Math.abs(a) - Math.abs(b));
  const levels = clause.map((it) => entryOf(it).level).filter((it) => it < level);
  return { clause, level: Math.max(0, ...levels) };
}

export function learningEvents({ variables, clauses: given }, isByActivity = false) {
  const clauses = given.map((clause) => [...new Set(clause)]);
  const [events, trail, truths] = [[], [], new Set()];
  let activity = upTo(variables).map(() => 0);
  const tell = (type, fields) => events.push({ type, step: events.length + 1, ...fields });
  const spot = (literal) => ({ variable: Math.abs(literal) - 1, value: Number(literal > 0) });
  const notFalse = (clause) => clause.filter((it) => !truths.has(-it));
  const choose = (literal, level, reason) => {
    trail.push({ literal, level, reason });
    truths.add(literal);
    tell("choose", { ...spot(literal), level, reason });
  };
  while (!given.some(({ length }) => length === 0)) {
    const level = trail.at(-1)?.level ?? 0;
    const unmet = clauses.filter((clause) => !clause.some((it) => truths.has(it)));
    const [conflict, unit] = [0, 1].map((left) => unmet.find((it) => notFalse(it).length === left));
    const open = upTo(variables).filter((it) => !truths.has(it + 1) && !truths.has(-it - 1));
    if (conflict) {
      tell("conflict", { clause: conflict });
      const learned = level > 0 ? firstUipClause(conflict, trail) : { clause: [], level };
      tell("learn", learned);
      if (level === 0) break;
      clauses.push(learned.clause);
      const isIn = (variable) => learned.clause.some((it) => Math.abs(it) === variable + 1);
      activity = activity.map((it, variable) => it * 0.95 + Number(isIn(variable)));
      while (trail.at(-1)?.level > learned.level) {
        const { literal } = trail.pop();
        truths.delete(literal);
        tell("backtrack", spot(literal));
      }
    } else if (unit) {
      choose(notFalse(unit)[0], level, unit);
    } else if (open.length > 0) {
      if (isByActivity) open.sort((one, other) => activity[other] - activity[one]);
      choose(open[0] + 1, level + 1, null);
    } else {
      const values = upTo(variables).map((it) => Number(truths.has(it + 1)));
      tell("solution", { number: 1, values });
      break;
    }
  }
  return events;
}

/** Whether unit propagation finds a false clause once every literal of `claim` is false. */
function follows(claim, clauses) {
  const truths = new Set(claim.map((it) => -it));
  for (let known = -1; known < truths.size; ) {
    known = truths.size;
    for (const clause of clauses) {
      const left = clause.filter((it) => !truths.has(-it));
      if (left.length === 0) return true;
      if (left.every((it) => it === left[0])) truths.add(left[0]);
    }
  }
  return false;
}

/** The first of the claims that does not follow from the clauses and the claims before it, or -1. */
export const firstUnfounded = (claims, clauses) =>
  claims.findIndex((claim, at) => !follows(claim, [...clauses, ...claims.slice(0, at)]));

/** @param {string} text A DRAT file with no deletions. */
export const readProof = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => {
      if (!/^(-?[1-9]\d* )*0$/.test(line)) throw new Error(`"${line}" is no line of DRAT`);
      return line.split(" ").slice(0, -1).map(Number);
    });
