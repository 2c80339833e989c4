// Any model as a Scheme program, with an amb for each variable and a require for each constraint.

import { modelAsScheme } from "../../../pkg/unchoose.js";
import { linesOf } from "../../words/listing.js";
import { brokenBy } from "./lit.js";
import scheme from "./scheme.txt";

/** @import { Line } from "../../words/listing.js" */

/** @type {Record<string, string[]>} */
const MARKS = {
  amb: ["loop", "choose", "backtrack"],
  require: ["conflict"],
  solution: ["solution"],
};

/** @type {Record<string, import("../../setup/problem.js").Program<import("./words.js").ModelWords>>} */
export const PROGRAMS = {
  scheme: {
    label: "Scheme: amb",
    lineSentences: {
      exhausted: "This amb has no value left, so it hands over to the one before it.",
      return: "The solution is shown, and try-again asks for another.",
      resume: "try-again resumes the newest amb that has not run out.",
    },
    lines: (_setup, { input }) =>
      linesOf(scheme).flatMap(
        /** @returns {Line | Line[]} */ (line) =>
          line.text === "{solve}"
            ? modelAsScheme(input).map(({ text, role, variable, constraints }) => ({
                text,
                isWhole: true,
                marks: [
                  ...(MARKS[role] ?? []),
                  ...(role === "amb" ? [`amb ${variable}`] : []),
                  ...constraints.map((it) => `require ${it}`),
                ],
              }))
            : line,
      ),

    markAt(mark, lane, lineStep) {
      const spot = lineStep ? lineStep.pick : (lane.scene.child ?? lane.scene.path.at(-1));
      if (!spot) return mark;
      if (mark !== "conflict")
        return [...MARKS.amb, "test"].includes(mark) ? `amb ${spot.variable}` : mark;
      return `require ${brokenBy(lane, lane.scene.values, spot)[0].constraint}`;
    },

    frame({ depth, pick }, words) {
      if (!pick) return [words.names[depth] ?? "(list …)", ""];
      const untried = words.labelsOf(pick.variable).slice(pick.value + 1);
      const shown = untried.length > 9 ? [...untried.slice(0, 8), "…"] : untried;
      return [words.name(pick), `untried (${shown.join(" ")})`];
    },
  },
};
