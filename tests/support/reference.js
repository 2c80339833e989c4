// Plain recursive solvers that share nothing with the engine. They keep whole traces and no masks.

function lineBetween(a, b) {
  if (a.col === b.col) return "column";
  if (a.row - a.col === b.row - b.col) return "diagonal";
  if (a.row + a.col === b.row + b.col) return "antidiagonal";
  return null;
}

function attackersOf(square, queens) {
  return queens
    .filter((queen) => lineBetween(queen, square))
    .map((queen) => ({ ...queen, line: lineBetween(queen, square) }))
    .sort((a, b) => a.row - b.row || a.col - b.col);
}

const upTo = (n) => Array.from({ length: n }, (_, index) => index);
const placement = (n, queens) =>
  upTo(n).map((row) => queens.find((q) => q.row === row)?.col ?? null);
const costOf = (queens, costs) => queens.reduce((sum, { row, col }) => sum + costs[row][col], 0);

function depthFirst({ n, strategy = "backtracking", given = [], costs, pitfall }, emit) {
  const ghosts = [];
  const looksAhead = strategy === "forward-checking" || strategy === "mrv";
  let number = 0;

  function finish(queens) {
    for (const queen of queens.toSorted((a, b) => a.row - b.row)) {
      const attackers = attackersOf(
        queen,
        queens.filter(({ row }) => row < queen.row),
      );
      if (attackers.length > 0) return emit(queens, { type: "conflict", ...queen, attackers });
    }
    const solution = { type: "solution", number: ++number, queens: placement(n, queens) };
    emit(queens, costs ? { ...solution, cost: costOf(queens, costs) } : solution);
  }

  function explore(queens) {
    const empty = upTo(n).filter((row) => !queens.some((queen) => queen.row === row));
    if (empty.length === 0) return finish(queens);
    const room = (row) => upTo(n).filter((col) => !attackersOf({ row, col }, queens).length).length;
    const wiped = looksAhead ? empty.find((row) => room(row) === 0) : undefined;
    if (wiped !== undefined) return emit(queens, { type: "wipeout", row: wiped });
    const [row] = strategy === "mrv" ? empty.toSorted((a, b) => room(a) - room(b)) : empty;
    for (const col of upTo(n)) {
      const attackers = attackersOf({ row, col }, [...queens, ...ghosts]);
      if (looksAhead && attackers.length > 0) continue;
      if (strategy === "permutations" && queens.some((queen) => queen.col === col)) continue;
      if (strategy === "backtracking" && attackers.length > 0) {
        emit(queens, { type: "conflict", row, col, attackers });
        continue;
      }
      emit([...queens, { row, col }], { type: "choose", row, col });
      explore([...queens, { row, col }]);
      if (pitfall) ghosts.push({ row, col, removed: true });
      emit(queens, { type: "backtrack", row, col });
    }
  }
  explore(given);
}

function bestFirst({ n, costs }, emit) {
  const boundOf = (queens) =>
    costs.slice(queens.length).reduce((sum, row) => sum + Math.min(...row), costOf(queens, costs));
  const whole = (type, queens) =>
    emit(queens, { type, queens: placement(n, queens), bound: boundOf(queens) });
  let best = Infinity;
  let number = 0;

  // The sort is stable, so the older node wins a tie.
  function search(frontier) {
    if (frontier.length === 0) return;
    const [node, ...rest] = frontier.toSorted(
      (a, b) => boundOf(a) - boundOf(b) || b.length - a.length,
    );
    const isCut = boundOf(node) >= best;
    whole(isCut ? "cut" : "expand", node);
    for (const col of isCut ? [] : upTo(n)) {
      const square = { row: node.length, col };
      const child = [...node, square];
      const attackers = attackersOf(square, node);
      if (attackers.length > 0) emit(node, { type: "conflict", ...square, attackers });
      else if (boundOf(child) >= best) whole("cut", child);
      else if (child.length === n) {
        best = boundOf(child);
        emit(child, {
          type: "solution",
          number: ++number,
          queens: placement(n, child),
          cost: best,
        });
      } else {
        emit(child, { type: "choose", ...square, bound: boundOf(child) });
        rest.push(child);
      }
    }
    search(rest);
  }
  search([[]]);
}

/** The state at every step of a search, from step 0, in the shape of `Search.state()`. */
export function referenceStates(options) {
  const { n, given = [] } = options;
  const counts = {
    choose: 0,
    conflict: 0,
    backtrack: 0,
    solution: 0,
    wipeout: 0,
    expand: 0,
    cut: 0,
  };
  const states = [];
  const record = (queens, event) => {
    const step = states.length;
    if (event) counts[event.type]++;
    const state = { n, step, done: false, queens: placement(n, queens), counts: { ...counts } };
    states.push({ ...state, event: event && { ...event, step } });
  };
  record(given, null);
  (options.strategy === "branch-and-bound" ? bestFirst : depthFirst)(options, record);
  states.at(-1).done = true;
  return states;
}

export const referenceEvents = (options) =>
  referenceStates(options)
    .slice(1)
    .map(({ event }) => event);
