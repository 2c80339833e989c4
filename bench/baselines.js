// The JavaScript solvers that the engine is measured against.

/**
 * The usual teaching solver: a loop over every column, and three masks. Right up to N = 16.
 * @param {number} n
 */
export function countByColumns(n) {
  /** @type {(row: number, columns: number, diagonals: number, antidiagonals: number) => number} */
  const count = (row, columns, diagonals, antidiagonals) => {
    if (row === n) return 1;
    let found = 0;
    for (let col = 0; col < n; col++) {
      const column = 1 << col;
      const diagonal = 1 << (row - col + n - 1);
      const antidiagonal = 1 << (row + col);
      if (columns & column || diagonals & diagonal || antidiagonals & antidiagonal) continue;
      found += count(row + 1, columns | column, diagonals | diagonal, antidiagonals | antidiagonal);
    }
    return found;
  };
  return count(0, 0, 0, 0);
}

/**
 * Takes the free bits of each row one by one.
 * @param {number} n
 * @param {boolean} [stopAtFirst]
 */
export function countByFreeBits(n, stopAtFirst = false) {
  const all = (-1 >>> (32 - n)) | 0;
  /** @type {(columns: number, rightward: number, leftward: number) => number} */
  const count = (columns, rightward, leftward) => {
    if (columns === all) return 1;
    let found = 0;
    for (let free = all & ~(columns | rightward | leftward); free !== 0; free &= free - 1) {
      const queen = free & -free;
      found += count(columns | queen, (rightward | queen) << 1, (leftward | queen) >>> 1);
      if (stopAtFirst && found > 0) break;
    }
    return found;
  };
  return count(0, 0, 0);
}
