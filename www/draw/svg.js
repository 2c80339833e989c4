import { inkOf } from "./geometry.js";
import { COLOURS, DASH, FONT } from "./shapes.js";

/** @import { Palette, Picture, Shape } from "./shapes.js" */

/** For a picture inside the page, which then follows the theme by itself. */
const THEMED = /** @type {Palette} */ (
  Object.fromEntries(COLOURS.map((name) => [name, `var(--${name})`]))
);

/** @param {string} text */
// XML allows no control character, even escaped.
const escapeText = (text) =>
  text.replace(/\p{Cc}/gu, " ").replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {number} number */
const round = (number) => Math.round(number * 100) / 100;

/** @type {(name: string, attributes: Record<string, string | number | false | undefined>, content?: string) => string} */
function tag(name, attributes, content = "") {
  const written = Object.entries(attributes).flatMap(([key, value]) => {
    if (value === undefined || value === false) return [];
    return ` ${key}="${typeof value === "number" ? round(value) : escapeText(value)}"`;
  });
  return `<${name}${written.join("")}>${content}</${name}>`;
}

/** @type {(shape: Shape, palette: Palette) => string} */
function element(shape, palette) {
  if (shape.kind === "text") {
    const { x, y, size, anchor, bold, halo, fill, text } = shape;
    // A plate, since office programs paint a stroke over its text or not at all.
    const behind = halo ? tag("rect", { ...inkOf(shape), rx: 2, fill: palette.paper }) : "";
    const font = { "font-size": size, "font-weight": bold && 700, "text-anchor": anchor };
    const place = { x, y: y + size * 0.36 };
    return behind + tag("text", { ...place, ...font, fill: palette[fill] }, escapeText(text));
  }
  const style = {
    fill: shape.fill ? palette[shape.fill] : "none",
    stroke: shape.stroke && palette[shape.stroke],
    "stroke-width": shape.stroke && shape.weight,
    "stroke-dasharray": shape.dashed && `${DASH} ${DASH + (shape.weight ?? 1)}`,
    opacity: shape.opacity,
  };
  if (shape.kind === "box") {
    const { x, y, width, height, radius } = shape;
    return tag("rect", { x, y, width, height, rx: radius || undefined, ...style });
  }
  const d = shape.lines
    .map((line) => `M${line.map(round).join(" ")}${shape.closed ? "Z" : ""}`)
    .join("");
  return d && tag("path", { d, ...style });
}

/**
 * @param {Picture} picture
 * @param {string} title What a screen reader says.
 * @param {Palette} [palette]
 */
export function toSvg({ width, height, shapes }, title, palette = THEMED) {
  const frame = { width, height, viewBox: `0 0 ${round(width)} ${round(height)}` };
  const pen = { "font-family": FONT, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const named = { xmlns: "http://www.w3.org/2000/svg", role: "img", "aria-label": title };
  const content = shapes.map((shape) => element(shape, palette)).filter(Boolean);
  return tag("svg", { ...named, ...frame, ...pen }, `\n${content.join("\n")}\n`);
}
