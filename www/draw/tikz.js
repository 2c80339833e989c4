import { COLOURS, pointsOf } from "./shapes.js";

/** @import { Palette, Picture, Shape } from "./shapes.js" */

/** A unit is half a point, so that a tree 900 wide fits the text of a page. */
const POINTS = 0.5;

const ANCHORS = { start: "west", middle: "center", end: "east" };

/** @param {number} units */
const points = (units) => `${(units * POINTS).toFixed(2)}pt`;

/** @param {number[]} point */
const at = ([x, y]) => `(${x.toFixed(1)},${y.toFixed(1)})`;

/** @param {string} colour */
const named = (colour) => `uc-${colour}`;

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @type {Record<string, string>} */
const SIGNS = {
  ...Object.fromEntries([..."#$%&_{}"].map((sign) => [sign, `\\${sign}`])),
  ...Object.fromEntries([..."<>|"].map((sign) => [sign, `$${sign}$`])),
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  '"': "''",
  "×": "$\\times$",
  "±": "$\\pm$",
  "≥": "$\\ge$",
  "≤": "$\\le$",
  "≠": "$\\ne$",
  "→": "$\\to$",
  "≈": "$\\approx$",
  "¬": "$\\neg$",
  "∨": "$\\lor$",
  "…": "\\dots{}",
};

/** What pdfLaTeX sets with no package. It stops at any other letter, so that is written as its code. */
const SETTABLE = new RegExp(`[ -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ${SUPERSCRIPTS}]`);

/** @param {string} letter */
const codeOf = (letter) => `[U+${letter.codePointAt(0)?.toString(16).toUpperCase()}]`;

/** @param {string} text */
const inTex = (text) =>
  [...text]
    .map((letter) => SIGNS[letter] ?? (SETTABLE.test(letter) ? letter : codeOf(letter)))
    .join("")
    .replace(
      new RegExp(`[${SUPERSCRIPTS}]+`, "g"),
      (power) => `\\textsuperscript{${[...power].map((it) => SUPERSCRIPTS.indexOf(it)).join("")}}`,
    );

/** @param {Shape} shape */
function command(shape) {
  if (shape.kind === "text") {
    const size = points(shape.size);
    const font = `\\sffamily${shape.bold ? "\\bfseries" : ""}\\fontsize{${size}}{${size}}\\selectfont`;
    const halo = shape.halo ? `,fill=${named("paper")}` : "";
    const style = `anchor=${ANCHORS[shape.anchor]},text=${named(shape.fill)},font=${font}${halo}`;
    return `\\node[${style}] at ${at([shape.x, shape.y])} {${inTex(shape.text)}};`;
  }
  const style = [
    shape.fill && `fill=${named(shape.fill)}`,
    shape.stroke && `draw=${named(shape.stroke)},line width=${points(shape.weight ?? 1)}`,
    shape.dashed && "dashed",
    shape.opacity !== undefined && `opacity=${shape.opacity.toFixed(2)}`,
    shape.kind === "box" && shape.radius > 0 && `rounded corners=${points(shape.radius)}`,
  ];
  const outlines =
    shape.kind === "box"
      ? [
          `${at([shape.x, shape.y])} rectangle ${at([shape.x + shape.width, shape.y + shape.height])}`,
        ]
      : shape.lines.map(
          (line) => pointsOf(line).map(at).join("--") + (shape.closed ? "--cycle" : ""),
        );
  return outlines.length
    ? `\\path[${style.filter(Boolean).join(",")}] ${outlines.join("\n  ")};`
    : "";
}

/**
 * A whole LaTeX document that needs only TikZ, on a page the size of the picture.
 * @param {Picture} picture
 * @param {Palette} palette In the form `#rrggbb`.
 */
export function toTikz({ width, height, shapes }, palette) {
  const paper = `paperwidth=${points(width + 8)},paperheight=${points(height + 8)},margin=1pt`;
  return [
    "\\documentclass{article}",
    `\\usepackage[${paper}]{geometry}`,
    "\\usepackage{tikz}",
    "\\pagestyle{empty}",
    "\\begin{document}",
    "\\noindent",
    `\\begin{tikzpicture}[x=${POINTS}pt,y=-${POINTS}pt,line cap=round,line join=round,inner sep=0.3pt]`,
    ...COLOURS.map(
      (name) => `\\definecolor{${named(name)}}{HTML}{${palette[name].slice(1).toUpperCase()}}`,
    ),
    `\\clip (0,0) rectangle ${at([width, height])};`,
    ...shapes.map(command).filter(Boolean),
    "\\end{tikzpicture}",
    "\\end{document}",
    "",
  ].join("\n");
}
