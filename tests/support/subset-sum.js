/** The events of subset sum by plain recursion, straight from its rules. */
export function subsetSumEvents(numbers, target, strategy = "backtracking") {
  const [events, values] = [[], []];
  const emit = (type, fields) => events.push({ type, step: events.length + 1, ...fields });
  const total = (list) => list.reduce((sum, number) => sum + number, 0);
  let found = 0;

  function reasonAgainst(sum, later) {
    if (sum === target) return null;
    if (sum + total(later) < target) return "short";
    return sum + (later.length > 0 ? Math.min(...later) : 0) > target ? "over" : null;
  }

  function explore(sum) {
    const [variable, prunes] = [values.length, strategy === "backtracking"];
    if (sum === target && (prunes || variable === numbers.length))
      return emit("solution", { number: ++found, values: numbers.map((_, at) => values[at] ?? 0) });
    if (variable === numbers.length)
      return emit("conflict", {
        variable: variable - 1,
        value: values.at(-1),
        reason: reasonAgainst(sum, []),
      });
    for (const value of [1, 0]) {
      const next = sum + value * numbers[variable];
      const reason = prunes && reasonAgainst(next, numbers.slice(variable + 1));
      if (reason) {
        emit("conflict", { variable, value, reason });
        continue;
      }
      values.push(value);
      emit("choose", { variable, value });
      explore(next);
      values.pop();
      emit("backtrack", { variable, value });
    }
  }
  explore(0);
  return events;
}
