// Programs in several styles, each with each bug, at several sizes. No cause may be false.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { checkTrace } from "unchoose";
import { findPython } from "../../build/programs.js";

const UNDO = "does not undo all of a choice";
const RETURN = "gives up before it has tried every";

/** What may truly be said of each bug. */
const CAUSES = {
  "no undo": [UNDO],
  "half an undo": [UNDO],
  "no pop": ["an append with no pop", UNDO],
  "no reset": ["never resets a", UNDO],
  "return after the call": ["never goes on after a choice that fails", RETURN],
  "else return": ["never goes on after a conflict", RETURN],
  "return after the test": [RETURN],
  "loop one short": ["its loop is one short"],
  "no antidiagonals": ["never rejects a square on an antidiagonal."],
  "no diagonals": ["never rejects a square on a diagonal that runs down to the right."],
  "no columns": ["in a taken column.", "in a taken row."],
  "no boxes": ["never rejects a digit that its box has."],
  "tests one row": ["against the latest queen only"],
  "base case too soon": [],
};

/** It repeats what the trace shows, and blames no part of the program. */
const NO_CAUSE = /Your program must find every solution[^.]*\./;

test("every right program passes, and no cause is false", { skip: !findPython() }, (context) => {
  const runs = JSON.parse(
    execFileSync(findPython(), ["tests/programs/with_bugs.py"], { maxBuffer: Infinity }),
  );
  const [faults, tallies] = [[], {}];
  for (const { program, bug, options, trace, isCut } of runs) {
    // Some bugs stop a program before it has made a choice.
    if (!/choose|Placing|put|Trying/.test(trace)) continue;
    const { ok, mistake, message } = checkTrace(trace, options);
    const blame = () => faults.push(`${program}, ${bug}, ${JSON.stringify(options)}: ${message}`);
    const isRight = ok || (isCut && mistake.kind === "unfinished");
    if (bug === "none" && !isRight) blame();
    if (isRight || bug === "none") continue;
    const said = /[Yy]our program/.test(message.replace(NO_CAUSE, ""));
    const isTrue = CAUSES[bug].some((cause) => message.includes(cause));
    if ((said && !isTrue) || /off the board|on a board of/.test(message)) blame();
    tallies[bug] ??= { caught: 0, named: 0, oneOfTwo: 0 };
    tallies[bug].caught++;
    if (isTrue) tallies[bug][message.includes("Or else") ? "oneOfTwo" : "named"]++;
  }
  for (const [bug, tally] of Object.entries(tallies))
    context.diagnostic(`${bug}: ${JSON.stringify(tally)}`);
  assert.deepEqual(faults, []);
  for (const [bug, causes] of Object.entries(CAUSES)) {
    const { caught, named } = tallies[bug];
    assert.ok(causes.length === 0 || 2 * named > caught, `${bug}: ${named} of ${caught}`);
  }
});
