// A picture is a list of shapes. Canvas, SVG and TikZ each write out the same list.

/** Tints that ink can be read on. */
export const HUES = /** @type {const} */ (["red", "green", "blue", "yellow", "purple", "orange"]);

/** Each is a CSS variable of `style/theme.css`. */
export const COLOURS = /** @type {const} */ ([
  "paper",
  "ink",
  "muted",
  "faint",
  "band",
  "light-square",
  "dark-square",
  "path",
  "conflict",
  "solution",
  "cut",
  "highlight",
  ...HUES,
]);

/** @typedef {typeof COLOURS[number]} Colour */
/** @typedef {Record<Colour, string>} Palette */

/**
 * @typedef {object} Style
 * @property {Colour} [fill]
 * @property {Colour} [stroke]
 * @property {number} [weight] Of the stroke.
 * @property {boolean} [dashed]
 * @property {number} [opacity]
 */

/**
 * @typedef {object} TextStyle
 * @property {Colour} fill
 * @property {number} [size]
 * @property {"start" | "middle" | "end"} [anchor]
 * @property {boolean} [bold]
 * @property {boolean} [halo] Clears the lines behind it.
 */

/** @typedef {Style & { kind: "box", x: number, y: number, width: number, height: number, radius: number }} Box */
/** @typedef {Style & { kind: "lines", lines: number[][], closed: boolean }} Lines Each is x, y, x, y… */
/** @typedef {Required<TextStyle> & { kind: "text", x: number, y: number, text: string }} Text */
/** @typedef {Box | Lines | Text} Shape */
/** @typedef {{ width: number, height: number, shapes: Shape[] }} Picture */

/** No text in a picture is smaller. */
export const TEXT_SIZE = 14;
export const DASH = 4;
export const HALO = 4;
export const FONT = "system-ui, sans-serif";

/** @type {(x: number, y: number, width: number, height: number, style: Style, radius?: number) => Box} */
export const box = (x, y, width, height, style, radius = 0) => ({
  kind: "box",
  x,
  y,
  width,
  height,
  radius,
  ...style,
});

/**
 * Centred on x, y, with round ends. A circle, unless it is wider than it is high.
 * @type {(x: number, y: number, radius: number, style: Style, width?: number) => Box}
 */
export const disc = (x, y, radius, style, width = 2 * radius) =>
  box(x - width / 2, y - radius, width, 2 * radius, style, radius);

/** @type {(lines: number[][], style: Style) => Lines} */
export const lines = (lines, style) => ({ kind: "lines", lines, closed: false, ...style });

/** @type {(lines: number[][], style: Style) => Lines} */
export const polygons = (lines, style) => ({ kind: "lines", lines, closed: true, ...style });

/**
 * Centred on y.
 * @type {(x: number, y: number, text: string | number, style: TextStyle) => Text}
 */
export const text = (x, y, text, style) => ({
  kind: "text",
  x,
  y,
  text: String(text),
  size: TEXT_SIZE,
  anchor: "middle",
  bold: false,
  halo: false,
  ...style,
});

/** @type {(x: number, y: number, arm: number) => number[][]} */
export const cross = (x, y, arm) => [
  [x - arm, y - arm, x + arm, y + arm],
  [x - arm, y + arm, x + arm, y - arm],
];

/**
 * Too short to see as a line: its round ends make a dot as wide as the stroke.
 * @type {(x: number, y: number) => number[]}
 */
export const dot = (x, y) => [x, y, x + 0.1, y];

/** @type {(x: number, y: number, width: number, height: number) => number[]} */
export const corners = (x, y, width, height) => [
  x,
  y,
  x + width,
  y,
  x + width,
  y + height,
  x,
  y + height,
];

/**
 * The points of one of the `lines`.
 * @param {number[]} line
 */
export const pointsOf = (line) =>
  line.flatMap((x, index) => (index % 2 ? [] : [[x, line[index + 1]]]));
