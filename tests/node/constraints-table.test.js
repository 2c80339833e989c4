// The table of a typed model never shows less than is possible.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../../www/problems/csp/examples.js";
import { page } from "../support/page.js";

const ZEBRA = EXAMPLES.find(({ title }) => title === "The zebra puzzle").input;
const input = ZEBRA.replace("Green = Ivory + 1", "abs(Green - Ivory) = 1");

test("a cell names or counts all that may go there, and the step's own variable", () => {
  const problem = page.problemOf({ problem: "csp" });
  const setup = { ...page.initialSetup(problem), strategy: "arc-consistency", input };
  const lane = new page.Lane(problem, problem.search.optionsOf(setup, "arc-consistency", true));
  const words = problem.words(setup, lane);
  const unlit = { constraints: [], colour: "cut" };
  const standings = new Set();
  for (let step = 0; step < 20; step++) {
    lane.go({ step });
    const state = page.boardStateOf(null, lane);
    for (const [width, height] of [
      [746, 380],
      [460, 380],
      [460, 240],
    ]) {
      const frame = page.ownFrame(width, height);
      const { tags } = page.namesTableOf(state, frame, words, unlit);
      const placed = tags.filter(({ standing }) => standing !== "listed");
      for (const { standing } of placed) standings.add(standing);
      for (const group of words.tableRows)
        for (let value = 0; value < 5; value++) {
          const possible = group.filter((it) =>
            state.values[it] === null
              ? state.domains.left[it].includes(value)
              : state.values[it] === value,
          );
          const shown = placed
            .filter(({ variable, standing }) => group.includes(variable) && standing !== "struck")
            .filter(({ x }) => Math.floor(((x - frame.left) / width) * 5) === value)
            .reduce((sum, it) => sum + (it.standing === "more" ? Number(it.label) : 1), 0);
          assert.equal(shown, possible.length, `step ${step}, ${width} by ${height}`);
        }
      if (lane.event?.type === "choose")
        assert.ok(placed.some((it) => it.variable === state.focus && it.standing === "chosen"));
    }
  }
  assert.deepEqual([...standings].sort(), ["chosen", "more", "open", "struck"]);
});
