// `unchoose check`: judges traces without a browser.

import { createHash } from "node:crypto";
import { createReadStream, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { getSystemErrorMap, parseArgs } from "node:util";
import { savePage } from "./save.js";

/** @import { TraceReport } from "../lib/unchoose.js" */

/** @type {typeof import("../lib/unchoose.js")} */
const { checkTrace } = await import(String(new URL("../dist/unchoose.js", import.meta.url)));

const HELP = `Usage: unchoose check --n N [OPTIONS] [FILE...]
       unchoose check --problem NAME --input FILE [OPTIONS] [FILE...]

Names the first mistake in what a backtracking program printed. A FILE may be a folder. With
none, or -, it reads standard input.
It exits 0 if every trace is right, 1 for a mistake, and 2 if one cannot be read.

  --n N            The size of the board
  --problem NAME   Another problem, whose puzzle is --input, a file or its text
  --colours K      How many colours there are
  --pick K         Which puzzle of the file
  --from 0|1       The number of the first row and column. Default: 0
  --levels WHAT    What the program fills at each level: row, the default, or column
  --strategy NAME  How it may prune: backtracking, the default, forward-checking or arc-consistency
  --all            It must find every solution
  --read SHAPE=MEANING  As in --read "Q in row # of col #=choose". It may be repeated
  --json           Prints each report as one line of JSON
  --save FILE      Writes the page for one trace, opened at its mistake
  --force          Lets --save replace a file that it did not write`;

const [RIGHT, WRONG, UNREADABLE] = [0, 1, 2];

/** Just past the engine's limits, so that it can tell that there was more. */
const [MOST_LINES, MOST_LETTERS] = [1_000_001, 100_000_001];

const TEXT = /** @type {const} */ ({ type: "string" });
const FLAG = /** @type {const} */ ({ type: "boolean" });

/** @param {string} text A name or a word from a student's file must not steer the terminal. */
const plain = (text) =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** @param {string} file A program that is stuck prints for ever, so this stops by itself. */
async function readTrace(file) {
  const stream = file === "-" ? process.stdin : createReadStream(file);
  let [text, lines] = ["", 0];
  for await (const piece of stream.setEncoding("utf8")) {
    text += piece;
    lines += piece.split("\n").length - 1;
    if (lines >= MOST_LINES || text.length >= MOST_LETTERS) break;
  }
  return text;
}

/** @param {string} input */
function readPuzzle(input) {
  const isFileName = /^\S+\.[a-z]{2,4}$/i.test(input) && !/\.x+$/i.test(input);
  return isFileName || existsSync(input) ? readFileSync(input, "utf8") : input;
}

/** @param {string} path A folder stands for its files, since Windows' shell expands no pattern. */
function filesAt(path) {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  if (names.length === 0) throw new Error(`${path} is an empty folder`);
  return names.sort().map((name) => join(path, name));
}

/** @param {string[]} args */
function parse(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...{
        n: TEXT,
        problem: TEXT,
        input: TEXT,
        colours: TEXT,
        pick: TEXT,
        from: TEXT,
        levels: TEXT,
        strategy: TEXT,
      },
      ...{ all: FLAG, json: FLAG, save: TEXT, force: FLAG },
      read: { ...TEXT, multiple: true },
      help: { ...FLAG, short: "h" },
    },
  });
  const { json, save, force, help, input, read, ...named } = values;
  /** @type {Record<string, unknown>} */
  const options = { ...named };
  for (const key of ["n", "colours", "pick", "from"].filter((it) => it in named)) {
    if (!/^\d+$/.test(String(options[key])))
      throw new Error(`--${key} must be a whole number, not "${options[key]}"`);
    options[key] = Number(options[key]);
  }
  if (input !== undefined) options.input = readPuzzle(input);
  if (read)
    options.read = Object.fromEntries(
      read.map((it) => [it.slice(0, it.lastIndexOf("=")), it.slice(it.lastIndexOf("=") + 1)]),
    );
  if (!help && !("n" in options || "problem" in options))
    throw new Error("name the puzzle, as with --n 8; --help has more");
  const files = positionals.length > 0 ? positionals.flatMap(filesAt) : ["-"];
  if (save !== undefined && files.length > 1) throw new Error("--save takes one trace");
  return { options, files, json, save, force, help };
}

/** @type {(trace: string, options: Record<string, unknown>, report: TraceReport) => { link: string, held: string }} */
function openingOf(trace, { input, all, read, ...options }, { step }) {
  const texts = Object.entries({ trace, input }).filter(([, text]) => text !== undefined);
  const held = texts.map(([key, text]) => ({
    key,
    text,
    name: createHash("sha1").update(String(text)).digest("hex"),
  }));
  const link = new URLSearchParams([
    ...Object.entries({ ...options, step: step ?? 0, panel: "check" }).map(([key, value]) => [
      key,
      String(value),
    ]),
    ...(all ? [["all", "1"]] : []),
    ...(read ? [["read", JSON.stringify(read)]] : []),
    ...held.map(({ key, name }) => [key, `held:${name}`]),
  ]);
  return {
    link: String(link),
    held: JSON.stringify(held.map(({ name, text }) => [`held ${name}`, text])),
  };
}

/** @param {any} error */
const messageOf = ({ errno, message }) => getSystemErrorMap().get(errno)?.[1] ?? message;

/**
 * @param {string[]} args
 * @returns {Promise<number>} The exit status.
 */
export async function check(args) {
  try {
    const { options, files, json, save, force, help } = parse(args);
    if (help) {
      console.log(HELP);
      return RIGHT;
    }
    let status = RIGHT;
    for (const path of files) {
      const file = path === "-" ? "<stdin>" : path;
      /** @type {(fields: object, line: string, log: (text: string) => void) => void} */
      const print = (fields, line, log) =>
        json ? console.log(plain(JSON.stringify({ file, ...fields }))) : log(plain(line));
      try {
        const trace = await readTrace(path);
        const report = checkTrace(trace, /** @type {any} */ (options));
        print(
          report,
          `${file}:${report.mistake ? `${report.mistake.line}:` : ""} ${report.message}`,
          console.log,
        );
        for (const shape of Object.keys(options.read ?? {}))
          if (!report.shapes.some((it) => it.shape === shape.trim().replace(/\s+/g, " ")))
            console.error(
              plain(`${file}: no line has the shape "${shape}". Write # for every number.`),
            );
        status = Math.max(status, report.ok ? RIGHT : WRONG);
        if (save !== undefined) savePage(save, Boolean(force), openingOf(trace, options, report));
      } catch (error) {
        print(
          { ok: false, error: messageOf(error) },
          `${file}: ${messageOf(error)}`,
          console.error,
        );
        status = UNREADABLE;
      }
    }
    return status;
  } catch (error) {
    const { path } = /** @type {NodeJS.ErrnoException} */ (error);
    console.error(plain(`unchoose: ${path ? `${path}: ` : ""}${messageOf(error)}`));
    return UNREADABLE;
  }
}
