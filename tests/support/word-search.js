/** The events of word search by plain recursion, with no trie. */
export function wordSearchEvents(rows, words, moves) {
  const [events, path, letters, columns] = [[], [], rows.join(""), rows[0].length];
  const emit = (type, fields) => events.push({ type, step: events.length + 1, ...fields });
  let found = 0;
  function touches(one, other) {
    const apart = [
      Math.floor(one / columns) - Math.floor(other / columns),
      (one % columns) - (other % columns),
    ].map(Math.abs);
    return (moves === 8 ? Math.max(...apart) : apart[0] + apart[1]) === 1;
  }
  function explore(prefix) {
    if (words.includes(prefix))
      emit("solution", { number: ++found, values: [...path], word: prefix });
    if (!words.some((word) => word !== prefix && word.startsWith(prefix))) return;
    const variable = path.length;
    for (const [value, letter] of [...letters].entries()) {
      if (variable > 0 && !touches(path.at(-1), value)) continue;
      if (path.includes(value))
        emit("conflict", { variable, value, culprits: [path.indexOf(value)], reason: "used" });
      else if (!words.some((word) => word.startsWith(prefix + letter)))
        emit("conflict", { variable, value, culprits: [], reason: "prefix" });
      else {
        path.push(value);
        emit("choose", { variable, value });
        explore(prefix + letter);
        path.pop();
        emit("backtrack", { variable, value });
      }
    }
  }
  explore("");
  return events;
}
