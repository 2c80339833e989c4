// The package's entry. `unchoose.d.ts` documents it.

import base64 from "inline:wasm";
import { gunzipSync, strToU8 } from "fflate";
import { Engine, initSync, PrintReader } from "../pkg/unchoose.js";
import { runLab } from "./lab.js";

/** @import * as Api from "./unchoose.js" */

// Unpacking is most of a short program's time, and Node's own code for it is several times as quick.
const zlib = globalThis.process?.getBuiltinModule?.("node:zlib");
initSync({
  module: zlib
    ? zlib.gunzipSync(globalThis.Buffer.from(base64, "base64"))
    : gunzipSync(strToU8(atob(base64), true)),
});

export { countSolutions, readInput, readRecording, solveNQueens } from "../pkg/unchoose.js";

/** @type {(trace: string, details: Partial<import("../pkg/unchoose.js").Details> & { refusedLine?: number | null }) => Api.TraceError["kind"]} */
function kindOf(trace, { picks = [], unsure, refusedLine }) {
  if (trace.includes("\0")) return "no-trace";
  if (picks.some((it) => !it)) return "unclear-numbers";
  return typeof (unsure ?? refusedLine) === "number" ? "unclear-meaning" : "no-trace";
}

/** @type {(trace: string, options: object) => import("../pkg/unchoose.js").PrintReport} */
function readPrinted(trace, options) {
  const reader = new PrintReader(options);
  reader.feed(trace);
  const search = reader.finish();
  try {
    return search.report();
  } finally {
    search.free();
  }
}

/** @type {typeof Api.checkTrace} */
export function checkTrace(trace, options) {
  if (typeof trace !== "string")
    throw new TypeError(`trace must be a string, not a value of type ${typeof trace}`);
  if (typeof options !== "object" || options === null)
    throw new TypeError("options must be an object such as { n: 8 }");
  const { details, ...report } =
    options.problem === "trace"
      ? readPrinted(trace, options)
      : runLab(trace, { ...options }).report;
  if (details.refusal)
    throw Object.assign(new RangeError(details.refusal), { kind: kindOf(trace, details) });
  return /** @type {Api.TraceReport} */ (report);
}

/** @implements {Omit<Api.Search, typeof Symbol.dispose>} */
export class Search {
  /** @type {Engine | null} */
  #engine;

  /** @param {Api.Options | Api.ProblemOptions | Api.ProgramOptions} options */
  constructor(options) {
    this.#engine = new Engine(options);
  }

  get #live() {
    if (!this.#engine) throw new TypeError("this Search has been freed");
    return this.#engine;
  }

  step() {
    return this.#live.step();
  }

  stepBack() {
    return this.#live.stepBack();
  }

  /** @param {number} step */
  seek(step) {
    this.#live.seek(step);
  }

  nextSolution() {
    return this.#live.nextSolution();
  }

  state() {
    return this.#live.state();
  }

  totals() {
    return this.#live.totals();
  }

  levels() {
    return this.#live.levels();
  }

  /** @param {Api.Probing} [options] */
  estimate(options = {}) {
    return this.#live.estimate(options);
  }

  proof() {
    return this.#live.proof();
  }

  free() {
    this.#engine?.free();
    this.#engine = null;
  }

  // Before `using`, this symbol is missing, and compilers stand in the registered one.
  [Symbol.dispose ?? Symbol.for("Symbol.dispose")]() {
    this.free();
  }

  *[Symbol.iterator]() {
    for (let event = this.step(); event; event = this.step()) yield event;
  }
}
