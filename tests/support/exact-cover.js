// Algorithm X by plain recursion over arrays. It shares nothing with the engine.

/** Yields the events of a matrix whose first `primary` items must be covered. */
export function* exactCoverEvents({ primary, options }, strategy) {
  let [step, number] = [0, 0];
  function* explore(open, left, values) {
    if (open.length === 0)
      return yield { type: "solution", step: ++step, number: ++number, values };
    const columns = open.map((item) => left.filter((option) => options[option].includes(item)));
    const sizes = columns.map((column) => column.length);
    const place = strategy === "mrv" ? sizes.indexOf(Math.min(...sizes)) : 0;
    const variable = open[place];
    if (sizes[place] === 0) yield { type: "wipeout", step: ++step, variable };
    for (const value of columns[place]) {
      const isFree = (item) => !options[value].includes(item);
      yield { type: "choose", step: ++step, variable, value };
      const rest = left.filter((option) => options[option].every(isFree));
      yield* explore(open.filter(isFree), rest, [...values, value]);
      yield { type: "backtrack", step: ++step, variable, value };
    }
  }
  yield* explore(upTo(primary), upTo(options.length), []);
}

export const upTo = (length) => [...Array(length).keys()];

/** Each option has from `shortest` to `longest` items, in any order. Two may be equal. */
export function randomMatrix({ below }, primary, secondary, count, shortest, longest) {
  const option = () => {
    const length = Math.min(primary + secondary, shortest + below(longest - shortest + 1));
    const items = new Set();
    while (items.size < length) items.add(below(primary + secondary));
    return [...items];
  };
  return { primary, secondary, options: Array.from({ length: count }, option) };
}

export function inKnuthsFormat({ primary, secondary, options }) {
  const name = (item) => `i${item}`;
  const items = upTo(primary + secondary).map(name);
  items.splice(primary, 0, "|");
  return [items, ...options.map((option) => option.map(name))].map((it) => it.join(" ")).join("\n");
}
