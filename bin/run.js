// `unchoose run`: records Python programs, and reports on their searches.

import { accessSync, constants, existsSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { errorIn, messageOf, print, warn } from "./print.js";
import { programsAt } from "./programs.js";
import { PUZZLE_FLAGS, printNotes, puzzleIn, requireName } from "./puzzle.js";
import { findPython, MOST_SECONDS, record } from "./python.js";
import { readText } from "./read.js";
import { saveRecording } from "./save.js";
import { printHeadings, printRow, printTotals, showProgress } from "./table.js";
import { HOW_TO_GIVE_INPUT, lacksInput, notJudged, stopOf, verdictOf } from "./verdict.js";

/** @import { ProgramReport } from "../lib/unchoose.js" */
/** @import { Program } from "./programs.js" */
/** @import { Verdict } from "./verdict.js" */

/** @type {typeof import("../lib/unchoose.js")} */
const { readRecording } = await import(String(new URL("../dist/unchoose.js", import.meta.url)));

const HELP = `Usage: unchoose run [OPTIONS] FILE.py [-- ARGUMENT...]
       unchoose run [OPTIONS] FILE-OR-FOLDER... [-- ARGUMENT...]

Runs a Python program, records its recursive calls, and names the bugs that the recording proves.
It runs in this machine's own Python with your own rights, as "python FILE.py" would: it can read
and change your files. To run a program that you do not trust, use the page python.html.
Standard input and the arguments after -- go to the program.
It exits 0, or 1 if the program raised an error or has a mistake, or 2 if it could not be run,
or could not be judged against the puzzle that was given.

With several files, or a folder that has a file or a folder for each student, it prints a row for
each: right, mistake, note, error, stopped or not judged. All get the same standard input.

  --call CALL       Loads the file and records only this, as in "permute([1, 2, 3])" or "n = 4"
  --function NAME   The function whose calls make the tree. Default: the recursive one called most
  --solutions RULE  Which calls are solutions, by an id from "rules" in the JSON
  --python PROGRAM  The Python to use. Default: python3, python or py
  --seconds S       Stops a program after so long. Default, and the most: ${MOST_SECONDS}
  --csv             Prints the rows as a table for a spreadsheet
  --json            Prints each report as one line of JSON, with the program's output in it
  --save FILE       Writes the page, opened on one program's run. A FILE.unchoose gets the recording
  --force           Lets --save replace a file that it did not write

With a puzzle, the program's choices are also judged. It need not print them, and what it does
print is not checked.

  --n N             It places N queens
  --problem NAME    Or it solves sudoku or colouring, whose puzzle is --input, a file or its text
  --colours K       How many colours there are
  --pick K          Which puzzle of the file
  --from 0|1        The number of the first row and column in messages. Default: the program's own
  --levels WHAT     Whether a list of numbers has one for each row or each column
  --strategy NAME   How it may prune: backtracking, forward-checking or arc-consistency. Default: any
  --all             It must find every solution`;

const [FINE, FAULTY, UNRUNNABLE] = [0, 1, 2];

/** @type {Record<string, number | undefined>} */
const STATUSES = { right: FINE, mistake: FAULTY, note: FAULTY, error: FAULTY };

const TEXT = /** @type {const} */ ({ type: "string" });
const FLAG = /** @type {const} */ ({ type: "boolean" });

/** @param {string[]} all */
async function parse(all) {
  const end = all.includes("--") ? all.indexOf("--") : all.length;
  const { values, positionals } = parseArgs({
    args: all.slice(0, end),
    allowPositionals: true,
    options: {
      ...{ call: TEXT, function: TEXT, solutions: TEXT, python: TEXT, seconds: TEXT },
      ...PUZZLE_FLAGS,
      ...{ json: FLAG, csv: FLAG, save: TEXT, force: FLAG, help: { ...FLAG, short: "h" } },
    },
  });
  if (!values.help && positionals.length === 0)
    throw new Error("run takes a Python file, or a folder of them; --help has more");
  if (values.json && values.csv) throw new Error("give --json or --csv, and not both");
  const seconds = Number(values.seconds ?? MOST_SECONDS);
  if (!Number.isInteger(seconds) || seconds < 1 || seconds > MOST_SECONDS)
    throw new Error(
      `--seconds must be a whole number from 1 to ${MOST_SECONDS}, not "${values.seconds}"`,
    );
  const stated = await puzzleIn(values);
  const puzzle = Object.keys(stated.options).length > 0 ? stated.options : undefined;
  if (puzzle && !values.help) {
    requireName(puzzle);
    printNotes(stated);
    // A fault in the puzzle shows before the program runs.
    readRecording(new Uint8Array(), { puzzle: /** @type {any} */ (puzzle) });
  }
  const { function: name, solutions } = values;
  const picked = { ...(name && { function: name }), ...(solutions && { solutions }) };
  const [python, args] = [values.help ? "" : findPython(values.python), all.slice(end + 1)];
  return { ...values, python, seconds, picked, puzzle, paths: positionals, args };
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(file: string, report: ProgramReport) => void} */
function printReport(file, report) {
  const { nodes, levels, solutions, result, error, proposal, judged } = report;
  const stopped = stopOf(report);
  /** @type {(line: number | null, message: string) => void} */
  const say = (line, message) => print(`${file}:${line ? `${line}:` : ""} ${message}`);
  if (/[^\n]$/.test(report.output.slice(-1))) print("");
  if (result !== null) for (const line of result.split("\n")) print(line);
  if (report.function) {
    const isPart = typeof judged?.solutions === "number" && levels[0] > 1;
    const all = `, ${counted(solutions, "solution")}${isPart ? " in the whole run" : ""}`;
    const found = report.rules[0].sign === "none" ? "" : all;
    const size = `${counted(nodes, "call")} of ${new Intl.ListFormat("en-GB").format(report.circle)}`;
    say(null, `${size} on ${counted(levels.length, "level")}${found}.`);
  } else if (!error && report.functions.length === 0 && !report.call && proposal) {
    say(null, `The program only defines things. Give it a call, such as --call '${proposal}'`);
  } else if (!error && !stopped && !judged) {
    say(null, "No function called itself, so there is no tree.");
  }
  for (const sentence of [...(stopped ? [stopped] : []), ...report.omissions]) say(null, sentence);
  for (const it of [error, ...report.notes]) if (it) say(it.line, it.message);
  if (lacksInput(report)) say(null, HOW_TO_GIVE_INPUT);
  if (judged) say(report.mistake?.line ?? null, judged.message);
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

/** @typedef {Awaited<ReturnType<typeof parse>>} Request */

/** @type {(file: string, request: Request, how: { showsOutput: boolean, input?: string }) => Promise<{ recording: Uint8Array, report: ProgramReport, isInterrupted: boolean }>} */
async function runFile(file, request, how) {
  const { call, python, args, seconds, picked, puzzle } = request;
  accessSync(file, constants.R_OK);
  const { isLate, ...made } = await record(file, { call, python, args, seconds, ...how });
  const report = readRecording(made.recording, { ...picked, puzzle: /** @type {any} */ (puzzle) });
  if (isLate && report.truncated)
    report.stopped = `The program was stopped, because it had run for over ${counted(seconds, "second")}.`;
  return { ...made, report };
}

/** @type {(recording: Uint8Array, report: ProgramReport, request: Request) => void} */
function saveIfAsked(recording, { mistake, notes, unfinished }, { save, force, picked, puzzle }) {
  const step = (mistake ?? notes[0] ?? unfinished)?.step ?? 0;
  const keys = { ...picked, ...(puzzle && { puzzle: JSON.stringify(puzzle) }), step };
  if (save !== undefined) saveRun(save, Boolean(force), recording, keys);
}

/** @type {(report: ProgramReport, request: Request) => Verdict & Omit<ProgramReport, "source" | "input">} */
function fieldsOf(report, { puzzle }) {
  const { source, input, ...shown } = report;
  // A puzzle that was only recognised fails no hand-in. `judged` still says what was found.
  return { ...verdictOf(report), ...shown, mistake: puzzle ? report.mistake : null };
}

/** @param {Request} request */
async function runOne(request) {
  const { json, puzzle } = request;
  const [file] = request.paths;
  const showsOutput = !json;
  const { recording, report } = await runFile(file, request, { showsOutput }).catch((error) => {
    if (json) print(JSON.stringify({ file, ...notJudged(messageOf(error)) }));
    throw errorIn(file, error);
  });
  const fields = fieldsOf(report, request);
  if (json) print(JSON.stringify({ file, ...fields }));
  else printReport(file, report);
  saveIfAsked(recording, report, request);
  if (report.error || fields.mistake) return FAULTY;
  return puzzle && !report.judged?.ok ? UNRUNNABLE : FINE;
}

/** @type {(program: Program, input: string, request: Request) => Promise<{ fields: Verdict, isInterrupted?: boolean }>} */
async function grade({ file, refusal, others = [] }, input, request) {
  if (refusal) return { fields: notJudged(refusal) };
  const ran = await runFile(file, request, { showsOutput: false, input }).catch((error) => ({
    fields: notJudged(messageOf(error)),
    isInterrupted: error.isInterrupted,
  }));
  if ("fields" in ran) return ran;
  const fields = fieldsOf(ran.report, request);
  if (fields.verdict === "not judged" && !fields.function && !fields.error && others.length > 0)
    fields.reason += ` If the search is in ${others.map((it) => basename(it)).join(" or ")}, run that with --call.`;
  saveIfAsked(ran.recording, ran.report, request);
  return { fields, isInterrupted: ran.isInterrupted };
}

/** @param {Request} request */
async function runAll(request) {
  const { paths, puzzle, save, csv } = request;
  const missing = paths.find((it) => !existsSync(it));
  if (missing !== undefined)
    throw new Error(`${missing}: no such file or folder. The program's own arguments go after --`);
  const programs = paths.flatMap(programsAt);
  if (save !== undefined && programs.length > 1) throw new Error("--save takes one program");
  const isRead = !process.stdin.isTTY && programs.some((it) => it.readsInput);
  const input = isRead ? await readText("-") : "";
  if (csv) printHeadings();
  const verdicts = [];
  let status = FINE;
  for (const program of programs) {
    const { student, file } = program;
    showProgress(`Running ${verdicts.length + 1} of ${programs.length}: ${student}`);
    const { fields, isInterrupted } = await grade(program, input, request);
    showProgress("");
    if (isInterrupted) throw new Error(`interrupted at ${file}, so the table is not complete`);
    printRow({ student, file, ...fields }, request);
    verdicts.push(fields.verdict);
    // With no puzzle, a program can do no better than to run to its end.
    const hasRun = !puzzle && fields.verdict === "not judged" && "error" in fields && !fields.error;
    status = Math.max(status, hasRun ? FINE : (STATUSES[fields.verdict] ?? UNRUNNABLE));
  }
  printTotals(verdicts);
  return status;
}

/**
 * @param {string[]} args
 * @returns {Promise<number>} The exit status.
 */
export async function run(args) {
  try {
    const request = await parse(args);
    const { help, paths, csv } = request;
    const isFolder = (/** @type {string} */ path) =>
      existsSync(path) && statSync(path).isDirectory();
    if (!help)
      return await (csv || paths.length > 1 || isFolder(paths[0]) ? runAll : runOne)(request);
    console.log(HELP);
    return FINE;
  } catch (error) {
    warn(`unchoose: ${messageOf(error)}`);
    return UNRUNNABLE;
  }
}
