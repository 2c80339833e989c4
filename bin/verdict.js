// Sums up a program's run in one word, with the reason.

/** @import { ProgramReport } from "../lib/unchoose.js" */

/**
 * @typedef {object} Verdict
 * @property {"right" | "mistake" | "note" | "error" | "stopped" | "not judged"} verdict
 * @property {number | null} line
 * @property {string} reason
 */

export const HOW_TO_GIVE_INPUT =
  "Give it a line for each input(), as in: echo 6 | unchoose run … Options such as --n are not passed to it.";

/** @param {ProgramReport} report */
export const lacksInput = ({ error }) => Boolean(error?.message.startsWith("EOFError"));

/** @param {ProgramReport} report */
export const stopOf = ({ stopped, unfinished }) =>
  stopped && unfinished ? `${stopped} It was in the call ${unfinished.call}.` : stopped;

/** @type {(reason: string) => Verdict} */
export const notJudged = (reason) => ({ verdict: "not judged", line: null, reason });

/** @type {(report: ProgramReport) => Verdict} The gravest finding leads. */
export function verdictOf(report) {
  const { error, notes, judged } = report;
  /** @type {(verdict: Verdict["verdict"], line: number | null, lead?: string) => Verdict} */
  const found = (verdict, line, lead) => {
    const reason = [lead, ...notes.map((it) => it.message)].filter(Boolean).join(" ");
    return { verdict, line, reason };
  };
  // A puzzle that was only recognised neither fails nor passes a hand-in.
  const [given, stop] = [judged?.isGiven ? judged : null, stopOf(report)];
  if (given && report.mistake) return found("mistake", report.mistake.line, given.message);
  if (error && lacksInput(report)) {
    const asked = `The program asked for input that it did not get. ${HOW_TO_GIVE_INPUT}`;
    return found("not judged", error.line, given?.ok ? `${asked} ${given.message}` : asked);
  }
  if (error) return found("error", error.line, error.message.replace(/[^.?!]$/, "$&."));
  if (stop) return found("stopped", null, stop);
  if (notes.length > 0) return found("note", notes[0].line);
  if (given?.ok) return found("right", null, given.message);
  return notJudged(
    given?.message ?? "It ran to its end. To judge it, name a puzzle, as with --n 8.",
  );
}
