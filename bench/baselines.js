// The JavaScript solvers that the engine is measured against.

/**
 * Takes the free bits of each row one by one.
 * @param {number} n
 * @param {boolean} [stopAtFirst]
 * @param {number} [first] The bit of a queen that stands in the top row.
 */
export function countByFreeBits(n, stopAtFirst = false, first = 0) {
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
  return count(first, first << 1, first >>> 1);
}

/**
 * The same with the engine's symmetry: a first queen on the right mirrors one on the left.
 * @param {number} n
 */
export function countByHalves(n) {
  let found = 0;
  for (let col = 0; 2 * col < n; col++) {
    found += (2 * col + 1 === n ? 1 : 2) * countByFreeBits(n, false, 1 << col);
  }
  return found;
}

/**
 * The nodes of plain backtracking on a 9 × 9 Sudoku, with a mask for each row, column and box.
 * @param {string} puzzle 81 digits or dots.
 */
export function sudokuNodes(puzzle) {
  const used = new Int32Array(27);
  /** @type {number[]} */
  const blanks = [];
  for (const [cell, digit] of [...puzzle].entries()) {
    const [row, col] = [Math.floor(cell / 9), cell % 9];
    const units = [row, 9 + col, 18 + row - (row % 3) + Math.floor(col / 3)];
    if (digit === ".") blanks.push(...units);
    else for (const unit of units) used[unit] |= 1 << (Number(digit) - 1);
  }
  const units = Int32Array.from(blanks);
  /** @type {(at: number) => number} */
  const count = (at) => {
    if (at === units.length) return 0;
    const row = units[at];
    const col = units[at + 1];
    const box = units[at + 2];
    let nodes = 0;
    for (let free = 511 & ~(used[row] | used[col] | used[box]); free !== 0; free &= free - 1) {
      const bit = free & -free;
      used[row] ^= bit;
      used[col] ^= bit;
      used[box] ^= bit;
      nodes += 1 + count(at + 3);
      used[row] ^= bit;
      used[col] ^= bit;
      used[box] ^= bit;
    }
    return nodes;
  };
  return count(0);
}

/**
 * The nodes of plain backtracking on up to 32 vertices, with a mask of the vertices of each colour.
 * @type {(vertices: number, edges: number[][], colours: number) => number}
 */
export function colouringNodes(vertices, edges, colours) {
  const [adjacent, classes] = [new Int32Array(vertices), new Int32Array(colours)];
  for (const [one, other] of edges) {
    adjacent[one] |= 1 << other;
    adjacent[other] |= 1 << one;
  }
  /** @type {(vertex: number) => number} */
  const count = (vertex) => {
    if (vertex === vertices) return 0;
    let nodes = 0;
    for (let colour = 0; colour < colours; colour++) {
      if (classes[colour] & adjacent[vertex]) continue;
      classes[colour] ^= 1 << vertex;
      nodes += 1 + count(vertex + 1);
      classes[colour] ^= 1 << vertex;
    }
    return nodes;
  };
  return count(0);
}
