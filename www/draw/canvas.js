import { DASH, FONT, HALO } from "./shapes.js";

/** @import { Box, Lines, Palette, Shape, Text } from "./shapes.js" */

/** Safari draws nothing on a larger canvas. */
const MOST_PIXELS = 16_000_000;

const ALIGNMENTS = /** @type {const} */ ({ start: "left", middle: "center", end: "right" });

/**
 * Sizes and clears a canvas for a picture, and returns its context.
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number }} size In the picture's units.
 * @param {number} density Device pixels to a unit.
 */
export function prepare(canvas, { width, height }, density) {
  const ratio = Math.min(density, Math.sqrt(MOST_PIXELS / (width * height)));
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * ratio)));
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.resetTransform();
  context.clearRect(0, 0, across, down);
  context.scale(ratio, ratio);
  return context;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Shape[]} shapes
 * @param {Palette} palette
 */
export function paint(context, shapes, palette) {
  context.lineCap = context.lineJoin = "round";
  context.textBaseline = "middle";
  // Setting a font is slow, even to the one that is set.
  let currentFont = "";
  for (const shape of shapes) {
    if (shape.kind !== "text") {
      paintOutline(context, shape, palette);
      continue;
    }
    const font = `${shape.bold ? 700 : 400} ${shape.size}px ${FONT}`;
    if (font !== currentFont) context.font = currentFont = font;
    paintText(context, shape, palette);
  }
}

/** @type {(context: CanvasRenderingContext2D, shape: Text, palette: Palette) => void} */
function paintText(context, shape, palette) {
  // "middle" is the middle of the em square, and digits sit a little above that.
  const y = shape.y + shape.size * 0.06;
  context.textAlign = ALIGNMENTS[shape.anchor];
  if (shape.halo) {
    context.strokeStyle = palette.paper;
    context.lineWidth = HALO;
    context.strokeText(shape.text, shape.x, y);
  }
  context.fillStyle = palette[shape.fill];
  context.fillText(shape.text, shape.x, y);
}

/** @type {(context: CanvasRenderingContext2D, shape: Box | Lines, palette: Palette) => void} */
function paintOutline(context, shape, palette) {
  if (shape.kind === "lines" && shape.lines.length === 0) return;
  context.beginPath();
  if (shape.kind === "box") traceBox(context, shape);
  else traceLines(context, shape);
  if (shape.opacity !== undefined) context.globalAlpha = shape.opacity;
  if (shape.fill) {
    context.fillStyle = palette[shape.fill];
    context.fill();
  }
  if (shape.stroke) {
    context.strokeStyle = palette[shape.stroke];
    context.lineWidth = shape.weight ?? 1;
    if (shape.dashed) context.setLineDash([DASH, DASH + context.lineWidth]);
    context.stroke();
    if (shape.dashed) context.setLineDash([]);
  }
  if (shape.opacity !== undefined) context.globalAlpha = 1;
}

/** @type {(context: CanvasRenderingContext2D, shape: Box) => void} */
function traceBox(context, { x, y, width, height, radius }) {
  if (radius === 0) return context.rect(x, y, width, height);
  // Not `roundRect`, which the oldest browsers that we support lack.
  if (width === 2 * radius && height === width)
    return context.arc(x + radius, y + radius, radius, 0, 2 * Math.PI);
  const [right, bottom] = [x + width, y + height];
  context.moveTo(x + radius, y);
  context.arcTo(right, y, right, bottom, radius);
  context.arcTo(right, bottom, x, bottom, radius);
  context.arcTo(x, bottom, x, y, radius);
  context.arcTo(x, y, right, y, radius);
  context.closePath();
}

/** @type {(context: CanvasRenderingContext2D, shape: Lines) => void} */
function traceLines(context, { lines, closed }) {
  for (const line of lines) {
    context.moveTo(line[0], line[1]);
    for (let index = 2; index < line.length; index += 2)
      context.lineTo(line[index], line[index + 1]);
    // `closePath` takes time in proportion to the whole path so far.
    if (closed) context.lineTo(line[0], line[1]);
  }
}
