// Seeded models as text, each with its rules as JavaScript, and the strategies by plain recursion.

const upTo = (length) => [...Array(length).keys()];

class ByZero extends Error {}

function floored(left, right) {
  if (right === 0) throw new ByZero();
  return Math.floor(left / right);
}

/** A part of a constraint is its text, how tightly that binds, its variables, and its value. */
const part = (text, binding, operands, value) => ({
  text,
  binding,
  scope: operands.flatMap((it) => it.scope),
  value,
});
const inside = ({ text, binding }, least) => (binding < least ? `(${text})` : text);
const constant = (it) => part(String(it), 9, [], () => it);

/** Each sign with its binding. The right side is evaluated only if it is needed. */
const SIGNS = {
  "->": [1, (left, right) => !left || right()],
  or: [2, (left, right) => left || right()],
  and: [3, (left, right) => left && right()],
  "=": [5, (left, right) => left === right()],
  "!=": [5, (left, right) => left !== right()],
  "<": [5, (left, right) => left < right()],
  "<=": [5, (left, right) => left <= right()],
  ">": [5, (left, right) => left > right()],
  ">=": [5, (left, right) => left >= right()],
  "+": [6, (left, right) => left + right()],
  "-": [6, (left, right) => left - right()],
  "*": [7, (left, right) => left * right()],
  "//": [7, (left, right) => floored(left, right())],
  "%": [7, (left, right) => left - right() * floored(left, right())],
};

function infix(left, sign, right) {
  const [binding, apply] = SIGNS[sign];
  const text = [
    inside(left, binding + (sign === "->" || binding === 5)),
    sign,
    inside(right, binding + (sign !== "->")),
  ].join(" ");
  return part(text, binding, [left, right], (values) =>
    apply(left.value(values), () => right.value(values)),
  );
}

const call = (name, operands, apply) =>
  part(`${name}(${operands.map((it) => it.text).join(", ")})`, 9, operands, (values) =>
    apply(...operands.map((it) => it.value(values))),
  );

export function randomModel({ below, pick }) {
  const some = (items, count) => {
    const left = [...items];
    return upTo(count).map(() => left.splice(below(left.length), 1)[0]);
  };
  const [numeric, colours] = [3 + below(2), ["red", "green", "blue"]];
  // A large domain needs more than one word of bits.
  const domains = upTo(numeric).map((index) =>
    index === 1 && !below(6)
      ? upTo(36).map((it) => it - 8)
      : some([-3, -2, -1, 0, 1, 2, 3, 4], 1 + below(4)),
  );
  if (below(2)) domains.push(some(colours, 3), some(colours, 2));
  // Some are words of MiniZinc or Scheme.
  const names = some(["A", "B", "x1", "var", "list", "Größe", "first_fail"], domains.length);
  const variables = names.map((text, index) => ({
    ...part(text, 9, [], (values) => values[index]),
    scope: [index],
  }));
  const [numbers, named] = [variables.slice(0, numeric), variables.slice(numeric)];

  function number(depth) {
    if (depth === 0) return below(4) ? pick(numbers) : constant(below(7) - 2);
    const [left, right] = [number(below(depth)), number(below(depth))];
    const sign = pick(["+", "-", "*", "//", "%", "abs", "min", "max", "negate"]);
    if (sign === "negate") return part(`-${inside(left, 9)}`, 8, [left], (it) => -left.value(it));
    if (sign in SIGNS) return infix(left, sign, right);
    return call(sign, sign === "abs" ? [left] : [left, right], Math[sign]);
  }

  function table() {
    const columns = some(upTo(domains.length), 1 + below(3));
    const rows = upTo(1 + below(9)).map(() => columns.map((it) => pick(domains[it])));
    const tuple = (items) => (items.length > 1 ? `(${items.join(", ")})` : String(items));
    const [subjects, isIn] = [columns.map((it) => variables[it]), below(2) === 0];
    const text = `${tuple(subjects.map((it) => it.text))} ${isIn ? "in" : "not in"} {${rows.map(tuple).join(", ")}}`;
    const has = (values) => rows.some((row) => row.every((it, at) => it === values[columns[at]]));
    return part(text, 5, subjects, (values) => has(values) === isIn);
  }

  const comparison = () => pick(["=", "!=", "!=", "<", "<=", ">", ">="]);
  function truth(depth) {
    if (depth > 0 && below(4)) {
      return infix(truth(below(depth)), pick(["and", "or", "or", "->"]), truth(below(depth)));
    }
    if (depth > 0) {
      const operand = truth(depth - 1);
      return part(`not ${inside(operand, 4)}`, 4, [operand], (it) => !operand.value(it));
    }
    if (named.length > 0 && !below(4))
      return infix(named[1], pick(["=", "!="]), pick([named[0], constant(pick(colours))]));
    return below(5) ? infix(number(below(4)), comparison(), number(below(2))) : table();
  }

  /** A line, with the constraints that it counts as. */
  function statement() {
    const [first, second, third] = some(numbers, 3).map((it) => (below(4) ? it : number(1)));
    if (!below(7)) {
      const pairs = [infix(first, comparison(), second), infix(second, comparison(), third)];
      return [pairs[0].text + pairs[1].text.slice(second.text.length), pairs];
    }
    if (!below(7)) {
      const pairs = [
        [first, second],
        [first, third],
        [second, third],
      ].map(([one, other]) => infix(one, "!=", other));
      return [call("alldifferent", [first, second, third]).text, pairs];
    }
    const whole = truth(below(3));
    return [whole.text, [whole]];
  }

  const statements = upTo(1 + below(3)).map(statement);
  const constraints = statements.flatMap(([, parts]) => parts);
  const declarations = names.map((name, at) => `${name} in {${domains[at].join(", ")}}`);
  return {
    input: [...declarations, ...statements.map(([text]) => text)].join("\n"),
    domains,
    constraints: constraints.map(({ scope, value }) => ({
      scope,
      holds(values) {
        try {
          return value(values);
        } catch (error) {
          if (error instanceof ByZero) return false;
          throw error;
        }
      },
    })),
  };
}

/** Under arc consistency a wipeout has no `variable`, since any empty one would do. */
export function modelEvents({ domains, constraints }, { strategy, heuristics = [] }) {
  const [events, values, all] = [[], domains.map(() => null), upTo(domains.length)];
  const emit = (type, fields) => events.push({ type, step: events.length + 1, ...fields });
  const uses = (name) => strategy === name || heuristics.includes(name);
  const isOpen = (variable) => values[variable] === null;
  const about = (variable) => constraints.filter(({ scope }) => scope.includes(variable));
  const othersIn = (some, variable) =>
    all.filter((it) => it !== variable && some.some(({ scope }) => scope.includes(it)));
  let found = 0;
  const record = () => emit("solution", { number: ++found, values: [...values] });

  function given(variable, value, work) {
    values[variable] = value;
    const result = work();
    values[variable] = null;
    return result;
  }
  const broken = (variable, value) =>
    given(variable, value, () =>
      about(variable).filter(({ scope, holds }) => !scope.some(isOpen) && !holds(values)),
    );

  function lookBack() {
    const variable = all.find(isOpen);
    if (variable === undefined) return record() && all;
    const blame = [];
    for (const value of domains[variable]) {
      if (broken(variable, value).length > 0) {
        const culprits = othersIn(broken(variable, value), variable);
        emit("conflict", { variable, value, culprits });
        blame.push(...culprits);
        continue;
      }
      emit("choose", { variable, value });
      const below = given(variable, value, lookBack);
      const jumped = uses("backjumping") && !below.includes(variable);
      emit("backtrack", { variable, value, ...(uses("backjumping") && { jumped }) });
      if (jumped) return below;
      blame.push(...below.filter((it) => it !== variable));
    }
    return [...new Set(blame)];
  }

  function canHold(constraint, left) {
    const next = constraint.scope.find(isOpen);
    if (next === undefined) return constraint.holds(values);
    return left[next].some((value) => given(next, value, () => canHold(constraint, left)));
  }

  function narrow(left) {
    const before = left.flat().length;
    for (const constraint of constraints)
      for (const one of constraint.scope.filter(isOpen))
        left[one] = left[one].filter((it) => given(one, it, () => canHold(constraint, left)));
    if (left.flat().length < before) narrow(left);
  }

  function lookAhead() {
    const open = all.filter(isOpen);
    if (open.length === 0) return record();
    const left = all.map((it) =>
      isOpen(it) ? domains[it].filter((value) => broken(it, value).length === 0) : [],
    );
    if (uses("arc-consistency")) narrow(left);
    const empty = open.find((it) => left[it].length === 0);
    if (empty !== undefined)
      return emit("wipeout", uses("arc-consistency") ? {} : { variable: empty });
    const neighbours = (variable) => othersIn(about(variable), variable).filter(isOpen);
    const rank = (it) =>
      (uses("mrv") ? 1000 * left[it].length : 0) - (uses("degree") ? neighbours(it).length : 0);
    const variable = open.reduce((best, it) => (rank(it) < rank(best) ? it : best));
    const removedBy = (value) =>
      given(variable, value, () =>
        neighbours(variable).flatMap((it) => left[it].filter((its) => broken(it, its).length > 0)),
      ).length;
    if (uses("lcv")) left[variable].sort((one, other) => removedBy(one) - removedBy(other));
    for (const value of left[variable]) {
      emit("choose", { variable, value });
      given(variable, value, lookAhead);
      emit("backtrack", { variable, value });
    }
  }

  // A false constraint on no variable leaves nothing to try.
  if (constraints.some(({ scope, holds }) => scope.length === 0 && !holds(values))) return events;
  if (uses("backtracking") || uses("backjumping")) lookBack();
  else lookAhead();
  return events;
}
