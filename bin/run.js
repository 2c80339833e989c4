// `unchoose run`: records a Python program, and reports on its search.

import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { errorIn, messageOf, print, warn } from "./print.js";
import { PUZZLE_FLAGS, printNotes, puzzleIn, requireName } from "./puzzle.js";
import { MOST_SECONDS, record } from "./python.js";
import { saveRecording } from "./save.js";

/** @import { ProgramReport } from "../lib/unchoose.js" */

/** @type {typeof import("../lib/unchoose.js")} */
const { readRecording } = await import(String(new URL("../dist/unchoose.js", import.meta.url)));

const HELP = `Usage: unchoose run [OPTIONS] FILE.py [-- ARGUMENT...]

Runs a Python program, records its recursive calls, and names the bugs that the recording proves.
It runs in this machine's own Python with your own rights, as "python FILE.py" would: it can read
and change your files. To run a program that you do not trust, use the page python.html.
Standard input and the arguments after -- go to the program.
It exits 0, or 1 if the program raised an error or has a mistake, or 2 if it could not be run,
or could not be judged against the puzzle that was given.

  --call CALL       Loads the file and records only this, as in "permute([1, 2, 3])" or "n = 4"
  --function NAME   The function whose calls make the tree. Default: the recursive one called most
  --solutions RULE  Which calls are solutions, by an id from "rules" in the JSON
  --python PROGRAM  The Python to use. Default: python3, python or py
  --json            Prints the report as one line of JSON, with the program's output in it
  --save FILE       Writes the page, opened on this run. A FILE.unchoose gets the recording alone
  --force           Lets --save replace a file that it did not write

With a puzzle, the program's choices are also judged. It need not print them.

  --n N             It places N queens
  --problem NAME    Or it solves sudoku or colouring, whose puzzle is --input, a file or its text
  --colours K       How many colours there are
  --pick K          Which puzzle of the file
  --from 0|1        The number of the first row and column in messages. Default: the program's own
  --levels WHAT     Whether a list of numbers has one for each row or each column
  --strategy NAME   How it may prune: backtracking, forward-checking or arc-consistency. Default: any
  --all             It must find every solution`;

const [FINE, FAULTY, UNRUNNABLE] = [0, 1, 2];

const TEXT = /** @type {const} */ ({ type: "string" });
const FLAG = /** @type {const} */ ({ type: "boolean" });

/** @param {string[]} all */
async function parse(all) {
  const end = all.includes("--") ? all.indexOf("--") : all.length;
  const { values, positionals } = parseArgs({
    args: all.slice(0, end),
    allowPositionals: true,
    options: {
      ...{ call: TEXT, function: TEXT, solutions: TEXT, python: TEXT },
      ...PUZZLE_FLAGS,
      ...{ json: FLAG, save: TEXT, force: FLAG, help: { ...FLAG, short: "h" } },
    },
  });
  if (!values.help && positionals.length !== 1)
    throw new Error("run takes one Python file. The program's own arguments go after --");
  const stated = await puzzleIn(values);
  const puzzle = Object.keys(stated.options).length > 0 ? stated.options : undefined;
  if (puzzle && !values.help) {
    requireName(puzzle);
    printNotes(stated);
    // A fault in the puzzle shows before the program runs.
    readRecording(new Uint8Array(), { puzzle: /** @type {any} */ (puzzle) });
  }
  return { ...values, puzzle, file: positionals[0], args: all.slice(end + 1) };
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(file: string, report: ProgramReport) => void} */
function printReport(file, report) {
  const { nodes, levels, solutions, result, error, stopped, proposal } = report;
  /** @type {(line: number | null, message: string) => void} */
  const say = (line, message) => print(`${file}:${line ? `${line}:` : ""} ${message}`);
  if (/[^\n]$/.test(report.output.slice(-1))) print("");
  if (result !== null) for (const line of result.split("\n")) print(line);
  if (report.function) {
    const found = report.rules[0].sign === "none" ? "" : `, ${counted(solutions, "solution")}`;
    const size = `${counted(nodes, "call")} of ${new Intl.ListFormat("en-GB").format(report.circle)}`;
    say(null, `${size} on ${counted(levels.length, "level")}${found}.`);
  } else if (!error && report.functions.length === 0 && !report.call && proposal) {
    say(null, `The program only defines things. Give it a call, such as --call '${proposal}'`);
  } else if (!error) {
    say(null, "No function called itself, so there is no tree.");
  }
  for (const sentence of [...(stopped ? [stopped] : []), ...report.omissions]) say(null, sentence);
  for (const it of [error, ...report.notes]) if (it) say(it.line, it.message);
  if (report.judged) say(report.mistake?.line ?? null, report.judged.message);
}

/** @type {(file: string, isForced: boolean, recording: Uint8Array, keys: object) => void} */
function saveRun(file, isForced, recording, keys) {
  if (!file.endsWith(".unchoose")) return saveRecording(file, isForced, recording, keys);
  try {
    writeFileSync(file, recording);
  } catch (error) {
    throw errorIn(`--save ${file}`, error);
  }
}

/** @param {Awaited<ReturnType<typeof parse>>} request */
async function runOne(request) {
  const { file, json, function: name, solutions, puzzle } = request;
  try {
    readFileSync(file);
  } catch (error) {
    throw errorIn(file, error);
  }
  const { recording, isLate } = await record(file, { ...request, showsOutput: !json });
  const picked = { ...(name && { function: name }), ...(solutions && { solutions }) };
  const report = readRecording(recording, { ...picked, puzzle: /** @type {any} */ (puzzle) });
  if (isLate && report.truncated)
    report.stopped = `The program was stopped, because it had run for ${MOST_SECONDS} seconds.`;
  const { source, input, ...shown } = report;
  // A puzzle that was only recognised fails no hand-in. `judged` still says what was found.
  const mistake = puzzle ? report.mistake : null;
  if (json) print(JSON.stringify({ file, ...shown, mistake }));
  else printReport(file, report);
  const step = (report.mistake ?? report.notes[0])?.step ?? 0;
  const keys = { ...picked, ...(puzzle && { puzzle: JSON.stringify(puzzle) }), step };
  if (request.save !== undefined) saveRun(request.save, Boolean(request.force), recording, keys);
  if (report.error || mistake) return FAULTY;
  return puzzle && !report.judged?.ok ? UNRUNNABLE : FINE;
}

/**
 * @param {string[]} args
 * @returns {Promise<number>} The exit status.
 */
export async function run(args) {
  try {
    const request = await parse(args);
    if (!request.help) return await runOne(request);
    console.log(HELP);
    return FINE;
  } catch (error) {
    warn(`unchoose: ${messageOf(error)}`);
    return UNRUNNABLE;
  }
}
