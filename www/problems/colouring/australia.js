// The textbook's map. Points are degrees east and south, rounded by eye.

/** @type {Record<string, { label: number[], border: string, touches: string[] }>} */
const REGIONS = {
  WA: {
    label: [121.5, 25],
    border:
      "129 15 127 13.9 125 14.8 123.5 16.5 122.2 18 119 20 116.5 20.7 114 22 113.4 24.5 114 26.5 115 29.5 115.7 32 115 34 117.8 35.1 120 34 123.6 33.9 126 32.3 129 31.7",
    touches: ["NT", "SA"],
  },
  NT: {
    label: [133.5, 19],
    border:
      "129 26 129 15 130.2 13.2 131 12.2 132.6 11.5 135 12.2 136.8 12.2 135.9 13.7 135.5 15 138 16.6 138 26",
    touches: ["WA", "SA", "Q"],
  },
  SA: {
    label: [135, 28],
    border:
      "129 26 141 26 141 38 139.7 37 139 35.6 138.1 35.6 138.3 34.3 137 35.2 137.8 32.8 135.8 34.8 134.2 32.7 131.2 31.5 129 31.7",
    touches: ["WA", "NT", "Q", "NSW", "V"],
  },
  Q: {
    label: [144, 22],
    border:
      "138 26 138 16.6 140.6 17.6 141.6 15 141.7 12.5 142.5 10.8 143.7 14.3 145.3 15 146.3 18.9 148.8 20.4 150.8 22.8 153.1 25.2 153.5 28.2 151 28.9 149 29 141 29 141 26",
    touches: ["NT", "SA", "NSW"],
  },
  NSW: {
    label: [147, 30.8],
    border:
      "141 29 149 29 151 28.9 153.5 28.2 152.9 31.5 151.2 33.9 150 37.5 148.2 36.8 148 36 144.7 36 143 34.8 141 34",
    touches: ["SA", "Q", "V"],
  },
  V: {
    label: [143.8, 37.1],
    border:
      "141 34 143 34.8 144.7 36 148 36 148.2 36.8 150 37.5 147.8 37.9 146.4 39.1 144.8 38.3 143.5 38.8 141 38",
    touches: ["SA", "NSW"],
  },
  T: {
    label: [150.8, 42],
    border: "144.7 40.7 146.5 41.1 148.2 40.8 148 43.2 146.7 43.6 145.4 42.4",
    touches: [],
  },
};

/** @type {Record<string, number[]>} The same as a plain graph. */
const DIAGRAM = {
  WA: [0, 5],
  NT: [7, 0],
  SA: [10, 10],
  Q: [19, 0],
  NSW: [27, 9],
  V: [18, 18],
  T: [28, 18],
};

/** @type {Record<string, string>} */
const ALIASES = { QLD: "Q", VIC: "V", TAS: "T" };

/** A degree east is this much shorter there than a degree south. */
const SQUEEZE = 0.9;

/** @type {(degrees: number[]) => number[]} */
const flattened = (degrees) => degrees.map((it, index) => (index % 2 ? it : it * SQUEEZE));

/**
 * The map, if these are its regions with their true neighbours.
 * @type {(graph: import("../../../pkg/unchoose.js").Graph) => import("../../draw/graph/layout.js").Layout | null}
 */
export function australia({ names, neighbours }) {
  const keys = names.map((name) => ALIASES[name.toUpperCase()] ?? name.toUpperCase());
  const isTrue = (/** @type {string} */ key, /** @type {number} */ vertex) =>
    REGIONS[key]?.touches.length === neighbours[vertex].length &&
    neighbours[vertex].every((other) => REGIONS[key].touches.includes(keys[other]));
  if (new Set(keys).size !== Object.keys(REGIONS).length || !keys.every(isTrue)) return null;
  return {
    places: keys.map((key) => flattened(REGIONS[key].label)),
    diagram: keys.map((key) => DIAGRAM[key]),
    borders: keys.map((key) => flattened(REGIONS[key].border.split(" ").map(Number))),
  };
}
