// Graphs that every book draws the same way, and springs do not.

/** @type {(at: number, count: number, radius?: number) => number[]} Clockwise from the top. */
export const onCircle = (at, count, radius = 1) => [
  radius * Math.sin((2 * Math.PI * at) / count),
  -radius * Math.cos((2 * Math.PI * at) / count),
];

/** @type {(neighbours: number[][]) => number[][] | null} */
export const familiar = (neighbours) =>
  neighbours.length < 6
    ? null
    : (complete(neighbours) ?? wheel(neighbours) ?? twoRings(neighbours));

/** @type {(neighbours: number[][]) => number[][] | null} */
const complete = (neighbours) =>
  neighbours.every(({ length }) => length === neighbours.length - 1)
    ? neighbours.map((_, vertex) => onCircle(vertex, neighbours.length))
    : null;

/** @type {(neighbours: number[][]) => number[][] | null} A star or a wheel, with its rim in order. */
function wheel(neighbours) {
  const rim = neighbours.length - 1;
  const hub = neighbours.findIndex(({ length }) => length === rim);
  const seatOf = (/** @type {number} */ vertex) => (vertex > hub ? vertex - 1 : vertex);
  const isWheel = neighbours.every(
    (others, vertex) =>
      vertex === hub ||
      others.every(
        (it) => it === hub || [1, rim - 1].includes(Math.abs(seatOf(it) - seatOf(vertex))),
      ),
  );
  if (hub < 0 || !isWheel) return null;
  return neighbours.map((_, vertex) => (vertex === hub ? [0, 0] : onCircle(seatOf(vertex), rim)));
}

/** @type {(neighbours: number[][]) => number[][] | null} The first half is a cycle, with a spoke from each to the rest, as in Petersen's graph. */
function twoRings(neighbours) {
  const half = neighbours.length / 2;
  const spokes = neighbours.map((others) => others.filter((it) => it < half));
  const fits = spokes.every((outer, vertex) =>
    vertex < half
      ? outer.includes((vertex + 1) % half) && outer.length === 2 && neighbours[vertex].length === 3
      : outer.length === 1,
  );
  if (!fits) return null;
  return spokes.map(([outer], vertex) =>
    vertex < half ? onCircle(vertex, half) : onCircle(outer, half, 0.52),
  );
}
