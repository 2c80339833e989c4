// A listing as lines. In its source, a line that ends in `@mark` causes events of that kind.

import java from "./java.txt";
import scheme from "./scheme.txt";
import typescript from "./typescript.txt";

/** @import { Lane } from "../state/lane.js" */
/** @import { View } from "../state/view.js" */
/** @import { Conventions } from "../words/conventions.js" */

/** @typedef {{ text: string, mark: string, isFaulty: boolean }} Line */

const PROGRAMS = { java, typescript, scheme };

/** The line that each pitfall breaks, and what it becomes. */
const FAULTS = {
  "no-copy": ["solutions.push([...queens]);", "solutions.push(queens); // no copy"],
  "missing-unchoose": [
    "cols ^= c; diags ^= d; antis ^= a;",
    "// cols ^= c; diags ^= d; antis ^= a;",
  ],
};

/**
 * @param {View["listing"]} name
 * @param {Lane} lane
 * @param {View["pitfall"]} pitfall
 * @param {Conventions} words
 * @returns {Line[]}
 */
export function linesOf(name, lane, pitfall, words) {
  const source = name === "template" ? words.fill(lane.strategy.pseudocode) : PROGRAMS[name];
  const fault = pitfall === "no-copy" || pitfall === "missing-unchoose" ? FAULTS[pitfall] : null;
  return source
    .replace("{n}", String(lane.options.n))
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [sound, mark = ""] = line.split(/ +@/);
      const text = fault ? sound.replace(fault[0], fault[1]) : sound;
      return { text, mark, isFaulty: text !== sound || (mark !== "" && mark === pitfall) };
    });
}

/**
 * The mark of the line that caused the latest event.
 * @param {Lane} lane
 */
export function currentMark({ scene, engine, step }) {
  const { event } = scene.state;
  if (event?.type !== "cut") return event?.type ?? "start";
  return engine.glance(scene.node, false)?.[1].card.step === step ? "cut-child" : "cut";
}
