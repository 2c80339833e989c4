// The textbook tree and the close up as the page lays them out, in Node.

import assert from "node:assert/strict";
import { page } from "./page.js";

/** What a window of 1280 × 720 leaves for the pictures. */
export const PROJECTOR = { width: 1256, height: 402 };

/** `reword` may change the problem's words. */
export function viewer(options, settings = {}, size = PROJECTOR, zoom = 1, reword = (it) => it) {
  const problem = page.problemOf(options);
  const setup = { ...page.initialSetup(problem), ...options, ...settings };
  const lane = new page.Lane(problem, { strategy: "backtracking", ...options });
  if (options.n <= 9 || options.input?.length < 30) lane.measure(() => {});
  if (setup.measured) lane.engine.measure(Infinity);
  lane.stopMeasuring();
  lane.hideAhead(setup.ahead === "hidden");
  const words = reword(problem.words(setup));
  const { variables } = lane.frame;
  const needs = {
    form: problem.board.form(lane, words),
    rows: variables,

    fillsInOrder: !lane.strategy.picksVariables,
    margin: 0,
  };
  const layout = page.layOutLane(size, {
    ...needs,
    stacking: size.height > size.width ? "tree-first" : "",
  });
  let place = null;
  const at = (step) => {
    while (!lane.go({ step }).arrived);
    const target = page.currentId(lane, true);
    const near = page.nearModel(lane, setup, words, layout.room, {
      zoom,
      place,
      target,
    });
    place = near.place;
    return near;
  };
  return { lane, layout, at, inputs: { lane, setup, words, room: layout.room } };
}

export const segmentsOf = (shapes) =>
  shapes
    .filter(({ kind, closed }) => kind === "lines" && !closed)
    .flatMap(({ lines }) => lines.filter((line) => line.length === 4));

export function assertNoLabelStruck(near, down, context) {
  const placed = near.placed.map((it) => ({ ...it, y: it.y - down }));
  const shapes = page.nearShapes(near, placed, down);
  const labels = shapes.filter(({ kind }) => kind === "text");
  const inks = labels.map(page.inkOf);
  const segments = segmentsOf(shapes);
  const margin = near.margin * near.scale;
  for (const [index, ink] of inks.entries()) {
    const where = `"${labels[index].text}" in ${context}`;
    assert.ok(
      inks.slice(index + 1).every((other) => page.overlap(ink, other) === 0),
      `a label strikes ${where}`,
    );
    // A node's own edges end under it, and its fill covers them.
    const node = shapes[shapes.indexOf(labels[index]) - 1];
    const isOnNode = labels[index].bold && node.kind === "box";
    const isInNode = (x, y) =>
      isOnNode &&
      Math.abs(x - labels[index].x) < 1e-6 &&
      Math.abs(y - labels[index].y) <= node.height / 2 + 1e-6;
    const isOwn = ([x, y, farX, farY]) => isInNode(x, y) || isInNode(farX, farY);
    const isCovered = ink.x < margin;
    const striking = segments.filter((line) => !isOwn(line) && page.clipLine(line, ink));
    assert.deepEqual(isCovered ? [] : striking, [], `an edge strikes ${where}`);
  }
  const edges = segments.filter(
    ([x, y, farX, farY]) => Math.hypot(farX - x, farY - y) > 30 * near.scale && near.margin > 0,
  );
  const inMargin = edges.filter(
    ([x, , farX]) =>
      Math.min(x, farX) < margin - 1e-6 && Math.abs(farX - x) > near.look.slot * near.scale,
  );
  assert.deepEqual(inMargin, [], `an edge enters the margin in ${context}`);
  return labels.length;
}
