// A setup's text as the engine has read it. A long text is held in the tab, and read in slices.

import { PrintReader } from "../../../pkg/unchoose.js";
import { run } from "../../player/jobs.js";
import { fitsLink, heldAs, hold, remembering } from "../../setup/input.js";

/** @import { PrintedSearch, PrintReport } from "../../../pkg/unchoose.js" */
/** @import { Setup } from "../../setup/setup.js" */

/** @typedef {{ search: PrintedSearch, report: PrintReport }} Reading */

/** About one slice of time. */
const PIECE = 100_000;

/** @type {(text: string) => string} What a setup has of a text: itself, or its name if no link could hold it. */
export const asInput = (text) => (text.length < PIECE && fitsLink(text) ? text : hold(text));

/** @param {unknown} input */
export const isHeld = (input) => /^held:\w+$/.test(String(input));

/** @type {(input: unknown) => string | null} `null` if the tab no longer has it. */
export const textOf = (input) => (isHeld(input) ? heldAs(String(input)) : String(input));

/** @param {Partial<Setup>} setup */
const keyOf = ({ input, read }) => JSON.stringify([input, read]);

/** @param {PrintReader} reader */
function finish(reader) {
  const search = reader.finish();
  return { search, report: search.report() };
}

const readAtOnce = remembering((/** @type {string} */ text, /** @type {string} */ read) => {
  const reader = new PrintReader({ read: JSON.parse(read) });
  reader.feed(text);
  return finish(reader);
});

/** What the stage shows until a long text has been read. */
export const noReading = remembering(() => finish(new PrintReader({})));

/** @type {{ key: string, reading?: Reading } | null} One that was cancelled stays, so that it does not start again unasked. */
let long = null;

/** @type {(setup: Partial<Setup>) => Reading | undefined} Unless it is long, and has not been read. */
export function readingOf(setup) {
  const text = textOf(setup.input) ?? "";
  if (text.length <= PIECE) return readAtOnce(text, JSON.stringify(setup.read));
  return long?.key === keyOf(setup) ? long.reading : undefined;
}

export function allowAnotherTry() {
  if (!long?.reading) long = null;
}

/** @type {NonNullable<import("../../setup/problem.js").SearchRules["load"]>} */
export function readInSlices(store, done) {
  const [key, text] = [keyOf(store.setup), textOf(store.setup.input) ?? ""];
  if (long?.key === key) return;
  /** @type {NonNullable<typeof long>} */
  const own = { key };
  const reader = new PrintReader({ read: store.setup.read });
  let at = 0;
  long = own;
  run(store, "task", (task) => {
    if (keyOf(store.setup) !== key) {
      allowAnotherTry();
      return true;
    }
    // A piece must not end between the two halves of an emoji.
    const end = at + PIECE + Number((text.codePointAt(at + PIECE - 1) ?? 0) > 0xffff);
    const wantsMore = reader.feed(text.slice(at, end));
    at = end;
    task.report({ label: "Reading the trace", fraction: Math.min(1, at / text.length) });
    if (wantsMore && at < text.length) return false;
    own.reading = finish(reader);
    task.afterwards.push(done);
    return true;
  });
}
