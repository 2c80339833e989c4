// A setup as the text after `#`. Released keys and values must keep their meaning.

import { strategiesOf } from "../engine/engine.js";
import { count } from "../text/numbers.js";
import { quote } from "../text/phrases.js";
import { keysWith, LECTURES, PROBLEMS, problemOf } from "./problem.js";
import { COVERS, initialSetup, LARGEST_SET, LINK_SPEEDS } from "./setup.js";
import {
  decimal,
  flag,
  oneOf,
  placeInTree,
  range,
  upTo,
  webAddress,
  writeValue,
} from "./values.js";

/** @import { Problem, Setting } from "./problem.js" */
/** @import { Setup, Stop } from "./setup.js" */

/** Chromium shows an address of up to 32 kB whole, and passes on much longer ones. */
export const LONGEST_LINK = 32_000;
export const MOST_STOPS = 50;
export const LONGEST_CAPTION = 200;

/**
 * Every key that a link to a problem may have, in the order they are written.
 * @type {(problem: Problem) => Record<string, Pick<Setting, "read" | "write">>}
 */
const keysOf = (problem) => ({
  problem: { read: oneOf(PROBLEMS.map(({ id }) => id)) },
  ...Object.fromEntries(keysWith(problem, "isSubject").map((key) => [key, problem.settings[key]])),
  step: { read: upTo() },
  part: { read: upTo() },
  strategy: { read: oneOf(strategiesOf(problem.id)) },
  versus: { read: oneOf(strategiesOf(problem.id)) },
  ...problem.settings,
  listing: { read: oneOf(["template", ...Object.keys(problem.lessons.programs)]) },
  by: { read: oneOf(["step", "line"]) },
  panel: { read: oneOf(Object.keys(problem.panels)) },
  over: { read: oneOf(COVERS) },
  tree: { read: oneOf(["close", "whole"]) },
  overlay: { read: oneOf(["pruning", "estimate"]) },
  zoom: { read: decimal },
  pan: { read: decimal },
  view: { read: placeInTree },
  measured: { read: flag },
  window: { read: range },
  conflicts: { read: oneOf(["auto", "shown", "hidden"]) },
  labels: { read: oneOf(["choice", "order", "board", "board-order"]) },
  ahead: { read: oneOf(["shown", "hidden"]) },
  speed: { read: oneOf(LINK_SPEEDS) },
  pause: { read: oneOf(["never", "solution"]) },
  theme: { read: oneOf(["system", "light", "dark"]) },
  letters: { read: oneOf(["on", "off"]) },
  present: { read: flag },
  controls: { read: flag },
  embed: { read: flag },
  site: { read: webAddress },
  sheets: { read: upTo(LARGEST_SET) },
  source: { read: oneOf(["new", "search"]) },
  clicker: { read: oneOf(["step", "play", "jump", "next", "choose", "unchoose"]) },
  until: { read: upTo() },
  tour: { read: upTo(LECTURES.length) },
  at: { read: upTo(MOST_STOPS) },
});

/** @type {Map<Problem, { keys: ReturnType<typeof keysOf>, initial: Setup }>} A link is written at every step. */
const grammars = new Map();

/** @param {Problem} problem */
function grammarOf(problem) {
  const grammar = grammars.get(problem) ?? {
    keys: keysOf(problem),
    initial: { ...initialSetup(problem), problem: PROBLEMS[0].id },
  };
  grammars.set(problem, grammar);
  return grammar;
}

/**
 * Leaves out what has its default, except that a link with any key also says its subject.
 * @param {Setup} setup
 */
export function writeLink(setup) {
  const problem = problemOf(setup);
  const { keys, initial } = grammarOf(problem);
  const short = { ...setup, ...problem.editor.shorthand?.write(setup) };
  const written = Object.entries(keys).flatMap(([key, { write = writeValue }]) => {
    if (short[key] === undefined) return [];
    const text = write(short[key]);
    return { key, text, isChanged: text !== write(initial[key]) };
  });
  if (setup.stops.length === 0 && !written.some(({ isChanged }) => isChanged)) return "";
  const pairs = written
    .filter(({ key, isChanged }) => isChanged || problem.settings[key]?.isSubject)
    .map(({ key, text }) => [key, text]);
  const stops = setup.stops.map(({ link, caption }) => ["stop", `${link}~${caption}`]);
  return String(new URLSearchParams([...pairs, ...stops]));
}

/** A person's own text keeps its last character, whatever that is. */
const FREE_TEXTS = ["stop", "input", "call", "lines", "words", "hand", "read", "site"];

/** @param {string} link For mail, which adds a full stop or takes one away: it does not end in free text. */
export function mailable(link) {
  const [first, ...others] = link.split("&");
  return FREE_TEXTS.includes(others.at(-1)?.split("=")[0] ?? "")
    ? [...others, first].join("&")
    : link;
}

/** @param {string} text Its own `=` is escaped, or a stop or an input has no sign that is escaped only once. */
export const isEncodedTwice = (text) =>
  /^\w+%(25)?3D/i.test(text) ||
  /(^|&)stop=\w+%253D/i.test(text) ||
  /(^|&)input=[^&%+]*(%25[\dA-F]{2}[^&%+]*)+(&|$)/i.test(text);

/** @param {string} text Repairs what mail and prose do to a link. */
function pairsOf(text) {
  const pairs = [...new URLSearchParams(text.replaceAll("&amp;", "&"))].map(([key, value]) => [
    key.toLowerCase(),
    value,
  ]);
  const last = pairs.at(-1);
  if (last && !FREE_TEXTS.includes(last[0])) last[1] = last[1].replace(/[.,;:!?)\]>"'”’]+$/, "");
  return pairs;
}

/**
 * Reads what it can. `faults` has a sentence for each thing that it left out.
 * @param {string} link
 * @returns {{ problem: Problem, stated: Partial<Setup>, faults: string[], isSubjectRefused: boolean }}
 */
export function readLink(link) {
  /** @type {Record<string, unknown>} */
  const stated = {};
  /** @type {Stop[]} */
  const stops = [];
  const faults = [];
  let isSubjectRefused = false;

  let text = link.replace(/^#/, "");
  if (text.length > LONGEST_LINK) {
    faults.push(`a link is limited to ${count(LONGEST_LINK, "character")}, and the rest was cut.`);
    text = text.slice(0, Math.max(0, text.lastIndexOf("&", LONGEST_LINK)));
  }
  if (isEncodedTwice(text)) {
    faults.push("it was percent-encoded twice on its way here. Ask for it again, as plain text.");
    text = "";
  }
  const pairs = pairsOf(text);
  const problem = problemOf({
    problem: pairs.find(([key]) => key === "problem")?.[1].toLowerCase() ?? "",
  });
  const keys = new Map(Object.entries(grammarOf(problem).keys));
  for (const [key, value] of pairs) {
    try {
      const known = keys.get(key);
      if (key === "stop") stops.push(readStop(value, stops.length));
      else if (!known) throw new RangeError(whyUnknown(key, problem));
      else if (key in stated) throw new RangeError(`${key} is there twice; the first counts.`);
      else stated[key] = known.read(value, key);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const isSubject = key === "problem" || keysWith(problem, "isSubject").includes(key);
      isSubjectRefused ||= isSubject && !(key in stated);
      faults.push(error.message);
    }
  }
  const inFull = problem.editor.shorthand?.read(stated) ?? stated;
  return { problem, stated: { ...inFull, stops }, faults: [...new Set(faults)], isSubjectRefused };
}

/** @type {(key: string, problem: Problem) => string} */
const whyUnknown = (key, { title }) =>
  PROBLEMS.some(({ settings }) => Object.keys(settings).includes(key))
    ? `${title} has no setting ${quote(key)}.`
    : `${quote(key)} is not a setting.`;

/**
 * @param {string} text A link, `~` and a caption.
 * @param {number} earlier How many stops came before.
 */
function readStop(text, earlier) {
  const split = text.indexOf("~");
  if (split < 0) throw new RangeError("a stop is cut short: it has no caption.");
  if (earlier >= MOST_STOPS) throw new RangeError(`a link holds at most ${MOST_STOPS} stops.`);
  const caption = text.slice(split + 1);
  if (caption.length > LONGEST_CAPTION) {
    throw new RangeError(`a stop's caption is limited to ${LONGEST_CAPTION} characters.`);
  }
  return { link: text.slice(0, split), caption };
}
