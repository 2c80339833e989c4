/** A seeded generator (Park and Miller's), so that a failing test fails again. */
export function seeded(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((((state * 16807) % 2147483647) / 2147483647) * limit);
  };
  const pick = (items) => items[below(items.length)];
  const costs = (n, limit) =>
    Array.from({ length: n }, () => Array.from({ length: n }, () => below(limit)));

  /** Up to `count` queens that do not attack each other; in the top rows if `fromTop`. */
  const queens = (n, count, fromTop = false) => {
    const placed = [];
    for (let attempt = 0; attempt < 2000 && placed.length < count; attempt++) {
      const [row, col] = [fromTop ? placed.length : below(n), below(n)];
      const attacks = (other) =>
        other.row === row ||
        other.col === col ||
        Math.abs(other.row - row) === Math.abs(other.col - col);
      if (!placed.some(attacks)) placed.push({ row, col });
    }
    return placed;
  };
  return { below, pick, costs, queens };
}
