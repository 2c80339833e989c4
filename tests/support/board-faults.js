// Runs in a browser, whose font it needs: lays boards out, and says what a reader could not read.

import { clipLine, contains, overlap } from "../../www/draw/geometry.js";
import { FONT, pointsOf } from "../../www/draw/shapes.js";
import { loadEngine } from "../../www/engine/engine.js";
import { Lane } from "../../www/engine/lane.js";
import { Store } from "../../www/player/store.js";
import { REGISTRY } from "../../www/problems/index.js";
import { layOutLane } from "../../www/screen/lane-layout.js";
import { PROBLEMS, problemOf } from "../../www/setup/problem.js";
import { initialSetup } from "../../www/setup/setup.js";

export { toSvg } from "../../www/draw/svg.js";

/** What windows of 1280 × 720, 360 × 740 and 740 × 360 leave for the pictures. */
const ROOMS = {
  projector: { width: 1256, height: 402 },
  phone: { width: 344, height: 430 },
  sideways: { width: 724, height: 195 },
};
const STILL = { arriving: [], leaving: [], progress: 1 };

export async function start(wasm) {
  await loadEngine(wasm);
  PROBLEMS.push(...REGISTRY);
  return REGISTRY.map(({ id, strategies }) => ({ id, strategies: Object.keys(strategies) }));
}

/** The board in each room, in a file and on a worksheet, at each of the steps. */
export function* picturesOf(stated, steps) {
  const problem = problemOf(stated);
  const store = new Store();
  store.setup = { ...initialSetup(problem), ...stated };
  const lane = new Lane(problem, problem.search.optionsOf(store.setup, store.setup.strategy, true));
  store.lanes = [lane];
  const [{ board }, { words }] = [problem, store];
  for (const step of steps) {
    while (!lane.go({ step }).arrived);
    for (const [where, size] of Object.entries(ROOMS)) {
      const form = board.form(lane, words);
      const upright = form.aspect ? "board-first" : "tree-first";
      const layout = layOutLane(size, {
        form,
        rows: lane.frame.variables,
        fillsInOrder: !lane.strategy.picksVariables,
        margin: board.margin?.(store) ?? 0,
        stacking: size.height > size.width ? upright : "",
      });
      const shapes = board.shapes(store, lane, layout.frame, words, STILL);
      yield { where, step, words, ...layout.board, shapes };
    }
    yield { where: "file", step, words, ...board.picture(store, lane, words) };
    if (step === 0) yield { where: "sheet", step, words, ...board.printed(lane, words) };
  }
  lane.dispose();
}

const pen = document.createElement("canvas").getContext("2d");
const metrics = new Map();

/** Measured here, and not by the code under test. */
function inkOf({ x, y, text, size, anchor, bold }) {
  const key = `${bold} ${text}`;
  if (!metrics.has(key)) {
    Object.assign(pen, { font: `${bold ? 700 : 400} 100px ${FONT}`, textBaseline: "middle" });
    metrics.set(key, pen.measureText(text));
  }
  const { width, actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = metrics.get(key);
  const unit = size / 100;
  return {
    x: x - { start: 0, middle: 0.5, end: 1 }[anchor] * width * unit,
    y: y + (6 - up) * unit,
    width: width * unit,
    height: (up + down) * unit,
  };
}

const grown = ({ x, y, width, height }, across, down = across) => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
});
const holds = (rect, x, y) => contains(rect, { x, y, width: 0, height: 0 });
const meet = (one, other) => overlap(grown(one, -0.5), other) > 0;

/** The straight pieces of edges that neither start nor end in the rectangle, and yet cross it. */
const crosses = (edges, rect) =>
  edges.some(
    (points) =>
      !holds(rect, ...points[0]) &&
      !holds(rect, ...points.at(-1)) &&
      points.slice(1).some((point, at) => clipLine([...points[at], ...point], rect)),
  );

export function faultsIn({ where, width, height, shapes, words }) {
  const frame = { x: 0, y: 0, width, height };
  const labels = shapes.flatMap((shape, at) =>
    shape.kind === "text" && shape.text ? { ...shape, at, ink: inkOf(shape) } : [],
  );
  const boxes = shapes.flatMap((shape, at) => (shape.kind === "box" ? { ...shape, at } : []));
  const faults = [];
  for (const [index, { text, ink, at }] of labels.entries()) {
    const own = boxes.findLast(
      (it) => it.at < at && it.fill && holds(it, ink.x + ink.width / 2, ink.y + ink.height / 2),
    );
    // A round end leaves less room than its bounds.
    const padding = own?.width > own?.height ? own.radius / 4 : -0.5;
    const other = labels.slice(index + 1).find((it) => meet(ink, it.ink));
    if (!contains(grown(frame, 0.5), ink)) faults.push(`“${text}” leaves the frame`);
    if (own && !contains(grown(own, -padding, 1), ink))
      faults.push(`“${text}” overflows its shape`);
    if (other) faults.push(`“${text}” overlaps “${other.text}”`);
    if (boxes.some((it) => it.at > at && it.fill && !it.opacity && meet(ink, it)))
      faults.push(`“${text}” is covered`);
  }

  const edges = words.edges
    ? shapes
        .filter(({ kind, closed, weight }) => kind === "lines" && !closed && weight)
        .flatMap(({ lines }) => lines.map(pointsOf))
        .filter(
          (points) =>
            Math.hypot(points[0][0] - points.at(-1)[0], points[0][1] - points.at(-1)[1]) > 28,
        )
    : [];
  const vertices = labels
    .filter(({ bold }) => bold && words.edges)
    .map(({ text, at }) => [text, shapes[at - 1]]);
  for (const [text, disc] of vertices)
    if (crosses(edges, grown(disc, -1))) faults.push(`an edge passes through “${text}”`);
  const shown = vertices.map(([text]) => text.split("=")[0]);
  if (new Set(shown).size < shown.length) faults.push("two vertices have one name");

  // Had all the cut names been written out where they stand, would anything have been in the way?
  const names = words.names ?? words.list ?? [];
  const cut = labels.flatMap((label) => {
    const [short, head, tail] = label.text.match(/([^¬]+)…([^=]*)/) ?? [];
    const name = short && names.findLast((it) => it.startsWith(head) && it.endsWith(tail));
    return name
      ? { ...label, ink: grown(inkOf({ ...label, text: label.text.replace(short, name) }), 20, 8) }
      : [];
  });
  const all = labels.map((label) => cut.find(({ at }) => at === label.at) ?? label);
  const isFree = ({ at, ink }) =>
    contains(frame, ink) &&
    !crosses(edges, ink) &&
    all.every((it) => it.at === at || !meet(ink, it.ink));
  if (cut.length > 0 && cut.every(isFree))
    faults.push(`“${cut[0].text}” is cut with room to spare`);
  if (["file", "projector"].includes(where) && cut.length > 0)
    faults.push(`“${cut[0].text}” is cut`);
  return faults;
}
