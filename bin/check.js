// `unchoose check`: judges traces without a browser.

import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import { handInsAt } from "./hand-ins.js";
import { messageOf, print, warn } from "./print.js";
import { isPython } from "./programs.js";
import { checkPuzzle, PUZZLE_FLAGS, printNotes, puzzleIn, requireName } from "./puzzle.js";
import { readText } from "./read.js";
import { savePage } from "./save.js";

/** @import { TraceReport } from "../lib/unchoose.js" */
/** @import { Entry, HandIn } from "./hand-ins.js" */

/** @type {typeof import("../lib/unchoose.js")} */
const { checkTrace } = await import(String(new URL("../dist/unchoose.js", import.meta.url)));

const HELP = `Usage: unchoose check --n N [OPTIONS] [FILE...]
       unchoose check --problem NAME --input FILE [OPTIONS] [FILE...]
       unchoose check --problem trace [--read …] [--json] [--save FILE] [FILE...]

Names the first mistake in what a backtracking program printed. A FILE may be a folder, with a
file or a folder for each student. With none, or -, it reads standard input.
It exits 0 if every trace is right, 1 for a mistake, and 2 if one cannot be read.

  --n N            The size of the board
  --problem NAME   Another problem, whose puzzle is --input, a file or its text
                   With trace, any printed search is read as a tree, and not judged
  --colours K      How many colours there are
  --pick K         Which puzzle of the file
  --from 0|1       The number of the first row and column. Default: either
  --levels WHAT    What the program fills at each level: row or column. Default: either
  --strategy NAME  How it may prune: backtracking, the default, forward-checking or arc-consistency
  --all            It must find every solution
  --read SHAPE=MEANING  As in --read "Q in row # of col #=choose". It may be repeated
  --json           Prints each report as one line of JSON
  --save FILE      Writes the page for one trace, opened at its mistake
  --force          Lets --save replace a file that it did not write`;

const [RIGHT, WRONG, UNREADABLE] = [0, 1, 2];

const NO_TRACE = "This folder holds no trace.";

const TEXT = /** @type {const} */ ({ type: "string" });
const FLAG = /** @type {const} */ ({ type: "boolean" });

/** @param {string[]} args */
async function parse(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...PUZZLE_FLAGS,
      ...{ json: FLAG, save: TEXT, force: FLAG },
      read: { ...TEXT, multiple: true },
      help: { ...FLAG, short: "h" },
    },
  });
  const { json, save, force, help, read } = values;
  const { options, puzzle } = await puzzleIn(values);
  const unpaired = read?.find((it) => !it.includes("="));
  if (unpaired !== undefined) throw new Error(`--read takes SHAPE=MEANING, not "${unpaired}"`);
  if (read)
    options.read = Object.fromEntries(
      read.map((it) => [it.slice(0, it.lastIndexOf("=")), it.slice(it.lastIndexOf("=") + 1)]),
    );
  if (!help) requireName(options);
  const idle = Object.keys(options).find((key) => key !== "problem" && key !== "read");
  if (options.problem === "trace" && idle)
    throw new Error(`--problem trace is not judged against a puzzle, so it takes no --${idle}`);
  const paths = positionals.length > 0 ? positionals : ["-"];
  return { options, puzzle, paths, json, save, force, help };
}

/** @typedef {Awaited<ReturnType<typeof parse>>} Request */

/** @type {(trace: string, options: Record<string, unknown>, report: TraceReport) => { link: string, held: string }} */
function openingOf(trace, { input, all, read, ...options }, { step, readAs }) {
  const named = options.problem === "trace" ? { input: trace } : { trace, input };
  const texts = Object.entries(named).filter(([, text]) => text !== undefined);
  const held = texts.map(([key, text]) => ({
    key,
    text,
    name: createHash("sha1").update(String(text)).digest("hex"),
  }));
  const link = new URLSearchParams([
    ...Object.entries({
      ...options,
      ...(readAs?.n && { n: readAs.n }),
      step: step ?? 0,
      panel: "check",
    }).map(([key, value]) => [key, String(value)]),
    ...(all ? [["all", "1"]] : []),
    ...(read ? [["read", JSON.stringify(read)]] : []),
    ...held.map(({ key, name }) => [key, `held:${name}`]),
  ]);
  return {
    link: String(link),
    held: JSON.stringify(held.map(({ name, text }) => [`held ${name}`, text])),
  };
}

/** @param {string} path */
const nameOf = (path) => (path === "-" ? "<stdin>" : path);

/** @type {(path: string, message: string, request: Request) => number} */
function refuse(path, message, { json }) {
  const file = nameOf(path);
  if (json) print(JSON.stringify({ file, ok: false, error: message }));
  else warn(`${file}: ${message}`);
  return UNREADABLE;
}

/** @param {string} shape */
const plainly = (shape) => shape.trim().replace(/\s+/g, " ").replaceAll("...", "…");

/** @type {(path: string, report: TraceReport, request: Request) => void} */
function printReport(path, report, { options, json }) {
  const file = nameOf(path);
  const line = report.mistake ? `${report.mistake.line}:` : "";
  const { given, ...suggestion } = report.suggestion ?? {};
  const flags = Object.entries(suggestion).map(([key, value]) => `--${key} ${value}`);
  const hint = flags.length > 0 ? ` To check it that way: ${flags.join(" ")}` : "";
  print(json ? JSON.stringify({ file, ...report }) : `${file}:${line} ${report.message}${hint}`);
  const advice =
    options.problem === "trace" ? "--json lists the shapes." : "Write # for every number.";
  for (const shape of Object.keys(options.read ?? {}))
    if (!report.shapes.some((it) => plainly(it.shape) === plainly(shape)))
      warn(`${file}: no line has the shape "${shape}". ${advice}`);
}

/** @type {(entry: Entry, request: Request) => Promise<{ trace: string, report: TraceReport }>} */
async function judge({ path, error }, { options }) {
  if (error) throw error;
  const trace = await readText(path);
  if (/^<!doctype html>/i.test(trace))
    throw new RangeError("This is a web page, not a trace. Open it in a browser.");
  return { trace, report: checkTrace(trace, /** @type {any} */ (options)) };
}

/** @type {(handIn: HandIn, request: Request) => Promise<number[]>} A status for each report or refusal. */
async function checkHandIn({ entries, folder }, request) {
  const { options, save, force } = request;
  const statuses = [];
  for (const entry of entries) {
    const { path, passedOver } = entry;
    if (passedOver) {
      warn(`${path}: Passed over. ${passedOver}`);
      continue;
    }
    const judged = await judge(entry, request).catch((error) => ({ error }));
    if ("report" in judged) {
      const { trace, report } = judged;
      printReport(path, report, request);
      statuses.push(report.ok ? RIGHT : WRONG);
      if (save !== undefined) savePage(save, Boolean(force), openingOf(trace, options, report));
      continue;
    }
    checkPuzzle(request);
    const message = messageOf(judged.error);
    // A trace with one unclear line is still the student's hand-in.
    const isUnclear = judged.error.kind === "unclear-meaning";
    const isNoTrace = judged.error instanceof RangeError && !isUnclear;
    if (folder && isNoTrace) warn(`${path}: Passed over. ${message}`);
    else statuses.push(refuse(path, message, request));
  }
  return folder && statuses.length === 0 ? [refuse(folder, NO_TRACE, request)] : statuses;
}

/** @param {Request} request */
async function checkAll(request) {
  const { paths, puzzle, save } = request;
  const handIns = paths.map((path) => handInsAt(path));
  const files = handIns.flat().flatMap(({ entries }) => entries.filter((it) => !it.passedOver));
  if (save !== undefined && files.length > 1) throw new Error("--save takes one trace");
  printNotes(request);
  let status = RIGHT;
  for (const [index, path] of paths.entries()) {
    const statuses = [];
    for (const handIn of handIns[index]) statuses.push(...(await checkHandIn(handIn, request)));
    if (statuses.length === 0) statuses.push(refuse(path, NO_TRACE, request));
    status = Math.max(status, ...statuses);
  }
  const hasPython = handIns.flat().some(({ entries }) => entries.some((it) => isPython(it.path)));
  if (status === UNREADABLE && hasPython)
    warn('unchoose: check reads what programs printed. To judge .py files, use "unchoose run"');
  // A mistyped name such as my-graph is also a puzzle.
  if (status !== RIGHT && puzzle && !puzzle.file && !puzzle.text.includes("\n"))
    warn(`unchoose: no file is named "${puzzle.text}", so --input was read as the puzzle itself`);
  return status;
}

/**
 * @param {string[]} args
 * @returns {Promise<number>} The exit status.
 */
export async function check(args) {
  try {
    const request = await parse(args);
    if (!request.help) return await checkAll(request);
    console.log(HELP);
    return RIGHT;
  } catch (error) {
    warn(`unchoose: ${messageOf(error)}`);
    return UNREADABLE;
  }
}
