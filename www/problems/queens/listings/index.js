// The real programs, with the bug of a pitfall put in.

import { linesOf } from "../../../words/listing.js";
import java from "./java.txt";
import scheme from "./scheme.txt";
import typescript from "./typescript.txt";

/** @import { Conventions } from "../conventions.js" */
/** @import { OwnSetup } from "../setup.js" */

const PROGRAMS = { java, typescript, scheme };

/** The line that each pitfall breaks, and what it becomes. */
const FAULTS = {
  "no-copy": ["solutions.push([...queens]);", "solutions.push(queens); // no copy"],
  "missing-unchoose": [
    "cols ^= c; diags ^= d; antis ^= a;",
    "// cols ^= c; diags ^= d; antis ^= a;",
  ],
};

/** @type {(name: OwnSetup["listing"], pseudocode: string, pitfall: OwnSetup["pitfall"], words: Conventions) => import("../../../words/listing.js").Line[]} */
export function listing(name, pseudocode, pitfall, words) {
  const source = name === "template" ? words.fill(pseudocode) : PROGRAMS[name];
  const fault = pitfall === "no-copy" || pitfall === "missing-unchoose" ? FAULTS[pitfall] : null;
  return linesOf(source.replace("{n}", String(words.n))).map(({ text: sound, mark }) => {
    const text = fault ? sound.replace(fault[0], fault[1]) : sound;
    return { text, mark, isFaulty: text !== sound || (mark !== "" && mark === pitfall) };
  });
}
