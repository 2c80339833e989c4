// A column for each value, as for houses or time slots. A name stands in the column of its value.

import { BOLD } from "../../draw/graph/arrangement.js";
import { textWidth } from "../../draw/measure.js";
import { box, lines, TEXT_SIZE, text } from "../../draw/shapes.js";
import { fillOf, outlineOf, valueOn } from "./domain.js";
import { bodyOf, footnote, pointedOut } from "./footnote.js";

/** @import { BoardState } from "../../constraints/board-state.js" */
/** @import { Rect } from "../../draw/geometry.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Frame } from "../../setup/problem.js" */
/** @import { Lit } from "./lit.js" */
/** @import { Cell } from "./sum.js" */
/** @import { ModelWords } from "./words.js" */

/** @typedef {Cell & { standing: "listed" | "chosen" | "struck" | "open" | "more", label?: string, size?: number }} Tag A name, or the number of those that have no room. Until a name has a value, it is listed in its row's heading. */
/** @typedef {{ tags: Tag[], rows: Rect[] }} Table */

const WAITING = "To place:";

/** Heights: of a row's heading, and of a tag. */
const [HEADING, LOWEST, HIGHEST] = [17, 19, 48];

/** The width of a tag such as "+2", where it shares a name's place. */
const MORE = 24;

/** @type {(name: string, width: number, style?: typeof BOLD) => string} Such as "Ukr." */
function shortened(name, width, style) {
  if (textWidth(name, TEXT_SIZE, style) <= width) return name;
  const letters = [...name];
  do letters.pop();
  while (letters.length > 1 && textWidth(`${letters.join("")}.`, TEXT_SIZE, style) > width);
  return `${letters.join("")}.`;
}

/** @type {(names: string[], width: number) => boolean} Each keeps three letters, and no two begin alike. */
const areToldApart = (names, width) =>
  names.every((name) => {
    const short = shortened(name, width);
    const isAlike = (/** @type {string} */ it) => it !== name && it.startsWith(short.slice(0, -1));
    return (
      textWidth(short) <= width && (short === name || (short.length > 3 && !names.some(isAlike)))
    );
  });

/** @type {(state: BoardState, variable: number, value: number) => Tag["standing"] | null} */
function standingOf(state, variable, value) {
  const own = valueOn(state, variable);
  if (own !== null) return own === value ? "chosen" : null;
  if (state.domains?.removed[variable].includes(value)) return "struck";
  return state.domains?.left[variable].includes(value) ? "open" : null;
}

/** @type {(state: BoardState, frame: Frame, words: ModelWords, lit: Lit) => Table | null} Unless another picture is wanted, or it is too large. */
export function tableOf(state, frame, words, lit) {
  const { picture, tableRows: groups, names, labels, model } = words;
  if (picture !== "table" || !groups) return null;
  const body = bodyOf(frame);
  const width = body.width / labels[0].length;
  const longest = Math.max(...groups.map(({ length }) => length));
  const rise = Math.min(body.height / groups.length, HEADING + longest * HIGHEST + 2);
  const widest = Math.max(...[...names, ...labels[0]].map((it) => textWidth(it, TEXT_SIZE, BOLD)));
  if (rise < LOWEST || width < widest + 6) return null;
  const isListed = rise >= HEADING + LOWEST + 3;
  const head = isListed ? HEADING : 0;
  const down = Math.max(1, Math.floor((rise - head - 2) / LOWEST));

  // Where not all names fit, those that the step is about come first.
  const about = pointedOut(lit, words).flatMap((it) => model.constraints[it].scope);
  /** @param {number} it */
  const rank = (it) =>
    [
      it === state.focus,
      valueOn(state, it) !== null,
      it === state.inspected,
      Boolean(state.domains?.removed[it].length),
      about.includes(it),
      state.domains?.left[it].length === 1,
      true,
    ].indexOf(true);

  const rows = groups.map((_, at) => ({
    ...body,
    y: body.y + at * rise + head,
    height: rise - head,
  }));
  /** @type {Tag[]} */
  const tags = [];
  for (const [at, group] of groups.entries()) {
    const { y } = rows[at];
    let x = body.x + textWidth(WAITING) + 2;
    for (const variable of group.filter((it) => isListed && valueOn(state, it) === null)) {
      const own = textWidth(names[variable]) + 7;
      if (x + own > body.x + body.width) break;
      tags.push({ variable, standing: "listed", x, y: y + 1 - head, width: own, height: HEADING });
      x += own;
    }
    const ranked = [...group].sort((one, other) => rank(one) - rank(other));
    const own = group.map((it) => names[it]);
    let abreast = 1;
    while (abreast * down < group.length && areToldApart(own, width / (abreast + 1) - 6)) abreast++;
    const places = abreast * down;
    for (const value of labels[0].keys()) {
      const all = ranked.filter((it) => standingOf(state, it, value));
      /** @param {number} kept */
      const possibleAfter = (kept) =>
        all.slice(kept).filter((it) => standingOf(state, it, value) !== "struck");
      const kept = possibleAfter(places).length > 0 ? Math.max(1, places - 1) : places;
      const here = group.filter((it) => all.slice(0, kept).includes(it));
      const hidden = possibleAfter(kept);
      // With room for all, each name keeps its line.
      const slots = down >= longest ? group : [...here, ...hidden].slice(0, places);
      const across = Math.ceil(slots.length / down);
      const height = Math.min(HIGHEST, (rise - head - 2) / Math.ceil(slots.length / across));
      const size = TEXT_SIZE * Math.max(1, Math.min(height / 26, (width / across - 12) / widest));
      /** @param {number} slot */
      const placeOf = (slot) => ({
        x: body.x + (value + (slot % across) / across) * width + 2,
        y: y + 2 + Math.floor(slot / across) * height,
        width: width / across - 4,
        height: height - 2,
      });
      const isShared = hidden.length > 0 && places === 1;
      for (const variable of here) {
        const place = placeOf(slots.indexOf(variable));
        if (isShared) place.width -= MORE;
        const standing = standingOf(state, variable, value) ?? "open";
        const style = standing === "chosen" ? BOLD : undefined;
        const label = shortened(names[variable], place.width - 2, style);
        tags.push({ variable, standing, label, size: isShared ? TEXT_SIZE : size, ...place });
      }
      if (hidden.length === 0) continue;
      const last = placeOf(places - 1);
      const place = isShared ? { ...last, x: last.x + last.width - MORE, width: MORE } : last;
      tags.push({ variable: hidden[0], standing: "more", label: `+${hidden.length}`, ...place });
    }
  }
  return { tags, rows };
}

/** @type {(state: BoardState, tag: Tag, words: ModelWords) => Shape[]} */
function tagShapes(state, tag, words) {
  const { variable, standing, label, x, y, width, height, size = TEXT_SIZE } = tag;
  const [name, middle, level] = [label ?? words.names[variable], x + width / 2, y + height / 2];
  if (standing === "listed" || standing === "more")
    return [text(middle, level, name, { fill: "muted" })];
  const isChosen = standing === "chosen";
  const isOut = standing === "struck" || (isChosen && state.rejected?.variable === variable);
  const isSure = isChosen || state.domains?.left[variable].length === 1;
  const half = textWidth(name, size) / 2 + 3;
  const style = /** @type {import("../../draw/shapes.js").Style} */ (
    isChosen
      ? { fill: fillOf(state, variable, words), ...outlineOf(state, variable) }
      : { fill: "paper", stroke: isOut ? "conflict" : "muted", dashed: !isOut }
  );
  return [
    box(x, y, width, height, style, 3),
    text(middle, level, name, {
      fill: isOut ? "conflict" : isSure ? "ink" : "muted",
      size,
      bold: isChosen,
    }),
    ...(standing === "struck"
      ? [lines([[middle - half, level + 5, middle + half, level - 5]], { stroke: "conflict" })]
      : []),
  ];
}

/** @type {(state: BoardState, table: Table, frame: Frame, words: ModelWords, lit: Lit) => Shape[]} */
export function tableShapes(state, { tags, rows }, frame, words, lit) {
  const [{ x, y, width }, [values]] = [bodyOf(frame), words.labels];
  const listed = tags.filter(({ standing }) => standing === "listed");
  const [pitch, last] = [width / values.length, rows[rows.length - 1]];
  return [
    ...values.map((it, at) => text(x + (at + 0.5) * pitch, y - 9, it, { fill: "ink", bold: true })),
    lines(
      [y, ...rows.map((row) => row.y + row.height + 0.5)].map((level) => [
        x,
        level,
        x + width,
        level,
      ]),
      { stroke: "muted" },
    ),
    ...rows.flatMap((row) =>
      values.map((_, at) =>
        box(x + at * pitch + 1, row.y + 1, pitch - 2, row.height - 2, { fill: "band" }, 3),
      ),
    ),
    ...[...new Set(listed.map(({ y }) => y + HEADING / 2))].map((level) =>
      text(x, level, WAITING, { fill: "muted", anchor: "start" }),
    ),
    ...tags.flatMap((tag) => tagShapes(state, tag, words)),
    footnote(lit, words, frame, last.y + last.height),
  ];
}
