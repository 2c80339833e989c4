// Typed constraints, against the same rules built in, and against MiniZinc.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { findMiniZinc } from "../build/programs.js";
import { initSync, modelAsMiniZinc } from "../pkg/unchoose.js";
import { race } from "./engine.js";
import { TYPED_QUEENS, ZEBRA } from "./inputs.js";
import { medianTime, ratios, report } from "./report.js";

const MODULE = String(new URL("../dist/unchoose.js", import.meta.url));

/** @type {typeof import("../lib/unchoose.js")} */
const { Search } = await import(MODULE);

/** One search is too quick to time. */
const SEARCHES = 50;

/** Those that N-Queens runs on the shared layer. It has code of its own for the rest. */
const METHODS = /** @type {const} */ ([
  { strategy: "forward-checking", heuristics: ["degree"] },
  { strategy: "mrv", heuristics: ["lcv"] },
  { strategy: "arc-consistency", heuristics: [] },
  { strategy: "backjumping", heuristics: [] },
]);

/** @param {ConstructorParameters<typeof Search>[0]} options */
const measuring = (options) => () => {
  let solutions = 0;
  for (let count = 0; count < SEARCHES; count++) {
    const search = new Search(options);
    solutions += search.totals().solution;
    search.free();
  }
  return solutions;
};

export function benchTypedQueens() {
  for (const method of METHODS) {
    const [typed, builtIn] = race(
      measuring({ problem: "csp", input: TYPED_QUEENS, ...method }),
      measuring({ n: 8, ...method }),
    );
    const name = [method.strategy, ...method.heuristics].join(" with ");
    report(
      `Reading and measuring eight typed queens, against the built-in ones, under ${name}`,
      ratios(typed, builtIn),
      "×",
      { atMost: 3 },
      `${medianTime(typed)} against ${medianTime(builtIn)} for ${SEARCHES} searches`,
    );
  }
}

export function benchZebra() {
  const miniZinc = findMiniZinc();
  if (!miniZinc) throw new Error("This benchmark needs minizinc on the PATH.");
  initSync({ module: readFileSync(new URL("../pkg/optimised.wasm", import.meta.url)) });
  const script = `import { Search } from ${JSON.stringify(MODULE)};
    const search = new Search({ problem: "csp", input: ${JSON.stringify(ZEBRA)} });
    console.log("Zebra = " + search.nextSolution().values.at(-1));`;
  // Settings such as extra certificates would slow the start of Node alone.
  const env = { PATH: process.env.PATH };
  /** @type {(program: string, flags: string[], input: string) => () => string | undefined} */
  const house = (program, flags, input) => () =>
    execFileSync(program, flags, { input, encoding: "utf8", stdio: "pipe", env }).match(
      /Zebra = (\d)/,
    )?.[1];
  const [ours, theirs] = race(
    house(process.execPath, ["--input-type=module"], script),
    house(miniZinc, ["--solver", "gecode", "--input-from-stdin"], modelAsMiniZinc(ZEBRA)),
  );
  report(
    "The zebra puzzle in a new process, against MiniZinc with Gecode",
    ratios(theirs, ours),
    "×",
    { atLeast: 1 },
    `${medianTime(ours)} against ${medianTime(theirs)}`,
  );
}
